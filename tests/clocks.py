"""Clocks that let a test pass a deadline without sleeping for it."""

import asyncio
import time

from castillo_bot.host.clock import Clock


class _Timer:
    def __init__(self, timers, when, callback):
        self.timers, self.when, self.callback, self.handle = timers, when, callback, None
        timers[self] = None

    def cancel(self):
        self.timers.pop(self, None)
        if self.handle:
            self.handle.cancel()

    def fire(self):
        self.cancel()
        self.callback()


class SkippingClock(Clock):
    """Runs in real time, and can jump ahead."""

    def __init__(self):
        self.ahead, self.timers, self.asleep = 0, {}, {}

    def now(self):
        return time.time() + self.ahead

    wall = now

    def call_at(self, when, callback):
        timer = _Timer(self.timers, when, callback)
        self._arm(timer)
        return timer

    async def sleep(self, seconds, *, unless=None):
        task, over = asyncio.current_task(), unless or asyncio.Event()
        self.asleep[task] = over
        try:
            await super().sleep(seconds, unless=over)
        finally:
            del self.asleep[task]

    def is_asleep(self, task):
        return task in self.asleep and not self.asleep[task].is_set()

    def skip(self, seconds):
        self.ahead += seconds
        for timer in self.timers:
            timer.handle.cancel()
            self._arm(timer)

    def _arm(self, timer):
        timer.handle = asyncio.get_running_loop().call_later(max(0, timer.when - self.now()), timer.fire)


class ManualClock(Clock):
    """Stands still until it is moved."""

    def __init__(self, now=1_800_000_000.0):
        self.time, self.timers = now, {}

    def now(self):
        return self.time

    wall = now

    def call_at(self, when, callback):
        return _Timer(self.timers, when, callback)

    async def advance(self, seconds, settle):
        """Fires each timer at its own time, and awaits `settle()` after each."""
        end = self.time + seconds
        await settle()
        while due := [timer for timer in self.timers if timer.when <= end]:
            timer = min(due, key=lambda each: each.when)
            self.time = max(self.time, timer.when)
            timer.fire()
            await settle()
        self.time = end
