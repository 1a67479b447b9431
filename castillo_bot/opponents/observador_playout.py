"""A quick sketch of Observador on integers, in which every seat plays plainly.

A set of cards is one integer with a field for each kind and a bit for each copy, filled from the bottom of the
field. So `needs & ~hand` has a bit for each card lacking.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Self

from castillo_bot.engine.cards import Monster, Tool
from castillo_bot.engine.observador import NO_STEALING_FROM, cost

from .integers import CANDADO, KINDS, LINTERNA, LLAVE, MOCHILA, POCION, Standings, cards_of, counts

_WIDTH = 6
_FIRST = [1 << _WIDTH * kind for kind in range(len(KINDS))]
_FIELD = [first * ((1 << _WIDTH) - 1) for first in _FIRST]
_SPECIAL = _FIELD[MOCHILA] | _FIELD[CANDADO] | _FIELD[LLAVE]
# What a monster is worth to a hand, by the cards still missing.
_NEARNESS = [0.35**missing for missing in range(_WIDTH)]
_MAX_ROUNDS = 25


def packed(copies: Sequence[int]) -> int:
    return sum(first * ((1 << number) - 1) for first, number in zip(_FIRST, copies, strict=True))


class Prey(NamedTuple):
    """`needs` and `cards` give the cost to each seat: packed, and as a list with the least useful card last."""

    id: str
    points: int
    colour: int
    needs: list[int]
    cards: list[list[int]]
    no_candado: bool
    no_llave: bool

    @classmethod
    def of(cls, monster: Monster, tools: Sequence[Tool | None], standings: Standings) -> Self:
        costs = [counts(cost(monster, tool)) for tool in tools]
        needs, cards = list(map(packed, costs)), [cards_of(each)[::-1] for each in costs]
        points, colour = standings.points(monster), standings.colour(monster)
        return cls(monster.id, points, colour, needs, cards, monster.no_candado, monster.no_llave)


@dataclass(slots=True)
class Playout:
    """Piles have their top card last. `loot` holds the caught monsters that could be stolen, each with its owner."""

    hands: list[int]
    pile: list[int]
    discards: list[int]
    table: list[Prey]
    monsters: list[Prey]
    loot: list[tuple[Prey, int]]
    scores: list[int]
    alike: list[list[int]]
    tools: Sequence[Tool | None]
    standings: Standings
    rng: Random

    def copy(self) -> "Playout":
        return Playout(
            self.hands[:], self.pile[:], self.discards[:], self.table[:], self.monsters[:], self.loot[:],
            self.scores[:], [alike[:] for alike in self.alike], self.tools, self.standings, self.rng,
        )  # fmt: skip

    def play(self, seat: int, prey: Prey | None, victim: int | None, spent: Sequence[int]) -> int:
        """Plays on from an action of `seat`: a discard, a catch, or with a victim a steal. Returns the turns taken."""
        hands, discards, table, tools = self.hands, self.discards, self.table, self.tools
        hand, seats = hands[seat], len(hands)
        for turns in range(1, _MAX_ROUNDS * seats):
            if prey:
                self._take(seat, prey, victim)
                if not table:
                    return turns
            for card in spent:
                hand -= ((hand & _FIELD[card]) + _FIRST[card]) >> 1
            discards += spent
            for _ in range(len(spent) - 1):
                hand = self._draw(hand)
            if tools[seat] is Tool.LINTERNA and hand & _FIELD[LINTERNA]:
                hand = self._renew(seat, hand)
            hands[seat] = hand

            seat = (seat + 1) % seats
            hand = self._opening_draw(seat, hands[seat])
            prey, victim, spent = self._action(seat, hand)
        return _MAX_ROUNDS * seats

    def play_from(self, seat: int) -> None:
        """Plays on from the start of a seat's turn."""
        self._act(seat, self._opening_draw(seat, self.hands[seat]))

    def draw_and_play(self, seat: int) -> None:
        """Plays on from a seat's drawing the top card."""
        self._act(seat, self._draw(self.hands[seat]))

    def draw_from_below(self, seat: int) -> None:
        """It leaves the next draws as they would have been without this one."""
        self.pile = self.pile[1:] + self.pile[:1]
        self.hands[seat] = self._draw(self.hands[seat])

    def trade(self, seat: int, card: int) -> None:
        self.hands[seat] -= ((self.hands[seat] & _FIELD[card]) + _FIRST[card]) >> 1
        self.discards.append(card)
        self.draw_from_below(seat)

    def _act(self, seat: int, hand: int) -> None:
        self.hands[seat] = hand
        self.play(seat, *self._action(seat, hand))

    def _draw(self, hand: int) -> int:
        if not self.pile:
            self.pile = sorted(self.discards, key=lambda _: self.rng.random())
            self.discards.clear()
        card = self.pile.pop()
        return hand + (hand & _FIELD[card]) + _FIRST[card]

    def _opening_draw(self, seat: int, hand: int) -> int:
        tool, pile = self.tools[seat], self.pile
        if tool is Tool.LUPA and pile and not self._wants(seat, hand, pile[-1]):
            pile.insert(0, pile.pop())
        elif tool is Tool.GANCHO and self.discards and self._wants(seat, hand, self.discards[-1]):
            pile.append(self.discards.pop())
        return self._draw(hand)

    def _renew(self, seat: int, hand: int) -> int:
        fewer = hand - (((hand & _FIELD[LINTERNA]) + _FIRST[LINTERNA]) >> 1)
        if self._wants(seat, fewer, LINTERNA):
            return hand
        self.discards.append(LINTERNA)
        return self._draw(fewer)

    def _wants(self, seat: int, hand: int, card: int) -> bool:
        if card >= MOCHILA:
            return card == MOCHILA or not _FIELD[card] & (hand | self._useless())
        lacking, most, aim = ~hand, -1.0, 0
        for prey in self.table:
            missing = prey.needs[seat] & lacking
            if (promise := prey.points * _NEARNESS[missing.bit_count()]) > most:
                most, aim = promise, missing
        return bool(aim & _FIELD[card])

    def _useless(self) -> int:
        """The fields of the special cards that can no longer be played."""
        left = len(self.table) + len(self.monsters)
        locked = not self.monsters and all(prey.no_candado for prey in self.table)
        return (_FIELD[LLAVE] if left <= NO_STEALING_FROM else 0) | (_FIELD[CANDADO] if locked else 0)

    def _action(self, seat: int, hand: int) -> tuple[Prey | None, int | None, Sequence[int]]:
        alike, bonus, average = self.alike[seat], self.standings.bonus, self.standings.average
        lacking, mochilas, candado = ~hand, (hand & _FIELD[MOCHILA]).bit_count(), hand & _FIELD[CANDADO]
        choice: Prey | None = None
        victim, by_candado = None, False
        profit, promise, aim, wanted = -1e9, -1.0, 0, 0
        for prey in self.table:
            needs, value = prey.needs[seat], prey.points
            if same := alike[prey.colour]:
                value += bonus if same > 1 else 2 * bonus
            missing = needs & lacking
            short = missing.bit_count()
            if short <= mochilas and not missing & _FIELD[POCION]:
                if (net := value - 0.3 * average * short) > profit:
                    choice, profit, by_candado = prey, net, False
            elif candado and not prey.no_candado:
                if (net := value - 0.6 * average) > profit:
                    choice, profit, by_candado = prey, net, True
            else:
                wanted |= needs
                if (near := value * _NEARNESS[short]) > promise:
                    promise, aim = near, needs
        if hand & _FIELD[LLAVE] and len(self.table) + len(self.monsters) > NO_STEALING_FROM:
            swing = 1 + 1 / (len(self.hands) - 1)
            for prey, owner in self.loot:
                missing = prey.needs[seat] & lacking
                if owner != seat and missing.bit_count() <= mochilas and not missing & _FIELD[POCION]:
                    net = swing * prey.points + bonus * (alike[prey.colour] + self.alike[owner][prey.colour] - 1)
                    if net > profit:
                        choice, profit, by_candado, victim = prey, net, False, owner
        if choice is None:
            spare = hand & ~_SPECIAL & ~wanted or hand & self._useless() or hand & ~_SPECIAL & ~aim
            spare = spare or hand & ~aim or hand
            return None, None, (((spare & -spare).bit_length() - 1) // _WIDTH,)
        if by_candado:
            return choice, None, (CANDADO,)
        spent = choice.cards[seat]
        if missing := choice.needs[seat] & lacking:
            spent = [MOCHILA] * missing.bit_count() + spent
            while missing:
                top = missing.bit_length() - 1
                spent.remove(top // _WIDTH)
                missing ^= 1 << top
        return choice, victim, spent if victim is None else [LLAVE, *spent]

    def _take(self, seat: int, prey: Prey, victim: int | None) -> None:
        if victim is None:
            self.table.remove(prey)
            if self.monsters:
                self.table.append(self.monsters.pop())
        else:
            self.loot.remove((prey, victim))
            self.alike[victim][prey.colour] -= 1
            self.scores[victim] -= self._worth(victim, prey)
        self.scores[seat] += self._worth(seat, prey)
        self.alike[seat][prey.colour] += 1
        if not prey.no_llave:
            self.loot.append((prey, seat))

    def _worth(self, seat: int, prey: Prey) -> int:
        same = self.alike[seat][prey.colour]
        return prey.points + self.standings.bonus * (2 if same == 1 else same > 0)
