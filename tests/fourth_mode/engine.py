"""A toy mode, written as a fourth one would be: each monster goes to the highest of the sealed bids."""

from collections import deque
from dataclasses import dataclass, field
from enum import Enum, auto

from castillo_bot.engine.cards import Monster
from castillo_bot.engine.events import Caught, ModeEvent
from castillo_bot.engine.game import Game, View
from castillo_bot.engine.moves import IllegalMove, Move, Pass, Why

LOTS, COINS, HIGHEST_BID = 3, 4, 3


class Manner(Enum):
    QUIET = auto()
    LOUD = auto()


class Unsold(Enum):
    TOO_DEAR = "the seat cannot bid that much"


@dataclass(frozen=True, slots=True)
class ToyBid(Move):
    coins: int
    manner: Manner = Manner.QUIET


@dataclass(frozen=True, slots=True)
class Sold(ModeEvent):
    seat: int
    monster: Monster
    coins: int


@dataclass
class Purse:
    coins: int = COINS
    spent: list[int] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class AlmonedaView(View):
    lot: Monster | None
    coins: tuple[int, ...]


class Almoneda(Game):
    mode = "almoneda"
    has_hands = False

    def _set_up(self) -> None:
        self.lots = deque(self.monster_pile.pop() for _ in range(LOTS))
        self.purses = {seat: Purse() for seat in range(self.seats)}
        self.bids: dict[int, int] = {}

    def legal_moves(self, seat: int) -> list[Move]:
        if seat != self.turn:
            return []
        most = min(HIGHEST_BID, self.purses[seat].coins)
        return [*(ToyBid(seat, coins, manner) for coins in range(1, most + 1) for manner in Manner), Pass(seat)]

    def view(self, seat: int | None) -> AlmonedaView:
        coins = tuple(purse.coins for purse in self.purses.values())
        return AlmonedaView(*self._shared_view(seat), lot=self.lots[0] if self.lots else None, coins=coins)

    def _apply(self, move: Move) -> None:
        if move.seat != self.turn:
            raise IllegalMove(Why.NOT_ON_TURN)
        if move not in self.legal_moves(move.seat):
            raise IllegalMove(Unsold.TOO_DEAR if isinstance(move, ToyBid) else Why.NOT_NOW)
        self.bids[move.seat] = move.coins if isinstance(move, ToyBid) else 0
        self.turn = (move.seat + 1) % self.seats
        if len(self.bids) == self.seats:
            self._sell()

    def _sell(self) -> None:
        buyer, monster = max(self.bids, key=self.bids.__getitem__), self.lots.popleft()
        self.purses[buyer].coins -= self.bids[buyer]
        self.purses[buyer].spent.append(self.bids[buyer])
        self.caught[buyer].append(monster)
        self.events += [Sold(buyer, monster, self.bids[buyer]), Caught(buyer, monster, ())]
        self.bids.clear()
        if not self.lots:
            self._finish()
