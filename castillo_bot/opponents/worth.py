"""What one monster adds to a score."""

from collections.abc import Sequence

from castillo_bot.engine.cards import Monster, Scoring
from castillo_bot.engine.scoring import COLOUR_BONUS


def worth(monster: Monster, caught: Sequence[Monster], scoring: Scoring) -> int:
    """The difference between a score with `monster` and without it, whether or not `caught` holds it now."""
    if scoring is Scoring.COUNT:
        return 1
    alike = sum(other.colour == monster.colour and other.id != monster.id for other in caught)
    # The second of a colour earns the bonus for the first as well.
    return monster.points + COLOUR_BONUS * (2 if alike == 1 else min(alike, 1))
