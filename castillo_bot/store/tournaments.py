"""Tournaments, the people who have entered them, and their trophies."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .database import Queries, Row, fetch_value, sound_rows
from .games import Stage

_LIVE = "stage IN ('open', 'ending')"
_TOUCH = "revision = revision + 1, busy = 1"


class StoredTournament(NamedTuple):
    id: int
    guild: int
    channel: int
    stage: str
    revision: int
    due: float | None
    # A date that people have been given does not move after an outage, as a wait for their presses does.
    due_is_a_date: int
    state: str
    deck: str


class StoredEntrant(NamedTuple):
    user: int
    number: int
    name: str
    language: str


class Waiting(NamedTuple):
    id: int
    guild: int
    revision: int
    due: float | None
    busy: bool


class Trophy(NamedTuple):
    guild: int
    mode: str
    won_at: float
    # 1 for a league's.
    league: int = 0


async def insert(queries: Queries, row: StoredTournament, now: float) -> None:
    sql = "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
    await queries.execute(sql, *row[:7], now, row.state, row.deck)


async def touch(queries: Queries, tournament: int) -> None:
    """Its director will look at it again. In a transaction, no other changes it until this one ends."""
    await queries.execute(f"UPDATE tournaments SET {_TOUCH} WHERE id = ?", tournament)


async def save(transaction: Queries, row: StoredTournament, now: float) -> None:
    await transaction.execute(
        "UPDATE tournaments SET stage = ?, due = ?, due_is_a_date = ?, state = ?, updated = ? WHERE id = ?",
        *(row.stage, row.due, row.due_is_a_date, row.state, now, row.id),
    )


async def set_deck(transaction: Queries, tournament: int, deck: str) -> None:
    await transaction.execute("UPDATE tournaments SET deck = ? WHERE id = ?", deck, tournament)


async def settle(queries: Queries, tournament: int, revision: int) -> None:
    """Nothing is left to do until it is due, unless it has changed since that revision."""
    await queries.execute(
        "UPDATE tournaments SET busy = 0, stage = CASE WHEN stage = 'ending' THEN 'ended' ELSE stage END "
        "WHERE id = ? AND revision = ?",
        *(tournament, revision),
    )


async def set_aside(queries: Queries, tournament: int) -> None:
    await queries.execute("UPDATE tournaments SET stage = ? WHERE id = ?", Stage.DAMAGED.value, tournament)


async def not_set_aside(queries: Queries) -> list[int]:
    return [each for (each,) in await queries.fetch("SELECT id FROM tournaments WHERE stage <> 'damaged' ORDER BY 1")]


async def load(queries: Queries, tournament: int) -> StoredTournament | None:
    rows = await queries.fetch(
        "SELECT id, guild_id, channel_id, stage, revision, due, due_is_a_date, state, deck FROM tournaments "
        "WHERE id = ? AND stage <> 'damaged'",
        tournament,
    )
    return next(map(StoredTournament._make, rows), None)


async def open_in_channel(queries: Queries, channel: int) -> list[int]:
    sql = "SELECT id FROM tournaments WHERE channel_id = ? AND stage = 'open' ORDER BY id"
    return [each for (each,) in await queries.fetch(sql, channel)]


async def latest_in_channel(queries: Queries, channel: int, limit: int) -> list[int]:
    """Without those that are set for later."""
    sql = "SELECT id FROM tournaments WHERE channel_id = ? AND stage <> 'damaged' AND due_is_a_date = 0"
    sql += " ORDER BY id DESC LIMIT ?"
    return [each for (each,) in await queries.fetch(sql, channel, limit)]


async def open_of_user(queries: Queries, user: int) -> list[int]:
    """Newest first."""
    sql = "SELECT id FROM entrants JOIN tournaments ON id = tournament_id WHERE user_id = ? AND stage = 'open'"
    return sorted((each for (each,) in await queries.fetch(sql, user)), reverse=True)


async def open_in_guild(queries: Queries, guild: int) -> list[int]:
    sql = f"SELECT id FROM tournaments WHERE guild_id = ? AND {_LIVE} AND stage = 'open'"
    return sorted(each for (each,) in await queries.fetch(sql, guild))


async def keep_draft(queries: Queries, tournament: int, state: str, until: float) -> None:
    sql = "INSERT INTO tournament_drafts VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    await queries.execute(sql, tournament, until, state)


async def draft(queries: Queries, tournament: int, now: float) -> str:
    """Empty once it has lapsed."""
    sql = "SELECT state FROM tournament_drafts WHERE id = ? AND until > ?"
    return str(await fetch_value(queries, sql, tournament, now) or "")


async def purge_drafts(queries: Queries, now: float) -> None:
    await queries.execute("DELETE FROM tournament_drafts WHERE until <= ?", now)


async def waiting(queries: Queries, due_by: float) -> list[Waiting]:
    """Those that have changed since they were settled, or are due by then."""
    rows = await queries.fetch(
        "SELECT id, CAST(guild_id AS BIGINT), CAST(revision AS BIGINT), CAST(due AS DOUBLE PRECISION), busy <> 0 "
        f"FROM tournaments WHERE {_LIVE} AND (busy <> 0 OR due <= ?)",
        due_by,
    )
    return [Waiting(*row) for row in rows]


async def entrants(queries: Queries, tournament: int) -> list[StoredEntrant]:
    sql = "SELECT user_id, number, name, language FROM entrants WHERE tournament_id = ?"
    return list(map(StoredEntrant._make, await queries.fetch(sql, tournament)))


async def change_entrants(
    transaction: Queries, tournament: int, before: set[StoredEntrant], after: set[StoredEntrant]
) -> None:
    for each in before - after:
        await transaction.execute("DELETE FROM entrants WHERE user_id = ? AND tournament_id = ?", each.user, tournament)
    for each in after - before:
        await transaction.execute("INSERT INTO entrants VALUES (?, ?, ?, ?, ?)", each.user, tournament, *each[1:])


async def entered_by(queries: Queries, user: int) -> Sequence[Row]:
    """The id, server and channel of each, and the name and language that they entered with."""
    return await queries.fetch(
        "SELECT id, guild_id, channel_id, name, language FROM entrants JOIN tournaments ON id = tournament_id "
        "WHERE user_id = ? ORDER BY 1",
        user,
    )


async def award(queries: Queries, users: Iterable[int], tournament: int, trophy: Trophy) -> None:
    await queries.execute_many(
        "INSERT INTO trophies VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        [(user, trophy.guild, tournament, *trophy[1:]) for user in users],
    )


async def take_back_trophies(queries: Queries, users: Iterable[int], tournament: int) -> None:
    sql = "DELETE FROM trophies WHERE user_id = ? AND tournament_id = ?"
    await queries.execute_many(sql, [(user, tournament) for user in users])


async def trophies_of(queries: Queries, user: int) -> list[Trophy]:
    """Newest first."""
    sql = "SELECT guild_id, mode, won_at, league FROM trophies WHERE user_id = ? ORDER BY 3 DESC"
    return sound_rows(Trophy, await queries.fetch(sql, user))


async def erase(transaction: Queries, user: int) -> None:
    """Their results stay, under no name, so that nobody else's place changes."""
    for tournament, *_ in await entered_by(transaction, user):
        await touch(transaction, tournament)
    await transaction.execute("DELETE FROM entrants WHERE user_id = ?", user)
    await erase_trophies(transaction, user)


async def erase_trophies(queries: Queries, user: int) -> None:
    await queries.execute("DELETE FROM trophies WHERE user_id = ?", user)


async def purge(queries: Queries, before: float) -> None:
    await queries.execute("DELETE FROM tournaments WHERE stage <> 'open' AND updated < ?", before)
