"""How many tables may be open. Each is checked in the transaction that would pass it."""

from contextlib import suppress
from typing import NamedTuple

from castillo_bot.refusals import Reason, Refusal
from castillo_bot.store import games
from castillo_bot.store.database import Queries
from castillo_bot.store.games import Quota

from .session import table_from
from .terms import NO_POOL, Terms

MAX_TABLES_IN_POOL = 100
MAX_TABLES_OF_USER = 10


class Limits(NamedTuple):
    """`besides` is a game that is about to be closed, and so does not count."""

    tables: int = 5000
    # For each quota of tables that wait in the store.
    waiting_tables: int = 50_000

    async def check_newcomers(self, transaction: Queries, users: set[int], terms: Terms) -> None:
        """If there are any, no other transaction opens or joins a table until this one ends."""
        if users:
            await games.lock_seating(transaction)
        if terms.limits_people:
            for user in users:
                await self.check_person(transaction, user)

    async def check_table(self, queries: Queries, terms: Terms, besides: int | None = None) -> None:
        most = self.tables if terms.quota is Quota.LIVE else self.waiting_tables
        if await games.count_open(queries, terms.quota, besides=besides) >= most:
            raise Refusal(Reason.BOT_FULL, limit=most)
        if terms.pool != NO_POOL:
            others = {*await games.open_in_pool(queries, terms.pool)} - {besides}
            if len(others) >= MAX_TABLES_IN_POOL:
                raise Refusal(Reason.POOL_FULL, limit=MAX_TABLES_IN_POOL)

    async def check_person(self, queries: Queries, user: int, besides: int | None = None) -> None:
        """A table that they have left or are only invited to, or that is damaged, does not count."""
        theirs = [game for game in await games.open_of_user(queries, user) if game != besides]
        if len(theirs) < MAX_TABLES_OF_USER:
            return
        seated = 0
        for game in theirs:
            with suppress(ValueError):
                if stored := await games.load(queries, game):
                    seated += any(seat.user == user and seat.present for seat in table_from(stored.state).seats)
        if seated >= MAX_TABLES_OF_USER:
            raise Refusal(Reason.USER_FULL, limit=MAX_TABLES_OF_USER)
