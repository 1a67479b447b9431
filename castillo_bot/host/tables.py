"""The one way to change a game: one change at a time, committed before anyone hears of it."""

import asyncio
import logging
from collections.abc import Callable
from weakref import WeakValueDictionary

from cachetools import TTLCache

from castillo_bot.engine.shuffles import Shuffler
from castillo_bot.store import games
from castillo_bot.store.database import Database, Queries, StoreError
from castillo_bot.store.games import Stage

from . import ledger
from .alarms import next_alarm
from .clock import Clock
from .refusals import ChannelTaken, No, Refusal
from .session import Session, deck_to_text, new_log, restore, state_of
from .table import Status
from .timing import Timing

log = logging.getLogger(__name__)
_CACHE_SECONDS = 20 * 60
_CONFLICT_TRIES = 50

Edit = Callable[[Session], object]
# Told the version before (None for a new game) and after each commit made by this process.
Listener = Callable[[Session | None, Session], None]


class Tables:
    """The store is the truth. What is kept here is a guess, checked by every write and before every refusal."""

    def __init__(self, database: Database, clock: Clock, timing: Timing, shuffler: Shuffler, capacity: int) -> None:
        self._database, self._clock, self._timing, self._shuffler = database, clock, timing, shuffler
        self._cache: TTLCache[int, Session] = TTLCache(capacity, _CACHE_SECONDS)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.listeners: list[Listener] = []

    def __len__(self) -> int:
        return len(self._cache)

    async def get(self, game: int) -> Session:
        """Quick, but another process may have moved on."""
        return self._cache.get(game) or await self.current(game)

    async def current(self, game: int) -> Session:
        async with self._lock(game):
            cached = self._cache.get(game)
            return cached if cached and await self._is_current(cached) else await self._load(game)

    async def create(self, session: Session) -> Session:
        table, due, now = session.table, self._due(session), self._clock.now()
        state, deck = state_of(table), deck_to_text(session.deck)

        async def insert(queries: Queries) -> None:
            if not await games.insert(queries, table.id, table.guild, table.channel, state, deck, due, now):
                raise ChannelTaken(await games.open_in_channel(queries, table.channel) or table.id)
            await games.set_people(queries, table.id, table.users)

        await self._database.atomically(insert)
        return self._publish(None, session)

    async def change(self, game: int, edit: Edit) -> Session:
        """`edit` changes a draft or raises a refusal. It is run again if the version that it saw was stale."""
        async with self._lock(game):
            cached = self._cache.get(game)
            for _ in range(_CONFLICT_TRIES):
                before = cached or await self._load(game)
                draft = before.draft()
                try:
                    edit(draft)
                except Refusal:
                    if not cached or await self._is_current(cached):
                        raise
                else:
                    if draft.dealt is before.dealt and draft.table == before.table:
                        if not cached or await self._is_current(cached):
                            return before
                    elif await self._commit(before, draft):
                        return self._publish(before, draft)
                cached = None
        raise StoreError("other processes kept changing the game")

    def _lock(self, game: int) -> asyncio.Lock:
        return self._locks.setdefault(game, asyncio.Lock())

    async def _is_current(self, session: Session) -> bool:
        return await games.version(self._database, session.table.id) == session.version

    async def _load(self, game: int) -> Session:
        self._cache.pop(game, None)
        stored = await games.load(self._database, game)
        if stored is None:
            raise Refusal(No.OVER)
        if stored.stage == Stage.DAMAGED:
            raise Refusal(No.DAMAGED)
        try:
            session = restore(stored, self._shuffler)
        except Exception as error:
            # Only the kind of error is logged, since its text may quote cards or tokens.
            log.warning("game=%d is damaged (%s) and has been set aside", game, type(error).__name__)
            await games.set_stage(self._database, game, Stage.DAMAGED, self._clock.now())
            raise Refusal(No.DAMAGED) from None
        self._keep(session)
        return session

    async def _commit(self, before: Session, after: Session) -> bool:
        try:
            if after.stage is before.stage and after.table.users == before.table.users:
                return await self._advance(self._database, before, after)
            return await self._database.atomically(
                lambda queries: self._commit_with_bookkeeping(queries, before, after)
            )
        except BaseException:
            # The write may or may not have landed.
            self._cache.pop(before.table.id, None)
            raise

    async def _commit_with_bookkeeping(self, queries: Queries, before: Session, after: Session) -> bool:
        """A game is counted in the very write that ends it, and so exactly once."""
        table = after.table
        counts = before.table.open and not table.open and table.started
        tally = await ledger.prepare(queries, after) if counts else None
        if not await self._advance(queries, before, after):
            return False
        if table.users != before.table.users:
            await games.set_people(queries, table.id, table.users)
        if after.stage is not before.stage:
            await games.set_stage(queries, table.id, after.stage, self._clock.now())
        if tally is not None:
            await games.set_tally(queries, table.id, tally)
            await ledger.enter(queries, after)
        if table.settled and not table.started:
            await games.delete(queries, table.id)
        return True

    async def _advance(self, queries: Queries, before: Session, after: Session) -> bool:
        state, log_lines = state_of(after.table), new_log(before.dealt, after.dealt)
        return await games.advance(
            queries, after.table.id, before.version, state, log_lines, self._due(after), self._clock.now()
        )

    def _due(self, session: Session) -> float | None:
        alarm = next_alarm(session, self._timing)
        return alarm.at if alarm else None

    def _keep(self, session: Session) -> None:
        if session.table.settled or session.table.status is Status.PAUSED:
            self._cache.pop(session.table.id, None)
        else:
            self._cache[session.table.id] = session

    def _publish(self, before: Session | None, after: Session) -> Session:
        self._keep(after)
        table = after.table
        if before is None or before.table.status is not table.status:
            log.info("game=%d channel=%d %s: %s", table.id, table.channel, table.setup.mode, table.status)
        for listener in self.listeners:
            listener(before, after)
        return after
