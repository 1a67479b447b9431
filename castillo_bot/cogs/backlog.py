"""Work that can wait for the presses being answered, since only those have a deadline."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable

from castillo_bot.host.tasks import Tasks

# A turn of the event loop that is this quick had nothing else to do.
_IDLE_TURN_SECONDS = 0.0001
# A loop that is never idle still serves a game every so many turns.
_MOST_TURNS = 10


class Backlog:
    """Serves games in the order in which they were added. One that is waiting already keeps its place."""

    def __init__(self, tasks: Tasks, serve: Callable[[int], object]) -> None:
        self._tasks, self._serve = tasks, serve
        self._waiting: OrderedDict[int, None] = OrderedDict()
        self._draining = False

    def add(self, game: int) -> None:
        self._waiting[game] = None
        self._drain_soon()

    def _drain_soon(self) -> None:
        if self._waiting and not self._draining:
            self._draining = True
            self._tasks.spawn(self._drain())

    async def _drain(self) -> None:
        try:
            while self._waiting:
                await _idle_turn()
                self._serve(self._waiting.popitem(last=False)[0])
        finally:
            # If one game failed, the others still get their turn.
            self._draining = False
            self._drain_soon()


async def _idle_turn() -> None:
    for _ in range(_MOST_TURNS):
        began = time.perf_counter()
        await asyncio.sleep(0)
        if time.perf_counter() - began < _IDLE_TURN_SECONDS:
            return
