"""For each way of writing a message, how long it rests after failing."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from castillo_bot.host.clock import Clock


class Retries(NamedTuple):
    first: float
    longest: float
    # Once the game is over.
    tries: int


QUICK = Retries(0.2, 5, 120)
# Discord bans an address for many refusals. A press, or a permission given back, cuts these waits short.
SLOW = Retries(15, 600, 5)


class BackOff:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._failed: dict[Hashable, tuple[int, float]] = {}

    def free_at(self, way: Hashable) -> float:
        return self._failed.get(way, (0, -math.inf))[1]

    def after_failure(self, way: Hashable, retries: Retries) -> bool:
        """False if its tries are used up."""
        failures = 1 + self._failed.get(way, (0, 0))[0]
        self._failed[way] = (
            failures,
            self._clock.now() + min(retries.longest, retries.first * 2 ** min(failures - 1, 16)),
        )
        return failures < retries.tries

    def reset(self, way: Hashable) -> None:
        self._failed.pop(way, None)
