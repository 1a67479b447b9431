"""What is kept about a person beside their games: ratings, figures and the tips that they have had."""

from typing import NamedTuple

from .database import Queries, fetch_value

_RATING = "user_id, guild_id, mode, name, mu, sigma, points, games"


class StoredRating(NamedTuple):
    user: int
    guild: int
    mode: str
    name: str
    mu: float
    sigma: float
    points: int
    games: int


async def rating(queries: Queries, user: int, guild: int, mode: str) -> StoredRating | None:
    rows = await queries.fetch(
        f"SELECT {_RATING} FROM ratings WHERE user_id = ? AND guild_id = ? AND mode = ?", user, guild, mode
    )
    return StoredRating(*rows[0]) if rows else None


async def ratings_of(queries: Queries, user: int) -> list[StoredRating]:
    return [StoredRating(*row) for row in await queries.fetch(f"SELECT {_RATING} FROM ratings WHERE user_id = ?", user)]


async def ranking(queries: Queries, guild: int, mode: str, limit: int) -> list[StoredRating]:
    rows = await queries.fetch(
        f"SELECT {_RATING} FROM ratings WHERE guild_id = ? AND mode = ? ORDER BY points DESC, user_id LIMIT ?",
        *(guild, mode, limit),
    )
    return [StoredRating(*row) for row in rows]


async def save_rating(queries: Queries, rating: StoredRating, now: float) -> None:
    await queries.execute(
        f"INSERT INTO ratings ({_RATING}, updated) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) "
        "ON CONFLICT (user_id, guild_id, mode) DO UPDATE SET name = excluded.name, mu = excluded.mu, "
        "sigma = excluded.sigma, points = excluded.points, games = excluded.games, updated = excluded.updated",
        *(*rating, now),
    )


async def figures(queries: Queries, user: int, guild: int) -> str | None:
    found: str | None = await fetch_value(
        queries, "SELECT figures FROM profiles WHERE user_id = ? AND guild_id = ?", user, guild
    )
    return found


async def figures_by_guild(queries: Queries, user: int) -> dict[int, str]:
    rows = await queries.fetch("SELECT guild_id, figures FROM profiles WHERE user_id = ?", user)
    return {row[0]: row[1] for row in rows}


async def save_figures(queries: Queries, user: int, guild: int, figures: str, now: float) -> None:
    await queries.execute(
        "INSERT INTO profiles VALUES (?, ?, ?, ?) "
        "ON CONFLICT (user_id, guild_id) DO UPDATE SET updated = excluded.updated, figures = excluded.figures",
        *(user, guild, now, figures),
    )


async def tips_seen(queries: Queries, user: int) -> set[str]:
    return {tip for (tip,) in await queries.fetch("SELECT tip FROM tips WHERE user_id = ?", user)}


async def note_tip(queries: Queries, user: int, tip: str) -> bool:
    """False if they have had it before."""
    return bool(await queries.execute("INSERT INTO tips VALUES (?, ?) ON CONFLICT DO NOTHING", user, tip))


async def erase(queries: Queries, user: int) -> None:
    for table in ("seats", "profiles", "ratings", "tips"):
        await queries.execute(f"DELETE FROM {table} WHERE user_id = ?", user)


async def erase_figures_of_guild(queries: Queries, guild: int) -> None:
    for table in ("profiles", "ratings"):
        await queries.execute(f"DELETE FROM {table} WHERE guild_id = ?", guild)


async def erase_idle_since(queries: Queries, time: float) -> None:
    """A person at a time: a statement that held several people's rows could deadlock with the counting of a game."""
    for table in ("profiles", "ratings"):
        for user, guild in await queries.fetch(f"SELECT user_id, guild_id FROM {table} WHERE updated < ?", time):
            await queries.execute(
                f"DELETE FROM {table} WHERE user_id = ? AND guild_id = ? AND updated < ?", user, guild, time
            )
    await queries.execute("DELETE FROM tips WHERE NOT EXISTS (SELECT 1 FROM seats WHERE user_id = tips.user_id)")
