"""Every interaction comes in here: once, within the flood guard, and with one place that turns errors into replies."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable

import discord
from cachetools import FIFOCache, LRUCache

from castillo_bot.host.host import Host
from castillo_bot.host.refusals import No, Refusal
from castillo_bot.screens.dialogs import refused
from castillo_bot.screens.screen import Screen
from castillo_bot.store.database import StoreError

from . import metrics
from .reply import Reply
from .throttle import Throttle
from .wire import Wire

log = logging.getLogger(__name__)
PRESSES_A_SECOND, PRESS_BURST = 4, 20
_REMEMBERED = 20_000
_OUTCOMES = {outcome: metrics.INTERACTIONS.labels(outcome) for outcome in ("done", "refused", "unsaved", "fault")}


class Desk:
    def __init__(self, host: Host, wire: Wire) -> None:
        self._host, self._wire = host, wire
        self._seen: FIFOCache[int, None] = FIFOCache(_REMEMBERED)
        self._guards: LRUCache[int, Throttle] = LRUCache(_REMEMBERED)

    async def serve(self, interaction: discord.Interaction, handle: Callable[[Reply], Awaitable[object]]) -> None:
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None
        if task := asyncio.current_task():
            self._host.tasks.adopt(task)
        reply = Reply(interaction, self._wire, self._host.clock)
        try:
            _OUTCOMES[await self._outcome(reply, handle)].inc()
            await reply.acknowledge()
        finally:
            reply.abandon()

    async def _outcome(self, reply: Reply, handle: Callable[[Reply], Awaitable[object]]) -> str:
        try:
            self._guard(reply.user)
            await handle(reply)
        except Refusal as refusal:
            await reply.privately(refused(reply.t, refusal))
            return "refused"
        except StoreError as error:
            log.warning("channel=%d a request was not saved: %s", reply.channel, error)
            await reply.privately(Screen(reply.t("store-failed")))
            return "unsaved"
        except Exception:
            reference = secrets.token_hex(4)
            log.exception("channel=%d reference=%s a request failed", reply.channel, reference)
            await reply.privately(Screen(reply.t("apology", reference=reference)))
            return "fault"
        return "done"

    def _guard(self, user: int) -> None:
        if not (pace := self._host.timing.pace):
            return
        guard = self._guards.get(user) or self._guards.setdefault(user, Throttle(pace / PRESSES_A_SECOND, PRESS_BURST))
        if not guard.allow(self._host.clock.now()):
            raise Refusal(No.TOO_FAST)
