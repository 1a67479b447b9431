"""Processes take turns at a message, so that an older state from one never lands on a newer one from another."""

import secrets
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress

from castillo_bot.host.host import Host
from castillo_bot.host.table import SpotKey
from castillo_bot.store import pens
from castillo_bot.store.database import StoreError

from .outbox import Outbox

# An edit that takes longer is left behind, and drawn over if it lands after all.
HUNG_SECONDS = 8
# Short and renewed, so that an answer can outwait a process that was killed in mid-edit.
_LEASE_SECONDS, _RENEW_SECONDS = 0.75, 0.2
_FIRST_WAIT, _LONGEST_WAIT = 0.004, 0.05
_UNCONTESTED = nullcontext(True)


class Pens:
    def __init__(self, host: Host, *, shared: bool) -> None:
        self._host, self._clock, self._database, self._shared = host, host.clock, host.database, shared

    def holding(self, box: Outbox, key: SpotKey, patience: float = HUNG_SECONDS) -> AbstractAsyncContextManager[bool]:
        """Yields False if the wait was too long. Otherwise the box holds the newest version, to be written now."""
        return self._holding(box, key, patience) if self._shared else _UNCONTESTED

    @asynccontextmanager
    async def _holding(self, box: Outbox, key: SpotKey, patience: float) -> AsyncIterator[bool]:
        message, holder = _name(box, key), secrets.randbits(63)
        if not await self._take(message, holder, patience):
            yield False
            return
        renewing = self._host.tasks.spawn(self._renew(message, holder))
        try:
            box.catch_up(await self._host.tables.current(box.session.table.id))
            yield True
        except Exception:
            await self._give_back(message, holder)
            raise
        finally:
            renewing.cancel()
        # Not when cancelled: stopping must not wait for the database.
        await self._give_back(message, holder)

    async def _take(self, message: str, holder: int, patience: float) -> bool:
        deadline, wait = self._clock.now() + patience, _FIRST_WAIT
        while not await pens.take(self._database, message, holder, now := self._clock.now(), now + _LEASE_SECONDS):
            if now >= deadline:
                return False
            await self._clock.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)
        return True

    async def _renew(self, message: str, holder: int) -> None:
        hung_at = self._clock.now() + HUNG_SECONDS
        with suppress(StoreError):
            while self._clock.now() < hung_at:
                await self._clock.sleep(_RENEW_SECONDS)
                await pens.extend(self._database, message, holder, self._clock.now() + _LEASE_SECONDS)

    async def _give_back(self, message: str, holder: int) -> None:
        with suppress(StoreError):
            await pens.give_back(self._database, message, holder)


def _name(box: Outbox, key: SpotKey) -> str:
    """By seat, so that a row left by a crash names no person."""
    table, (place, owner) = box.session.table, key
    return f"{table.id}:{place}:{table.seat_of(owner)}"
