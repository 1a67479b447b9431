"""Making Discord slow, broken or strict, on purpose."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from .wire import Json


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

    def fail_next(
        self, match: Match, status: int = 500, code: int = 0, *, times: int | None = 1, after: bool = False
    ) -> Rule:
        return self._add(Rule(match, Mishap(status, code, after), times))

    def delay_next(self, match: Match, seconds: float, *, times: int | None = 1) -> Rule:
        return self._add(Rule(match, Mishap(delay=seconds), times))

    def hold_next(self, match: Match, *, times: int | None = 1) -> Rule:
        """The call hangs, without effect, until the rule is lifted."""
        return self._add(Rule(match, Mishap(gate=asyncio.Event()), times))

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
        for rule in self._rules:
            rule.lift()
        self._rules, self.hook, self.global_limit = [], None, None

    def befalls(self, call: Call) -> Mishap | None:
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

    def _add(self, rule: Rule) -> Rule:
        self._rules.append(rule)
        return rule
