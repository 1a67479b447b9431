"""Modalidad 3, Cazador Memorión."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from .cards import MAX_SEATS, Monster, Obj, lacking
from .events import Caught, Event, Flipped, Hunted, Refilled, Relaid, Reshuffled, Swapped
from .game import BadSetup, Game, View, place_of
from .moves import Flip, Hunt, IllegalMove, Move, Swap, Why

CELLS, HAND_SIZE, CATCHES_TO_END = 15, 3, 4
_FLIPS = [[Flip(seat, cell) for cell in range(CELLS)] for seat in range(MAX_SEATS)]


class Effect(Enum):
    COUNTS = auto()
    MOCHILA = auto()
    CANDADO = auto()
    LLAVE = auto()
    PARDONED = auto()
    MISS = auto()


class Outcome(Enum):
    CAUGHT = auto()
    MISSED = auto()
    SWAPPED = auto()
    EXHAUSTED = auto()


class Upturned(NamedTuple):
    cell: int
    object: Obj
    effect: Effect


class Attempt(NamedTuple):
    """One hunt. It stays on show after it has an outcome, until the next one begins."""

    seat: int
    monster: Monster
    missing: tuple[Obj, ...]
    upturned: tuple[Upturned, ...] = ()
    mochilas: int = 0
    pardons: int = 0
    outcome: Outcome | None = None

    @property
    def to_go(self) -> int:
        """How many more cards must count."""
        return len(self.missing) - self.mochilas

    @property
    def used_up(self) -> list[Upturned]:
        return [card for card in self.upturned if card.effect in (Effect.COUNTS, Effect.MOCHILA, Effect.CANDADO)]


@dataclass(frozen=True, slots=True)
class MemorionView(View):
    attempt: Attempt | None
    can_swap: bool
    relaid: bool
    filled_places: tuple[tuple[bool, ...], ...]
    objects_in_pile: int
    hand: tuple[Monster | None, ...]
    # Only in `view_in_words`. A player who cannot watch the cards being flipped is told of the last round's.
    since_own_hunt: tuple[Event, ...] = ()

    @property
    def hunting(self) -> bool:
        return self.attempt is not None and self.attempt.outcome is None


def within_reach(monster: Monster, cells: Sequence[Obj]) -> bool:
    """Here a mochila is any object, a pocion too."""
    return len(lacking(monster.needs, cells)) <= cells.count(Obj.MOCHILA)


class Memorion(Game):
    mode = "memorion"
    catches_to_count = 3
    variants = ("keys",)

    def _set_up(self) -> None:
        self.pile = self._object_pile(keys=self.options.keys, at_least=CELLS)
        if len(self.monster_pile) < HAND_SIZE * self.seats:
            raise BadSetup(f"the set-up takes {HAND_SIZE * self.seats} monsters")
        # A new monster takes the old one's place, since players choose by place.
        self.hands = [[self._next_monster() for _ in range(HAND_SIZE)] for _ in range(self.seats)]
        self.grid = [self.pile.pop() for _ in range(CELLS)]
        self.removed: list[Obj] = []
        self.attempt: Attempt | None = None
        self.turns = 0
        self._keep_playable()
        self.relaid = False

    @property
    def stamp(self) -> int:
        return self.turns

    @property
    def showing(self) -> bool:
        return self.attempt is not None and self.attempt.outcome is not None

    @property
    def can_swap(self) -> bool:
        attempt = self.attempt
        if not attempt or attempt.outcome or not attempt.upturned:
            return False
        return attempt.upturned[-1].effect is Effect.LLAVE and bool(self.monster_pile)

    def legal_moves(self, seat: int) -> list[Move]:
        if seat != self.turn:
            return []
        if not self.attempt or self.attempt.outcome:
            return [Hunt(seat, monster.id) for monster in self.hands[seat] if monster]
        up = {card.cell for card in self.attempt.upturned}
        moves: list[Move] = [flip for flip in _FLIPS[seat] if flip.cell not in up]
        if self.can_swap:
            moves += [Swap(seat, monster.id) for monster in self.hands[seat] if monster]
        return moves

    def view(self, seat: int | None) -> MemorionView:
        return MemorionView(
            *self._shared_view(seat),
            attempt=self.attempt,
            can_swap=self.can_swap,
            relaid=self.relaid,
            filled_places=tuple([tuple(map(bool, hand)) for hand in self.hands]),
            objects_in_pile=len(self.pile),
            hand=() if seat is None else tuple(self.hands[seat]),
        )

    @property
    def in_a_rush(self) -> bool:
        return self.attempt is not None and self.attempt.outcome is None

    @property
    def between_turns(self) -> bool:
        return not self.in_a_rush

    def view_in_words(self, seat: int) -> MemorionView:
        own_hunts = (at for at, event in enumerate(self.events) if isinstance(event, Hunted) and event.seat == seat)
        latest = max(own_hunts, default=0)
        return replace(self.view(seat), since_own_hunt=tuple(self.events[latest:]))

    def _apply(self, move: Move) -> None:
        if move.seat != self.turn:
            raise IllegalMove(Why.NOT_ON_TURN)
        attempt = self.attempt if self.attempt and not self.attempt.outcome else None
        match move:
            case Flip() if attempt:
                self._flip(attempt, move.cell)
            case Hunt() if not attempt:
                place_of(move.monster, self.hands[move.seat], Why.NOT_IN_HAND)
                monster = self.deck.by_id[move.monster]
                self.attempt, self.relaid = Attempt(move.seat, monster, monster.needs), False
                self.events.append(Hunted(move.seat, monster))
            case Swap() if attempt and self.can_swap:
                hand = self.hands[move.seat]
                place = place_of(move.monster, hand, Why.NOT_IN_HAND)
                hand[place] = self._next_monster()
                self.monster_pile.insert(0, self.deck.by_id[move.monster])
                self.attempt = attempt._replace(outcome=Outcome.SWAPPED)
                self.events.append(Swapped(move.seat))
                self._keep_playable()
                self._pass_turn(move.seat)
            case _:
                raise IllegalMove(Why.NOT_NOW)

    def _flip(self, attempt: Attempt, cell: int) -> None:
        if not 0 <= cell < CELLS:
            raise IllegalMove(Why.NO_SUCH_CELL)
        if any(card.cell == cell for card in attempt.upturned):
            raise IllegalMove(Why.ALREADY_UP)
        self.attempt = attempt = _after_flip(attempt, cell, self.grid[cell])
        self.events.append(Flipped(attempt.seat, cell, self.grid[cell]))
        if attempt.outcome is Outcome.CAUGHT:
            self._catch(attempt)
        elif attempt.outcome:
            self._pass_turn(attempt.seat)

    def _catch(self, attempt: Attempt) -> None:
        seat, hand, used = attempt.seat, self.hands[attempt.seat], sorted(attempt.used_up)
        place = hand.index(attempt.monster)
        hand[place] = None
        self.caught[seat].append(attempt.monster)
        self.events.append(Caught(seat, attempt.monster, tuple(card.object for card in used)))
        # A deck of fewer than 13 monsters can run out before anyone has four.
        if len(self.caught[seat]) == CATCHES_TO_END or not (self.monster_pile or any(map(any, self.hands))):
            self._finish()
            return
        hand[place] = self._next_monster()
        self.removed += [card.object for card in used]
        for card in used:
            if not self.pile:
                self.pile, self.removed = self._shuffled(self.removed), []
                self.events.append(Reshuffled())
            self.grid[card.cell] = self.pile.pop()
        self.events.append(Refilled(tuple(card.cell for card in used)))
        self._keep_playable()
        self._pass_turn(seat)

    def _keep_playable(self) -> None:
        """Ruling: the grid is laid out anew for as long as nobody could catch anything from it."""
        while not any(monster and within_reach(monster, self.grid) for hand in self.hands for monster in hand):
            self.pile, self.removed = self._shuffled(self.grid + self.pile + self.removed), []
            self.grid = [self.pile.pop() for _ in range(CELLS)]
            self.relaid = True
            self.events.append(Relaid())

    def _pass_turn(self, seat: int) -> None:
        self.turns += 1
        seat = (seat + 1) % self.seats
        while not any(self.hands[seat]):
            seat = (seat + 1) % self.seats
        self.turn = seat


def _after_flip(attempt: Attempt, cell: int, card: Obj) -> Attempt:
    seat, monster, missing, upturned, mochilas, pardons, outcome = attempt
    if card in missing:
        effect, missing = Effect.COUNTS, lacking(missing, (card,))
    elif card is Obj.MOCHILA:
        effect, mochilas = Effect.MOCHILA, mochilas + 1
    elif card is Obj.CANDADO:
        effect, pardons = Effect.CANDADO, pardons + 1
    elif card is Obj.LLAVE:
        effect = Effect.LLAVE
    elif pardons:
        effect, pardons = Effect.PARDONED, pardons - 1
    else:
        effect, outcome = Effect.MISS, Outcome.MISSED
    upturned = (*upturned, Upturned(cell, card, effect))
    if len(missing) <= mochilas:
        outcome = Outcome.CAUGHT
    elif len(upturned) == CELLS and not outcome:
        outcome = Outcome.EXHAUSTED
    return Attempt(seat, monster, missing, upturned, mochilas, pardons, outcome)
