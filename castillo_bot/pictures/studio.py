"""Pictures as PNG bytes: cached, and drawn off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from castillo_bot.pictures.specs import Picture

CACHE_BYTES = 16_000_000


def _draw(picture: Picture) -> bytes:
    # Imported here so that Pillow and resvg load in the worker, and only in a process that draws.
    from castillo_bot.pictures.render import render

    return render(picture)


class Studio:
    def __init__(self, cache_bytes: int = CACHE_BYTES) -> None:
        self._drawn: LRUCache[Picture, bytes] = LRUCache(cache_bytes, getsizeof=len)
        self._drawing: dict[Picture, asyncio.Future[bytes]] = {}
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="pictures")

    async def png(self, picture: Picture) -> bytes:
        if (drawn := self._drawn.get(picture)) is not None:
            return drawn
        if (job := self._drawing.get(picture)) is None:
            job = self._drawing[picture] = asyncio.get_running_loop().run_in_executor(self._worker, _draw, picture)
            job.add_done_callback(lambda done: self._keep(picture, done))
        # One waiter giving up must not cancel the drawing for the others.
        return await asyncio.shield(job)

    def _keep(self, picture: Picture, job: asyncio.Future[bytes]) -> None:
        del self._drawing[picture]
        if not job.cancelled() and job.exception() is None and len(job.result()) <= self._drawn.maxsize:
            self._drawn[picture] = job.result()

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)
