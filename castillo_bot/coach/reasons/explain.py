"""Picks the facts to tell: for a hint, or for one move against a better one."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from castillo_bot.engine.events import Event
from castillo_bot.engine.game import View
from castillo_bot.engine.memorion import MemorionView
from castillo_bot.engine.moves import Catch, Claim, Move, Steal
from castillo_bot.engine.observador import ObservadorView
from castillo_bot.engine.veloz import VelozView

from . import memorion, observador, veloz
from .facts import AGAINST, Fact, Why, gain

# Each gives the most telling first.
_FACTS: dict[type[View], Callable[[Any, int, Sequence[Event], Move], list[Fact]]] = {
    ObservadorView: observador.facts,
    MemorionView: memorion.facts,
    VelozView: veloz.facts,
}
_MOST_FACTS = 2


class Contrast(NamedTuple):
    """What is true of each move and not of the other."""

    worse: tuple[Fact, ...]
    better: tuple[Fact, ...]


def in_favour(view: View, events: Sequence[Event], move: Move) -> tuple[Fact, ...]:
    return _for(_facts(view, events, move)) or (Fact(Why.ODDS),)


def contrast(view: View, events: Sequence[Event], worse: Move, better: Move) -> Contrast:
    of_worse = _facts(view, events, worse)
    of_better = _facts(view, events, better)
    only_worse = [fact for fact in of_worse if fact not in of_better]
    only_better = [fact for fact in of_better if fact not in of_worse]
    pros = _for(only_better) or (Fact(Why.ODDS),)
    cons = [_beside(view, fact, better) for fact in only_worse if fact.why in AGAINST]
    # What the worse move did have, such as its points, is told beside the better one's.
    alike = [fact for fact in only_worse[:1] if fact.why not in AGAINST and (not cons or fact.number)]
    return Contrast(tuple([*alike, *cons][:_MOST_FACTS]), pros)


def _beside(view: View, fact: Fact, better: Move) -> Fact:
    """Of the monsters that were passed over, the one to name is the one that the better move takes."""
    if fact.why is Why.LEAVES and isinstance(better, Catch | Steal | Claim):
        return gain(view, better.seat, view.deck.by_id[better.monster])._replace(why=Why.LEAVES)
    return fact


def _facts(view: View, events: Sequence[Event], move: Move) -> list[Fact]:
    assert view.seat is not None
    return _FACTS[type(view)](view, view.seat, events, move)


def _for(facts: Sequence[Fact]) -> tuple[Fact, ...]:
    return tuple(fact for fact in facts if fact.why not in AGAINST)[:_MOST_FACTS]
