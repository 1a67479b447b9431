"""Counts each game in the write that ends it, and takes it back in the write that voids it."""

from dataclasses import replace
from datetime import datetime

from castillo_bot.host.bookkeeper import Bookkeeper
from castillo_bot.host.host import Host
from castillo_bot.host.result import Uncounted
from castillo_bot.host.session import Session
from castillo_bot.host.table import Table
from castillo_bot.store import games, marks, servers
from castillo_bot.store.database import Queries
from castillo_bot.store.seasons import take_back_points
from castillo_bot.zones.calendars import Calendars

from . import cap, figures, ratings, seasons


class GameCounter(Bookkeeper):
    def __init__(self, host: Host, calendars: Calendars) -> None:
        self._calendars = calendars
        host.tables.bookkeepers.append(self)

    async def ending(self, transaction: Queries, draft: Session) -> None:
        table = draft.table
        moment = await self._end_of(transaction, table)
        # The pool's games are counted one at a time, so the skills read now are those that get replaced.
        await servers.lock(transaction, table.terms.pool)
        if table.outcome.moves_ratings and await cap.is_reached(transaction, table, moment):
            table.result = table.outcome.unrated(Uncounted.CAPPED)
        if table.outcome.moves_ratings:
            await ratings.rate(transaction, table)
        if not table.outcome.uncounted:
            await cap.note_game(transaction, table, moment)
        table.seats = tuple(replace(seat, alias="") for seat in table.seats)

    async def ended(self, transaction: Queries, session: Session) -> None:
        table = session.table
        await games.set_tally(transaction, table.id, await servers.next_tally(transaction, table.terms.pool))
        await figures.count(transaction, session)
        await ratings.count(transaction, table)
        if not table.outcome.uncounted:
            await seasons.enter(transaction, table, (await self._end_of(transaction, table)).date())

    async def voided(self, transaction: Queries, session: Session) -> None:
        table = session.table
        await servers.lock(transaction, table.terms.pool)
        await take_back_points(transaction, table.id, table.users)
        await figures.take_back(transaction, session)
        await ratings.take_back(transaction, table)
        await marks.lift_for(transaction, table.id)

    async def _end_of(self, queries: Queries, table: Table) -> datetime:
        """Days and months are the server's."""
        return (await self._calendars.of_server(queries, table.terms.pool)).moment(table.ended_at or 0)
