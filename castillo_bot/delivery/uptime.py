"""Whether the bot can take a move at all, and giving back the time when it could not.

A shard is up while it is connected, Discord takes our calls and the store takes our writes. A heartbeat in the store
says until when it was, so that whichever process brings it back knows how much time its games are owed.
"""

import asyncio
import logging
import math
import time
from collections.abc import Callable

from castillo_bot.discord_api.rest import Rest
from castillo_bot.host.clock import Clock
from castillo_bot.store import lost_time, uptime
from castillo_bot.store.database import Database, StoreError, Writes

log = logging.getLogger(__name__)
_BEAT_SECONDS = 1
# With no heartbeat for this long, the process or the store has been standing still.
_SILENCE_SECONDS = 3
_PROBE_SECONDS = 2
# An outage this long excuses the days that it touches from a streak.
_LONG_OUTAGE_SECONDS = 3 * 3600


class Uptime:
    """It holds the pools whose shards are up."""

    def __init__(self, database: Database, clock: Clock, rest: Rest) -> None:
        self._database = database
        self._clock = clock
        self._rest = rest
        self._shards = 1
        self.connected: set[int] = set()
        # The shards that are up, and since when.
        self._up: dict[int, float] = {}
        # More exact than the last heartbeat, where it is known.
        self._down_at: dict[int, float] = {}
        self._beaten_at = -math.inf
        self._calls_fail = False
        self._hurry = asyncio.Event()
        self.store_failing_since = math.inf
        # Told when a shard has had its time back.
        self.listeners: list[Callable[[], object]] = []

    def __len__(self) -> int:
        """The shards that are up."""
        return len(self._up)

    def __contains__(self, pool: object) -> bool:
        if not self._is_unbroken():
            # Whoever is told no waits for the listeners' word, so even a moment's break must end in a recovery.
            self._up.clear()
        return isinstance(pool, int) and (pool >> 22) % self._shards in self._up

    def connect(self, shard: int, shards: int) -> None:
        self._shards = shards
        self.connected.add(shard)
        self._hurry.set()

    def disconnect(self, shard: int) -> None:
        self._go_down(shard, self._clock.now())
        self.connected.discard(shard)

    async def keep_step(self) -> None:
        """If the system's clock was stepped under the other processes, this one goes by theirs."""
        skew = await uptime.skew_since(self._database, self._clock.wall(), _SILENCE_SECONDS)
        if skew and abs(skew) > _BEAT_SECONDS:
            self._clock.shift(skew)

    async def run(self) -> None:
        while True:
            self._hurry = asyncio.Event()
            try:
                await self._beat()
                self.store_failing_since = math.inf
            except StoreError as error:
                if self.store_failing_since == math.inf:
                    log.warning("The database cannot be written, so every game waits: %s", error)
                    self.store_failing_since = self._clock.now()
                self._up.clear()
            await self._clock.sleep(_BEAT_SECONDS, unless=self._hurry)

    async def watch_calls(self) -> None:
        """The calls that fail may all be one channel's, so it is an outage only if a call of no game fails too."""
        while True:
            since = self._rest.traffic.failing_since
            if self._calls_fail:
                if await self._rest.is_reachable():
                    self._calls_fail = False
                    self._hurry.set()
            elif since is not None and not await self._rest.is_reachable():
                for shard in list(self._up):
                    self._go_down(shard, since)
                self._calls_fail = True
            await self._clock.sleep(_PROBE_SECONDS)

    def _go_down(self, shard: int, since: float) -> None:
        if shard in self._up and self._is_unbroken():
            self._down_at[shard] = max(since, self._up[shard])
        self._up.pop(shard, None)

    def _may_answer(self) -> bool:
        return not (self._calls_fail or self._rest.traffic.banned)

    def _is_unbroken(self) -> bool:
        return time.monotonic() - self._beaten_at < _SILENCE_SECONDS and self._may_answer()

    async def _beat(self) -> None:
        if not self._is_unbroken():
            self._up.clear()
        began = time.monotonic()
        await self._note_alive(self._database.unsynced, set(self._up))
        recovered = False
        if self._may_answer():
            for shard in self.connected - self._up.keys():
                recovered |= await self._recover(shard)
        # A beat that was itself held up leaves a silence, which the next one gives back.
        self._beaten_at = began
        if recovered:
            for listener in self.listeners:
                listener()

    async def _recover(self, shard: int) -> bool:
        async with self._database.transaction() as queries:
            began = self._down_at.get(shard) or await uptime.last_alive(queries, shard) or 0
            now = self._clock.now()
            await lost_time.give_back(queries, shard, self._shards, began, now)
            if began and now - began >= _LONG_OUTAGE_SECONDS:
                wall = self._clock.wall()
                await uptime.note_outage(queries, shard, wall - (now - began), wall)
            await self._note_alive(queries, {shard})
        if shard not in self.connected:
            self._down_at[shard] = now
            return False
        self._down_at.pop(shard, None)
        self._up[shard] = now
        return True

    async def _note_alive(self, queries: Writes, shards: set[int]) -> None:
        now = self._clock.now()
        await uptime.note_alive(queries, shards, now, now - self._clock.wall())
