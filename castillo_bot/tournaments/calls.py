"""A tournament's calls to Discord: within the rate limits, and never waiting for long."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import TypeVar

from cachetools import TTLCache

from castillo_bot.discord_api.failures import CallFailed, Failure
from castillo_bot.discord_api.traffic import Traffic
from castillo_bot.host.clock import Clock

log = logging.getLogger(__name__)
Result = TypeVar("Result")
_HUNG_SECONDS = 10
# Discord bans an address for many refusals.
_AFTER_FAILING, _AFTER_REFUSAL = 1, 15
# These have a remedy, which is tried at once.
_MENDED = (Failure.MESSAGE_GONE, Failure.UNEDITABLE, Failure.CHANNEL_GONE, Failure.UPLOADS_LIMITED)


class NotNow(Exception):
    """The call is worth making again on a later visit."""


class Calls:
    def __init__(self, traffic: Traffic, clock: Clock) -> None:
        self._traffic, self._clock = traffic, clock
        self._resting: TTLCache[str, float] = TTLCache(10_000, _AFTER_REFUSAL)

    async def make(self, purpose: str, bucket: Hashable, call: Callable[[], Awaitable[Result]]) -> Result:
        """Raises `CallFailed` only for a refusal. After any failure, calls for that purpose rest a while."""
        if max(self._resting.get(purpose, 0), self._traffic.free_at(bucket)) > self._clock.now():
            raise NotNow
        await self._traffic.take_turn()
        try:
            return await asyncio.wait_for(call(), _HUNG_SECONDS)
        except TimeoutError:
            raise NotNow from None
        except CallFailed as error:
            level = logging.ERROR if error.failure is Failure.REJECTED else logging.INFO
            log.log(level, "%s failed with %s", purpose, error)
            if error.failure is Failure.PASSING:
                self._resting[purpose] = self._clock.now() + _AFTER_FAILING
                raise NotNow from None
            if error.failure not in _MENDED:
                self._resting[purpose] = self._clock.now() + _AFTER_REFUSAL
            raise
