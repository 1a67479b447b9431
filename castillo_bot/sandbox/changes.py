"""Waiting for something to become true, without polling."""

import asyncio
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

T = TypeVar("T")


class Changes:
    def __init__(self) -> None:
        self._waiting: dict[Hashable, set[asyncio.Event]] = {}

    def notify(self, place: Hashable = None) -> None:
        for key in (place, None):
            for event in self._waiting.get(key, ()):
                event.set()

    async def until(
        self, condition: Callable[[], T | None], seconds: float | None, places: Iterable[Hashable] = ()
    ) -> T:
        """Naming the `places` that matter keeps thousands of waiters from waking at every change."""
        event, keys = asyncio.Event(), set(places) or {None}
        for key in keys:
            self._waiting.setdefault(key, set()).add(event)
        try:
            async with asyncio.timeout(seconds):
                while not (result := condition()):
                    event.clear()
                    await event.wait()
                return result
        except TimeoutError:
            if result := condition():
                return result
            raise TimeoutError(f"still not true after {seconds:g} s") from None
        finally:
            for key in keys:
                self._waiting[key].discard(event)
                if not self._waiting[key]:
                    del self._waiting[key]
