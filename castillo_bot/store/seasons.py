"""A server's rankings, of a month and of all time, and its champions. Every name is that of the person's rating."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple, TypeVar

from .database import Queries, Row, fetch_value

_LONGEST_MONTH = 32 * 86_400
_NAMED = "ratings r ON r.user_id = own.user_id AND r.guild_id = own.guild_id AND r.mode = own.mode"
_RATED = (
    "SELECT user_id, name, points, games, 1 + (SELECT COUNT(*) FROM ratings ahead WHERE ahead.guild_id = own.guild_id "
    "AND ahead.mode = own.mode AND ahead.points > own.points) FROM ratings own WHERE guild_id = ? AND mode = ?"
)


class Ranked(NamedTuple):
    user: int
    name: str
    points: int
    games: int
    # Those who tie share one.
    place: int


class Excerpt(NamedTuple):
    """A page of a ranking, and its reader's line wherever that is."""

    listed: Sequence[Ranked] = ()
    own: Ranked | None = None


class Champion(NamedTuple):
    month: str
    # Empty once their data has been erased.
    name: str
    points: int


Line = TypeVar("Line", Ranked, Champion)


def month_of(day: date) -> str:
    return f"{day:%Y-%m}"


def _sound(kind: type[Line], rows: Sequence[Row]) -> list[Line]:
    types = kind.__annotations__.values()
    return [kind._make(row) for row in rows if all(map(isinstance, row, types))]


async def count_rated(queries: Queries, guild: int, mode: str, up_to: int) -> int:
    sql = "SELECT COUNT(*) FROM (SELECT 1 FROM ratings WHERE guild_id = ? AND mode = ? LIMIT ?) AS counted"
    return int(await fetch_value(queries, sql, guild, mode, up_to))


async def of_all_time(queries: Queries, guild: int, mode: str, lines: slice) -> list[Ranked]:
    rows = await queries.fetch(
        f"{_RATED} ORDER BY points DESC, user_id LIMIT ? OFFSET ?", guild, mode, lines.stop - lines.start, lines.start
    )
    return _sound(Ranked, rows)


async def rated(queries: Queries, guild: int, mode: str, user: int) -> Ranked | None:
    return next(iter(_sound(Ranked, await queries.fetch(f"{_RATED} AND user_id = ?", guild, mode, user))), None)


async def of_month(queries: Queries, guild: int, mode: str, month: str) -> list[Ranked]:
    """Fewer games break a tie."""
    rows = await queries.fetch(
        "SELECT own.user_id, COALESCE(r.name, ''), CAST(SUM(own.points) AS BIGINT), COUNT(*), "
        "RANK() OVER (ORDER BY SUM(own.points) DESC, COUNT(*)) "
        f"FROM month_points own LEFT JOIN {_NAMED} WHERE own.guild_id = ? AND own.mode = ? AND month = ? "
        "GROUP BY own.user_id, r.name ORDER BY 5, 1",
        *(guild, mode, month),
    )
    return _sound(Ranked, rows)


async def champions_before(queries: Queries, guild: int, mode: str, month: str) -> list[Champion]:
    """Newest first."""
    rows = await queries.fetch(
        f"SELECT month, COALESCE(r.name, ''), own.points FROM champions own LEFT JOIN {_NAMED} "
        "WHERE own.guild_id = ? AND own.mode = ? AND month < ? ORDER BY month DESC, number",
        *(guild, mode, month),
    )
    return _sound(Champion, rows)


async def parties_on(queries: Queries, guild: int, mode: str, day: date) -> list[set[int]]:
    """The people of each game that has counted that day."""
    parties: dict[int, set[int]] = {}
    for game, user in await queries.fetch(
        "SELECT game_id, user_id FROM month_points WHERE guild_id = ? AND mode = ? AND month = ? AND day = ?",
        *(guild, mode, month_of(day), day.isoformat()),
    ):
        parties.setdefault(game, set()).add(user)
    return list(parties.values())


async def add_points(
    queries: Queries, game: int, guild: int, mode: str, day: date, points: Mapping[int, int], ended: float
) -> None:
    await queries.execute_many(
        "INSERT INTO month_points VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        [(user, game, guild, mode, month_of(day), day.isoformat(), each, ended) for user, each in points.items()],
    )


async def crown(transaction: Queries, guild: int, mode: str, month: str, leaders: Iterable[Ranked]) -> None:
    await transaction.execute("DELETE FROM champions WHERE guild_id = ? AND mode = ? AND month = ?", guild, mode, month)
    await transaction.execute_many(
        "INSERT INTO champions VALUES (?, ?, ?, ?, ?, ?)",
        [(guild, mode, month, number, each.user, each.points) for number, each in enumerate(leaders)],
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
    await queries.execute("DELETE FROM month_points WHERE user_id = ?", user)
    await queries.execute("UPDATE champions SET user_id = 0 WHERE user_id = ?", user)


async def purge(queries: Queries, before: float) -> None:
    """After idle people's figures have gone. The others' points stay at least until their month is over."""

    def idle(table: str) -> str:
        return f"NOT EXISTS (SELECT 1 FROM profiles WHERE user_id = {table}.user_id AND guild_id = {table}.guild_id)"

    await queries.execute(
        f"DELETE FROM month_points WHERE ended < ? OR (ended < ? AND {idle('month_points')})",
        *(before - _LONGEST_MONTH, before),
    )
    await queries.execute(f"UPDATE champions SET user_id = 0 WHERE user_id <> 0 AND {idle('champions')}")
    await queries.execute(f"DELETE FROM trophies WHERE won_at < ? AND {idle('trophies')}", before)
