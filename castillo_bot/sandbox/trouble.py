"""Making Discord slow, broken or strict, on purpose."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from .buckets import CHANNEL_BUCKET, TOKEN_BUCKET, Bucket, Buckets, BucketSize
from .wire import Json
from .world import Channel


@dataclass(frozen=True, slots=True)
class Call:
    # Such as "PATCH channels/123/messages/456", and the same with * for each id and token.
    path: str
    route: str
    body: Json

    @property
    def limited(self) -> bool:
        """Interaction callbacks and their webhooks are outside the global limit."""
        return " interactions/" not in self.route and " webhooks/" not in self.route

    @property
    def about_messages(self) -> bool:
        """As opposed to logging in and registering commands."""
        return not self.limited or "channels" in self.route

    @property
    def bucket(self) -> tuple[str, str]:
        """A token's calls share one, as do a channel's writes, and its new threads. Any other has its route's."""
        method, path = self.path.split(" ", 1)
        match path.split("/"):
            case ["webhooks", _, token, *_]:
                return "token", token
            case ["channels", channel, "messages"] | ["channels", channel, "messages", _] if method != "GET":
                return "channel", channel
            case ["channels", channel, *_, "threads"]:
                return "threads", channel
        return self.route, self.path


@dataclass(frozen=True, slots=True)
class Mishap:
    """What befalls one call: it waits, and then fails if there is a `status`."""

    status: int = 0
    code: int = 0
    # The call takes effect, and only its answer is the failure.
    after: bool = False
    delay: float = 0.0
    gate: asyncio.Event | None = None
    retry_after: float = 0.05
    is_global: bool = False
    # The failure is Cloudflare's and not Discord's: a page of HTML.
    banned: bool = False
    # The connection is closed, with no answer and no effect.
    hangs_up: bool = False
    # The call is the last that its bucket allows for this many seconds.
    spends: float = 0.0


# A part of a call's route or path ("callback", "PATCH channels", f"channels/{id}"), or a predicate.
Match = str | Callable[[Call], bool]


@dataclass(eq=False)
class Rule:
    match: Match
    mishap: Mishap
    # None for no end.
    times: int | None
    hits: int = 0

    def applies(self, call: Call) -> bool:
        if isinstance(self.match, str):
            return self.match in call.route or self.match in call.path
        return self.match(call)

    def lift(self) -> None:
        """Ends the rule, and lets the calls that it holds go on."""
        self.times = self.hits
        if self.mishap.gate:
            self.mishap.gate.set()


@dataclass
class Trouble:
    # Asked about every call that no rule claims.
    hook: Callable[[Call], Mishap | None] | None = None
    # Calls a second; Discord's is 50.
    global_limit: int | None = None
    _rules: list[Rule] = field(default_factory=list)
    _admitted: deque[float] = field(default_factory=deque)
    # Seconds that every REST call takes, all of them before its effect. The gateway has no delay.
    latency: float = 0.0
    # Whether tokens and channels have rate limits.
    buckets: bool = False
    token_bucket: BucketSize = TOKEN_BUCKET
    channel_bucket: BucketSize = CHANNEL_BUCKET
    # Whether an answer of type 7 keeps only the attachments that it lists or brings.
    drops_unlisted_attachments: bool = True
    _buckets: Buckets = field(default_factory=Buckets)
    _banned_until: float = 0.0
    # Whether a message over an hour old can no longer be edited through its channel (30046).
    old_edits_capped: bool = False
    # The sandbox's clock, for limits that are too long to wait out in real time.
    now: Callable[[], float] = time.time

    def fail_next(
        self, match: Match, status: int = 500, code: int = 0, *, times: int | None = 1, after: bool = False
    ) -> Rule:
        return self._add(Rule(match, Mishap(status, code, after), times))

    def delay_next(self, match: Match, seconds: float, *, times: int | None = 1) -> Rule:
        return self._add(Rule(match, Mishap(delay=seconds), times))

    def hold_next(self, match: Match, *, times: int | None = 1) -> Rule:
        """The call hangs, without effect, until the rule is lifted."""
        return self._add(Rule(match, Mishap(gate=asyncio.Event()), times))

    def hang_up_next(self, match: Match, times: int | None = 1) -> Rule:
        """The connection is closed with no answer and no effect, as a kept-alive one that had gone stale."""
        return self._add(Rule(match, Mishap(hangs_up=True), times))

    def spend_next(self, match: Match, seconds: float, *, times: int | None = 1) -> Rule:
        """The call succeeds with Remaining: 0, and its bucket answers 429 for `seconds`, even with `buckets` off."""
        return self._add(Rule(match, Mishap(spends=seconds), times))

    def limit_threads(self, channel: Channel, seconds: float) -> None:
        """Making a thread in this channel answers 429 until `seconds` have passed by the sandbox's clock."""
        bucket = self._buckets.begin(("threads", str(channel.id)), BucketSize(1, seconds), self.now)
        bucket.remaining = 0

    def ban(self, seconds: float) -> None:
        """Cloudflare answers every call with a 429, Retry-After and a page of HTML."""
        self._banned_until = time.monotonic() + seconds

    def randomly(
        self,
        seed: int,
        *,
        delay: float = 0.0,
        fail: float = 0.0,
        rate_limit: float = 0.0,
        longest_delay: float = 1.0,
        only: Callable[[Call], bool] = lambda call: call.about_messages,
    ) -> None:
        """Sets the hook. `delay`, `fail` and `rate_limit` are shares; half of the failures come after the effect."""
        rng = random.Random(seed)

        def draw(call: Call) -> Mishap | None:
            if not only(call):
                return None
            luck = rng.random()
            if luck < delay:
                return Mishap(delay=rng.uniform(0, longest_delay))
            if luck < delay + fail:
                return Mishap(rng.choice((500, 502, 503)), after=rng.random() < 0.5)
            return Mishap(429) if luck < delay + fail + rate_limit else None

        self.hook = draw

    def clear(self) -> None:
        """Ends every failure and refills the buckets. `latency` and what makes Discord strict stay."""
        self._banned_until = 0.0
        self._buckets.clear()
        for rule in self._rules:
            rule.lift()
        self._rules, self.hook, self.global_limit = [], None, None

    def befalls(self, call: Call) -> Mishap | None:
        if (ban_left := self._banned_until - time.monotonic()) > 0:
            return Mishap(429, retry_after=ban_left, banned=True)
        if self.global_limit and call.limited:
            now = time.monotonic()
            while self._admitted and self._admitted[0] <= now - 1:
                self._admitted.popleft()
            if len(self._admitted) >= self.global_limit:
                return Mishap(429, retry_after=self._admitted[0] + 1 - now, is_global=True)
            self._admitted.append(now)
        for rule in self._rules:
            if rule.hits != rule.times and rule.applies(call):
                rule.hits += 1
                return rule.mishap
        return self.hook(call) if self.hook else None

    def bucket_for(self, call: Call, mishap: Mishap | None) -> Bucket | None:
        """The bucket that the call draws on, if any limits it."""
        key = call.bucket
        size = {"token": self.token_bucket, "channel": self.channel_bucket}.get(key[0])
        if mishap and mishap.spends:
            bucket = self._buckets.begin(key, BucketSize(size[0] if size else 1, mishap.spends))
            bucket.remaining = 1
            return bucket
        if in_use := self._buckets.in_use(key):
            return in_use
        return self._buckets.begin(key, BucketSize(*size)) if size and self.buckets else None

    def spent_for(self, channel: int) -> float:
        """The seconds until that channel takes another write; 0 if it would now."""
        bucket = self._buckets.in_use(("channel", str(channel)))
        return bucket.reset_after if bucket and not bucket.remaining else 0

    def _add(self, rule: Rule) -> Rule:
        self._rules.append(rule)
        return rule
