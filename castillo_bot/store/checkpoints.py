"""Folds SQLite's log into its file beside the moves. Left to SQLite, every move in line would wait for the disk."""

import asyncio
import sqlite3
from contextlib import closing, suppress

EVERY_WRITES = 400
# With no lull in the writes the log never starts over, until SQLite's own checkpoint finishes the job at this size.
AUTOMATIC_PAGES = 32_000


class Checkpoints:
    def __init__(self, uri: str) -> None:
        self._uri, self._writes = uri, 0
        self._running: asyncio.Task[None] | None = None

    def note_write(self) -> None:
        self._writes += 1
        if self._writes >= EVERY_WRITES and (self._running is None or self._running.done()):
            self._writes, self._running = 0, asyncio.create_task(asyncio.to_thread(self._fold))

    async def finish(self) -> None:
        if self._running:
            await asyncio.wait([self._running])

    def _fold(self) -> None:
        # A failure loses nothing: the log stays, and a move reports a full disk by itself.
        with suppress(sqlite3.Error), closing(sqlite3.connect(self._uri, uri=True)) as connection:
            # The second pass takes what was written during the first.
            for _ in range(2):
                connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
