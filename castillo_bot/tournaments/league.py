"""A weekly tournament. Each evening is a tournament of its own, and hands the league on to the next.

An entrant keeps their number from one evening to the next, so the latest holds the whole season.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

MIN_WEEKS, MAX_WEEKS = 2, 26
# One evening in this many is dropped.
_DROPPED_ONE_IN = 4


@dataclass(frozen=True, slots=True)
class Evening:
    """One that was played to its end."""

    tournament: int
    week: int
    # By entrant.
    points: dict[int, int]


@dataclass(slots=True)
class League:
    """It is stored as JSON, so a new field needs a default."""

    id: int
    weeks: int
    # The first evening's start on the clocks of `zone`, in ISO form. They are the same every week.
    first: str = ""
    zone: str = "UTC"
    week: int = 1
    earlier: list[Evening] = field(default_factory=list)
    stopped: bool = False
    # The tournament of the evening that follows, once this one is over.
    next_evening: int = 0
    next_week: int = 0

    def begin_at(self, moment: datetime) -> None:
        """This week's evening is then, and the others follow from it."""
        first = moment.replace(tzinfo=None) - timedelta(weeks=self.week - 1)
        self.first = first.isoformat(timespec="minutes")
        self.zone = str(moment.tzinfo)

    def start_of(self, week: int) -> datetime:
        return datetime.fromisoformat(self.first).replace(tzinfo=ZoneInfo(self.zone)) + timedelta(weeks=week - 1)

    def week_after(self, wall: float) -> int | None:
        """The next that has yet to come; None if the league is over."""
        coming = () if self.stopped else range(self.week + 1, self.weeks + 1)
        return next((week for week in coming if self.start_of(week).timestamp() > wall), None)


class Line(NamedTuple):
    place: int
    entrant: int
    points: int
    # For each evening; None where they did not play.
    by_evening: tuple[int | None, ...]


def dropped_of(evenings: int) -> int:
    return evenings // _DROPPED_ONE_IN


def standings(entrants: Iterable[int], evenings: Sequence[Evening]) -> list[Line]:
    """Of those who have played, best first. An evening missed is a 0, and the dropped points break a tie."""
    merits = {}
    for entrant in entrants:
        if any(entrant in each.points for each in evenings):
            earned = sorted(each.points.get(entrant, 0) for each in evenings)
            merits[entrant] = sum(earned[dropped_of(len(evenings)) :]), sum(earned)
    return [
        Line(
            1 + sum(theirs > merits[entrant] for theirs in merits.values()),
            entrant,
            merits[entrant][0],
            tuple(each.points.get(entrant) for each in evenings),
        )
        for entrant in sorted(merits, key=merits.__getitem__, reverse=True)
    ]
