"""How many shards there are, where they connect, and when each may log in."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

import discord

from castillo_bot.discord_api.failures import CALL_ERRORS
from castillo_bot.discord_api.retries import AFTER_FAILURE, BackOff
from castillo_bot.host.clock import Clock
from castillo_bot.settings import Settings
from castillo_bot.store import leases
from castillo_bot.store.database import Database, StoreError

from . import login

log = logging.getLogger(__name__)
# Discord takes one login from each bucket in five seconds; the rest is for the way there.
LOGIN_SECONDS = 5.2
_ASKING_TRIES = 5
# discord.py gives a connection 180 s to log in.
_POLL_SECONDS, _PATIENCE = 0.25, 150


class Advice(NamedTuple):
    shards: int
    concurrency: int = 1
    logins_a_day: int = 1000
    logins_left: int = 1000
    seconds_to_refill: float = 0


async def ask_discord(client: discord.Client, settings: Settings, clock: Clock) -> Advice:
    """The settings go before what Discord advises. Left to itself, discord.py would ignore `gateway_url`."""
    back_off = BackOff()
    while True:
        try:
            shards, url, limit = await client.http.get_bot_gateway()
            break
        except (*CALL_ERRORS, discord.GatewayNotFound) as error:
            if settings.shard_count:
                return Advice(settings.shard_count)
            pause = back_off.fail(AFTER_FAILURE, clock.now())
            if back_off.failures == _ASKING_TRIES:
                raise login.unreachable(settings.rest_url, error) from None
            await clock.sleep(pause)
    if settings.gateway_url == Settings().gateway_url:
        login.point_gateway_at(url)
    concurrency = max(1, limit.get("max_concurrency", 1))
    return Advice(
        settings.shard_count or shards, concurrency, limit["total"], limit["remaining"], limit["reset_after"] / 1000
    )


async def spare_logins(advice: Advice, shards: int, clock: Clock) -> None:
    """Discord resets the token of a bot that uses up its logins, so a crash loop spreads out those that are left."""
    if advice.logins_left < advice.logins_a_day / 2:
        seconds = advice.seconds_to_refill * min(1, 2 * shards / max(advice.logins_left, 1))
        log.warning("Only %d of today's logins are left, so this one waits %d s", advice.logins_left, seconds)
        await clock.sleep(seconds)


class LoginQueue:
    """Shards whose numbers are equal modulo `concurrency` take turns, in this process and through `shared`."""

    def __init__(self, clock: Clock, shared: Database | None) -> None:
        self.concurrency = 1
        self._clock, self._shared = clock, shared
        self._lines: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._last: dict[int, float] = {}

    async def wait_turn(self, shard: int) -> None:
        bucket = shard % self.concurrency
        async with self._lines[bucket]:
            if bucket in self._last:
                await self._clock.sleep(self._last[bucket] + LOGIN_SECONDS - self._clock.now())
            # At worst, Discord refuses a login that comes too soon, and discord.py makes it again.
            with suppress(StoreError):
                await self._outwait_other_processes(bucket, shard)
            self._last[bucket] = self._clock.now()

    async def _outwait_other_processes(self, bucket: int, shard: int) -> None:
        give_up_at = self._clock.now() + _PATIENCE
        while self._shared and (now := self._clock.now()) < give_up_at:
            if await leases.take(self._shared, f"login:{bucket}", shard, now, now + LOGIN_SECONDS):
                return
            await self._clock.sleep(_POLL_SECONDS)
