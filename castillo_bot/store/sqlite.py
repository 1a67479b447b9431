"""SQLite in WAL mode, safe for several processes on one machine."""

import asyncio
import math
import sqlite3
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Self

import aiosqlite

from . import schema
from .checkpoints import AUTOMATIC_PAGES, Checkpoints
from .database import BATCH_ROWS, Queries, Row, StoreError, Transaction, fetch_value, without_nul

# How long a write waits for another process's lock before the move is refused.
_BUSY_SECONDS = 1.2
_START_UP_TRIES = 5
_LOCKED = "database is locked"
_FAILURES = (sqlite3.Error, OverflowError, UnicodeEncodeError)


class _Statements:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self.locked_out_at = -math.inf

    async def execute(self, sql: str, *values: object) -> int:
        try:
            return (await self._connection.execute(sql, values)).rowcount
        except _FAILURES as error:
            raise self._failure(error) from error

    async def execute_many(self, sql: str, rows: Iterable[Row]) -> None:
        try:
            await self._connection.executemany(sql, list(rows))
        except _FAILURES as error:
            raise self._failure(error) from error

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        try:
            return list(await self._connection.execute_fetchall(sql, values))
        except _FAILURES as error:
            raise self._failure(error) from error

    async def batches(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        try:
            cursor = await self._connection.execute(sql)
            while rows := list(await cursor.fetchmany(BATCH_ROWS)):
                yield rows
        except _FAILURES as error:
            raise self._failure(error) from error

    def _failure(self, error: Exception) -> StoreError:
        if str(error) == _LOCKED:
            self.locked_out_at = time.monotonic()
        return StoreError(str(error))


class Sqlite:
    def __init__(self, connection: aiosqlite.Connection, uri: str) -> None:
        self._connection = connection
        self._statements = _Statements(connection)
        self._checkpoints = Checkpoints(uri, self.fetch)
        # There is one connection, so nobody else's statement may slip into an open transaction.
        self._turn = asyncio.Lock()
        # One statement runs while the next stands ready, or the thread would idle through each turn of a busy loop.
        self._in_line = asyncio.Semaphore(2)
        # Spoilt bytes should damage their own game, and not fail every read that meets them.
        connection.text_factory = lambda data: without_nul(data.decode(errors="replace"))

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Ready for games. Processes that start together meet here, and the switch to WAL waits for no lock."""
        tries_left = _START_UP_TRIES
        while True:
            try:
                return await cls._open_once(path)
            except StoreError as error:
                tries_left -= 1
                if not tries_left or str(error) != _LOCKED:
                    raise
            await asyncio.sleep(0.1)

    @classmethod
    async def connect(cls, path: Path, *, create: bool = False) -> Self:
        """Writes nothing to the file."""
        try:
            path = _find(path, create=create)
            if _has_log(path):
                # A connection that may write folds the log into the file as it closes, even a newer release's.
                await (await cls._connect(path, "ro")).close()
            return await cls._connect(path, "rw")
        except OSError as error:
            raise StoreError(error.strerror or str(error)) from error
        except UnicodeEncodeError:
            raise StoreError("this system's locale cannot spell that name") from None

    @classmethod
    async def in_memory(cls) -> Self:
        return cls(await aiosqlite.connect(":memory:", isolation_level=None), ":memory:")

    @classmethod
    async def _open_once(cls, path: Path) -> Self:
        database = await cls.connect(path, create=True)
        try:
            for pragma in ("journal_mode = WAL", "synchronous = NORMAL", f"wal_autocheckpoint = {AUTOMATIC_PAGES}"):
                await database.fetch(f"PRAGMA {pragma}")
            await database.migrate(schema.latest())
        except BaseException:
            await database.close()
            raise
        return database

    @classmethod
    async def _connect(cls, path: Path, mode: str) -> Self:
        uri = f"{path.as_uri()}?mode={mode}"
        try:
            # When aiosqlite's own attempt fails, its thread may outlive the event loop and print a traceback.
            opened = sqlite3.connect(
                uri, timeout=_BUSY_SECONDS, uri=True, isolation_level=None, check_same_thread=False
            )
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error
        database = cls(await aiosqlite.Connection(lambda: opened, BATCH_ROWS), uri)
        try:
            await database.schema_version()
            for pragma in ("foreign_keys = ON", "secure_delete = ON"):
                await database.fetch(f"PRAGMA {pragma}")
        except BaseException:
            await database.close()
            raise
        return database

    async def execute(self, sql: str, *values: object) -> int:
        asked_at = time.monotonic()
        self._checkpoints.note_write()
        async with self._in_line:
            async with self._turn:
                self._refuse_if_locked_out(asked_at)
            # Nothing yields before this joins the connection's own queue, so it is ahead of any transaction.
            return await self._statements.execute(sql, *values)

    async def execute_many(self, sql: str, rows: Iterable[Row]) -> None:
        async with self.transaction() as queries:
            await queries.execute_many(sql, rows)

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        async with self._in_line:
            async with self._turn:
                pass
            return await self._statements.fetch(sql, *values)

    @asynccontextmanager
    async def transaction(self, begin: str = "BEGIN IMMEDIATE") -> AsyncIterator[Transaction]:
        asked_at = time.monotonic()
        self._checkpoints.note_write()
        async with self._turn:
            self._refuse_if_locked_out(asked_at)
            try:
                await self._statements.execute(begin)
                yield self._statements
                await self._statements.execute("COMMIT")
            except BaseException:
                with suppress(sqlite3.Error):
                    await self._connection.rollback()
                raise

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Transaction]:
        async with self.transaction("BEGIN") as queries:
            yield queries

    async def schema_version(self) -> int:
        return await _version(self)

    async def migrate(self, version: int) -> None:
        async with self.transaction() as queries:
            found = await _version(queries)
            for statement in schema.pending(found, version):
                await queries.execute(statement)
            # Written even when unchanged, which proves that the file can be written.
            await queries.execute(f"PRAGMA user_version = {max(found, version)}")

    async def check(self) -> None:
        if (verdict := await fetch_value(self, "PRAGMA integrity_check(1)")) != "ok":
            raise StoreError(f"database disk image is malformed ({verdict.splitlines()[-1]})")
        async with self._turn:
            try:
                await self._statements.execute("BEGIN IMMEDIATE")
                await self._statements.execute("PRAGMA user_version = 0")
            finally:
                await self._connection.rollback()

    async def scrub(self) -> None:
        await self._checkpoints.finish()
        await self.fetch("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        await self._checkpoints.finish()
        await self._connection.close()

    def _refuse_if_locked_out(self, asked_at: float) -> None:
        """A write that has waited its share in the queue does not then wait for the same lock itself."""
        if self._statements.locked_out_at > asked_at + 1.5 * _BUSY_SECONDS:
            raise StoreError(_LOCKED)


async def _version(queries: Queries) -> int:
    ((version, objects, ours),) = await queries.fetch(
        "SELECT user_version, (SELECT COUNT(*) FROM sqlite_master), "
        "(SELECT COUNT(*) FROM sqlite_master WHERE name = 'games') FROM pragma_user_version"
    )
    schema.refuse_newer(version)
    if (version or objects) and not (version > 0 and ours):
        raise StoreError("it is another program's database")
    return int(version)


def _has_log(path: Path) -> bool:
    return path.stat().st_size > 0 and Path(f"{path}-wal").exists()


def _find(path: Path, *, create: bool) -> Path:
    """A new file is private, for hands are in there. An old one is not opened: closing it would drop our locks."""
    if path.is_dir():
        raise StoreError("it is a folder, not a file")
    if not path.parent.is_dir():
        raise StoreError(f"there is no folder {path.parent}")
    if create:
        with suppress(FileExistsError):
            path.resolve().touch(mode=0o600, exist_ok=False)
    elif not path.exists():
        raise StoreError("there is no such file")
    return path.resolve()
