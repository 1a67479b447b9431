"""The computer player of each mode, found by the kind of view that it is given."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from castillo_bot.engine.events import Event
from castillo_bot.engine.game import View
from castillo_bot.engine.memorion import MemorionView
from castillo_bot.engine.moves import Move
from castillo_bot.engine.observador import ObservadorView
from castillo_bot.engine.veloz import VelozView

from . import memorion, observador, veloz
from .levels import Level, PlannedClaim

_CHOOSERS: dict[type[View], Callable[[Any, int, Sequence[Event], Level, Random], Move | None]] = {
    ObservadorView: observador.choose,
    VelozView: veloz.choose,
    MemorionView: memorion.choose,
}
_PLANNERS: dict[
    type[View], Callable[[Any, int, Level, Random, PlannedClaim | None, float, float], PlannedClaim | None]
] = {
    VelozView: veloz.replan,
}


def choose_move(view: View, events: Sequence[Event], level: Level, rng: Random) -> Move | None:
    """A legal move for `view.seat`, or None if it has nothing sensible to do. Nothing is kept between calls."""
    if view.seat is None or view.finished or not view.moves:
        return None
    return _CHOOSERS[type(view)](view, view.seat, events, level, rng)


def replan(
    view: View, level: Level, rng: Random, plan: PlannedClaim | None, now: float, pace: float
) -> PlannedClaim | None:
    """The claim that `view.seat` now means to make in a race, given the plan that it had before the last move."""
    planner = _PLANNERS.get(type(view))
    if planner is None or view.seat is None or view.finished:
        return None
    return planner(view, view.seat, level, rng, plan, now, pace)
