"""Pictures as PNG bytes. Their parts are drawn and compressed off the event loop, and cached."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from castillo_bot.pictures.bitmap import Packed, png
from castillo_bot.pictures.layout import Part, parts_of
from castillo_bot.pictures.specs import Picture, Podium

CACHE_BYTES = 16_000_000


def _draw(part: Part) -> Packed:
    # Imported here so that Pillow and resvg load in the worker, and only in a process that draws.
    from castillo_bot.pictures.render import render

    return render(part)


class Studio:
    def __init__(self, cache_bytes: int = CACHE_BYTES) -> None:
        self._drawn: LRUCache[Part, Packed] = LRUCache(cache_bytes, getsizeof=lambda packed: packed.memory)
        self._drawing: dict[Part, asyncio.Future[Packed]] = {}
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="pictures")

    async def png(self, picture: Picture) -> bytes:
        return png([await self._packed(part) for part in parts_of(picture)])

    async def _packed(self, part: Part) -> Packed:
        try:
            return self._drawn[part]
        except KeyError:
            job = self._drawing.get(part)
        if job is None:
            job = self._drawing[part] = asyncio.get_running_loop().run_in_executor(self._worker, _draw, part)
            job.add_done_callback(lambda done: self._keep(part, done))
        # One waiter giving up must not cancel the drawing for the others.
        return await asyncio.shield(job)

    def _keep(self, part: Part, job: asyncio.Future[Packed]) -> None:
        del self._drawing[part]
        # No podium comes twice, so it would only push cards out.
        if isinstance(part, Podium) or job.cancelled() or job.exception():
            return
        if job.result().memory <= self._drawn.maxsize:
            self._drawn[part] = job.result()

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)
