"""Games: one row each, so that a move is one statement and a load is one consistent read.

A game's pool is kept in the column `guild_id`, and its spot in `channel_id`.
"""

from collections.abc import Collection
from contextlib import suppress
from enum import IntEnum, StrEnum
from typing import NamedTuple

from . import servers
from .database import Malformed, Queries, Writes, fetch_value

_LIVE = "stage IN ('open', 'ending')"
_COLUMNS = "id, stage, version, revision, state, deck, log, place"
_TRACKING = "due, drawn, watch_reading, watch_set_at, watch_running, delivery, wake"
_SET_TRACKING = ", ".join(f"{column} = ?" for column in _TRACKING.split(", "))


class Stage(StrEnum):
    OPEN = "open"
    ENDING = "ending"
    ENDED = "ended"
    DAMAGED = "damaged"


class Quota(IntEnum):
    """The limit on open games that one counts towards. Only live ones are kept in memory while they wait."""

    LIVE = 0
    BY_DAYS = 1
    # Castles of the day and lessons.
    UNTIMED = 2


class Tracking(NamedTuple):
    """The columns that can change without the game's changing."""

    due: float | None = None
    # The version, if all its messages are known to be on Discord.
    drawn: int = 0
    watch_reading: float = 0
    watch_set_at: float = 0
    watch_running: int = 0
    delivery: str = ""
    # Only for a game that waits in the store: when the sweeper should next look at it.
    wake: float | None = None


class StoredGame(NamedTuple):
    id: int
    stage: str
    version: int
    revision: int
    state: str
    deck: str
    log: str
    place: str
    tracking: Tracking


class Waiting(NamedTuple):
    id: int
    pool: int
    revision: int
    due: float | None
    undrawn: bool
    updated: float


async def lock_seating(transaction: Queries) -> None:
    """Until this transaction ends, any other that asks for this waits."""
    await servers.lock(transaction, 0)


async def insert(
    queries: Queries,
    game: int,
    pool: int,
    spot: int,
    state: str,
    deck: str,
    tracking: Tracking,
    now: float,
    log: str = "",
    place: str = "",
    quota: Quota = Quota.LIVE,
) -> bool:
    """False if the spot already has an open game."""
    columns = f"id, guild_id, channel_id, updated, state, deck, log, place, quota, {_TRACKING}"
    values = (game, pool, spot, now, state, deck, log, place, quota.value, *tracking)
    blanks = ", ".join("?" * len(values))
    sql = f"INSERT INTO games (stage, version, {columns}) VALUES ('open', 1, {blanks}) ON CONFLICT DO NOTHING"
    return bool(await queries.execute(sql, *values))


async def advance(
    queries: Queries, game: int, revision_read: int, state: str, new_log: str, tracking: Tracking, now: float
) -> bool:
    """The game's next version. False if another write got there first."""
    return bool(
        await queries.execute(
            "UPDATE games SET version = version + 1, revision = revision + 1, state = ?, log = log || ?, updated = ?, "
            f"{_SET_TRACKING} WHERE id = ? AND revision = ?",
            *(state, new_log, now, *tracking, game, revision_read),
        )
    )


async def track(queries: Writes, game: int, revision_read: int, tracking: Tracking) -> bool:
    """False if another write got there first."""
    sql = f"UPDATE games SET revision = revision + 1, {_SET_TRACKING} WHERE id = ? AND revision = ?"
    return bool(await queries.execute(sql, *tracking, game, revision_read))


async def set_stage(queries: Queries, game: int, stage: Stage, now: float) -> None:
    await queries.execute("UPDATE games SET stage = ?, ended = COALESCE(ended, ?) WHERE id = ?", stage.value, now, game)


async def set_deck(queries: Queries, game: int, deck: str) -> None:
    await queries.execute("UPDATE games SET deck = ? WHERE id = ?", deck, game)


async def set_quota(queries: Queries, game: int, quota: Quota) -> None:
    """Apart from a move's write, which would otherwise rewrite its index every time."""
    await queries.execute("UPDATE games SET quota = ? WHERE id = ?", quota.value, game)


async def set_place(queries: Queries, game: int, place: str) -> None:
    await queries.execute("UPDATE games SET place = ? WHERE id = ?", place, game)


async def set_tally(queries: Queries, game: int, number: int) -> None:
    await queries.execute("UPDATE games SET tally = ? WHERE id = ?", number, game)


async def set_people(queries: Queries, game: int, users: Collection[int]) -> None:
    await queries.execute("DELETE FROM seats WHERE game_id = ?", game)
    await queries.execute_many("INSERT INTO seats VALUES (?, ?)", [(user, game) for user in users])


async def people(queries: Queries, game: int) -> set[int]:
    return {user for (user,) in await queries.fetch("SELECT user_id FROM seats WHERE game_id = ?", game)}


async def load(queries: Queries, game: int) -> StoredGame | None:
    for row in await queries.fetch(f"SELECT {_COLUMNS}, {_TRACKING} FROM games WHERE id = ?", game):
        split = len(row) - len(Tracking._fields)
        return StoredGame._make([*row[:split], Tracking._make(row[split:])])
    return None


async def revision(queries: Queries, game: int) -> int | None:
    found: int | None = await fetch_value(
        queries, "SELECT revision FROM games WHERE id = ? AND stage <> 'damaged'", game
    )
    return found


async def open_at(queries: Queries, spot: int) -> int | None:
    sql = "SELECT id FROM games WHERE channel_id = ? AND stage = 'open'"
    found: int | None = await fetch_value(queries, f"{sql} UNION ALL {sql}", spot, spare_number(spot))
    return found


def spare_number(spot: int) -> int:
    """What a spot's games are filed under while a game on a ruined page holds its own number."""
    return -spot


async def open_in_pool(queries: Queries, pool: int) -> list[int]:
    rows = await queries.fetch(f"SELECT id FROM games WHERE guild_id = ? AND {_LIVE} AND stage = 'open'", pool)
    return [game for (game,) in rows]


async def open_states_in_pool(queries: Queries, pool: int) -> list[str]:
    rows = await queries.fetch(f"SELECT state FROM games WHERE guild_id = ? AND {_LIVE} AND stage = 'open'", pool)
    return [state for (state,) in rows]


async def open_of_user(queries: Queries, user: int) -> list[int]:
    """Newest first. Ids grow with time, so it reads neither the user's history nor the row of every open game."""
    rows = await queries.fetch(
        "SELECT game_id FROM seats WHERE user_id = ? "
        "AND game_id >= (SELECT id FROM games WHERE stage = 'open' ORDER BY stage, id LIMIT 1) "
        "AND (SELECT stage FROM games WHERE id = game_id) = 'open' ORDER BY 1 DESC",
        user,
    )
    return [game for (game,) in rows]


async def count_open(queries: Queries, quota: Quota = Quota.LIVE, *, besides: int | None = None) -> int:
    sql = f"SELECT COUNT(*) FROM games WHERE quota = ? AND {_LIVE} AND stage = 'open' AND id <> ?"
    return int(await fetch_value(queries, sql, quota.value, besides or 0))


async def in_stage(queries: Queries, stage: Stage) -> list[int]:
    return [game for (game,) in await queries.fetch("SELECT id FROM games WHERE stage = ? ORDER BY 1", stage.value)]


async def not_set_aside(queries: Queries) -> list[int]:
    """It reads only the indexes and, one by one, the rows, so that a ruined page hides no other game."""
    found = []
    for (game,) in await queries.fetch("SELECT id FROM games ORDER BY 1"):
        with suppress(Malformed):
            if await revision(queries, game) is None:
                continue
        found.append(game)
    return found


async def of_user(queries: Queries, user: int) -> list[int]:
    return [game for (game,) in await queries.fetch("SELECT game_id FROM seats WHERE user_id = ? ORDER BY 1", user)]


async def damaged_of_user(queries: Queries, user: int) -> list[int]:
    rows = await queries.fetch(
        "SELECT id FROM seats JOIN games ON id = game_id WHERE user_id = ? AND stage = 'damaged' ORDER BY 1", user
    )
    return [game for (game,) in rows]


async def recent_at(queries: Queries, spot: int, limit: int) -> list[str]:
    """The states of counted games, newest first."""
    rows = await queries.fetch(
        "SELECT state FROM games WHERE channel_id = ? AND tally IS NOT NULL AND stage <> 'damaged' "
        "ORDER BY tally DESC LIMIT ?",
        *(spot, limit),
    )
    return [state for (state,) in rows]


async def states_if_over(queries: Queries, games: Collection[int]) -> list[str]:
    """Of those that have been counted, newest first."""
    blanks = ", ".join("?" * len(games))
    over = "tally IS NOT NULL AND stage <> 'damaged'"
    sql = f"SELECT state FROM games WHERE id IN ({blanks}) AND {over} ORDER BY tally DESC"
    return [state for (state,) in await queries.fetch(sql, *games)] if games else []


async def latest_of_user(queries: Queries, user: int, limit: int) -> list[str]:
    """The states of their games that are over, from anywhere, the last to be opened first."""
    rows = await queries.fetch(
        "SELECT state FROM seats JOIN games ON id = game_id WHERE user_id = ? AND tally IS NOT NULL "
        "AND stage <> 'damaged' ORDER BY game_id DESC LIMIT ?",
        *(user, limit),
    )
    return [state for (state,) in rows]


async def counted_of_user(queries: Queries, user: int, guild: int) -> list[int]:
    """Newest first."""
    rows = await queries.fetch(
        "SELECT id FROM seats JOIN games ON id = game_id WHERE user_id = ? AND guild_id = ? AND tally IS NOT NULL "
        "ORDER BY 1 DESC",
        *(user, guild),
    )
    return [game for (game,) in rows]


async def counted_in_guild(queries: Queries, guild: int) -> list[int]:
    """In the order in which they were counted."""
    rows = await queries.fetch("SELECT id FROM games WHERE guild_id = ? AND tally IS NOT NULL ORDER BY tally", guild)
    return [game for (game,) in rows]


async def waiting(queries: Queries, due_by: float, idle_since: float, idle_due_by: float) -> list[Waiting]:
    """Games with a deadline by `due_by`; and of those left idle, any with a later one or with messages behind.

    The games that wait in the store may be many, so of them only those whose time has come are read.
    """
    undrawn = "(drawn < version OR stage = 'ending')"
    # One row's damage must not fail the sweep of all.
    select = (
        f"SELECT id, CAST(guild_id AS BIGINT), CAST(revision AS BIGINT), CAST(due AS DOUBLE PRECISION), {undrawn}, "
        "CAST(updated AS DOUBLE PRECISION) FROM games WHERE"
    )
    rows = await queries.fetch(
        f"{select} quota = 0 AND {_LIVE} AND (due <= ? OR (updated < ? AND (due <= ? OR {undrawn}))) "
        f"UNION ALL {select} wake <= ? AND stage <> 'damaged'",
        *(due_by, idle_since, idle_due_by, idle_due_by),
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
