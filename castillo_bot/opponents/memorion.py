"""Memorión: which monster to hunt and which cells to turn up."""

from collections.abc import Sequence
from random import Random

from castillo_bot.engine.cards import Monster, Obj, lacking
from castillo_bot.engine.events import Event
from castillo_bot.engine.memorion import CELLS, MemorionView
from castillo_bot.engine.moves import Flip, Hunt, Move, Swap

from .levels import Level
from .memory import recall
from .worth import worth

# The chance of finding one more card among the cells that the seat cannot place, roughly.
_PER_UNPLACED_CARD = 0.3
_HUNTS_AT_RANDOM = 0.4


def choose(view: MemorionView, seat: int, events: Sequence[Event], level: Level, rng: Random) -> Move:
    known = recall(events, seat, level, hunting=view.hunting)
    if view.hunting:
        return _flip(view, seat, known, rng)
    if level is Level.FACIL and rng.random() < _HUNTS_AT_RANDOM:
        return rng.choice(view.moves)
    hand = [monster for monster in view.hand if monster]
    return Hunt(seat, max(hand, key=lambda monster: _promise(view, seat, monster, known)).id)


def _unplaced(needs: Sequence[Obj], cards: Sequence[Obj]) -> int:
    return max(0, len(lacking(needs, cards)) - cards.count(Obj.MOCHILA))


def _promise(view: MemorionView, seat: int, monster: Monster, known: dict[int, Obj]) -> float:
    value = max(worth(monster, view.caught[seat], view.options.scoring), 0.5)
    return value * _PER_UNPLACED_CARD ** _unplaced(monster.needs, list(known.values()))


def _flip(view: MemorionView, seat: int, known: dict[int, Obj], rng: Random) -> Move:
    attempt = view.attempt
    assert attempt is not None
    up = {card.cell for card in attempt.upturned}
    down = {cell: card for cell, card in known.items() if cell not in up}
    unknown = [cell for cell in range(CELLS) if cell not in up and cell not in down]
    short = _unplaced(attempt.missing, list(down.values())) - attempt.mochilas
    if view.can_swap and short > len(unknown):
        hand = [monster for monster in view.hand if monster]
        return Swap(seat, min(hand, key=lambda monster: _promise(view, seat, monster, known)).id)
    wanted = (*attempt.missing, Obj.MOCHILA)
    if short > 0:
        wanted = (Obj.CANDADO, *wanted) if short <= len(unknown) else (Obj.LLAVE,)
    for kind in wanted:
        for cell, card in down.items():
            if card is kind:
                return Flip(seat, cell)
    return Flip(seat, rng.choice(unknown or list(down)))
