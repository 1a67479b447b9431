"""Clocks that let a test pass a deadline without sleeping for it."""

import asyncio

from castillo_bot.host.clock import Clock
from castillo_bot.trials import skipping


class SkippingClock(skipping.SkippingClock):
    """It also knows which tasks are asleep on it."""

    def __init__(self):
        super().__init__()
        self.asleep = {}

    async def sleep(self, seconds, *, unless=None):
        task, over = asyncio.current_task(), unless or asyncio.Event()
        self.asleep[task] = over
        try:
            await super().sleep(seconds, unless=over)
        finally:
            del self.asleep[task]

    def is_asleep(self, task):
        return task in self.asleep and not self.asleep[task].is_set()


class ManualClock(Clock):
    """Stands still until it is moved."""

    def __init__(self, now=1_800_000_000.0):
        self.time, self.timers = now, {}

    def now(self):
        return self.time

    wall = now

    def call_at(self, when, callback):
        return skipping.Timer(self.timers, when, callback)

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
