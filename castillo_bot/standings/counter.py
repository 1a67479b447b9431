"""Counts each game in the write that ends it."""

from datetime import tzinfo

from castillo_bot.host.bookkeeper import Bookkeeper
from castillo_bot.host.host import Host
from castillo_bot.host.session import Session
from castillo_bot.store import games, servers
from castillo_bot.store.database import Queries

from . import ratings, seasons


class GameCounter(Bookkeeper):
    def __init__(self, host: Host, zone: tzinfo) -> None:
        """Days and months turn in `zone`."""
        self._zone = zone
        host.tables.bookkeepers.append(self)

    async def ending(self, transaction: Queries, draft: Session) -> None:
        # The pool's games are counted one at a time, so the skills read now are those that get replaced.
        await servers.lock(transaction, draft.table.terms.pool)
        if draft.table.rated and not ratings.is_too_short(draft.game):
            await ratings.rate(transaction, draft)

    async def ended(self, transaction: Queries, session: Session) -> None:
        table = session.table
        await games.set_tally(transaction, table.id, await servers.next_tally(transaction, table.terms.pool))
        await ratings.count(transaction, session)
        if ratings.was_rated(session):
            await seasons.enter(transaction, session, self._zone)
