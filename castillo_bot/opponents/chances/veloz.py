"""Veloz's options. The cards are everyone's, so each monster that is left goes to whoever is quicker that time."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from castillo_bot.engine.cards import Monster
from castillo_bot.engine.events import Event
from castillo_bot.engine.moves import Claim, Move, Reveal
from castillo_bot.engine.payments import automatic_payment
from castillo_bot.engine.veloz import VelozView
from castillo_bot.opponents.integers import MONSTERS_DEALT, Standings
from castillo_bot.opponents.worth import worth

from .trial import Trial

# A seat's speed is guessed from its catches so far, as if every seat had begun with this many.
_CATCHES_ASSUMED = 2


class Plan(NamedTuple):
    """With neither, the seat lets the race go on."""

    takes: Monster | None = None
    is_wrong: bool = False


class VelozTrial(Trial[Plan, list[int]]):
    """A deal is the seat that takes each monster in play, and then the one that takes this seat's latest catch."""

    def __init__(self, view: VelozView, seat: int, events: Sequence[Event], rng: Random) -> None:
        self._view = view
        self._seat = seat
        self._rng = rng
        self._standings = Standings(view)
        self.average = self._standings.average
        self.options = [*view.moves, *([] if view.turn in (seat, None) else [Reveal(view.turn or 0)])]
        table = [monster for monster in view.table if monster]
        located = {monster for group in (table, *view.caught) for monster in group}
        self._in_play = [*table, *(each for each in view.deck.monsters if each not in located)][:MONSTERS_DEALT]

    def plans_of(self, move: Move) -> Sequence[Plan]:
        if not isinstance(move, Claim):
            return [Plan()]
        monster = self._view.deck.by_id[move.monster]
        return [Plan(monster) if automatic_payment(monster, self._view.oldest_first) else Plan(is_wrong=True)]

    def deal(self) -> list[int]:
        speeds = [self._rng.gammavariate(_CATCHES_ASSUMED + len(caught), 1) for caught in self._view.caught]
        return self._rng.choices(range(len(speeds)), speeds, k=len(self._in_play) + 1)

    def play(self, deal: list[int], plan: Plan) -> list[int]:
        standings = self._standings
        own = self._view.caught[self._seat]
        scores = standings.scores[:]
        alike = [colours[:] for colours in standings.alike]
        monsters = self._in_play
        if plan.is_wrong and own:
            scores[self._seat] -= worth(own[-1], own, self._view.options.scoring)
            alike[self._seat][standings.colour(own[-1])] -= 1
            monsters = [*monsters, own[-1]]
        for monster, quickest in zip(monsters, deal, strict=False):
            taker = self._seat if monster is plan.takes else quickest
            colour = standings.colour(monster)
            same = alike[taker][colour]
            scores[taker] += standings.points(monster) + standings.bonus * (2 if same == 1 else same > 0)
            alike[taker][colour] += 1
        return scores

    def liking(self, plan: Plan) -> float:
        """A wrong claim also locks the seat out, and somebody must take even a monster that is worth nothing."""
        return -1 if plan.is_wrong else 1 if plan.takes else 0
