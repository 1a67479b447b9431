"""The one way to change a game: one change at a time, committed before anyone hears of it."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from weakref import WeakValueDictionary

from cachetools import TTLCache

from castillo_bot.engine.shuffles import Shuffler
from castillo_bot.refusals import Reason, Refusal, SpotTaken
from castillo_bot.store import games
from castillo_bot.store.database import Database, Queries, StoreError, Unconfirmed
from castillo_bot.store.games import Stage, Tracking

from . import alarms, notices
from .audience import Seen, has_seen
from .bookkeeper import Bookkeeper
from .clock import Clock
from .ending import result_of
from .limits import Limits
from .session import Session, deck_to_text, new_log, restore, state_of
from .stopwatch import Stopwatch
from .table import Seat, Table
from .timing import Timing

log = logging.getLogger(__name__)
_CACHE_SECONDS = 20 * 60
_CONFLICT_TRIES = 50
_PREFERENCES = ("language", "chose_language", "hand_sent", "words", "tips_seen", "renewal")

# Changes a draft, given the table's own time, or raises a refusal.
Edit = Callable[[Session, float], object]
# Told the row before (None for a new game) and after each write made by this process.
Listener = Callable[[Session | None, Session], None]


class _Outdated(Exception):
    """Another process has changed the game. It undoes the transaction."""


class Tables:
    """The store is the truth. What is kept here is a guess, checked by every write and before every refusal."""

    def __init__(self, database: Database, clock: Clock, timing: Timing, shuffler: Shuffler, limits: Limits) -> None:
        self._database = database
        self._clock = clock
        self._timing = timing
        self._shuffler = shuffler
        self._limits = limits
        self._cache: TTLCache[int, Session] = TTLCache(limits.tables, _CACHE_SECONDS)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.bookkeepers: list[Bookkeeper] = []
        self.listeners: list[Listener] = []
        # Told of each game that is set aside.
        self.damage_listeners: list[Callable[[int], None]] = []
        # Asked, just before each write, what delivery wants kept in its own column, given the table to be written.
        self.delivery_column: Callable[[Session, Table], str] = lambda session, _: session.delivery

    def __len__(self) -> int:
        return len(self._cache)

    async def get(self, game: int) -> Session:
        """Quick, but another process may have moved on."""
        return self._cache.get(game) or await self.current(game)

    async def current(self, game: int) -> Session:
        async with self._lock(game):
            cached = self._cache.get(game)
            return cached if cached and await self._is_current(cached) else await self._load(game)

    async def readable(self, game: int) -> Session | None:
        """None if it is gone or damaged. Loading a damaged game sets it aside, which frees its spot."""
        try:
            return await self.current(game)
        except Refusal:
            return None

    async def create(self, session: Session) -> Session:
        table = session.table
        self._stop_watch(session, table.since)
        async with self._database.transaction() as queries:
            await self._limits.check_newcomers(queries, table.users, table.terms)
            await self._limits.check_table(queries, table.terms)
            if taken := await games.open_at(queries, table.spot):
                raise SpotTaken(taken)
            if not (
                await self._insert(queries, session, table.spot)
                or await self._insert(queries, session, games.spare_number(table.spot))
            ):
                raise SpotTaken(table.id)
            await games.set_people(queries, table.id, table.named)
            for bookkeeper in self.bookkeepers:
                await bookkeeper.opened(queries, session)
        return self._publish(None, session)

    async def change(self, game: int, edit: Edit) -> Session:
        """`edit` is run again if the row that it saw was stale."""

        def edited(before: Session) -> Session | None:
            draft = before.draft()
            now = max(before.watch.reading, alarms.table_time(before, self._timing, self._clock.now()))
            edit(draft, now)
            if draft.dealt is before.dealt and draft.table == before.table and draft.place == before.place:
                return None
            if before.table.open and not draft.table.open:
                draft.table.ended_at = self._clock.wall()
                draft.stage = Stage.ENDING
                draft.end_bluff()
                if draft.dealt:
                    draft.table.result = result_of(draft.table, draft.dealt)
            notices.note_new(before, draft)
            # Only an erasure or a moderator changes a game that has ended, and by then it has no messages to draw.
            draft.drawn = before.stage is Stage.ENDED
            if _changes_only_preferences(before, draft):
                self._note_deadline(draft, now)
            else:
                self._stop_watch(draft, now)
            draft.delivery = self.delivery_column(before, draft.table)
            return draft

        return await self._write(game, edited)

    async def note_seen(self, game: int, version: int, seen: Seen) -> Session:
        """The table's clock runs again once that version has reached the screens that it waits for."""

        def marked(before: Session) -> Session | None:
            after = replace(before, delivery=self.delivery_column(before, before.table))
            if before.version == version:
                after.drawn = seen.everything
                if not before.watch.running and has_seen(before, seen):
                    after.watch = Stopwatch(before.watch.reading, self._clock.now(), running=True)
                if seen.everything and not before.table.open:
                    after.stage = Stage.ENDED
                    after.delivery = ""
            if after == before:
                return None
            after.revision += 1
            return after

        return await self._write(game, marked)

    async def delete(self, game: int) -> None:
        async with self._lock(game):
            await games.delete(self._database, game)
            self._cache.pop(game, None)

    async def _insert(self, queries: Queries, session: Session, spot: int) -> bool:
        table = session.table
        return await games.insert(
            queries,
            table.id,
            table.terms.pool,
            spot,
            state_of(table),
            deck_to_text(session.deck),
            self._tracking(session),
            self._clock.now(),
            new_log(None, session.dealt),
            session.place,
            table.terms.quota,
        )

    async def _write(self, game: int, successor: Callable[[Session], Session | None]) -> Session:
        async with self._lock(game):
            cached = self._cache.get(game)
            for _ in range(_CONFLICT_TRIES):
                before = cached or await self._load(game)
                try:
                    after = successor(before)
                except Refusal:
                    if not cached or await self._is_current(cached):
                        raise
                else:
                    if after is None:
                        if not cached or await self._is_current(cached):
                            return before
                    elif await self._commit(before, after):
                        return self._publish(before, after)
                cached = None
        raise StoreError("other processes kept changing the game")

    def _stop_watch(self, draft: Session, now: float) -> None:
        draft.watch = Stopwatch(now, self._clock.now(), running=False)
        self._note_deadline(draft, now)

    def _note_deadline(self, draft: Session, now: float) -> None:
        deadline = alarms.deadline(draft, self._timing)
        draft.table.deadline = None if deadline is None else round(self._clock.wall() + deadline - now)

    def _lock(self, game: int) -> asyncio.Lock:
        return self._locks.setdefault(game, asyncio.Lock())

    async def _is_current(self, session: Session) -> bool:
        return await games.revision(self._database, session.table.id) == session.revision

    async def _load(self, game: int) -> Session:
        earlier = self._cache.pop(game, None)
        stored = await games.load(self._database, game)
        if stored is None:
            # A game's seats go with it, unless its row is on a ruined page.
            raise Refusal(Reason.DAMAGED if await games.people(self._database, game) else Reason.OVER)
        if stored.stage == Stage.DAMAGED:
            raise Refusal(Reason.DAMAGED)
        try:
            session = restore(stored, self._shuffler, earlier)
        except Exception as error:
            # Only the kind of error is logged, since its text may quote cards or secrets.
            log.warning("game=%d is damaged (%s) and has been set aside", game, type(error).__name__)
            await games.set_stage(self._database, game, Stage.DAMAGED, self._clock.wall())
            for listener in self.damage_listeners:
                listener(game)
            raise Refusal(Reason.DAMAGED) from None
        self._keep(session)
        return session

    async def _commit(self, before: Session, after: Session) -> bool:
        try:
            if _needs_only_its_row(before, after):
                if after.version == before.version:
                    # If a power cut takes the word that a version was shown, it is shown again.
                    return await games.track(
                        self._database.unsynced, after.table.id, before.revision, self._tracking(after)
                    )
                return await self._save(self._database, before, after)
            async with self._database.transaction() as queries:
                await self._commit_with_bookkeeping(queries, before, after)
            return True
        except _Outdated:
            return False
        except BaseException as error:
            # The write may or may not have landed.
            self._cache.pop(before.table.id, None)
            if isinstance(error, Unconfirmed) and await self._has_landed(after):
                return True
            raise

    async def _has_landed(self, after: Session) -> bool:
        stored = await games.load(self._database, after.table.id)
        return stored is not None and (stored.revision, stored.state) == (after.revision, state_of(after.table))

    async def _commit_with_bookkeeping(self, queries: Queries, before: Session, after: Session) -> None:
        table = after.table
        await self._limits.check_newcomers(queries, table.users - before.table.users, table.terms)
        ends_a_game = before.table.open and not table.open and table.started
        bookkeepers = self.bookkeepers if ends_a_game else []
        for bookkeeper in bookkeepers:
            await bookkeeper.ending(queries, after)
        if not await self._save(queries, before, after):
            raise _Outdated
        if table.terms.quota is not before.table.terms.quota:
            await self._limits.check_table(queries, table.terms, besides=table.id)
            await games.set_quota(queries, table.id, table.terms.quota)
        if after.deck is not before.deck:
            await games.set_deck(queries, table.id, deck_to_text(after.deck))
        if after.place != before.place:
            await games.set_place(queries, table.id, after.place)
        if table.named != before.table.named:
            await games.set_people(queries, table.id, table.named)
        if after.stage is not before.stage:
            await games.set_stage(queries, table.id, after.stage, self._clock.wall())
        for bookkeeper in bookkeepers:
            await bookkeeper.ended(queries, after)
        if after.stage is Stage.ENDED and not table.started:
            await games.delete(queries, table.id)
        if before.table.result and table.result != before.table.result:
            for bookkeeper in self.bookkeepers:
                await bookkeeper.voided(queries, before)

    async def _save(self, queries: Queries, before: Session, after: Session) -> bool:
        game = after.table.id
        tracking = self._tracking(after)
        if after.version == before.version:
            return await games.track(queries, game, before.revision, tracking)
        state = state_of(after.table)
        log_lines = new_log(before.dealt, after.dealt, after.notes)
        return await games.advance(queries, game, before.revision, state, log_lines, tracking, self._clock.now())

    def _tracking(self, session: Session) -> Tracking:
        table = session.table
        alarm = alarms.next_alarm(session, self._timing)
        due = alarm.at if alarm else None
        wake = None
        if table.waits_in_store:
            wake = due if session.drawn else 0
        return Tracking(
            due=due,
            drawn=session.version if session.drawn else 0,
            watch_reading=session.watch.reading,
            watch_set_at=session.watch.set_at,
            watch_running=int(session.watch.running),
            delivery=session.delivery,
            wake=wake,
        )

    def _keep(self, session: Session) -> None:
        if session.stage is Stage.ENDED or (session.table.waits_in_store and session.drawn):
            self._cache.pop(session.table.id, None)
        else:
            self._cache[session.table.id] = session

    def _publish(self, before: Session | None, after: Session) -> Session:
        self._keep(after)
        for listener in self.listeners:
            listener(before, after)
        return after


def _needs_only_its_row(before: Session, after: Session) -> bool:
    was = before.table
    now = after.table
    same_table = now.users == was.users and now.named == was.named and now.terms.quota is was.terms.quota
    same_stage = after.stage is before.stage and now.result == was.result
    return same_table and same_stage and after.deck is before.deck and after.place == before.place


def _changes_only_preferences(before: Session, draft: Session) -> bool:
    """Such a change does not stop the clock, which a player could otherwise hold by making one after another."""
    if draft.dealt is None or draft.dealt is not before.dealt or draft.place != before.place:
        return False
    seats = tuple(map(_with_preferences_of, before.table.seats, draft.table.seats))
    return replace(draft.table, seats=seats, hurried=before.table.hurried) == before.table


def _with_preferences_of(source: Seat, seat: Seat) -> Seat:
    return replace(seat, **{name: getattr(source, name) for name in _PREFERENCES})
