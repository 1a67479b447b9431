"""What keeps a day's deal to one try each: its record stays secret, and a try outlives its player's erasure."""

from datetime import date

from castillo_bot.host.table import Table
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.store import dailies, marks
from castillo_bot.store.database import Queries
from castillo_bot.zones.calendars import over_everywhere

from .terms import daily_of, is_daily


async def is_secret(queries: Queries, table: Table, wall: float) -> bool:
    """Whether any game's record would give away cards that someone can still play with."""
    if table.open or not is_daily(table):
        return table.open
    day = daily_of(table).day
    return wall < over_everywhere(day) or await dailies.is_being_played(queries, day)


async def remember_try(queries: Queries, table: Table, user: int, wall: float) -> None:
    """For any game of someone who is erasing their data."""
    if is_daily(table) and wall < over_everywhere(day := daily_of(table).day):
        await marks.put(queries, await _mark(queries, user, day), over_everywhere(day))


async def require_first_try(queries: Queries, user: int, day: date, wall: float) -> None:
    if await marks.lasts_until(queries, await _mark(queries, user, day), wall):
        raise Refusal(Reason.ONE_TRY)


async def _mark(queries: Queries, user: int, day: date) -> str:
    return (await marks.hasher(queries))("daily", day, user)
