"""SQLite in WAL mode, safe for several processes on one machine."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Self

import aiosqlite

from . import schema
from .database import Queries, Row, StoreError, fetch_value

# How long a write waits for another process's lock before the move is refused.
_BUSY_SECONDS = 1.2
_START_UP_TRIES = 5


class _Statements:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def execute(self, sql: str, *values: object) -> int:
        try:
            return (await self._connection.execute(sql, values)).rowcount
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def execute_many(self, sql: str, rows: Iterable[Row]) -> None:
        try:
            await self._connection.executemany(sql, list(rows))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        try:
            return list(await self._connection.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error


class Sqlite:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._statements = _Statements(connection)
        # There is one connection, so nobody else's statement may slip into an open transaction.
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        try:
            _create_privately(path)
            database = cls(await aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS))
        except OSError as error:
            raise StoreError(error.strerror or str(error)) from error
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error
        try:
            await database._prepare_patiently()
        except BaseException:
            await database.close()
            raise
        return database

    async def execute(self, sql: str, *values: object) -> int:
        async with self._turn:
            return await self._statements.execute(sql, *values)

    async def execute_many(self, sql: str, rows: Iterable[Row]) -> None:
        async with self.transaction() as queries:
            await queries.execute_many(sql, rows)

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        async with self._turn:
            return await self._statements.fetch(sql, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Queries]:
        async with self._turn:
            try:
                await self._statements.execute("BEGIN IMMEDIATE")
                yield self._statements
                await self._statements.execute("COMMIT")
            except BaseException:
                with suppress(sqlite3.Error):
                    await self._connection.rollback()
                raise

    async def scrub(self) -> None:
        await self.fetch("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        await self._connection.close()

    async def _prepare_patiently(self) -> None:
        """Processes that start together meet here, and the switch to WAL does not wait for locks by itself."""
        for tries_left in reversed(range(_START_UP_TRIES)):
            try:
                await self._prepare()
                return
            except StoreError as error:
                if not tries_left or "locked" not in str(error):
                    raise
                await asyncio.sleep(0.1)

    async def _prepare(self) -> None:
        # Asked before any pragma that writes, so that a newer database stays untouched.
        schema.pending(await fetch_value(self, "PRAGMA user_version"))
        for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON", "secure_delete = ON"):
            await self.fetch(f"PRAGMA {pragma}")
        async with self.transaction() as queries:
            for statement in schema.pending(await fetch_value(queries, "PRAGMA user_version")):
                await queries.execute(statement)
            # Written even when unchanged, which proves that the file can be written.
            await queries.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")


def _create_privately(path: Path) -> None:
    """Hands are in there. An existing file is not opened, since closing it would drop this process's locks."""
    if path.is_dir():
        raise StoreError("it is a folder, not a file")
    if not path.parent.is_dir():
        raise StoreError(f"there is no folder {path.parent}")
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
