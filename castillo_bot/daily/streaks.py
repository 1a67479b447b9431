"""Days in a row. One that a person could not play, for an outage or a change of zone, breaks nothing."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from castillo_bot.store import dailies, uptime
from castillo_bot.store.dailies import Try
from castillo_bot.store.database import Queries
from castillo_bot.zones.calendars import ONE_DAY, Calendar, zone_named


class History(NamedTuple):
    """A person's tries, as they stand on their own calendar."""

    today: date
    # Newest date first.
    tries: list[Try]
    excused: set[date]
    # Those of the excused days that have come since their last try, and are not stored yet.
    newly_excused: set[date]

    @property
    def latest(self) -> date:
        """Today, unless they have played a later date before moving west."""
        return max([self.today, *(each.day for each in self.tries[:1])])

    @property
    def streak(self) -> int:
        """It stands until today is over."""
        return self.streak_until(self.latest if self.has_finished(self.latest) else self.latest - ONE_DAY)

    def streak_until(self, day: date) -> int:
        return streak_until(day, self.tries, self.excused)

    def try_on(self, day: date) -> Try | None:
        return next((each for each in self.tries if each.day == day), None)

    def has_finished(self, day: date) -> bool:
        return any(each.day == day and each.margin is not None for each in self.tries)


def streak_until(day: date, tries: Sequence[Try], excused: Collection[date] = ()) -> int:
    """How many days in a row were finished, ending with this one."""
    finished = {each.day for each in tries if each.margin is not None}
    days = 0
    while day in finished or day in excused:
        days += day in finished
        day -= ONE_DAY
    return days


async def history_of(queries: Queries, user: int, calendar: Calendar, operators: ZoneInfo, wall: float) -> History:
    today = calendar.day(wall)
    tries = await dailies.tries_of(queries, user)
    newly_excused = set()
    if tries and tries[0].day < today - ONE_DAY:
        zone, begun = await dailies.last_begun(queries, user)
        changed_at = calendar.since if calendar.since > begun else wall
        lost = _days(Calendar(zone_named(zone) or operators).day(changed_at), calendar.day(changed_at))
        for began, ended in await uptime.outages_since(queries, calendar.end_of(tries[0].day)):
            lost |= _days(calendar.day(began), calendar.day(ended) + ONE_DAY)
        newly_excused = {day for day in lost if tries[0].day < day < today}
    return History(today, tries, await dailies.excuses_of(queries, user) | newly_excused, newly_excused)


def _days(first: date, until: date) -> set[date]:
    return {first + number * ONE_DAY for number in range((until - first).days)}
