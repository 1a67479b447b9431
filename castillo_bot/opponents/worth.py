"""What one monster adds to a score."""

from collections.abc import Sequence

from castillo_bot.engine.cards import Monster, Scoring
from castillo_bot.engine.game import View
from castillo_bot.engine.memorion import CATCHES_TO_END
from castillo_bot.engine.scoring import COLOUR_BONUS


def worth(monster: Monster, caught: Sequence[Monster], scoring: Scoring) -> int:
    """The difference between a score with `monster` and without it, whether or not `caught` holds it now."""
    if scoring is Scoring.COUNT:
        return 1
    alike = sum(other.colour == monster.colour and other.id != monster.id for other in caught)
    # The second of a colour earns the bonus for the first as well.
    return monster.points + COLOUR_BONUS * (2 if alike == 1 else min(alike, 1))


def lead_with(view: View, seat: int, monster: Monster) -> int:
    """The seat's lead over its best rival, once it has caught the monster."""
    totals = [score.total for score in view.scores]
    return totals.pop(seat) + worth(monster, view.caught[seat], view.options.scoring) - max(totals)


def ends_in_defeat(view: View, seat: int, monster: Monster) -> bool:
    """Whether in Memorión it would be the seat's last catch, and too small."""
    return len(view.caught[seat]) == CATCHES_TO_END - 1 and lead_with(view, seat, monster) < 0
