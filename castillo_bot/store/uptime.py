"""When each shard was last able to take a move, and its long outages."""

from collections.abc import Iterable

from .database import Queries, Writes, fetch_value


async def last_alive(queries: Queries, shard: int) -> float | None:
    found: float | None = await fetch_value(
        queries, "SELECT CAST(alive_at AS DOUBLE PRECISION) FROM uptime WHERE shard = ?", shard
    )
    return found


async def note_alive(queries: Writes, shards: Iterable[int], now: float, skew: float) -> None:
    for shard in shards:
        await queries.execute(
            "INSERT INTO uptime VALUES (?, ?, ?) "
            "ON CONFLICT (shard) DO UPDATE SET alive_at = excluded.alive_at, skew = excluded.skew",
            *(shard, now, skew),
        )


async def skew_since(queries: Queries, wall: float, within: float) -> float | None:
    """That of a process which was alive about then, by the system's clock."""
    found: float | None = await fetch_value(
        queries,
        "SELECT CAST(skew AS DOUBLE PRECISION) FROM uptime WHERE alive_at - skew BETWEEN ? AND ?",
        wall - within,
        wall + within,
    )
    return found


async def note_outage(queries: Writes, shard: int, began: float, ended: float) -> None:
    """In Unix time."""
    await queries.execute("INSERT INTO outages VALUES (?, ?, ?) ON CONFLICT DO NOTHING", shard, began, ended)


async def outages_since(queries: Queries, wall: float) -> list[tuple[float, float]]:
    """Of any shard: when each began and ended."""
    rows = await queries.fetch("SELECT began, ended FROM outages WHERE ended > ?", wall)
    return [(began, ended) for began, ended in rows if isinstance(began, float) and isinstance(ended, float)]
