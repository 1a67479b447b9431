"""How much of a game a person has played, and how much the computer has played for them."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True, slots=True)
class Attendance:
    turns: int = 0
    # The turns in which the computer moved for them: in all, and since their own last move.
    missed: int = 0
    missed_in_a_row: int = 0
    has_moved: bool = False
    # The ids of the monsters that the computer caught for them.
    unearned: tuple[str, ...] = ()
    # The numbers of their last turn and of the last that they missed, since a turn can have several moves.
    last_turn: int = 0
    last_missed: int = 0
    # How many of the game's events there were after their own last move.
    events_seen: int = 0

    def after_own_move(self, caught: Collection[str], events_seen: int) -> Self:
        unearned = tuple(monster for monster in self.unearned if monster not in caught)
        return replace(self, has_moved=True, missed_in_a_row=0, unearned=unearned, events_seen=events_seen)

    def after_computers_move(self, caught: Collection[str]) -> Self:
        return replace(self, unearned=tuple(sorted({*self.unearned, *caught})))

    def with_turn(self, number: int, *, missed: bool) -> Self:
        is_new_miss = missed and number != self.last_missed
        return replace(
            self,
            turns=self.turns + (number != self.last_turn),
            missed=self.missed + is_new_miss,
            missed_in_a_row=self.missed_in_a_row + is_new_miss,
            last_turn=number,
            last_missed=number if missed else self.last_missed,
        )
