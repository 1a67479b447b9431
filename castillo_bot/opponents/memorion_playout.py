"""A quick sketch of Memorión on small integers, in which every seat remembers everything.

Cells have no places here: the grid is a count of the cards that have been seen, and a number of cells that have not.
"""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Self

from castillo_bot.engine.cards import Monster
from castillo_bot.engine.memorion import CATCHES_TO_END, CELLS

from .integers import CANDADO, LLAVE, MOCHILA, Standings, cards_of, counts

_NEEDABLE = range(MOCHILA)
# One bit a copy, up to the five that a monster can need, so `needs & ~cards` has a bit for each card lacking.
_BITS = [[((1 << min(copies, 5)) - 1) << 5 * kind for copies in range(CELLS + 1)] for kind in _NEEDABLE]
# What a hunt is worth by the candados at hand and the cards still to be found.
_ODDS = [[(0.18 + 0.11 * min(candados, 2)) ** short for short in range(6)] for candados in range(CELLS + 1)]
# A seat swaps rather than hunt for less than this share of an average monster.
_WORTH_A_SWAP = 0.06
_WINNING = 10
_MAX_ROUNDS = 20


class Quarry(NamedTuple):
    id: str
    points: int
    colour: int
    needs: list[int]
    bits: int

    @classmethod
    def of(cls, monster: Monster, standings: Standings) -> Self:
        needs = counts(monster.needs)
        return cls(monster.id, standings.points(monster), standings.colour(monster), needs, _bits(needs))


def _bits(copies: list[int]) -> int:
    return _BITS[0][copies[0]] | _BITS[1][copies[1]] | _BITS[2][copies[2]] | _BITS[3][copies[3]] | _BITS[4][copies[4]]


@dataclass(slots=True)
class Playout:
    """`objects` is the pile with the `unplaced` cells on top of it. Piles have their top card last."""

    placed: list[int]
    unplaced: int
    objects: list[int]
    removed: list[int]
    hands: list[list[Quarry]]
    monsters: list[Quarry]
    scores: list[int]
    catches: list[int]
    colours: list[list[int]]
    bonus: int
    average: float
    rng: Random

    def copy(self) -> "Playout":
        return Playout(
            self.placed[:], self.unplaced, self.objects[:], self.removed[:], [hand[:] for hand in self.hands],
            self.monsters[:], self.scores[:], self.catches[:], [alike[:] for alike in self.colours],
            self.bonus, self.average, self.rng,
        )  # fmt: skip

    def play(self, seat: int, quarry: Quarry | None, swap: bool, counted: list[int], pardoned: int) -> int:
        """Plays on from a turn of `seat` that may have begun already. Returns the number of turns."""
        seats = len(self.hands)
        just_swapped = [False] * seats
        for turns in range(1, _MAX_ROUNDS * seats):
            just_swapped[seat] = swap
            if quarry is None:
                self.look()
            elif swap:
                self.hands[seat].remove(quarry)
                self.hands[seat].append(self.monsters.pop())
                self.monsters.insert(0, quarry)
            elif self._hunt(quarry, counted := counted[:], pardoned):
                self._catch(seat, quarry, counted)
                if self.catches[seat] == CATCHES_TO_END:
                    return turns
            seat = (seat + 1) % seats
            # Seats that only swapped would never see another cell.
            quarry, swap = self.rule_of_thumb(seat, may_swap=not (just_swapped[seat] and self.unplaced))
            if not (self.unplaced or (quarry and not swap)):
                self._keep_playable()
            counted, pardoned = [0, 0, 0, 0, 0], 0
        return _MAX_ROUNDS * seats

    def play_from(self, seat: int) -> None:
        """Plays on from the start of a seat's turn."""
        self.play(seat, *self.rule_of_thumb(seat), [0, 0, 0, 0, 0], 0)

    def look(self) -> None:
        """Turns up one unseen cell, if there is any."""
        if self.unplaced:
            self.placed[self.objects.pop()] += 1
            self.unplaced -= 1

    def rule_of_thumb(self, seat: int, *, may_swap: bool = True) -> tuple[Quarry | None, bool]:
        """The monster to hunt or to swap. None is a turn spent looking at one cell."""
        placed, colours, bonus = self.placed, self.colours[seat], self.bonus
        lacking, mochilas, odds = ~_bits(placed), placed[MOCHILA], _ODDS[placed[CANDADO]]
        ending = self.catches[seat] == CATCHES_TO_END - 1
        behind = max(self.scores) - self.scores[seat] if ending else 0
        best = worst = None
        most, least = 0.0, 0
        for quarry in self.hands[seat]:
            _, points, colour, _, bits = quarry
            if alike := colours[colour]:
                points += bonus if alike > 1 else 2 * bonus
            if worst is None or points < least:
                worst, least = quarry, points
            short = (bits & lacking).bit_count() - mochilas
            if short <= self.unplaced and points >= behind:
                promise = (_WINNING * self.average if ending else points) * (odds[short] if short > 0 else 1)
                if promise > most:
                    best, most = quarry, promise
        if may_swap and most < _WORTH_A_SWAP * self.average and placed[LLAVE] and self.monsters:
            return worst, True
        return best, False

    def _keep_playable(self) -> None:
        """Lays the grid out anew if all of it has been seen, and nobody could catch anything from it."""
        lacking, mochilas = ~_bits(self.placed), self.placed[MOCHILA]
        if any((quarry.bits & lacking).bit_count() <= mochilas for hand in self.hands for quarry in hand):
            return
        self.objects += [*self.removed, *cards_of(self.placed)]
        self.rng.shuffle(self.objects)
        self.removed = []
        self.placed = [0] * len(self.placed)
        self.unplaced = CELLS

    def _hunt(self, quarry: Quarry, counted: list[int], pardoned: int) -> bool:
        """Turns up unseen cells until the rest can come from those seen, or until a miss."""
        placed, needs = self.placed, quarry.needs
        short = (quarry.bits & ~_bits(placed)).bit_count() - placed[MOCHILA]
        while short > 0:
            if not self.unplaced:
                return False
            self.unplaced -= 1
            card = self.objects.pop()
            placed[card] += 1
            if card == MOCHILA:
                short -= 1
            elif card < MOCHILA:
                if counted[card] < needs[card]:
                    counted[card] += 1
                    short -= placed[card] <= needs[card]
                elif (pardoned := pardoned + 1) > placed[CANDADO]:
                    return False
        return True

    def _catch(self, seat: int, quarry: Quarry, counted: list[int]) -> None:
        alike = self.colours[seat][quarry.colour]
        self.scores[seat] += quarry.points + (self.bonus * (2 if alike == 1 else 1) if alike else 0)
        self.colours[seat][quarry.colour] += 1
        self.catches[seat] += 1
        if self.catches[seat] == CATCHES_TO_END:
            return
        self.hands[seat].remove(quarry)
        if self.monsters:
            self.hands[seat].append(self.monsters.pop())

        placed, needs = self.placed, quarry.needs
        left = sum(needs) - sum(counted)
        mochilas = min(left, placed[MOCHILA])
        left -= mochilas
        used = [CANDADO] * placed[CANDADO] + [MOCHILA] * mochilas
        for kind in _NEEDABLE:
            if needs[kind]:
                more = min(left, min(needs[kind], placed[kind]) - counted[kind])
                left -= more
                used += [kind] * (counted[kind] + more)
        for card in used:
            placed[card] -= 1
        self.removed += used
        self.unplaced += len(used)
        if self.unplaced > len(self.objects):
            self.rng.shuffle(self.removed)
            self.objects[:0], self.removed = self.removed, []
