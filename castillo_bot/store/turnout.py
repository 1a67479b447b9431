"""When each person first and last played in a server."""

from collections.abc import Sequence

from .database import Queries, Row, Writes


async def note(queries: Writes, guild: int, user: int, wall: float) -> None:
    await queries.execute(
        "INSERT INTO turnout VALUES (?, ?, ?, ?) "
        "ON CONFLICT (guild_id, user_id) DO UPDATE SET last_at = excluded.last_at",
        *(guild, user, wall, wall),
    )


async def count(queries: Queries, guild: int, since: float, apart: float) -> tuple[int, int]:
    """How many have played since then, and how many of those had first played at least `apart` seconds before."""
    ((played, came_back),) = await queries.fetch(
        "SELECT COUNT(*), COUNT(CASE WHEN last_at - first_at >= ? THEN 1 END) FROM turnout "
        "WHERE guild_id = ? AND last_at >= ?",
        *(float(apart), guild, since),
    )
    return played, came_back


async def of_user(queries: Queries, user: int) -> Sequence[Row]:
    """The server and the two times of each."""
    return await queries.fetch("SELECT guild_id, first_at, last_at FROM turnout WHERE user_id = ? ORDER BY 1", user)


async def erase(queries: Queries, user: int) -> None:
    await queries.execute("DELETE FROM turnout WHERE user_id = ?", user)


async def purge(queries: Queries, before: float) -> None:
    await queries.execute("DELETE FROM turnout WHERE last_at < ?", before)
