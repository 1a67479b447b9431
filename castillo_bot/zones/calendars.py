"""Whose calendar counts: a person's own, else their server's, else the operator's."""

from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from castillo_bot.store import dailies, zones
from castillo_bot.store.database import Queries

ONE_DAY = timedelta(days=1)


class Calendar(NamedTuple):
    """Its times are Unix times."""

    zone: ZoneInfo
    # When the choice that led to it was made.
    since: float = 0

    def moment(self, wall: float) -> datetime:
        return datetime.fromtimestamp(wall, self.zone)

    def day(self, wall: float) -> date:
        return self.moment(wall).date()

    def at(self, day: date, hour: int) -> float:
        return datetime.combine(day, time(hour), self.zone).timestamp()

    def end_of(self, day: date) -> float:
        return self.at(day + ONE_DAY, 0)


def over_everywhere(day: date) -> float:
    """The Unix time by which that date has ended in every zone."""
    return datetime.combine(day + ONE_DAY, time(12), UTC).timestamp()


def zone_named(name: str | None) -> ZoneInfo | None:
    """None for a stored name that is damaged, or no longer known."""
    try:
        return ZoneInfo(name) if name else None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


class Calendars(NamedTuple):
    operators: ZoneInfo

    async def of_server(self, queries: Queries, guild: int) -> Calendar:
        chosen = await zones.of_server(queries, guild)
        return Calendar(zone_named(chosen.name) or self.operators, chosen.since)

    async def of_person(self, queries: Queries, user: int, guild: int = 0) -> Calendar:
        """Outside any server that has the bot, theirs is the one where they last played the castle of the day."""
        chosen = await zones.of_person(queries, user)
        if zone := zone_named(chosen.name):
            return Calendar(zone, chosen.since)
        servers = await self.of_server(queries, guild or await dailies.last_listed_in(queries, user))
        return servers._replace(since=max(servers.since, chosen.since))
