"""SQLite in WAL mode, safe for several processes on one machine."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Self

from . import schema
from .checkpoints import AUTOMATIC_PAGES, Checkpoints
from .database import Queries, Result, Row, StoreError, Transaction, Work, fetch_value, without_nul
from .sqlite_connection import LOCKED, Connection, Statements

_START_UP_TRIES = 5


class Sqlite:
    def __init__(self, connection: Connection, uri: str) -> None:
        self._connection = connection
        self._statements = Statements(connection)
        self._checkpoints = Checkpoints(uri)
        self._turn, self._free = asyncio.Lock(), asyncio.Event()
        self._free.set()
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
                if not tries_left or str(error) != LOCKED:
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
        return cls(await Connection.open(":memory:"), ":memory:")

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
        database = cls(await Connection.open(uri), uri)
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
        await self._free.wait()
        return await self._statements.execute(sql, *values, asked_at=asked_at)

    async def execute_many(self, sql: str, rows: Iterable[Row]) -> None:
        await self.atomically(lambda queries: queries.execute_many(sql, rows))

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        await self._free.wait()
        return await self._statements.fetch(sql, *values)

    async def atomically(self, work: Work[Result]) -> Result:
        asked_at = time.monotonic()
        self._checkpoints.note_write()
        await self._free.wait()
        return await self._statements.atomically(work, asked_at)

    @asynccontextmanager
    async def transaction(self, begin: str = "BEGIN IMMEDIATE") -> AsyncIterator[Transaction]:
        asked_at = time.monotonic()
        self._checkpoints.note_write()
        async with self._alone():
            try:
                await self._statements.execute(begin, asked_at=asked_at)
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
        async with self._alone():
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

    @asynccontextmanager
    async def _alone(self) -> AsyncIterator[None]:
        """There is one connection, so nobody else's statement may slip into an open transaction."""
        async with self._turn:
            self._free.clear()
            try:
                yield
            finally:
                self._free.set()
                # All that waited joins the connection's queue now, ahead of the next transaction.
                await asyncio.sleep(0)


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
