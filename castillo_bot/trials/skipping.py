"""A clock that runs in real time and can jump ahead, for the demo and the tests."""

import asyncio
import time
from collections.abc import Callable

from castillo_bot.host.clock import Clock


class Timer:
    """It is among `timers` until it fires or is cancelled."""

    def __init__(self, timers: dict["Timer", None], when: float, callback: Callable[[], object]) -> None:
        self.when = when
        self._timers = timers
        self._callback = callback
        self._handle: asyncio.TimerHandle | None = None
        timers[self] = None

    def arm(self, now: float) -> None:
        if self._handle:
            self._handle.cancel()
        self._handle = asyncio.get_running_loop().call_later(max(0, self.when - now), self.fire)

    def cancel(self) -> None:
        self._timers.pop(self, None)
        if self._handle:
            self._handle.cancel()

    def fire(self) -> None:
        self.cancel()
        self._callback()


class SkippingClock(Clock):
    def __init__(self) -> None:
        self.ahead = 0.0
        self.timers: dict[Timer, None] = {}

    def now(self) -> float:
        return time.time() + self.ahead

    def wall(self) -> float:
        return self.now()

    def shift(self, seconds: float) -> None:
        self.skip(seconds)

    def call_at(self, when: float, callback: Callable[[], object]) -> Timer:
        timer = Timer(self.timers, when, callback)
        timer.arm(self.now())
        return timer

    def skip(self, seconds: float) -> None:
        self.ahead += seconds
        for timer in self.timers:
            timer.arm(self.now())
