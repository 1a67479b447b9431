"""A few workers of one priority, and the jobs that wait for them."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

from .fair_queue import FairQueue
from .priority import Priority
from .worker import Result, Worker


class _Waiting(NamedTuple):
    job: Callable[[], Any]
    outcome: asyncio.Future[Any]


class Pool:
    def __init__(self, size: int, priority: Priority) -> None:
        self._workers = [Worker(priority) for _ in range(size)]
        # The last one used is used next, so another process starts only when jobs overlap.
        self._idle = list(self._workers)
        self._waiting = FairQueue[_Waiting]()
        # Each only waits on a worker's pipe.
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="thinker")
        self._closed = False

    def start(self) -> None:
        """Has the next job's process started, and does not wait for it."""
        if self._idle and not self._closed:
            self._threads.submit(self._idle[-1].start)

    async def run(self, job: Callable[[], Result], *, table: int, group: int) -> Result:
        """The job and its result must be picklable. Once the pool is closed, it is cancelled."""
        if self._closed:
            raise asyncio.CancelledError
        outcome: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.add(_Waiting(job, outcome), table=table, group=group)
        self._hand_out()
        return await outcome

    def close(self) -> None:
        self._closed = True
        while self._waiting:
            self._waiting.take().outcome.cancel()
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def _hand_out(self) -> None:
        while self._idle and self._waiting:
            job, outcome = self._waiting.take()
            if outcome.cancelled():
                continue
            worker = self._idle.pop()
            running = outcome.get_loop().run_in_executor(self._threads, worker.run, job)
            running.add_done_callback(partial(self._finish, worker, outcome))

    def _finish(self, worker: Worker, outcome: asyncio.Future[Any], running: asyncio.Future[Any]) -> None:
        """A worker is busy until its job ends, even if whoever asked for it has stopped waiting."""
        self._idle.append(worker)
        self._hand_out()
        error = None if running.cancelled() else running.exception()
        if self._closed or outcome.cancelled():
            outcome.cancel()
        elif error:
            outcome.set_exception(error)
        else:
            outcome.set_result(running.result())
