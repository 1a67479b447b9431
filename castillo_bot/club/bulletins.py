"""What a home channel is told in the morning: yesterday's castle, and once a month the final ranking."""

from datetime import date, datetime
from typing import NamedTuple

from castillo_bot.daily.streaks import streak_until
from castillo_bot.engine.modes import MODES
from castillo_bot.store import dailies, seasons
from castillo_bot.store.dailies import Listed
from castillo_bot.store.database import Queries
from castillo_bot.store.homes import Home
from castillo_bot.store.seasons import Champion, Ranked, month_of
from castillo_bot.zones.calendars import ONE_DAY, Calendar

MORNING_HOUR = 9
MORNING_LINES = 8
# After an outage, a month's end is still news until this day of the next.
_LAST_DAY_FOR_A_MONTH = 7


class Morning(NamedTuple):
    day: date
    # Best first.
    listed: list[Listed]
    # By person, for those who are shown.
    streaks: dict[int, int]

    @property
    def name(self) -> str:
        return str(self.day)


class MonthsEnd(NamedTuple):
    month: str
    # By mode, for those that have a champion.
    champions: dict[str, list[Champion]]
    rankings: dict[str, list[Ranked]]

    @property
    def name(self) -> str:
        return self.month


Bulletin = Morning | MonthsEnd


def last_morning(now: datetime) -> date:
    return now.date() if now.hour >= MORNING_HOUR else now.date() - ONE_DAY


def next_morning(calendar: Calendar, wall: float) -> float:
    return calendar.at(last_morning(calendar.moment(wall)) + ONE_DAY, MORNING_HOUR)


async def next_step(queries: Queries, home: Home, now: datetime) -> tuple[Bulletin | None, Home]:
    """What to post, if anything, and the home once that is done. Only today's is ever owed, so there is no backlog."""
    today = now.date()
    if now.hour < MORNING_HOUR:
        return None, home
    if home.month < month_of(today):
        month = month_of(today.replace(day=1) - ONE_DAY)
        bulletin = await _months_end(queries, home.guild, month) if today.day <= _LAST_DAY_FOR_A_MONTH else None
        return bulletin, home._replace(month=month_of(today))
    if home.day < str(today):
        return await _morning(queries, home.guild, today - ONE_DAY), home._replace(day=str(today))
    return None, home


async def _morning(queries: Queries, guild: int, day: date) -> Morning | None:
    listed = await dailies.listed_in(queries, guild, day)
    streaks = {
        each.user: streak_until(
            day, await dailies.tries_of(queries, each.user), await dailies.excuses_of(queries, each.user)
        )
        for each in listed[:MORNING_LINES]
    }
    return Morning(day, listed, streaks) if listed else None


async def _months_end(queries: Queries, guild: int, month: str) -> MonthsEnd | None:
    end = MonthsEnd(month, {}, {})
    for mode in MODES:
        if champions := await seasons.champions_of(queries, guild, mode, month):
            end.champions[mode] = champions
            end.rankings[mode] = await seasons.of_month(queries, guild, mode, month)
    return end if end.champions else None
