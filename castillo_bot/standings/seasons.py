"""The month's ranking: points for each person beaten."""

from datetime import date

from castillo_bot.host.table import Table
from castillo_bot.store import seasons
from castillo_bot.store.database import Queries


async def enter(transaction: Queries, table: Table, day: date) -> None:
    """For a game that has just ended, and counts in full."""
    points = {user: _points(table, number) for number, seat in enumerate(table.seats) if (user := seat.user)}
    await seasons.add_points(
        transaction, table.id, table.terms.pool, table.setup.mode, day, points, table.ended_at or 0
    )


def _points(table: Table, number: int) -> int:
    finishes = table.outcome.seats
    own = finishes[number]
    if own.forfeit:
        return 0
    rivals = [finishes[other].place for other in table.people if other != number]
    return sum(2 * (own.place < theirs) + (own.place == theirs) for theirs in rivals)
