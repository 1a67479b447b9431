"""Modalidad 1, Investigador Observador."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from .cards import TOOL_OF, Character, Monster, Obj, Tool, in_order
from .events import Buried, Caught, Chose, Discarded, Event, Hooked, Renewed, Reshuffled, Stole
from .game import Game, View, place_of
from .moves import Bury, Catch, Choose, Discard, Draw, Hook, IllegalMove, Move, Pass, Renew, Steal, Why
from .payments import BY_CANDADO, Payment, ways_to_meet, without_linterna

HAND_SIZE = 4
NO_STEALING_FROM = 3
_RECENT_EVENTS = 4


class Phase(Enum):
    CHOOSE = auto()
    PEEK = auto()
    HOOK = auto()
    ACT = auto()
    RENEW = auto()


@dataclass(frozen=True, slots=True)
class ObservadorView(View):
    phase: Phase
    table: tuple[Monster | None, ...]
    characters: tuple[Character | None, ...]
    hand_sizes: tuple[int, ...]
    objects_in_pile: int
    discard_count: int
    top_discard: Obj | None
    stealing_open: bool
    recent: tuple[Event, ...]
    hand: tuple[Obj, ...]
    peek: Obj | None
    # From this seat's last catch, steal or discard on.
    since_own_action: tuple[Event, ...] = ()
    # Before those, what happened while the seat was played for its player.
    in_absence: tuple[Event, ...] = ()
    # Never a pass, which would tell of a linterna.
    last_move: Move | None = None

    def tool(self, seat: int) -> Tool | None:
        character = self.characters[seat]
        return TOOL_OF[character] if character else None

    @property
    def useful_moves(self) -> tuple[Move, ...]:
        """Ruling: burying the pile's only card is legal, but draws that same card, so it is not offered."""
        return tuple(move for move in self.moves if not (isinstance(move, Bury) and self.objects_in_pile == 1))


def cost(monster: Monster, tool: Tool | None) -> tuple[Obj, ...]:
    return without_linterna(monster.needs) if tool is Tool.LINTERNA else monster.needs


def stealable(view: ObservadorView) -> list[tuple[int, Monster]]:
    """What a llave in this hand could take, given the objects, and from whom."""
    if Obj.LLAVE not in view.hand or not view.stealing_open:
        return []
    rivals = ((rival, caught) for rival, caught in enumerate(view.caught) if rival != view.seat)
    return [(rival, monster) for rival, caught in rivals for monster in caught if not monster.no_llave]


class Observador(Game):
    mode = "observador"
    suits_days = True
    variants = ("abilities", "keys")

    def _set_up(self) -> None:
        self.pile = self._object_pile(keys=self.options.keys, at_least=HAND_SIZE * self.seats + 2)
        self.discards: list[Obj] = []
        self.hands = [[self.pile.pop() for _ in range(HAND_SIZE)] for _ in range(self.seats)]
        self.table = [self._next_monster() for _ in range(self.seats + 1)]
        self.characters: list[Character | None] = [None] * self.seats
        self.tools: list[Tool | None] = [None] * self.seats
        self.phase = Phase.CHOOSE
        # For each seat, where in `events` its last catch, steal or discard is.
        self.acted_at = [0] * self.seats
        if not self.options.abilities:
            self._open_turn(0)

    @property
    def stealing_open(self) -> bool:
        return len(self.monster_pile) + sum(map(bool, self.table)) > NO_STEALING_FROM

    @property
    def at_secret_choice(self) -> bool:
        return self.phase is Phase.RENEW

    def legal_moves(self, seat: int) -> list[Move]:
        if seat != self.turn:
            return []
        match self.phase:
            case Phase.ACT:
                return self._actions(seat)
            case Phase.PEEK:
                return [Draw(seat), Bury(seat)]
            case Phase.HOOK:
                return [Draw(seat), Hook(seat)]
            case Phase.RENEW:
                return [Pass(seat)] if self.bluffing else [Renew(seat), Pass(seat)]
            case Phase.CHOOSE:
                return [Choose(seat, face) for face, tool in TOOL_OF.items() if tool not in self.tools]

    def view(self, seat: int | None) -> ObservadorView:
        peeking = self.phase is Phase.PEEK and seat is not None and seat == self.turn
        return ObservadorView(
            *self._shared_view(seat),
            phase=self.phase,
            table=tuple(self.table),
            characters=tuple(self.characters),
            hand_sizes=tuple(map(len, self.hands)),
            objects_in_pile=len(self.pile),
            discard_count=len(self.discards),
            top_discard=self.discards[-1] if self.discards else None,
            stealing_open=self.stealing_open,
            recent=tuple(self.events[-_RECENT_EVENTS:]),
            hand=() if seat is None else in_order(self.hands[seat]),
            peek=self.pile[-1] if peeking else None,
            since_own_action=() if seat is None else tuple(self.events[self.acted_at[seat] :]),
            last_move=next((move for move in reversed(self.moves) if not isinstance(move, Pass)), None),
        )

    def with_absence(self, view: View, events_seen: int) -> View:
        assert isinstance(view, ObservadorView)
        return replace(view, in_absence=tuple(self.events[events_seen : self.acted_at[view.seat or 0]]))

    def _actions(self, seat: int) -> list[Move]:
        hand = in_order(self.hands[seat])
        moves: list[Move] = [
            Catch(seat, monster.id, pay)
            for monster in self.table
            if monster
            for pay in self._catch_payments(seat, monster, hand)
        ]
        if Obj.LLAVE in hand and self.stealing_open:
            moves += [
                Steal(seat, monster.id, pay)
                for rival, caught in enumerate(self.caught)
                if rival != seat
                for monster in caught
                if not monster.no_llave
                for pay in self._steal_payments(seat, monster, hand)
            ]
        return moves + [Discard(seat, kind) for kind in dict.fromkeys(hand)]

    def _catch_payments(self, seat: int, monster: Monster, hand: tuple[Obj, ...]) -> tuple[Payment, ...]:
        ways = ways_to_meet(cost(monster, self.tools[seat]), hand)
        return (*ways, BY_CANDADO) if Obj.CANDADO in hand and not monster.no_candado else ways

    def _steal_payments(self, seat: int, monster: Monster, hand: tuple[Obj, ...]) -> tuple[Payment, ...]:
        ways = ways_to_meet(cost(monster, self.tools[seat]), hand) if Obj.LLAVE in hand else ()
        return tuple((Obj.LLAVE, *way) for way in ways)

    def _apply(self, move: Move) -> None:
        seat = move.seat
        if seat != self.turn:
            raise IllegalMove(Why.NOT_ON_TURN)
        match move:
            case Discard() if self.phase is Phase.ACT:
                if move.object not in self.hands[seat]:
                    raise IllegalMove(Why.NOT_IN_HAND)
                self.events.append(Discarded(seat, move.object))
                self._spend(seat, (move.object,))
            case Catch() if self.phase is Phase.ACT:
                self._catch(move)
            case Steal() if self.phase is Phase.ACT:
                self._steal(move)
            case Draw() if self.phase in (Phase.PEEK, Phase.HOOK):
                self._draw(seat)
                self.phase = Phase.ACT
            case Bury() if self.phase is Phase.PEEK:
                self.pile.insert(0, self.pile.pop())
                self.events.append(Buried(seat))
                self._draw(seat)
                self.phase = Phase.ACT
            case Hook() if self.phase is Phase.HOOK:
                self.events.append(Hooked(seat, self.discards[-1]))
                self.hands[seat].append(self.discards.pop())
                self.phase = Phase.ACT
            case Renew() if self.phase is Phase.RENEW:
                self.hands[seat].remove(Obj.LINTERNA)
                self.discards.append(Obj.LINTERNA)
                self.events.append(Renewed(seat))
                self._draw(seat)
                self._open_turn(seat + 1)
            case Pass() if self.phase is Phase.RENEW:
                self._open_turn(seat + 1)
            case Choose() if self.phase is Phase.CHOOSE:
                self._choose(seat, move.character)
            case _:
                raise IllegalMove(Why.NOT_NOW)

    def _choose(self, seat: int, character: Character) -> None:
        if TOOL_OF[character] in self.tools:
            raise IllegalMove(Why.CHARACTER_TAKEN)
        self.characters[seat], self.tools[seat] = character, TOOL_OF[character]
        self.events.append(Chose(seat, character))
        self._refill(seat)
        if seat + 1 < self.seats:
            self.turn = seat + 1
        else:
            self._open_turn(0)

    def _catch(self, move: Catch) -> None:
        slot = place_of(move.monster, self.table, Why.NOT_ON_TABLE)
        monster = self.deck.by_id[move.monster]
        if move.pay == BY_CANDADO and monster.no_candado:
            raise IllegalMove(Why.BANNED)
        _check(move.pay, self._catch_payments(move.seat, monster, in_order(self.hands[move.seat])))
        self.table[slot] = self._next_monster()
        self.caught[move.seat].append(monster)
        self.events.append(Caught(move.seat, monster, move.pay))
        self._spend(move.seat, move.pay)

    def _steal(self, move: Steal) -> None:
        monster = self.deck.by_id.get(move.monster)
        victim = next((seat for seat, caught in enumerate(self.caught) if monster in caught), move.seat)
        if monster is None or victim == move.seat:
            raise IllegalMove(Why.NOT_A_RIVALS)
        if monster.no_llave:
            raise IllegalMove(Why.BANNED)
        if not self.stealing_open:
            raise IllegalMove(Why.TOO_FEW_LEFT)
        _check(move.pay, self._steal_payments(move.seat, monster, in_order(self.hands[move.seat])))
        self.caught[victim].remove(monster)
        self.caught[move.seat].append(monster)
        self.events.append(Stole(move.seat, victim, monster, move.pay))
        self._spend(move.seat, move.pay)

    def _spend(self, seat: int, cards: Payment) -> None:
        hand = self.hands[seat]
        self.acted_at[seat] = len(self.events) - 1
        for card in cards:
            hand.remove(card)
        self.discards += cards
        if not any(self.table):
            self._finish()
            return
        self._refill(seat)
        if self.tools[seat] is Tool.LINTERNA:
            self.phase = Phase.RENEW
            self.bluffing = Obj.LINTERNA not in hand
        else:
            self._open_turn(seat + 1)

    def _open_turn(self, seat: int) -> None:
        """Ruling: the lupa and the gancho work on this draw only, not on refills."""
        self.turn = seat = seat % self.seats
        tool = self.tools[seat]
        if tool is Tool.LUPA:
            self._restock()
            self.phase = Phase.PEEK
        elif tool is Tool.GANCHO and self.discards:
            self.phase = Phase.HOOK
        else:
            self._draw(seat)
            self.phase = Phase.ACT

    def _refill(self, seat: int) -> None:
        size = HAND_SIZE + (self.tools[seat] is Tool.MOCHILA_GRANDE)
        while len(self.hands[seat]) < size:
            self._draw(seat)

    def _draw(self, seat: int) -> None:
        self._restock()
        self.hands[seat].append(self.pile.pop())

    def _restock(self) -> None:
        if not self.pile:
            self.pile, self.discards = self._shuffled(self.discards), []
            self.events.append(Reshuffled())


def _check(pay: Payment, allowed: tuple[Payment, ...]) -> None:
    if in_order(pay)[::-1] not in allowed:
        raise IllegalMove(Why.BAD_PAYMENT)
