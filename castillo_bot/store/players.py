"""What is kept about a person beside their games: ratings, figures, preferences and the tips that they have had."""

from collections.abc import Sequence
from typing import NamedTuple

from .database import Queries, Row, Writes, fetch_value

_WILDEST = 10_000
_RATING = "user_id, guild_id, mode, name, mu, sigma, points, games, settled"


class StoredRating(NamedTuple):
    user: int
    guild: int
    mode: str
    name: str
    mu: float
    sigma: float
    points: int
    games: int
    # 0 while it is provisional.
    settled: int = 0

    @property
    def is_sound(self) -> bool:
        return all(map(isinstance, self, (int, int, str, str, float, float, int, int, int))) and self.has_sound_skill

    @property
    def has_sound_skill(self) -> bool:
        if not (isinstance(self.mu, float) and isinstance(self.sigma, float)):
            return False
        return abs(self.mu) < _WILDEST and 0 < self.sigma < _WILDEST


class Preferences(NamedTuple):
    # None to follow their Discord client.
    language: str | None = None
    hand_sent: bool = True
    words: bool = False


async def preferences(queries: Queries, user: int) -> Preferences:
    rows = await queries.fetch("SELECT language, by_dm, words FROM preferences WHERE user_id = ?", user)
    return next(
        (Preferences(language and str(language), bool(by_dm), bool(words)) for language, by_dm, words in rows),
        Preferences(),
    )


async def save_preferences(queries: Queries, user: int, chosen: Preferences, now: float) -> None:
    await queries.execute(
        "INSERT INTO preferences (user_id, language, by_dm, words, updated) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (user_id) DO UPDATE SET "
        "language = excluded.language, by_dm = excluded.by_dm, words = excluded.words, updated = excluded.updated",
        *(user, chosen.language, int(chosen.hand_sent), int(chosen.words), now),
    )


def _sound(rows: Sequence[Row]) -> list[StoredRating]:
    """A damaged rating is as good as none."""
    return [rating for rating in map(StoredRating._make, rows) if rating.is_sound]


async def rating(queries: Queries, user: int, guild: int, mode: str) -> StoredRating | None:
    found = await rating_as_it_is(queries, user, guild, mode)
    return found if found and found.is_sound else None


async def rating_as_it_is(queries: Queries, user: int, guild: int, mode: str) -> StoredRating | None:
    """Any of its values may be damaged."""
    rows = await queries.fetch(
        f"SELECT {_RATING} FROM ratings WHERE user_id = ? AND guild_id = ? AND mode = ?", user, guild, mode
    )
    return next(map(StoredRating._make, rows), None)


async def ratings_of(queries: Queries, user: int) -> list[StoredRating]:
    return _sound(await queries.fetch(f"SELECT {_RATING} FROM ratings WHERE user_id = ?", user))


async def save_rating(queries: Queries, rating: StoredRating, now: float) -> None:
    await queries.execute(
        f"INSERT INTO ratings ({_RATING}, updated) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
        "ON CONFLICT (user_id, guild_id, mode) DO UPDATE SET name = excluded.name, mu = excluded.mu, "
        "sigma = excluded.sigma, points = excluded.points, games = excluded.games, settled = excluded.settled, "
        "updated = excluded.updated",
        *(*rating, now),
    )


async def delete_rating(queries: Queries, rating: StoredRating) -> None:
    sql = "DELETE FROM ratings WHERE user_id = ? AND guild_id = ? AND mode = ?"
    await queries.execute(sql, rating.user, rating.guild, rating.mode)


async def delete_ratings(queries: Queries, user: int, guild: int) -> None:
    await queries.execute("DELETE FROM ratings WHERE user_id = ? AND guild_id = ?", user, guild)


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


async def amend_figures(queries: Queries, user: int, guild: int, figures: str) -> None:
    """It leaves the time of their last game as it is."""
    await queries.execute("UPDATE profiles SET figures = ? WHERE user_id = ? AND guild_id = ?", figures, user, guild)


async def tips_seen(queries: Queries, user: int) -> set[str]:
    return {str(tip) for (tip,) in await queries.fetch("SELECT tip FROM tips WHERE user_id = ?", user)}


async def note_tip(queries: Writes, user: int, tip: str) -> bool:
    """False if they have had it before."""
    return bool(await queries.execute("INSERT INTO tips VALUES (?, ?) ON CONFLICT DO NOTHING", user, tip))


async def erase(queries: Queries, user: int) -> None:
    await queries.execute("DELETE FROM seats WHERE user_id = ?", user)
    await erase_figures(queries, user)
    await queries.execute("DELETE FROM preferences WHERE user_id = ?", user)


async def erase_figures(queries: Queries, user: int) -> None:
    """All that their games have left behind."""
    for table in ("profiles", "ratings", "tips"):
        await queries.execute(f"DELETE FROM {table} WHERE user_id = ?", user)
