"""Folds SQLite's log into its file beside the moves. Left to SQLite, every move in line would wait for the disk."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress

from .database import StoreError

EVERY_WRITES = 400
CHECKPOINT = "PRAGMA wal_checkpoint(PASSIVE)"
# SQLite's own checkpoint is the safety net, for a few very large writes.
AUTOMATIC_PAGES = 8000


class Checkpoints:
    def __init__(self, uri: str, in_line: Callable[[str], Awaitable[object]]) -> None:
        """`in_line` runs a statement on the connection that makes the moves."""
        self._uri, self._in_line = uri, in_line
        self._writes = 0
        self._running: asyncio.Task[None] | None = None

    def note_write(self) -> None:
        self._writes += 1
        if self._writes >= EVERY_WRITES and (self._running is None or self._running.done()):
            self._writes, self._running = 0, asyncio.create_task(self._run())

    async def finish(self) -> None:
        if self._running:
            await asyncio.wait([self._running])

    async def _run(self) -> None:
        # A failure loses nothing: the log stays, and a move reports a full disk by itself.
        with suppress(sqlite3.Error, StoreError):
            await asyncio.to_thread(self._fold_most)
            # The log starts over only once all of it is folded in, which takes a moment with no write.
            await self._in_line(CHECKPOINT)

    def _fold_most(self) -> None:
        """The second pass takes what was written during the first."""
        with closing(sqlite3.connect(self._uri, uri=True)) as connection:
            for _ in range(2):
                connection.execute(CHECKPOINT).fetchall()
