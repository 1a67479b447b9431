"""What Discord's answers say about when the next call may be made, and our own pace under its global limit."""

import logging
import math
from dataclasses import dataclass, field
from typing import Literal, Self

from cachetools import TTLCache

from castillo_bot.host.clock import Clock

from .throttle import Throttle

log = logging.getLogger(__name__)
# Of the limit: the steady rate and the burst, which together stay under it in any one second.
_STEADY, _BURST = 0.8, 0.16
_FAILING_AFTER, _FORGOTTEN_AFTER = 10, 60
_RIVAL_WARNING_SECONDS = 600


@dataclass(frozen=True, slots=True)
class Bucket:
    """The calls that share a rate limit. Discord keeps one for each route and its channel or token."""

    route: Literal["messages", "threads", "channel", "dms", "own user", "token"]
    # Out of the repr, which must not show a token.
    owner: int | str = field(default=0, repr=False)

    @classmethod
    def messages(cls, channel: int) -> Self:
        return cls("messages", channel)

    @classmethod
    def threads(cls, channel: int) -> Self:
        """Making threads in that channel."""
        return cls("threads", channel)

    @classmethod
    def channel(cls, channel: int) -> Self:
        """Reading or renaming the channel itself."""
        return cls("channel", channel)

    @classmethod
    def dms(cls) -> Self:
        """Opening a DM with anyone."""
        return cls("dms")

    @classmethod
    def own_user(cls) -> Self:
        return cls("own user")

    @classmethod
    def token(cls, token: str) -> Self:
        return cls("token", token)


class Traffic:
    """When calls may be made, and whether Discord is serving them."""

    def __init__(self, clock: Clock, calls_a_second: float) -> None:
        self._clock = clock
        interval = 1 / (_STEADY * calls_a_second) if calls_a_second else 0
        self._pace = Throttle(interval, max(1, int(_BURST * calls_a_second)))
        self._spent: TTLCache[Bucket, float] = TTLCache(50_000, 3600)
        self._banned_until = self._limited_until = self._failed_at = self._rival_seen_at = -math.inf
        self._unanswered_since, self._under_way = math.inf, 0

    @property
    def banned(self) -> bool:
        return self._clock.now() < self._banned_until

    def free_at(self, bucket: Bucket) -> float:
        global_limit = -math.inf if bucket.route == "token" else self._limited_until
        return max(self._banned_until, global_limit, self._spent.get(bucket, -math.inf))

    def spent_for(self, bucket: Bucket) -> float:
        """The seconds until this bucket takes another call, leaving aside the global limit and a ban."""
        return max(0, self._spent.get(bucket, -math.inf) - self._clock.now())

    def reserve_turn(self) -> float:
        """When one more call may be made under the global limit."""
        now = self._clock.now()
        return now + self._pace.reserve(now)

    def take_spare_turn(self, bucket: Bucket) -> bool:
        """For a call that can be done without: False if it would have to wait."""
        now = self._clock.now()
        return self.free_at(bucket) <= now and self._pace.allow(now)

    async def take_turn(self, bucket: Bucket) -> None:
        if (wait := max(self.reserve_turn(), self.free_at(bucket)) - self._clock.now()) > 0:
            await self._clock.sleep(wait)

    def note_spent(self, bucket: Bucket, seconds: float, *, globally: bool = False) -> None:
        if globally:
            self._limited_until = self._clock.now() + seconds
        else:
            self._spent[bucket] = self._clock.now() + seconds

    def note_ban(self, seconds: float) -> None:
        if not self.banned:
            log.warning("Cloudflare has banned this address for %d s. No call is made, and every game waits", seconds)
        self._banned_until = self._clock.now() + seconds

    def note_rival(self) -> None:
        """An interaction had been answered before our first try."""
        if (now := self._clock.now()) - self._rival_seen_at > _RIVAL_WARNING_SECONDS:
            self._rival_seen_at = now
            log.warning(
                "Another copy of the bot is running with this token: it answered first (40060), and players will see "
                "lost games and double replies. Stop the other copy, or reset the token if you cannot find it. "
                "Processes that are meant to run together need one database and different shard_ids"
            )

    def note_sent(self) -> None:
        if not self._is_waiting():
            self._unanswered_since = self._clock.now()
        self._under_way += 1

    def note_outcome(self, *, served: bool) -> None:
        """A refusal is served too: Discord is there."""
        self._under_way -= 1
        if served:
            self._unanswered_since, self._failed_at = math.inf, -math.inf
        else:
            self._failed_at = self._clock.now()
            self._unanswered_since = min(self._unanswered_since, self._failed_at)

    @property
    def failing_since(self) -> float | None:
        """The time since which no call has been served, once that has lasted too long to be chance."""
        if self._is_waiting() and self._clock.now() - self._unanswered_since > _FAILING_AFTER:
            return self._unanswered_since
        return None

    def trouble(self) -> str | None:
        """What keeps calls from being served, in words for the operator."""
        now = self._clock.now()
        if self.banned:
            return f"Cloudflare has banned this address for {math.ceil(self._banned_until - now)} s more (429)"
        if (since := self.failing_since) is not None:
            return f"calls to Discord have been failing for {int(now - since)} s"
        return None

    def _is_waiting(self) -> bool:
        recent = self._under_way or self._clock.now() - self._failed_at < _FORGOTTEN_AFTER
        return bool(recent) and self._unanswered_since < math.inf
