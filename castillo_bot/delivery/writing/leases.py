"""Processes take turns at a message, so that an older state from one never lands on a newer one from another."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from castillo_bot.host.clock import Clock
from castillo_bot.host.tasks import Tasks
from castillo_bot.store import leases
from castillo_bot.store.database import Database, StoreError

# Short and renewed, so that an answer can outwait a process that was killed in mid-edit.
_LEASE_SECONDS, _RENEW_SECONDS = 0.75, 0.2
_FIRST_WAIT, _LONGEST_WAIT, _PATIENCE = 0.004, 0.05, 4


class Leases:
    def __init__(self, database: Database, clock: Clock, tasks: Tasks) -> None:
        self._database = database.unsynced
        self._clock = clock
        self._tasks = tasks

    @asynccontextmanager
    async def holding(self, message: str) -> AsyncIterator[bool]:
        """Yields False if the wait was too long."""
        holder = secrets.randbits(63)
        if not await self._take(message, holder):
            yield False
            return
        renewing = self._tasks.spawn(self._renew(message, holder))
        try:
            yield True
        except Exception:
            await self._release(message, holder)
            raise
        finally:
            renewing.cancel()
        # Not when cancelled: stopping must not wait for the database.
        await self._release(message, holder)

    async def _take(self, message: str, holder: int) -> bool:
        deadline, wait = self._clock.now() + _PATIENCE, _FIRST_WAIT
        while not await leases.take(self._database, message, holder, now := self._clock.now(), now + _LEASE_SECONDS):
            if now >= deadline:
                return False
            await self._clock.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)
        return True

    async def _renew(self, message: str, holder: int) -> None:
        with suppress(StoreError):
            while True:
                await self._clock.sleep(_RENEW_SECONDS)
                await leases.extend(self._database, message, holder, self._clock.now() + _LEASE_SECONDS)

    async def _release(self, message: str, holder: int) -> None:
        with suppress(StoreError):
            await leases.release(self._database, message, holder)
