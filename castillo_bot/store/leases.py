"""Who is writing to a message now, among processes that share the database."""

import math

from .database import Writes

_LONGEST_SECONDS = 60


async def take(queries: Writes, message: str, holder: int, now: float, until: float) -> bool:
    """False if someone else has it, and their time is not up. No lease is long, so one that seems so is void."""
    return bool(
        await queries.execute(
            "INSERT INTO leases VALUES (?, ?, ?) ON CONFLICT (message) "
            "DO UPDATE SET holder = excluded.holder, held_until = excluded.held_until "
            "WHERE leases.held_until NOT BETWEEN ? AND ? OR leases.holder = excluded.holder",
            *(message, holder, until, math.nextafter(now, math.inf), now + _LONGEST_SECONDS),
        )
    )


async def release(queries: Writes, message: str, holder: int) -> None:
    await queries.execute("DELETE FROM leases WHERE message = ? AND holder = ?", message, holder)


async def extend(queries: Writes, message: str, holder: int, until: float) -> None:
    await queries.execute("UPDATE leases SET held_until = ? WHERE message = ? AND holder = ?", until, message, holder)
