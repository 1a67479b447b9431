"""Scores and winners."""

from collections.abc import Sequence
from dataclasses import dataclass

from .cards import Monster, Scoring

COLOUR_BONUS = 5


@dataclass(frozen=True, slots=True)
class Score:
    points: int
    bonus: int

    @property
    def total(self) -> int:
        return self.points + self.bonus


def score(caught: Sequence[Monster], scoring: Scoring) -> Score:
    if scoring is Scoring.COUNT or not caught:
        return Score(len(caught), 0)
    colours = [monster.colour for monster in caught]
    # Ruling: every monster that shares its colour earns the bonus, so a pair is worth two.
    matched = sum(colours.count(colour) > 1 for colour in colours)
    return Score(sum(monster.points for monster in caught), COLOUR_BONUS * matched)


def leaders(scores: Sequence[Score]) -> tuple[int, ...]:
    """Ruling: ties share the win."""
    best = max(each.total for each in scores)
    return tuple(seat for seat, each in enumerate(scores) if each.total == best)
