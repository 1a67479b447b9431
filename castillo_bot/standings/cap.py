"""Only a few games a day between the same people are rated. It goes by keyed hashes, so it outlives an erasure."""

from datetime import datetime, time, timedelta
from itertools import combinations

from castillo_bot.host.table import Table
from castillo_bot.store import marks
from castillo_bot.store.database import Queries

GAMES_A_DAY = 3


async def is_reached(queries: Queries, table: Table, moment: datetime) -> bool:
    """Whether every two of its people have had their games together on that day, in its mode."""
    if not (table.terms.capped and table.rated):
        return False
    counted = [await marks.subjects(queries, mark) for mark in await _marks(queries, table, moment)]
    return all(len(one & other) >= GAMES_A_DAY for one, other in combinations(counted, 2))


async def note_game(transaction: Queries, table: Table, moment: datetime) -> None:
    if table.terms.capped:
        midnight = datetime.combine(moment.date() + timedelta(days=1), time(), moment.tzinfo)
        for mark in await _marks(transaction, table, moment):
            await marks.put(transaction, mark, midnight.timestamp(), table.id)


async def _marks(queries: Queries, table: Table, moment: datetime) -> list[str]:
    """One for each of its people."""
    hasher = await marks.hasher(queries)
    found = []
    for number in table.people:
        seat = table.seats[number]
        alias = hasher.alias(table.terms.pool, seat.user) if seat.user else seat.alias or f"{table.id}.{number}"
        found.append(hasher("games", alias, table.setup.mode, moment.date()))
    return found
