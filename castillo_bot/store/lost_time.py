"""Giving back the time that an outage took from a shard's games and tournaments."""

from .database import Queries

SLIGHT_SECONDS = 60
_OF_SHARD = "(guild_id >> 22) % ? = ?"


async def give_back(queries: Queries, shard: int, shards: int, began: float, ended: float) -> None:
    """Moves every stopwatch and deadline on by its share of the outage, and marks its owner to be looked at again."""
    await _to_games(queries, shard, shards, began, ended)
    await _to_tournaments(queries, shard, shards, began, ended)


async def _to_games(queries: Queries, shard: int, shards: int, began: float, ended: float) -> None:
    lost = _lost_since("watch_set_at")
    update = (
        f"UPDATE games SET watch_set_at = watch_set_at + {lost}, due = due + {lost}, updated = 0, "
        f"wake = CASE WHEN wake > 0 THEN wake + {lost} ELSE wake END, revision = revision + 1 WHERE {_OF_SHARD}"
    )
    values = (*[ended, began, began] * 3, shards, shard)
    live = "stage IN ('open', 'ending')"
    await queries.execute(f"{update} AND quota = 0 AND {live}", *values)
    if abs(ended - began) > SLIGHT_SECONDS:
        await queries.execute(f"{update} AND quota > 0 AND {live}", *values)
    else:
        # Rewriting every game that waits in the store is not worth a few seconds of its day, unless its time is near.
        await queries.execute(f"{update} AND wake <= ? AND stage <> 'damaged'", *values, ended + SLIGHT_SECONDS)


async def _to_tournaments(queries: Queries, shard: int, shards: int, began: float, ended: float) -> None:
    await queries.execute(
        f"UPDATE tournaments SET due = due + {_lost_since('updated')}, updated = ?, revision = revision + 1, busy = 1 "
        f"WHERE stage = 'open' AND due_is_a_date = 0 AND {_OF_SHARD}",
        *(ended, began, began, ended, shards, shard),
    )


def _lost_since(column: str) -> str:
    """SQL for the part of an outage after that column's time. It takes the outage's end, and its start twice."""
    return f"(? - CASE WHEN {column} > ? THEN {column} ELSE ? END)"
