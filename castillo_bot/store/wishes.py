"""Who is up for a game in a server, and until when."""

from collections.abc import Sequence
from typing import NamedTuple

from .database import Queries, Row, sound_rows


class Wish(NamedTuple):
    guild: int
    user: int
    # One that they are known to see.
    channel: int
    by_days: int
    # Unix times.
    since: float
    until: float


async def put(queries: Queries, wish: Wish) -> None:
    await queries.execute(
        "INSERT INTO wishes VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, user_id) DO UPDATE SET "
        "channel_id = excluded.channel_id, by_days = excluded.by_days, since = excluded.since, until = excluded.until",
        *wish,
    )


async def in_server(queries: Queries, guild: int, wall: float) -> list[Wish]:
    """Oldest first."""
    rows = await queries.fetch("SELECT * FROM wishes WHERE guild_id = ? AND until > ? ORDER BY since", guild, wall)
    return sound_rows(Wish, rows)


async def take(queries: Queries, guild: int, user: int) -> bool:
    """False if it was not there."""
    return bool(await queries.execute("DELETE FROM wishes WHERE guild_id = ? AND user_id = ?", guild, user))


async def of_user(queries: Queries, user: int) -> Sequence[Row]:
    """The server, channel, kind and end of each."""
    return await queries.fetch("SELECT guild_id, channel_id, by_days, until FROM wishes WHERE user_id = ?", user)


async def erase(queries: Queries, user: int) -> None:
    await queries.execute(
        "UPDATE homes SET due = 0, revision = revision + 1 "
        "WHERE guild_id IN (SELECT guild_id FROM wishes WHERE user_id = ?)",
        user,
    )
    await queries.execute("DELETE FROM wishes WHERE user_id = ?", user)


async def purge(queries: Queries, wall: float) -> None:
    await queries.execute("DELETE FROM wishes WHERE until <= ?", wall)
