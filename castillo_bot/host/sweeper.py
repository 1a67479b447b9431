"""Looks through the store for work that no timer here knows of: after a restart, or left by another process."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from castillo_bot.store import games
from castillo_bot.store.database import StoreError

from .host import Host
from .timekeeper import Timekeeper

log = logging.getLogger(__name__)
_SHARED_SECONDS, _ALONE_SECONDS = 0.4, 5
# Overdue tables wake this far apart, and those with stale messages are mended further apart still.
_WAKE_SPACING, _MEND_SPACING = 0.05, 0.2
# For this many sweeps, whichever process made the change is presumed to be drawing it.
_UNDRAWN_SWEEPS = 8


class Sweeper:
    def __init__(
        self,
        host: Host,
        timekeeper: Timekeeper,
        mend: Callable[[int], Awaitable[bool]],
        *,
        shared: bool,
    ) -> None:
        """`mend` redraws a game's messages, and says False if they were being seen to already."""
        self._host, self._clock, self._timekeeper = host, host.clock, timekeeper
        self._mend = mend
        self._shared, self._period = shared, _SHARED_SECONDS if shared else _ALONE_SECONDS
        self._to_mend: dict[int, None] = {}
        self._mending = False
        self._hurry = asyncio.Event()
        host.uptime.on_recovery = lambda: self._hurry.set()

    async def run(self) -> None:
        while True:
            self._hurry = asyncio.Event()
            try:
                await self.sweep()
            except StoreError as error:
                log.debug("A sweep waits for the database: %s", error)
            except Exception:
                log.exception("A sweep failed")
            await self._clock.sleep(self._period, unless=self._hurry)

    async def sweep(self) -> None:
        now = next_overdue = self._clock.now()
        horizon = now + 2 * self._period
        given_up_by = now - _UNDRAWN_SWEEPS * self._period
        # Alone, a game that has just moved has its timer here. Fetching thousands of those would hold up every move.
        due_by = horizon if self._shared else now
        for game in await games.waiting(self._host.database, due_by, given_up_by, horizon):
            if not self._host.uptime.is_up(game.guild):
                continue
            if game.due is not None and game.due <= horizon and not self._timekeeper.knows(game.id, game.revision):
                self._timekeeper.wake(game.id, max(game.due, next_overdue))
                next_overdue += _WAKE_SPACING * (game.due < now)
            if game.undrawn and game.updated < given_up_by:
                self._to_mend[game.id] = None
        if self._to_mend and not self._mending:
            self._mending = True
            self._host.tasks.spawn(self._mend_all())

    async def _mend_all(self) -> None:
        try:
            while self._to_mend:
                game = next(iter(self._to_mend))
                del self._to_mend[game]
                if await self._mend(game):
                    await self._clock.sleep(_MEND_SPACING)
        finally:
            self._mending = False
