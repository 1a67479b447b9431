"""The castle of the day: its par, each person's tries, and who is listed in which server."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from pydantic import TypeAdapter

from .database import Queries, Row, fetch_value, sound_rows


class Try(NamedTuple):
    day: date
    game: int
    # Both None unless it was finished.
    margin: int | None
    par: int | None


class Listed(NamedTuple):
    user: int
    name: str
    margin: int
    par: int


_TRY = TypeAdapter(Try)


def parse_try(row: Row) -> Try | None:
    try:
        return _TRY.validate_python(tuple(row))
    except ValueError:
        return None


async def par_of(queries: Queries, day: date) -> int | None:
    """A damaged one is as good as none."""
    par = await fetch_value(queries, "SELECT par FROM daily_pars WHERE day = ?", str(day))
    return par if isinstance(par, int) else None


async def keep_par(queries: Queries, day: date, par: int) -> int:
    """Returns the day's par. Of several processes that each work one out, the first's stays."""
    await queries.execute("INSERT INTO daily_pars VALUES (?, ?) ON CONFLICT DO NOTHING", str(day), par)
    kept = await par_of(queries, day)
    return par if kept is None else kept


async def begin(transaction: Queries, user: int, day: date, game: int, zone: str, now: float) -> bool:
    """False if they have had that day's try."""
    sql = "INSERT INTO daily_tries VALUES (?, ?, ?, NULL, NULL, ?, ?) ON CONFLICT DO NOTHING"
    return bool(await transaction.execute(sql, user, str(day), game, zone, now))


async def last_begun(queries: Queries, user: int) -> tuple[str | None, float]:
    """The zone of the try of their latest date, and the Unix time at which it was begun."""
    sql = "SELECT zone, begun FROM daily_tries WHERE user_id = ? ORDER BY day DESC LIMIT 1"
    for zone, begun in await queries.fetch(sql, user):
        if isinstance(zone, str | None) and isinstance(begun, float):
            return zone, begun
    return None, 0


async def excuse(queries: Queries, user: int, days: Iterable[date]) -> None:
    for day in days:
        await queries.execute("INSERT INTO daily_excuses VALUES (?, ?) ON CONFLICT DO NOTHING", user, str(day))


async def excuses_of(queries: Queries, user: int) -> set[date]:
    days = set()
    for (day,) in await queries.fetch("SELECT day FROM daily_excuses WHERE user_id = ?", user):
        with suppress(ValueError, TypeError):
            days.add(date.fromisoformat(day))
    return days


async def finish(transaction: Queries, user: int, result: Try) -> None:
    await transaction.execute(
        "INSERT INTO daily_tries (user_id, day, game_id, margin, par) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (user_id, day) DO UPDATE SET "
        "game_id = excluded.game_id, margin = excluded.margin, par = excluded.par",
        *(user, str(result.day), result.game, result.margin, result.par),
    )


async def tries_of(queries: Queries, user: int) -> list[Try]:
    """Newest first."""
    sql = "SELECT day, game_id, margin, par FROM daily_tries WHERE user_id = ? ORDER BY day DESC"
    return list(filter(None, map(parse_try, await queries.fetch(sql, user))))


async def is_being_played(queries: Queries, day: date) -> bool:
    """Whether anyone's game of that day is still open."""
    sql = (
        "SELECT 1 FROM daily_tries WHERE day = ? AND margin IS NULL "
        "AND (SELECT stage FROM games WHERE id = game_id) = 'open' LIMIT 1"
    )
    return bool(await queries.fetch(sql, str(day)))


async def list_in(queries: Queries, guild: int, day: date, user: int, name: str) -> None:
    await queries.execute(
        "INSERT INTO daily_listings VALUES (?, ?, ?, ?) "
        "ON CONFLICT (guild_id, day, user_id) DO UPDATE SET name = excluded.name",
        *(guild, str(day), user, name),
    )


async def listed_in(queries: Queries, guild: int, day: date) -> list[Listed]:
    """Those who have finished, best first."""
    rows = await queries.fetch(
        "SELECT user_id, name, margin, par FROM daily_listings JOIN daily_tries USING (user_id, day) "
        "WHERE guild_id = ? AND day = ? ORDER BY margin DESC, game_id",
        *(guild, str(day)),
    )
    return sound_rows(Listed, rows)


async def listings_of(queries: Queries, user: int) -> Sequence[Row]:
    """The server, day and name of each."""
    return await queries.fetch("SELECT guild_id, day, name FROM daily_listings WHERE user_id = ? ORDER BY 2, 1", user)


async def last_listed_in(queries: Queries, user: int) -> int:
    """The server, or 0."""
    sql = "SELECT guild_id FROM daily_listings WHERE user_id = ? ORDER BY day DESC, guild_id LIMIT 1"
    guild = await fetch_value(queries, sql, user)
    return guild if isinstance(guild, int) else 0


async def unlist(queries: Queries, guild: int, user: int) -> None:
    await queries.execute("DELETE FROM daily_listings WHERE user_id = ? AND guild_id = ?", user, guild)


async def erase(queries: Queries, user: int) -> None:
    for table in ("daily_tries", "daily_listings", "daily_excuses"):
        await queries.execute(f"DELETE FROM {table} WHERE user_id = ?", user)


async def purge(queries: Queries, before: date) -> None:
    for table in ("daily_listings", "daily_pars"):
        await queries.execute(f"DELETE FROM {table} WHERE day < ?", str(before))
