"""A hint: a move and why. It runs in a worker process, and imports nothing of the host."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from castillo_bot.engine.events import Event
from castillo_bot.engine.game import View
from castillo_bot.engine.moves import Move
from castillo_bot.opponents.chances.estimate import can_be_judged, chances
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move

from .judging import duel
from .reasons.explain import in_favour
from .reasons.facts import Fact

_DEALS = 320
# `dificil`'s move stands unless fresh deals show that it gives up more than this.
_AS_GOOD = 0.03


class Advice(NamedTuple):
    # None if there is nothing to do but wait.
    move: Move | None
    facts: tuple[Fact, ...] = ()


def advise(view: View, events: Sequence[Event], seed: str) -> Advice:
    """Between moves that the deals cannot tell apart, `dificil`'s own habits choose better than their luck."""
    usual = choose_move(view, events, Level.DIFICIL, Random(seed))
    if not can_be_judged(view):
        return Advice(usual)
    rng = Random(seed)
    best = chances(view, events, rng, _DEALS)[0].move
    if usual and usual != best:
        result = duel(view, events, usual, best, rng, _DEALS)
        best = best if result.gap - result.error > _AS_GOOD else usual
    return Advice(best if best.seat == view.seat else None, in_favour(view, events, best))
