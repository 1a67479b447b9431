"""A hint: the best move and why. It runs in a worker process, and imports nothing of the host."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from castillo_bot.engine.events import Event
from castillo_bot.engine.game import View
from castillo_bot.engine.moves import Move
from castillo_bot.opponents.chances.estimate import can_be_judged, chances
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move

from .reasons.explain import in_favour
from .reasons.facts import Fact

_DEALS = 320


class Advice(NamedTuple):
    # None if there is nothing to do but wait.
    move: Move | None
    facts: tuple[Fact, ...] = ()


def advise(view: View, events: Sequence[Event], seed: str) -> Advice:
    if not can_be_judged(view):
        return Advice(choose_move(view, events, Level.DIFICIL, Random(seed)))
    best = chances(view, events, Random(seed), _DEALS)[0].move
    return Advice(best if best.seat == view.seat else None, in_favour(view, events, best))
