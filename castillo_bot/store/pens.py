"""Who is writing to a message now, among processes that share the database."""

from .database import Queries


async def take(queries: Queries, message: str, holder: int, now: float, until: float) -> bool:
    """False if someone else has it, and their time is not up."""
    return bool(
        await queries.execute(
            "INSERT INTO pens VALUES (?, ?, ?) ON CONFLICT (message) "
            "DO UPDATE SET holder = excluded.holder, held_until = excluded.held_until "
            "WHERE pens.held_until <= ? OR pens.holder = excluded.holder",
            *(message, holder, until, now),
        )
    )


async def give_back(queries: Queries, message: str, holder: int) -> None:
    await queries.execute("DELETE FROM pens WHERE message = ? AND holder = ?", message, holder)


async def extend(queries: Queries, message: str, holder: int, until: float) -> None:
    await queries.execute("UPDATE pens SET held_until = ? WHERE message = ? AND holder = ?", until, message, holder)
