"""Memorión: which monster to hunt and which cells to turn up."""

from collections.abc import Sequence
from random import Random

from castillo_bot.engine.cards import Monster, Obj, lacking
from castillo_bot.engine.events import Caught, Event, Hunted
from castillo_bot.engine.memorion import CELLS, MemorionView
from castillo_bot.engine.moves import Flip, Hunt, Move, Swap

from .levels import Level
from .memorion_search import Search
from .memory import recall
from .worth import ends_in_defeat, worth

# Roughly the chance of finding one more card among the cells that the seat cannot place.
_PER_UNPLACED_CARD = 0.3
_HUNTS_AT_RANDOM = 0.4
# After so many rounds without a catch, everyone plays for any catch at all, so that a game always ends.
_PATIENCE = 8


def choose(view: MemorionView, seat: int, events: Sequence[Event], level: Level, rng: Random) -> Move:
    rounds = _hunts_since_a_catch(events) // len(view.caught)
    known = recall(events, seat, level, hunting=view.hunting)
    turn = _Turn(view, seat, known, rng)
    if rounds >= _PATIENCE:
        return turn.plain_flip() if view.hunting else turn.surest_hunt()
    if level is Level.DIFICIL:
        return turn.searched_move(events)
    if view.hunting:
        return turn.plain_flip()
    if level is Level.FACIL and rng.random() < _HUNTS_AT_RANDOM:
        return rng.choice(view.moves)
    return turn.plain_hunt()


def _hunts_since_a_catch(events: Sequence[Event]) -> int:
    hunts = 0
    for event in reversed(events):
        if isinstance(event, Caught):
            break
        hunts += isinstance(event, Hunted)
    return hunts


class _Turn:
    def __init__(self, view: MemorionView, seat: int, known: dict[int, Obj], rng: Random) -> None:
        self.view, self.seat, self.known, self.rng = view, seat, known, rng
        self.hand = [monster for monster in view.hand if monster]
        self.attempt = view.attempt if view.hunting else None
        up = {card.cell for card in self.attempt.upturned} if self.attempt else set()
        self.placed = {cell: card for cell, card in known.items() if cell not in up}
        self.unplaced = [cell for cell in range(CELLS) if cell not in up and cell not in known]

    def plain_hunt(self) -> Move:
        hand = [monster for monster in self.hand if not self._loses_the_game(monster)]
        return Hunt(self.seat, max(hand or self.hand, key=self._promise).id)

    def surest_hunt(self) -> Move:
        """Half the time any monster: the one that looks nearest may not be in the grid at all."""
        hand = self.hand if self.rng.random() < 0.5 else [self.rng.choice(self.hand)]
        return Hunt(self.seat, min(hand, key=lambda monster: _short(monster.needs, self.known)).id)

    def plain_flip(self) -> Move:
        """The cards that it can place, and then a guess. It swaps only when the hunt is hopeless."""
        assert self.attempt is not None
        short = _short(self.attempt.missing, self.placed) - self.attempt.mochilas
        if short <= 0:
            return self._flip(*self.attempt.missing, Obj.MOCHILA)
        if short <= len(self.unplaced):
            return self._flip(Obj.CANDADO, *self.attempt.missing, Obj.MOCHILA)
        if self.view.can_swap:
            return Swap(self.seat, min(self.hand, key=self._promise).id)
        return self._flip(Obj.LLAVE)

    def searched_move(self, events: Sequence[Event]) -> Move:
        view, attempt = self.view, self.attempt
        swappable = self.hand if view.monsters_in_pile and Obj.LLAVE in self.known.values() else []
        if not attempt:
            hunts = [monster for monster in self.hand if not self._loses_the_game(monster)]
            if not hunts and not swappable:
                return self.plain_hunt()
            monster, _ = Search(view, self.seat, events, self.known).best(hunts, swappable, self.rng)
            return Hunt(self.seat, monster.id)
        hunts = [] if self._loses_the_game(attempt.monster) else [attempt.monster]
        if swappable and (view.can_swap or not attempt.upturned):
            monster, swap = Search(view, self.seat, events, self.known).best(hunts, swappable, self.rng)
            if swap:
                return Swap(self.seat, monster.id) if view.can_swap else self._flip(Obj.LLAVE)
        if not hunts:
            # It looks for a llave, and misses on purpose before the hunt could succeed.
            if attempt.to_go > 1 and self.unplaced:
                return self._flip()
            return self._flip(*(kind for kind in Obj if kind not in (*attempt.missing, Obj.MOCHILA)))
        if _short(attempt.missing, self.placed) > attempt.mochilas:
            # Guesses come first: while a need is still open, a second card of that kind is no miss.
            return self._flip(Obj.CANDADO)
        # A catch takes its candados and mochilas out of the grid, and so away from the next seat.
        return self._flip(Obj.CANDADO, Obj.MOCHILA, *attempt.missing)

    def _flip(self, *kinds: Obj) -> Move:
        """The first of `kinds` that the seat can place, or else a cell that it cannot."""
        for kind in kinds:
            for cell, card in self.placed.items():
                if card is kind:
                    return Flip(self.seat, cell)
        return Flip(self.seat, self.rng.choice(self.unplaced or list(self.placed)))

    def _worth(self, monster: Monster) -> int:
        return worth(monster, self.view.caught[self.seat], self.view.options.scoring)

    def _promise(self, monster: Monster) -> float:
        short = _short(monster.needs, self.known)
        return 0 if short > len(self.unplaced) else max(self._worth(monster), 0.5) * _PER_UNPLACED_CARD**short

    def _loses_the_game(self, monster: Monster) -> bool:
        return ends_in_defeat(self.view, self.seat, monster)


def _short(needs: Sequence[Obj], cells: dict[int, Obj]) -> int:
    """How many of `needs` would have to come from other cells."""
    cards = list(cells.values())
    return max(0, len(lacking(needs, cards)) - cards.count(Obj.MOCHILA))
