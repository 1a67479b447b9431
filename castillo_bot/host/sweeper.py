"""Looks through the store for work that no timer here knows of: after a restart, or left by another process."""

import asyncio
import logging
from collections.abc import Callable

from castillo_bot.store import games
from castillo_bot.store.database import StoreError

from .host import Host
from .timekeeper import Timekeeper

log = logging.getLogger(__name__)
_SHARED_SECONDS = 0.4
_ALONE_SECONDS = 5
# Overdue tables wake this far apart.
_WAKE_SPACING = 0.05
# For this many sweeps, whichever process made the change is presumed to be drawing it.
_UNDRAWN_SWEEPS = 8


class Sweeper:
    def __init__(self, host: Host, timekeeper: Timekeeper, *, shared: bool) -> None:
        """`shared` if other processes write to the same store."""
        self._host = host
        self._clock = host.clock
        self._timekeeper = timekeeper
        self._shared = shared
        self._period = _SHARED_SECONDS if shared else _ALONE_SECONDS
        self._hurry = asyncio.Event()
        # Told after each sweep which games nobody has finished drawing.
        self.listeners: list[Callable[[list[int]], None]] = []

    def hurry(self) -> None:
        self._hurry.set()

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
        now = self._clock.now()
        horizon = now + 2 * self._period
        given_up_by = now - _UNDRAWN_SWEEPS * self._period
        # Alone, a game that has just moved has its timer here. Fetching thousands of those would hold up every move.
        due_by = horizon if self._shared else now
        next_overdue = now
        undrawn = []
        for game in await games.waiting(self._host.database, due_by, given_up_by, horizon):
            if not self._host.hears(game.pool):
                continue
            if game.due is not None and game.due <= horizon and not self._timekeeper.knows(game.id, game.revision):
                self._timekeeper.wake(game.id, max(game.due, next_overdue))
                if game.due < now:
                    next_overdue += _WAKE_SPACING
            if game.undrawn and game.updated < given_up_by:
                undrawn.append(game.id)
        for listener in self.listeners:
            listener(undrawn)
