"""A server's rankings, of a month and of all time, and its champions. Every name is that of the person's rating."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from .database import Queries, Row, fetch_value, sound_rows

_LONGEST_MONTH = 32 * 86_400
_NAMED = "ratings r ON r.user_id = own.user_id AND r.guild_id = own.guild_id AND r.mode = own.mode"
_OF_MONTH = "guild_id = ? AND mode = ? AND month = ?"
_SUM_OF_POINTS = (
    "SELECT user_id, guild_id, mode, month, CAST(SUM(points) AS BIGINT), COUNT(*) FROM month_points "
    "WHERE user_id = ? GROUP BY user_id, guild_id, mode, month"
)
_RATED_ABOVE = "SELECT COUNT(*) FROM ratings ahead WHERE ahead.guild_id = own.guild_id AND ahead.mode = own.mode"
# In two counts, as SQLite would read every rating of the mode to compare (settled, points) as a pair.
_RATED = (
    f"SELECT user_id, name, points, games, 1 + ({_RATED_ABOVE} AND ahead.settled > own.settled) "
    f"+ ({_RATED_ABOVE} AND ahead.settled = own.settled AND ahead.points > own.points), settled "
    "FROM ratings own WHERE guild_id = ? AND mode = ?"
)


class Ranked(NamedTuple):
    user: int
    name: str
    points: int
    games: int
    # Those who tie share one.
    place: int
    # 0 for a provisional rating.
    settled: int = 1


class Excerpt(NamedTuple):
    """A page of a ranking, and its reader's line wherever that is."""

    listed: Sequence[Ranked] = ()
    own: Ranked | None = None


class Champion(NamedTuple):
    month: str
    # Empty once their data has been erased.
    name: str
    points: int


class _Month(NamedTuple):
    guild: int
    mode: str
    month: str


def month_of(day: date) -> str:
    return f"{day:%Y-%m}"


async def count_rated(queries: Queries, guild: int, mode: str, up_to: int) -> int:
    sql = "SELECT COUNT(*) FROM (SELECT 1 FROM ratings WHERE guild_id = ? AND mode = ? LIMIT ?) AS counted"
    return int(await fetch_value(queries, sql, guild, mode, up_to))


async def of_all_time(queries: Queries, guild: int, mode: str, lines: slice) -> list[Ranked]:
    """Provisional ratings come below the rest."""
    sql = f"{_RATED} ORDER BY settled DESC, points DESC, user_id LIMIT ? OFFSET ?"
    return sound_rows(Ranked, await queries.fetch(sql, guild, mode, lines.stop - lines.start, lines.start))


async def rated(queries: Queries, guild: int, mode: str, user: int) -> Ranked | None:
    return next(iter(sound_rows(Ranked, await queries.fetch(f"{_RATED} AND user_id = ?", guild, mode, user))), None)


async def of_month(queries: Queries, guild: int, mode: str, month: str) -> list[Ranked]:
    """Fewer games break a tie."""
    rows = await queries.fetch(
        "SELECT own.user_id, COALESCE(r.name, ''), own.points, own.games, "
        "RANK() OVER (ORDER BY own.points DESC, own.games), 1 "
        f"FROM month_totals own LEFT JOIN {_NAMED} WHERE own.guild_id = ? AND own.mode = ? AND month = ? ORDER BY 5, 1",
        *(guild, mode, month),
    )
    return sound_rows(Ranked, rows)


async def champions_before(queries: Queries, guild: int, mode: str, month: str) -> list[Champion]:
    """Newest first."""
    return await _champions(queries, "month < ?", guild, mode, month)


async def champions_of(queries: Queries, guild: int, mode: str, month: str) -> list[Champion]:
    return await _champions(queries, "month = ?", guild, mode, month)


async def _champions(queries: Queries, condition: str, guild: int, mode: str, month: str) -> list[Champion]:
    """Someone with no rating left in that mode goes by their name in another."""
    any_name = "(SELECT MAX(name) FROM ratings WHERE user_id = own.user_id AND guild_id = own.guild_id)"
    rows = await queries.fetch(
        f"SELECT month, COALESCE(r.name, {any_name}, ''), own.points FROM champions own LEFT JOIN {_NAMED} "
        f"WHERE own.guild_id = ? AND own.mode = ? AND {condition} ORDER BY month DESC, number",
        *(guild, mode, month),
    )
    return sound_rows(Champion, rows)


async def months_before(queries: Queries, guild: int, month: str, limit: int) -> list[str]:
    """Those with a champion whose points are still kept, newest first."""
    rows = await queries.fetch(
        "SELECT DISTINCT month FROM champions own WHERE guild_id = ? AND month < ? AND EXISTS (SELECT 1 "
        "FROM month_totals WHERE guild_id = own.guild_id AND mode = own.mode AND month = own.month) "
        "ORDER BY month DESC LIMIT ?",
        *(guild, month, limit),
    )
    return [each for (each,) in rows if isinstance(each, str)]


async def rivals_of(queries: Queries, user: int, guild: int, mode: str, up_to: int) -> set[int]:
    """Some of the people whom they have met in rated games that are still kept."""
    rows = await queries.fetch(
        "SELECT DISTINCT seats.user_id FROM month_points own JOIN seats ON seats.game_id = own.game_id "
        "WHERE own.user_id = ? AND own.guild_id = ? AND own.mode = ? AND seats.user_id <> own.user_id LIMIT ?",
        *(user, guild, mode, up_to),
    )
    return {rival for (rival,) in rows}


async def add_points(
    transaction: Queries, game: int, guild: int, mode: str, day: date, points: Mapping[int, int], ended: float
) -> None:
    """Keeps the month's totals and its champions up to date, at a cost that does not grow with the month."""
    month = _Month(guild, mode, month_of(day))
    lead_before = await _lead(transaction, month)
    for user, earned in points.items():
        if await transaction.execute(
            "INSERT INTO month_points VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            *(user, game, *month, day.isoformat(), earned, ended),
        ):
            await transaction.execute(
                "INSERT INTO month_totals VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT (user_id, guild_id, mode, month) "
                "DO UPDATE SET points = month_totals.points + excluded.points, games = month_totals.games + 1",
                *(user, *month, earned),
            )
    lead = await _lead(transaction, month)
    # Someone who was erased while they led has left the running.
    erased = await transaction.execute(f"DELETE FROM champions WHERE user_id = 0 AND {_OF_MONTH}", *month)
    if lead == lead_before and not erased:
        await _crown_again(transaction, month, lead, points)
    else:
        await _crown_anew(transaction, month, lead)


async def take_back_points(transaction: Queries, game: int, users: Collection[int]) -> None:
    months = set()
    for user in users:
        own = "FROM month_points WHERE user_id = ? AND game_id = ?"
        for *key, points in await transaction.fetch(f"SELECT guild_id, mode, month, points {own}", user, game):
            months.add(month := _Month(*key))
            await transaction.execute(f"DELETE {own}", user, game)
            total = f"user_id = ? AND {_OF_MONTH}"
            lower = f"UPDATE month_totals SET points = points - ?, games = games - 1 WHERE {total}"
            await transaction.execute(lower, points, user, *month)
            await transaction.execute(f"DELETE FROM month_totals WHERE games < 1 AND {total}", user, *month)
    for month in months:
        # The points of a champion who has been erased are gone, so that month cannot be counted again.
        if not await transaction.fetch(f"SELECT 1 FROM champions WHERE user_id = 0 AND {_OF_MONTH}", *month):
            await _crown_anew(transaction, month, await _lead(transaction, month))


async def unrank(transaction: Queries, user: int, guild: int) -> None:
    """A month that they won passes to the runner-up, if its points are still kept."""
    own = "WHERE user_id = ? AND guild_id = ?"
    led = await transaction.fetch(f"SELECT guild_id, mode, month FROM champions {own}", user, guild)
    for table in ("month_points", "month_totals", "champions"):
        await transaction.execute(f"DELETE FROM {table} {own}", user, guild)
    for month in map(_Month._make, led):
        if not await transaction.fetch(f"SELECT 1 FROM champions WHERE {_OF_MONTH}", *month):
            await _crown_anew(transaction, month, await _lead(transaction, month))


async def _lead(queries: Queries, month: _Month) -> Row:
    """The points and the games of whoever leads. Nobody leads with no points."""
    rows = await queries.fetch(
        f"SELECT points, games FROM month_totals WHERE {_OF_MONTH} AND points > 0 ORDER BY points DESC, games LIMIT 1",
        *month,
    )
    return rows[0] if rows else (0, 0)


async def _crown_anew(transaction: Queries, month: _Month, lead: Row) -> None:
    await transaction.execute(f"DELETE FROM champions WHERE {_OF_MONTH}", *month)
    await transaction.execute(
        "INSERT INTO champions SELECT guild_id, mode, month, ROW_NUMBER() OVER (ORDER BY user_id), user_id, points "
        f"FROM month_totals WHERE {_OF_MONTH} AND points = ? AND games = ?",
        *(*month, *lead),
    )


async def _crown_again(transaction: Queries, month: _Month, lead: Row, users: Collection[int]) -> None:
    """The lead is as it was, so only these people can have lost it or come to share it."""
    for user in users:
        await transaction.execute(f"DELETE FROM champions WHERE user_id = ? AND {_OF_MONTH}", user, *month)
        await transaction.execute(
            "INSERT INTO champions SELECT guild_id, mode, month, "
            f"(SELECT COALESCE(MAX(number), 0) + 1 FROM champions WHERE {_OF_MONTH}), user_id, points "
            f"FROM month_totals WHERE user_id = ? AND {_OF_MONTH} AND points = ? AND games = ?",
            *(*month, user, *month, *lead),
        )


async def people_with_points(queries: Queries) -> list[int]:
    return [user for (user,) in await queries.fetch("SELECT DISTINCT user_id FROM month_points")]


async def mend_totals(queries: Queries, user: int) -> None:
    """Sums their points again wherever a total is missing or has fewer games."""
    await queries.execute(
        f"INSERT INTO month_totals {_SUM_OF_POINTS} ON CONFLICT (user_id, guild_id, mode, month) DO UPDATE "
        "SET points = excluded.points, games = excluded.games WHERE month_totals.games < excluded.games",
        user,
    )


async def rename(queries: Queries, user: int, guild: int, name: str) -> None:
    await queries.execute(
        "UPDATE ratings SET name = ? WHERE user_id = ? AND guild_id = ? AND name <> ?", name, user, guild, name
    )


async def points_of(queries: Queries, user: int) -> Sequence[Row]:
    """The game, server, mode, day and points of each."""
    sql = "SELECT game_id, guild_id, mode, day, points FROM month_points WHERE user_id = ? ORDER BY 1"
    return await queries.fetch(sql, user)


async def months_led_by(queries: Queries, user: int) -> Sequence[Row]:
    """The server, mode, month and points of each."""
    return await queries.fetch("SELECT guild_id, mode, month, points FROM champions WHERE user_id = ? ORDER BY 3", user)


async def erase(queries: Queries, user: int) -> None:
    """A month that they won does not pass to the runner-up."""
    for table in ("month_points", "month_totals"):
        await queries.execute(f"DELETE FROM {table} WHERE user_id = ?", user)
    await queries.execute("UPDATE champions SET user_id = 0 WHERE user_id = ?", user)


async def purge_points(queries: Queries, before: float) -> None:
    """A game's points stay until their month is surely over, and a total until the last of its points goes."""
    await queries.execute("DELETE FROM month_points WHERE ended < ?", before - _LONGEST_MONTH)
    await queries.execute(
        "DELETE FROM month_totals AS own WHERE NOT EXISTS (SELECT 1 FROM month_points "
        "WHERE user_id = own.user_id AND guild_id = own.guild_id AND mode = own.mode AND month = own.month)"
    )
