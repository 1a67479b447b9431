"""A position to be played again, from a review or a problem, and the verdict on a try at it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from castillo_bot.engine.cards import Obj
from castillo_bot.engine.events import Event
from castillo_bot.engine.game import View
from castillo_bot.engine.moves import Move
from castillo_bot.opponents.memory import shown_cards

from .judging import duel
from .reasons.explain import Contrast, contrast, in_favour
from .reasons.facts import Fact

_DEALS = 600
# A try that gives up less than this is right too.
_AS_GOOD = 0.04


class Try(NamedTuple):
    move: Move
    # Its chance of winning, and that of the best move.
    win: float
    best_win: float
    reasons: Contrast

    @property
    def is_right(self) -> bool:
        return self.best_win - self.win < _AS_GOOD


class Exercise(NamedTuple):
    view: View
    events: Sequence[Event]
    best: Move

    @property
    def shown_cards(self) -> dict[int, Obj]:
        """In Memorión, the cells that its seat had been shown."""
        return shown_cards(self.events)

    @property
    def reasons(self) -> tuple[Fact, ...]:
        return in_favour(self.view, self.events, self.best)

    def known_try(self, move: Move, win: float, loss: float) -> Try:
        return Try(move, win, min(1, win + loss), contrast(self.view, self.events, move, self.best))

    def judge(self, move: Move) -> Try:
        """For a worker process."""
        result = duel(self.view, self.events, move, self.best, Random(0), _DEALS)
        return self.known_try(move, result.win, result.gap)
