"""What each server's moderators have done, and who is barred from its games."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from pydantic import TypeAdapter

from . import marks
from .database import Queries, Row, fetch_value

_COLUMNS = "id, guild_id, done_at, action, moderator_id, user_id, game_id, channel_id, until"


class Action(StrEnum):
    UNSEAT = "unseat"
    BAR = "bar"
    LIFT = "lift"
    VOID = "void"
    UNRANK = "unrank"
    STOP = "stop"


class Deed(NamedTuple):
    """A person's id is 0 once they have erased their data."""

    id: int
    guild: int
    done_at: float
    action: Action
    moderator: int
    user: int = 0
    game: int = 0
    channel: int = 0
    # When a bar ends.
    until: float = 0


_DEED = TypeAdapter(Deed)


def _sound(rows: Sequence[Row]) -> list[Deed]:
    deeds = []
    for row in rows:
        try:
            deeds.append(_DEED.validate_python(tuple(row)))
        except ValueError:
            continue
    return deeds


async def note(queries: Queries, deed: Deed) -> None:
    values = deed._replace(until=float(deed.until))
    sql = "INSERT INTO moderation VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
    await queries.execute(sql, *values[:3], deed.action.value, *values[4:])


async def count_in(queries: Queries, guild: int) -> int:
    return int(await fetch_value(queries, "SELECT COUNT(*) FROM moderation WHERE guild_id = ?", guild))


async def done_in(queries: Queries, guild: int, lines: slice) -> list[Deed]:
    """Newest first."""
    sql = f"SELECT {_COLUMNS} FROM moderation WHERE guild_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"
    return _sound(await queries.fetch(sql, guild, lines.stop - lines.start, lines.start))


async def concerning(queries: Queries, user: int) -> list[Deed]:
    """What they have done, and what has been done to them."""
    sql = f"SELECT {_COLUMNS} FROM moderation WHERE user_id = ? OR moderator_id = ? ORDER BY id"
    return _sound(await queries.fetch(sql, user, user))


async def unranked_at(queries: Queries, guild: int) -> dict[int, float]:
    """By person, when they were last taken off the rankings. No earlier game is in their rating."""
    sql = f"SELECT {_COLUMNS} FROM moderation WHERE guild_id = ? AND action = 'unrank' ORDER BY id"
    return {deed.user: deed.done_at for deed in _sound(await queries.fetch(sql, guild))}


async def bar(queries: Queries, guild: int, user: int, until: float) -> None:
    await marks.put(queries, await _mark(queries, guild, user), until)


async def lift_bar(queries: Queries, guild: int, user: int) -> None:
    await marks.lift(queries, await _mark(queries, guild, user))


async def barred_until(queries: Queries, guild: int, user: int, now: float) -> float | None:
    return await marks.lasts_until(queries, await _mark(queries, guild, user), now)


async def _mark(queries: Queries, guild: int, user: int) -> str:
    return (await marks.hasher(queries))("barred", guild, user)


async def erase(queries: Queries, user: int) -> None:
    for column in ("user_id", "moderator_id"):
        await queries.execute(f"UPDATE moderation SET {column} = 0 WHERE {column} = ?", user)


async def purge(queries: Queries, before: float) -> None:
    await queries.execute("DELETE FROM moderation WHERE done_at < ? AND until < ?", before, before)
