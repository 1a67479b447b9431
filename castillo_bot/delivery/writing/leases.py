"""Processes take turns at a message, so that an older state from one never lands on a newer one from another."""

import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass

from castillo_bot.host.clock import Clock
from castillo_bot.host.tasks import Tasks
from castillo_bot.store import leases
from castillo_bot.store.database import Database, StoreError

# Short and renewed, so that an answer can outwait a process that was killed in mid-edit.
_LEASE_SECONDS, _PULSE_SECONDS = 0.75, 0.2
_FIRST_WAIT, _LONGEST_WAIT, _PATIENCE = 0.004, 0.05, 4


@dataclass
class _Holder:
    """The leases of a process share one, so that one write renews them all however many they are."""

    id: int
    uses: int = 0
    # It takes no more leases, so its pulse soon stops and any that it could not release lapse.
    retired: bool = False


class Leases:
    def __init__(self, database: Database, clock: Clock, tasks: Tasks) -> None:
        self._database = database
        self._clock = clock
        self._tasks = tasks
        self._holder: _Holder | None = None

    @asynccontextmanager
    async def holding(self, message: str) -> AsyncIterator[bool]:
        """Yields False if the wait was too long."""
        with self._pulsing() as holder:
            if not await self._take(message, holder):
                yield False
                return
            try:
                yield True
            except Exception:
                await self._release(message, holder)
                raise
            # Not when cancelled: stopping must not wait for the database.
            await self._release(message, holder)

    @contextmanager
    def _pulsing(self) -> Iterator[_Holder]:
        """From before the lease is taken, as that write may wait for longer than the lease that it asks for."""
        if self._holder is None or self._holder.retired:
            self._holder = _Holder(secrets.randbits(63))
            self._tasks.spawn(self._pulse(self._holder))
        holder = self._holder
        holder.uses += 1
        try:
            yield holder
        except BaseException:
            holder.retired = True
            raise
        finally:
            holder.uses -= 1

    async def _pulse(self, holder: _Holder) -> None:
        has_pulsed = False
        await self._clock.sleep(_PULSE_SECONDS)
        while holder.uses:
            has_pulsed = True
            now = self._clock.now()
            with suppress(StoreError):
                await leases.keep_pulse(self._database.urgent, holder.id, now, now + _LEASE_SECONDS)
            await self._clock.sleep(_PULSE_SECONDS)
        holder.retired = True
        if has_pulsed:
            with suppress(StoreError):
                await leases.stop_pulse(self._database.urgent, holder.id)

    async def _take(self, message: str, holder: _Holder) -> bool:
        deadline, wait = self._clock.now() + _PATIENCE, _FIRST_WAIT
        while True:
            now = self._clock.now()
            if await leases.take(self._database.unsynced, message, holder.id, now, now + _LEASE_SECONDS):
                return True
            if now >= deadline:
                return False
            await self._clock.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)

    async def _release(self, message: str, holder: _Holder) -> None:
        try:
            await leases.release(self._database.unsynced, message, holder.id)
        except StoreError:
            holder.retired = True
