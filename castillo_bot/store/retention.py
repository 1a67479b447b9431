"""`keep_days`: old games and tournaments go, and with them all that is kept about whoever has been idle everywhere."""

from datetime import date

from . import coaching, dailies, games, moderation, players, seasons, tournaments, turnout
from .database import Database, Queries

_GAMES_AT_ONCE = 200
# The tables that can hold something of a person after their last game is gone.
_OUTLIVE_GAMES = ("profiles", "ratings", "tips", "daily_tries", "month_totals", "champions", "trophies", "studies")
# The games and tournaments that are left are open or recent. The other conditions hold even if a seat was lost.
_IS_IDLE = (
    "NOT EXISTS (SELECT 1 FROM seats WHERE user_id = person.user_id) "
    "AND NOT EXISTS (SELECT 1 FROM entrants WHERE user_id = person.user_id) "
    "AND NOT EXISTS (SELECT 1 FROM profiles WHERE user_id = person.user_id AND updated >= ?) "
    "AND NOT EXISTS (SELECT 1 FROM studies WHERE user_id = person.user_id AND done_at >= ?) "
    "AND NOT EXISTS (SELECT 1 FROM daily_tries WHERE user_id = person.user_id AND day >= ?)"
)


async def purge(database: Database, before: float, day: date) -> None:
    """`day` is the one that `before` falls on. It goes in small steps, so that moves get their turn at the database."""
    while await games.delete_ended_before(database, before, _GAMES_AT_ONCE):
        pass
    await tournaments.purge(database, before)
    await dailies.purge(database, day)
    await turnout.purge(database, before)
    await moderation.purge(database, before)
    await seasons.purge_points(database, before)
    for user in await _idle_people(database, before, day):
        async with database.transaction() as queries:
            if await _is_idle(queries, user, before, day):
                await _forget(queries, user)
    # Someone may well choose these before their first game.
    await database.execute(
        f"DELETE FROM preferences AS person WHERE updated < ? AND {_IS_IDLE}", before, before, before, str(day)
    )


async def _idle_people(queries: Queries, before: float, day: date) -> list[int]:
    everyone = " UNION ".join(f"SELECT user_id FROM {table}" for table in _OUTLIVE_GAMES)
    sql = f"SELECT user_id FROM ({everyone}) AS person WHERE user_id <> 0 AND {_IS_IDLE}"
    return [user for (user,) in await queries.fetch(sql, before, before, str(day))]


async def _is_idle(queries: Queries, user: int, before: float, day: date) -> bool:
    sql = f"SELECT 1 FROM (SELECT CAST(? AS BIGINT) AS user_id) AS person WHERE {_IS_IDLE}"
    return bool(await queries.fetch(sql, user, before, before, str(day)))


async def _forget(transaction: Queries, user: int) -> None:
    await players.erase_figures(transaction, user)
    await seasons.erase(transaction, user)
    await coaching.erase(transaction, user)
    await dailies.erase(transaction, user)
    await tournaments.erase_trophies(transaction, user)
