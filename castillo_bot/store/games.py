"""Games: one row each, so that a move is one statement and a load is one consistent read."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import NamedTuple

from .database import Queries, fetch_value

_LIVE = "stage IN ('open', 'ending')"
_COLUMNS = "id, stage, version, drawn, state, deck, log"


class Stage(StrEnum):
    OPEN = "open"
    ENDING = "ending"
    ENDED = "ended"
    DAMAGED = "damaged"


class StoredGame(NamedTuple):
    id: int
    stage: str
    version: int
    drawn: int
    state: str
    deck: str
    log: str


class Waiting(NamedTuple):
    id: int
    guild: int
    version: int
    due: float | None
    undrawn: bool
    updated: float


async def insert(
    queries: Queries, game: int, guild: int, channel: int, state: str, deck: str, due: float | None, now: float
) -> bool:
    """False if the channel already has an open game."""
    return bool(
        await queries.execute(
            "INSERT INTO games (id, guild_id, channel_id, stage, version, drawn, due, updated, state, deck, log) "
            "VALUES (?, ?, ?, 'open', 1, 0, ?, ?, ?, ?, '') ON CONFLICT DO NOTHING",
            *(game, guild, channel, due, now, state, deck),
        )
    )


async def advance(
    queries: Queries, game: int, version_read: int, state: str, new_log: str, due: float | None, now: float
) -> bool:
    """False if another write got there first."""
    return bool(
        await queries.execute(
            "UPDATE games SET version = version + 1, state = ?, log = log || ?, due = ?, updated = ? "
            "WHERE id = ? AND version = ?",
            *(state, new_log, due, now, game, version_read),
        )
    )


async def set_stage(queries: Queries, game: int, stage: Stage, now: float) -> None:
    await queries.execute("UPDATE games SET stage = ?, ended = COALESCE(ended, ?) WHERE id = ?", stage.value, now, game)


async def set_tally(queries: Queries, game: int, number: int) -> None:
    await queries.execute("UPDATE games SET tally = ? WHERE id = ?", number, game)


async def set_people(queries: Queries, game: int, users: Collection[int]) -> None:
    await queries.execute("DELETE FROM seats WHERE game_id = ?", game)
    await queries.execute_many("INSERT INTO seats VALUES (?, ?)", [(user, game) for user in users])


async def mark_drawn(queries: Queries, versions: Mapping[int, int]) -> None:
    """One by one, since a transaction over hundreds of games would hold up every move."""
    for game, version in versions.items():
        await queries.execute("UPDATE games SET drawn = ? WHERE id = ? AND drawn < ?", version, game, version)


async def load(queries: Queries, game: int) -> StoredGame | None:
    rows = await queries.fetch(f"SELECT {_COLUMNS} FROM games WHERE id = ?", game)
    return StoredGame(*rows[0]) if rows else None


async def version(queries: Queries, game: int) -> int | None:
    found: int | None = await fetch_value(
        queries, "SELECT version FROM games WHERE id = ? AND stage <> 'damaged'", game
    )
    return found


async def open_in_channel(queries: Queries, channel: int) -> int | None:
    found: int | None = await fetch_value(
        queries, "SELECT id FROM games WHERE channel_id = ? AND stage = 'open'", channel
    )
    return found


async def open_in_guild(queries: Queries, guild: int) -> list[int]:
    rows = await queries.fetch(f"SELECT id FROM games WHERE guild_id = ? AND {_LIVE} AND stage = 'open'", guild)
    return [game for (game,) in rows]


async def open_of_user(queries: Queries, user: int) -> list[int]:
    """Newest first. Ids grow with time, so it reads neither the user's history nor the row of every open game."""
    rows = await queries.fetch(
        "SELECT game_id FROM seats WHERE user_id = ? "
        "AND game_id >= (SELECT MIN(id) FROM games WHERE stage = 'open') "
        "AND (SELECT stage FROM games WHERE id = game_id) = 'open' ORDER BY 1 DESC",
        user,
    )
    return [game for (game,) in rows]


async def count_open(queries: Queries) -> int:
    return int(await fetch_value(queries, "SELECT COUNT(*) FROM games WHERE stage = 'open'"))


async def in_stage(queries: Queries, stage: Stage) -> list[int]:
    return [game for (game,) in await queries.fetch("SELECT id FROM games WHERE stage = ? ORDER BY 1", stage.value)]


async def of_user(queries: Queries, user: int) -> list[int]:
    return [game for (game,) in await queries.fetch("SELECT game_id FROM seats WHERE user_id = ? ORDER BY 1", user)]


async def damaged_of_user(queries: Queries, user: int) -> list[int]:
    rows = await queries.fetch(
        "SELECT id FROM seats JOIN games ON id = game_id WHERE user_id = ? AND stage = 'damaged' ORDER BY 1", user
    )
    return [game for (game,) in rows]


async def recent_in_channel(queries: Queries, channel: int, limit: int) -> list[str]:
    """The states of counted games, newest first."""
    rows = await queries.fetch(
        "SELECT state FROM games WHERE channel_id = ? AND tally IS NOT NULL AND stage <> 'damaged' "
        "ORDER BY tally DESC LIMIT ?",
        *(channel, limit),
    )
    return [state for (state,) in rows]


async def counted_in_guild(queries: Queries, guild: int) -> list[int]:
    """In the order in which they were counted."""
    rows = await queries.fetch("SELECT id FROM games WHERE guild_id = ? AND tally IS NOT NULL ORDER BY tally", guild)
    return [game for (game,) in rows]


async def waiting(queries: Queries, due_by: float, idle_since: float, idle_due_by: float) -> list[Waiting]:
    """Games with a deadline by `due_by`; and of those left idle, any with a later one or with messages behind."""
    undrawn = "(drawn < version OR stage = 'ending')"
    rows = await queries.fetch(
        f"SELECT id, guild_id, version, due, {undrawn}, updated FROM games "
        f"WHERE {_LIVE} AND (due <= ? OR (updated < ? AND (due <= ? OR {undrawn})))",
        *(due_by, idle_since, idle_due_by),
    )
    return [Waiting(*row) for row in rows]


async def delete(queries: Queries, game: int) -> None:
    await queries.execute("DELETE FROM games WHERE id = ?", game)


async def delete_ended_before(queries: Queries, time: float, limit: int) -> int:
    return await queries.execute(
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE ended IS NOT NULL AND ended < ? LIMIT ?)",
        time,
        limit,
    )
