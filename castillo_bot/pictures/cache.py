"""Pictures as PNG bytes, drawn off the event loop and cached."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from castillo_bot.pictures.specs import Picture, Podium

CACHE_BYTES = 12_000_000


def _draw(picture: Picture) -> bytes:
    # Imported here so that Pillow and resvg load in the worker, and only in a process that draws.
    from castillo_bot.pictures.render import png

    return png(picture)


class PictureCache:
    def __init__(self, cache_bytes: int = CACHE_BYTES) -> None:
        self._drawn: LRUCache[Picture, bytes] = LRUCache(cache_bytes, getsizeof=len)
        self._drawing: dict[Picture, asyncio.Future[bytes]] = {}
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="pictures")

    async def png(self, picture: Picture) -> bytes:
        try:
            return self._drawn[picture]
        except KeyError:
            job = self._drawing.get(picture)
        if job is None:
            job = self._drawing[picture] = asyncio.get_running_loop().run_in_executor(self._worker, _draw, picture)
            job.add_done_callback(lambda done: self._keep(picture, done))
        # One waiter giving up must not cancel the drawing for the others.
        return await asyncio.shield(job)

    def _keep(self, picture: Picture, job: asyncio.Future[bytes]) -> None:
        del self._drawing[picture]
        # No podium comes twice, so it would only push others out.
        if isinstance(picture, Podium) or job.cancelled() or job.exception():
            return
        if len(job.result()) <= self._drawn.maxsize:
            self._drawn[picture] = job.result()

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)
