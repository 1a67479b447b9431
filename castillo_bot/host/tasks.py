"""Background work that is kept alive, logged when it fails, and stopped together."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from typing import Any, TypeVar

log = logging.getLogger(__name__)
Result = TypeVar("Result")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._stopped = False

    def __iter__(self) -> Iterator[asyncio.Task[Any]]:
        return iter(self._running)

    def spawn(self, work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
        self.adopt(task := asyncio.create_task(work))
        return task

    def adopt(self, task: asyncio.Task[Any] | None) -> None:
        if task:
            self._running.add(task)
            task.add_done_callback(self._done)
            if self._stopped:
                task.cancel()

    async def stop(self, grace_seconds: float = 0) -> None:
        """Lets the work, and whatever it spawns, run for the grace; then cancels what is left."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + grace_seconds
        while self._running and loop.time() < deadline:
            await asyncio.wait(self._running, timeout=deadline - loop.time())
        self._stopped = True
        for task in self._running:
            task.cancel()
        while self._running:
            await asyncio.wait(self._running)

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)
