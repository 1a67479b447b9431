"""Who has asked to be reminded of their streak, and when to look at it next."""

from datetime import date
from typing import NamedTuple

from .database import Queries, fetch_value, sound_rows

_LOOK_AGAIN = "UPDATE preferences SET remind_at = 0 WHERE reminder_language IS NOT NULL AND"


class Reminder(NamedTuple):
    user: int
    language: str
    # Unix time.
    at: float
    # The last date for which one was sent, or "".
    sent_for: str


async def is_on(queries: Queries, user: int) -> bool:
    sql = "SELECT reminder_language FROM preferences WHERE user_id = ?"
    return await fetch_value(queries, sql, user) is not None


async def turn_on(queries: Queries, user: int, language: str, now: float) -> None:
    await queries.execute(
        "INSERT INTO preferences (user_id, by_dm, words, updated, reminder_language, remind_at) "
        "VALUES (?, 1, 0, ?, ?, 0) ON CONFLICT (user_id) DO UPDATE SET updated = excluded.updated, "
        "reminder_language = excluded.reminder_language, remind_at = 0",
        *(user, now, language),
    )


async def turn_off(queries: Queries, user: int) -> None:
    await queries.execute("UPDATE preferences SET reminder_language = NULL, remind_at = NULL WHERE user_id = ?", user)


async def look_again(queries: Queries, user: int) -> None:
    """Their streak or their calendar has changed."""
    await queries.execute(f"{_LOOK_AGAIN} user_id = ?", user)


async def look_again_in(queries: Queries, guild: int) -> None:
    await queries.execute(f"{_LOOK_AGAIN} user_id IN (SELECT user_id FROM daily_listings WHERE guild_id = ?)", guild)


async def due(queries: Queries, wall: float, limit: int) -> list[Reminder]:
    rows = await queries.fetch(
        "SELECT user_id, reminder_language, remind_at, reminded_on FROM preferences WHERE remind_at <= ? "
        "ORDER BY remind_at LIMIT ?",
        *(wall, limit),
    )
    return sound_rows(Reminder, rows)


async def move_on(queries: Queries, reminder: Reminder, at: float | None, sent_for: date | None = None) -> bool:
    """False if it has changed since it was read: it was turned off, or another process has it."""
    return bool(
        await queries.execute(
            "UPDATE preferences SET remind_at = ?, reminded_on = ? "
            "WHERE user_id = ? AND remind_at = ? AND reminded_on = ?",
            *(at, str(sent_for or reminder.sent_for), reminder.user, reminder.at, reminder.sent_for),
        )
    )
