"""Time, injected so that no test has to sleep for a deadline."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self) -> None:
        self._epoch = time.time() - time.monotonic()

    def now(self) -> float:
        """Seconds since the epoch, as deadlines outlive the process; but steady, even if the system's is stepped."""
        return time.monotonic() + self._epoch

    def wall(self) -> float:
        """The system's clock, for dates that people read."""
        return time.time()

    def as_wall(self, moment: float) -> int:
        """A time of `now`'s as a Unix time. The gap is rounded first, so that it is the same at each asking."""
        return round(moment + round(self.wall() - self.now()))

    def shift(self, seconds: float) -> None:
        """Only before any timer is set."""
        self._epoch += seconds

    def call_at(self, when: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(max(0, when - self.now()), callback)

    async def sleep(self, seconds: float, *, unless: asyncio.Event | None = None) -> None:
        over = unless or asyncio.Event()
        timer = self.call_at(self.now() + seconds, over.set)
        try:
            await over.wait()
        finally:
            timer.cancel()
