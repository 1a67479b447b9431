"""How near a hand of Observador is to each monster, and which cards are still unseen."""

from collections.abc import Iterator, Sequence

from castillo_bot.engine.cards import Monster, Obj
from castillo_bot.engine.events import Event
from castillo_bot.engine.observador import ObservadorView, cost
from castillo_bot.engine.payments import shortfall
from castillo_bot.opponents.observador_counting import take_census
from castillo_bot.opponents.worth import worth

from .facts import Fact, Why

Hand = tuple[Obj, ...]
# What a monster is worth to a hand shrinks by this much for each card still missing.
_PER_MISSING_CARD = 0.35


class Outlook:
    def __init__(self, view: ObservadorView, seat: int, events: Sequence[Event]) -> None:
        self.view = view
        self.seat = seat
        self.table = [monster for monster in view.table if monster]
        located = {monster for group in (self.table, *view.caught) for monster in group}
        self.hidden = [monster for monster in view.deck.monsters if monster not in located]
        rivals = (caught for rival, caught in enumerate(view.caught) if rival != seat and view.stealing_open)
        self._loot = [monster for caught in rivals for monster in caught if not monster.no_llave]
        # In the pile or in a rival's hand.
        self.unseen = dict(zip(Obj, take_census(view, seat, events).unseen, strict=True))
        if view.peek:
            self.unseen[view.peek] -= 1

    def gain(self, monster: Monster) -> int:
        return worth(monster, self.view.caught[self.seat], self.view.options.scoring)

    def is_live(self, special: Obj) -> bool:
        """Whether a special card can still be played."""
        if special is Obj.LLAVE:
            return self.view.stealing_open
        return special is Obj.MOCHILA or not all(monster.no_candado for monster in (*self.table, *self.hidden))

    def best_payable(self, hand: Hand) -> Monster | None:
        payable = [monster for monster in self._in_sight(hand) if not self._missing(hand, monster)]
        if Obj.CANDADO in hand:
            payable += [monster for monster in self.table if not monster.no_candado]
        return max(payable, key=self.gain, default=None)

    def completed_by(self, hand: Hand, card: Obj) -> Monster | None:
        """What the card would let the hand take, if that is more than it can already."""
        before = self.best_payable(hand)
        after = self.best_payable((*hand, card))
        return after if after and (before is None or self.gain(after) > self.gain(before)) else None

    def helped_by(self, hand: Hand, card: Obj) -> Monster | None:
        """The most promising monster that the card brings nearer."""
        fuller = (*hand, card)
        helped = [
            monster
            for monster in self._in_sight(hand)
            if len(self._missing(fuller, monster)) < len(self._missing(hand, monster))
        ]
        return max(helped, key=lambda monster: self._promise(fuller, monster), default=None)

    def prospect(self, hand: Hand, without: Monster | None = None, most_missing: int = 3) -> Iterator[Fact]:
        """How far the hand is from its most promising monster, unless that is too far to tell of."""
        others = [monster for monster in self._in_sight(hand) if monster != without]
        near = [monster for monster in others if len(self._missing(hand, monster)) <= most_missing]
        if near:
            yield self.distance(hand, max(near, key=lambda monster: self._promise(hand, monster)))

    def distance(self, hand: Hand, monster: Monster) -> Fact:
        missing = self._missing(hand, monster)
        if len(missing) == 1:
            return Fact(Why.ONE_SHORT, monster, missing, self.unseen[missing[0]])
        return Fact(Why.SHORT if missing else Why.READY, monster, missing)

    def _in_sight(self, hand: Hand) -> list[Monster]:
        return self.table + self._loot if Obj.LLAVE in hand else self.table

    def _missing(self, hand: Hand, monster: Monster) -> Hand:
        return shortfall(cost(monster, self.view.tool(self.seat)), hand)

    def _promise(self, hand: Hand, monster: Monster) -> float:
        promise = max(1.0, self.gain(monster))
        for card in self._missing(hand, monster):
            promise *= _PER_MISSING_CARD if self.unseen[card] else _PER_MISSING_CARD**2
        return promise
