"""Every interaction comes in here: once, within the flood guard, and with one place that turns errors into replies."""

import logging
import secrets
from collections import OrderedDict
from collections.abc import Awaitable, Callable

from cachetools import LRUCache

from castillo_bot.host.host import Host
from castillo_bot.host.refusals import No, Refusal
from castillo_bot.screens.dialogs import refused
from castillo_bot.screens.screen import Screen
from castillo_bot.store.database import StoreError

from . import metrics
from .incoming import Incoming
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
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._guards: LRUCache[int, Throttle] = LRUCache(_REMEMBERED)

    def take(self, incoming: Incoming, handle: Callable[[Reply], Awaitable[object]]) -> None:
        if incoming.id not in self._seen:
            self._seen[incoming.id] = None
            if len(self._seen) > _REMEMBERED:
                self._seen.popitem(last=False)
            self._host.tasks.spawn(self._serve(incoming, handle))

    async def _serve(self, incoming: Incoming, handle: Callable[[Reply], Awaitable[object]]) -> None:
        reply = Reply(incoming, self._wire, self._host.clock)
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
