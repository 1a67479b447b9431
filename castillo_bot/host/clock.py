"""Time, injected so that no test has to sleep for a deadline."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """Seconds since the epoch, since deadlines outlive the process."""
        return time.time()

    def call_at(self, when: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(max(0, when - self.now()), callback)

    async def sleep(self, seconds: float, *, unless: asyncio.Event | None = None) -> None:
        over = unless or asyncio.Event()
        timer = self.call_at(self.now() + seconds, over.set)
        try:
            await over.wait()
        finally:
            timer.cancel()
