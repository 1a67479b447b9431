"""The month's ranking: points for each person beaten, from a few games a day between the same people."""

from datetime import datetime, tzinfo
from itertools import combinations

from castillo_bot.host.session import Session
from castillo_bot.store import seasons
from castillo_bot.store.database import Queries

GAMES_A_DAY = 3


async def enter(transaction: Queries, session: Session, zone: tzinfo) -> None:
    """For a game that has just been rated. It counts if any two of its people have not had their games that day."""
    table, ended = session.table, session.table.ended_at or 0
    guild, mode, day = table.terms.pool, table.setup.mode, datetime.fromtimestamp(ended, zone).date()
    counted = [await seasons.games_on(transaction, user, guild, mode, day) for user in table.users]
    if all(len(one & other) >= GAMES_A_DAY for one, other in combinations(counted, 2)):
        return
    seated = zip(table.seats, table.places(session.game.scores), strict=True)
    places = {seat.user: place for seat, place in seated if seat.user is not None}
    points = {
        user: sum(2 * (place < theirs) + (place == theirs) for rival, theirs in places.items() if rival != user)
        for user, place in places.items()
    }
    await seasons.add_points(transaction, table.id, guild, mode, day, points, ended)
