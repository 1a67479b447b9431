"""Who is writing to a message now, among processes that share the database.

A lease lasts until its own time is up, or for as long as its holder's pulse does. The pulse is a row like any other.
"""

import math

from .database import Writes

_LONGEST_SECONDS = 60
_PULSE = "pulse:"


async def take(queries: Writes, message: str, holder: int, now: float, until: float) -> bool:
    """False if someone else has it, and their time is not up. No lease is long, so one that seems so is void."""
    still_held = (math.nextafter(now, math.inf), now + _LONGEST_SECONDS)
    return bool(
        await queries.execute(
            "INSERT INTO leases VALUES (?, ?, ?) ON CONFLICT (message) "
            "DO UPDATE SET holder = excluded.holder, held_until = excluded.held_until "
            "WHERE leases.holder = excluded.holder OR (leases.held_until NOT BETWEEN ? AND ? AND NOT EXISTS ("
            f"SELECT 1 FROM leases pulse WHERE pulse.message = '{_PULSE}' || leases.holder "
            "AND pulse.held_until BETWEEN ? AND ?))",
            *(message, holder, until, *still_held, *still_held),
        )
    )


async def release(queries: Writes, message: str, holder: int) -> None:
    await queries.execute("DELETE FROM leases WHERE message = ? AND holder = ?", message, holder)


async def keep_pulse(queries: Writes, holder: int, now: float, until: float) -> None:
    """Extends every lease of the holder's, also those that it takes before then."""
    await take(queries, f"{_PULSE}{holder}", holder, now, until)


async def stop_pulse(queries: Writes, holder: int) -> None:
    await release(queries, f"{_PULSE}{holder}", holder)
