"""What a game came to. It is worked out once and stored with its table, so that all who read it agree."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self


class Forfeit(StrEnum):
    LEFT = "left"
    # The computer played too many of their turns.
    ABSENT = "absent"


class Uncounted(StrEnum):
    """Why a game does not count in full."""

    # It counts for nothing.
    UNPLAYED = "unplayed"
    TOO_SHORT = "too_short"
    MODERATED = "moderated"
    VOID = "void"
    SCRIPTED = "scripted"
    # It counts only against those who forfeited.
    UNFINISHED = "unfinished"
    ABANDONED = "abandoned"
    # It counts in statistics alone.
    ALONE = "alone"
    NO_POOL = "no_pool"
    FRIENDLY = "friendly"
    CAPPED = "capped"


@dataclass(frozen=True, slots=True)
class Finish:
    """One seat's. A computer's has only its place."""

    # From 1. Those who tie share one.
    place: int
    forfeit: Forfeit | None = None
    # Whether it enters their statistics, and whether as a win.
    counts: bool = False
    won: bool = False
    rated: bool = False


@dataclass(frozen=True, slots=True)
class Result:
    seats: tuple[Finish, ...]
    uncounted: Uncounted | None = None

    @property
    def moves_ratings(self) -> bool:
        return any(finish.rated for finish in self.seats)

    @property
    def winners(self) -> list[int]:
        return [number for number, finish in enumerate(self.seats) if finish.place == 1 and not finish.forfeit]

    def unrated(self, why: Uncounted) -> Self:
        return replace(self, seats=tuple(replace(finish, rated=False) for finish in self.seats), uncounted=why)

    def annulled(self, why: Uncounted) -> Self:
        return replace(self, seats=tuple(Finish(finish.place, finish.forfeit) for finish in self.seats), uncounted=why)
