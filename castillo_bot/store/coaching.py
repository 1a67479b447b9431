"""The lessons and problems that a person has done, and the reviews of their games."""

from .database import Queries, fetch_value


async def studies_of(queries: Queries, user: int) -> dict[str, bool]:
    """Each item, and whether it was solved at the first try."""
    rows = await queries.fetch("SELECT item, solved FROM studies WHERE user_id = ? ORDER BY done_at, item", user)
    return {str(item): bool(solved) for item, solved in rows}


async def note_study(queries: Queries, user: int, item: str, now: float, *, solved: bool) -> None:
    """Only the first time counts."""
    await queries.execute(
        "INSERT INTO studies VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", user, item, int(solved), now
    )


async def review(queries: Queries, user: int, game: int) -> str | None:
    found = await fetch_value(queries, "SELECT review FROM reviews WHERE user_id = ? AND game_id = ?", user, game)
    return None if found is None else str(found)


async def keep_review(queries: Queries, user: int, game: int, text: str) -> None:
    """Not if its game has been deleted meanwhile, or its person has erased their data."""
    await queries.execute(
        "INSERT INTO reviews SELECT user_id, game_id, CAST(? AS TEXT) FROM seats WHERE user_id = ? AND game_id = ? "
        "ON CONFLICT (user_id, game_id) DO UPDATE SET review = excluded.review",
        *(text, user, game),
    )


async def erase(queries: Queries, user: int) -> None:
    for table in ("studies", "reviews"):
        await queries.execute(f"DELETE FROM {table} WHERE user_id = ?", user)
