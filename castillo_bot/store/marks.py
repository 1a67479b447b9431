"""Limits that outlive a person's erasure. Each is a keyed hash, which is kept only until its limit ends."""

import hmac
import secrets
from typing import NamedTuple

from .database import Queries, fetch_value


class Hasher(NamedTuple):
    secret: str

    def __call__(self, *parts: object) -> str:
        return hmac.new(self.secret.encode(), ":".join(map(str, parts)).encode(), "sha256").hexdigest()

    def __repr__(self) -> str:
        return "Hasher()"

    def alias(self, guild: int, user: int) -> str:
        """Stands for a person in one server."""
        return self("person", guild, user)


async def hasher(queries: Queries) -> Hasher:
    """Its key also gives each day's deal. It is made when first needed, and of several processes' the first stays."""
    read = "SELECT secret FROM daily_secret WHERE id = 1"
    if (secret := await fetch_value(queries, read)) is None:
        key = secrets.token_hex(32)
        await queries.execute("INSERT INTO daily_secret VALUES (1, ?) ON CONFLICT DO NOTHING", key)
        secret = await fetch_value(queries, read)
    return Hasher(str(secret))


async def put(queries: Queries, mark: str, until: float, subject: int = 0) -> None:
    """`subject` is the game or the tournament that it is for, and `until` a Unix time."""
    await queries.execute(
        "INSERT INTO marks VALUES (?, ?, ?) ON CONFLICT (mark, subject) DO UPDATE SET until = excluded.until",
        *(mark, subject, float(until)),
    )


async def take(queries: Queries, mark: str, until: float) -> bool:
    """False if it is there already."""
    return bool(await queries.execute("INSERT INTO marks VALUES (?, 0, ?) ON CONFLICT DO NOTHING", mark, float(until)))


async def lasts_until(queries: Queries, mark: str, now: float) -> float | None:
    """None if there is no such limit now."""
    until = await fetch_value(queries, "SELECT MAX(until) FROM marks WHERE mark = ?", mark)
    return until if isinstance(until, float) and until > now else None


async def subjects(queries: Queries, mark: str) -> set[int]:
    return {subject for (subject,) in await queries.fetch("SELECT subject FROM marks WHERE mark = ?", mark)}


async def lift(queries: Queries, mark: str) -> None:
    await queries.execute("DELETE FROM marks WHERE mark = ?", mark)


async def lift_for(queries: Queries, subject: int) -> None:
    await queries.execute("DELETE FROM marks WHERE subject = ?", subject)


async def purge(queries: Queries, now: float) -> None:
    await queries.execute("DELETE FROM marks WHERE until <= ?", now)
