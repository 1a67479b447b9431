"""Modalidad 2, Explorador Veloz."""

from dataclasses import dataclass

from .cards import Monster, Obj
from .events import Caught, Event, Redealt, Revealed, WrongClaim
from .game import Game, View, place_of
from .moves import Claim, IllegalMove, Move, Reveal, Why
from .payments import automatic_payment, shortfall

TABLE_SIZE = 3


@dataclass(frozen=True, slots=True)
class VelozView(View):
    table: tuple[Monster | None, ...]
    face_up: tuple[tuple[Obj, ...], ...]
    pile_sizes: tuple[int, ...]
    last_claim: Caught | WrongClaim | None
    last_event: Event | None
    redealt: bool
    # Everyone's face-up cards together.
    oldest_first: tuple[Obj, ...] = ()
    last_move: Move | None = None


class Veloz(Game):
    mode = "veloz"
    has_hands = False
    is_race = True

    def _set_up(self) -> None:
        self._deal(self._object_pile(keys=False, at_least=1))
        self.table = [self._next_monster() for _ in range(TABLE_SIZE)]
        self.face_up: list[list[Obj]] = [[] for _ in range(self.seats)]
        self.removed: list[Obj] = []
        self.reveals = 0
        self.redealt_at: int | None = None
        self.last_claim: Caught | WrongClaim | None = None
        # Where the turn stands even while nobody has a card to reveal.
        self.next_in_line = 0

    @property
    def stamp(self) -> int:
        return self.reveals

    def claimable(self) -> frozenset[str]:
        cards = self._all_face_up()
        return frozenset(monster.id for monster in self.table if monster and automatic_payment(monster, cards))

    def legal_moves(self, seat: int) -> list[Move]:
        moves: list[Move] = [Claim(seat, monster.id) for monster in self.table if monster]
        return [Reveal(seat), *moves] if seat == self.turn else moves

    def view(self, seat: int | None) -> VelozView:
        return VelozView(
            *self._shared_view(seat),
            table=tuple(self.table),
            face_up=tuple(map(tuple, self.face_up)),
            pile_sizes=tuple(map(len, self.piles)),
            last_claim=self.last_claim,
            last_event=self.events[-1] if self.events else None,
            redealt=self.redealt_at is not None and self.reveals - self.redealt_at < self.seats,
            oldest_first=self._oldest_first(),
            last_move=self.moves[-1] if self.moves else None,
        )

    def _apply(self, move: Move) -> None:
        match move:
            case Claim():
                self._claim(move)
            case Reveal():
                self._reveal(move.seat)
            case _:
                raise IllegalMove(Why.NOT_NOW)
        if not any(self.table):
            self._finish()
            return
        if self.removed and not any(self.piles):
            # Ruling: as printed, the monsters need more objects than there are.
            self._deal(self._shuffled(self.removed))
            self.removed, self.redealt_at = [], self.reveals
            self.events.append(Redealt())
        self.turn = None
        for step in range(self.seats):
            if self.piles[seat := (self.next_in_line + step) % self.seats]:
                self.turn = seat
                break

    def _reveal(self, seat: int) -> None:
        if seat != self.turn:
            raise IllegalMove(Why.NOT_ON_TURN)
        card = self.piles[seat].pop()
        self.face_up[seat].append(card)
        self.reveals += 1
        self.next_in_line = seat + 1
        self.events.append(Revealed(seat, card))

    def _claim(self, move: Claim) -> None:
        slot = place_of(move.monster, self.table, Why.NOT_ON_TABLE)
        monster, mine, cards = self.deck.by_id[move.monster], self.caught[move.seat], self._all_face_up()
        if pay := automatic_payment(monster, cards):
            for card in pay:
                next(row for row in self.face_up if card in row).remove(card)
            self.removed += pay
            self.table[slot] = None
            mine.append(monster)
            self.last_claim = Caught(move.seat, monster, pay)
        else:
            lost = mine.pop() if mine else None
            if lost:
                self.monster_pile.insert(0, lost)
            self.last_claim = WrongClaim(
                move.seat, monster, shortfall(monster.needs, cards), lost, Obj.CANDADO in cards
            )
        self.events.append(self.last_claim)
        self.table = [card or self._next_monster() for card in self.table]

    def _deal(self, pile: list[Obj]) -> None:
        """One by one from seat 0; a seat's first card is the first that it reveals."""
        from_top = pile[::-1]
        self.piles = [from_top[seat :: self.seats][::-1] for seat in range(self.seats)]

    def _oldest_first(self) -> tuple[Obj, ...]:
        """As if every payment had taken the oldest cards of their kinds."""
        undated, newest_first = self._all_face_up(), []
        for event in reversed(self.events):
            if not undated:
                break
            if type(event) is Revealed and event.object in undated:
                undated.remove(event.object)
                newest_first.append(event.object)
        return (*undated, *reversed(newest_first))

    def _all_face_up(self) -> list[Obj]:
        return [card for row in self.face_up for card in row]
