"""What every mode shares: the interface of a game and of a view of it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from .cards import MAX_SEATS, MIN_SEATS, Deck, Monster, Obj, Options
from .copying import deep_copy
from .events import Event
from .moves import IllegalMove, Move, Pass, Why
from .scoring import Score, leaders, score
from .shuffles import Card, Shuffler


class BadSetup(Exception):
    pass


@dataclass(frozen=True, slots=True)
class View:
    """What one seat, or the public (`seat` is None), may know. Each mode lists the rest of what it allows."""

    deck: Deck
    options: Options
    seat: int | None
    turn: int | None
    stamp: int
    finished: bool
    caught: tuple[tuple[Monster, ...], ...]
    monsters_in_pile: int
    moves: tuple[Move, ...]

    def score(self, seat: int) -> Score:
        return score(self.caught[seat], self.options.scoring)

    @property
    def scores(self) -> tuple[Score, ...]:
        return tuple(map(self.score, range(len(self.caught))))


_ViewFields = tuple[
    Deck, Options, int | None, int | None, int, bool, tuple[tuple[Monster, ...], ...], int, tuple[Move, ...]
]


class Game(ABC):
    """A game in progress. Piles are lists with the top card last."""

    mode: ClassVar[str]
    has_hands: ClassVar[bool] = True
    is_race: ClassVar[bool] = False
    # Whether it still works with a day between turns, which a game of memory does not.
    suits_days: ClassVar[bool] = False
    # The catches, everyone's together, after which a game that is cut short still has a winner.
    catches_to_count: ClassVar[int] = 5
    # The switches of `Options` that change anything in it.
    variants: ClassVar[tuple[str, ...]] = ()

    def __init__(self, deck: Deck, options: Options, seats: int, shuffler: Shuffler) -> None:
        if not MIN_SEATS <= seats <= MAX_SEATS:
            raise BadSetup(f"a game has {MIN_SEATS} to {MAX_SEATS} players, not {seats}")
        self.deck, self.options, self.seats, self.shuffler = deck, options, seats, shuffler
        self.moves: list[Move] = []
        self.shuffles: list[tuple[str, ...]] = []
        self.events: list[Event] = []
        self.caught: list[list[Monster]] = [[] for _ in range(seats)]
        self.turn: int | None = 0
        self.finished = False
        # The seat on turn lacks the card for a secret choice, and the game stops as if it had it.
        self.bluffing = False
        self._unrecorded_passes = 0
        self.monster_pile = [deck.by_id[name] for name in self._shuffled(list(deck.by_id))]
        self._set_up()

    def play(self, move: Move, *, bluff: bool = False) -> None:
        """Makes the move, or raises `IllegalMove` and changes nothing.

        With `bluff`, the game stops for a secret choice even if the seat has none. It then takes only a `Pass`, which
        is no part of the record.
        """
        if self.finished:
            raise IllegalMove(Why.GAME_OVER)
        if not 0 <= move.seat < self.seats:
            raise IllegalMove(Why.NO_SUCH_SEAT)
        if self.bluffing:
            if move not in self.legal_moves(move.seat):
                raise IllegalMove(Why.NOT_NOW if move.seat == self.turn else Why.NOT_ON_TURN)
            self._pass_unrecorded(move.seat)
            return
        self._apply(move)
        self.moves.append(move)
        if self.bluffing and not bluff:
            self._pass_unrecorded(move.seat)

    def copy(self) -> Self:
        """Shares nothing that can change, except the source of shuffles."""
        twin = object.__new__(type(self))
        copies: dict[int, Any] = {id(self): twin, id(self.shuffler): self.shuffler}
        # These grow long, and their entries are never changed.
        for history in (self.moves, self.events, self.shuffles):
            copies[id(history)] = history.copy()
        for name, value in vars(self).items():
            setattr(twin, name, deep_copy(value, copies))
        return twin

    @property
    def scores(self) -> tuple[Score, ...]:
        return tuple(score(each, self.options.scoring) for each in self.caught)

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.scores) if self.finished else ()

    @property
    def steps(self) -> int:
        """How far it has got, as everyone may know. The number of moves would tell who had a secret choice."""
        return len(self.moves) + self._unrecorded_passes

    @property
    def stamp(self) -> int:
        """Changes whenever a move offered earlier could come to mean something else."""
        return self.steps

    @property
    def at_secret_choice(self) -> bool:
        """Whether it waits for a choice that a seat has only if it holds a certain card, or bluffs that it does."""
        return False

    @property
    def showing(self) -> bool:
        """Whether cards are on show that the next move will hide."""
        return False

    @property
    def in_a_rush(self) -> bool:
        """Whether players are in the midst of something quick, such as a hunt or a race for a monster."""
        return bool(self.claimable())

    @property
    def between_turns(self) -> bool:
        """Whether the seat on turn has yet to move. A race has no turn to be in the middle of."""
        return self.is_race or not self.moves or self.moves[-1].seat != self.turn

    def claimable(self) -> frozenset[str]:
        """In a race, the monsters for which a claim would be right."""
        return frozenset()

    def view_in_words(self, seat: int) -> View:
        """The seat's view, for a player with a screen reader. A mode may add what was on show while it read."""
        return self.view(seat)

    def with_absence(self, view: View, events_seen: int) -> View:
        """A seat's view, for a player whose turns were played for them. A mode may add the events that they missed."""
        return view

    @abstractmethod
    def legal_moves(self, seat: int) -> list[Move]: ...

    @abstractmethod
    def view(self, seat: int | None) -> View: ...

    @abstractmethod
    def _set_up(self) -> None: ...

    @abstractmethod
    def _apply(self, move: Move) -> None: ...

    def _pass_unrecorded(self, seat: int) -> None:
        self.bluffing = False
        self._unrecorded_passes += 1
        self._apply(Pass(seat))

    def _shuffled(self, cards: Sequence[Card]) -> list[Card]:
        outcome = self.shuffler(cards)
        self.shuffles.append(tuple(outcome))
        return outcome[::-1]

    def _object_pile(self, *, keys: bool, at_least: int) -> list[Obj]:
        cards = self.deck.object_cards(keys=keys)
        if len(cards) < at_least:
            raise BadSetup(f"the set-up takes {at_least} objects and the deck has {len(cards)}")
        return self._shuffled(cards)

    def _next_monster(self) -> Monster | None:
        return self.monster_pile.pop() if self.monster_pile else None

    def _finish(self) -> None:
        self.finished, self.turn = True, None

    def _shared_view(self, seat: int | None) -> _ViewFields:
        moves = () if seat is None else tuple(self.legal_moves(seat))
        caught = tuple(map(tuple, self.caught))
        return (
            self.deck,
            self.options,
            seat,
            self.turn,
            self.stamp,
            self.finished,
            caught,
            len(self.monster_pile),
            moves,
        )


def place_of(monster: str, cards: Sequence[Monster | None], otherwise: Why) -> int:
    for place, card in enumerate(cards):
        if card and card.id == monster:
            return place
    raise IllegalMove(otherwise)
