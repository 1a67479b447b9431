"""SQLite in WAL mode, safe for several processes on one machine."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

import aiosqlite

from . import schema
from .checkpoints import Checkpoints
from .commits import Commits
from .database import Malformed, Queries, Result, Row, StoreError, Transaction, Writes, fetch_value
from .ruins import Ruins
from .sqlite_connection import BUSY_SECONDS, Locked, Statements, open_connection, patiently

_START_UP_TRIES = 5
_SCRUB_PAUSE = 0.02
_PRAGMAS = (
    "foreign_keys = ON",
    "secure_delete = ON",
    # Without it, a sync on macOS stops at the drive's own cache.
    "fullfsync = ON",
    # checkpoints.py says why.
    "wal_autocheckpoint = 0",
    # The log is cut short when it starts over, so its size says how full it is, and it keeps nothing erased.
    "journal_size_limit = 0",
)


class _Unsynced(NamedTuple):
    write: Callable[[str, Row], Awaitable[int]]

    async def execute(self, sql: str, *values: object) -> int:
        return await self.write(sql, values)


class Sqlite:
    """Reads have a connection of their own, so they wait for no sync, and see nothing before it is committed."""

    def __init__(
        self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, log: Path | None, ruins: Ruins
    ) -> None:
        self._writer, self._reader, self._ruins = writer, reader, ruins
        self._writing, self._reading = Statements(writer, ruins), Statements(reader, ruins)
        self._commits = Commits(writer, Checkpoints(writer, reader, log))
        self.unsynced: Writes = _Unsynced(partial(self._write, synced=False))
        # Whatever is waiting shares the next commit, so there is no queue to jump.
        self.urgent = self.unsynced

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Ready for games. Processes that start together meet here, and one may have to outwait another's migration."""
        tries_left = _START_UP_TRIES
        while True:
            try:
                return await cls._open_once(path)
            except Malformed as error:
                raise Malformed(f"{error}: run castillo rebuild") from error
            except Locked:
                tries_left -= 1
                if not tries_left:
                    raise

    @classmethod
    async def connect(cls, path: Path, *, create: bool = False, around_ruins: bool = False) -> Self:
        """Writes nothing to the file. With `around_ruins`, the rows on a ruined page are taken for absent."""
        try:
            path = _find(path, create=create)
            if _has_log(path):
                # A connection that may write folds the log into the file as it closes, even a newer release's.
                await (await _connect(path, "ro")).close()
            async with AsyncExitStack() as on_failure:
                writer = await _connect(path, "rw")
                on_failure.push_async_callback(writer.close)
                reader = await _connect(path, "rw")
                on_failure.pop_all()
        except OSError as error:
            raise StoreError(error.strerror or str(error)) from error
        except UnicodeEncodeError:
            raise StoreError("this system's locale cannot spell that name") from None
        return cls(writer, reader, _log_of(path), Ruins(_uri(path, "ro") if around_ruins else None))

    @classmethod
    async def in_memory(cls) -> Self:
        connection = await open_connection(":memory:")
        return cls(connection, connection, None, Ruins())

    @classmethod
    async def _open_once(cls, path: Path) -> Self:
        database = await cls.connect(path, create=True, around_ruins=True)
        try:
            await database.fetch("PRAGMA journal_mode = WAL")
            await database.migrate(schema.latest())
        except BaseException:
            await database.close()
            raise
        return database

    async def execute(self, sql: str, *values: object) -> int:
        return await self._write(sql, values, synced=True)

    async def execute_many(self, sql: str, rows: Iterable[Row]) -> None:
        async with self.transaction() as queries:
            await queries.execute_many(sql, rows)

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        return await self._around_ruins(lambda: self._reading.fetch(sql, *values))

    @asynccontextmanager
    async def transaction(self, begin: str = "BEGIN IMMEDIATE") -> AsyncIterator[Transaction]:
        try:
            async with self._commits.transaction(begin, time.monotonic()):
                yield self._writing
        except Malformed:
            await self._ruins.look_for_more()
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
            await schema.upgrade(queries, found, version)
            # Written even when unchanged, which proves that the file can be written.
            await queries.execute(f"PRAGMA user_version = {max(found, version)}")

    async def check(self) -> None:
        if (verdict := await fetch_value(self, "PRAGMA integrity_check(1)")) != "ok":
            raise Malformed(f"database disk image is malformed ({verdict.splitlines()[-1]})")
        async with self.transaction() as queries:
            await queries.execute("PRAGMA user_version = 0")
            await queries.execute("ROLLBACK")

    async def columns(self, table: str) -> list[str]:
        return [name for (name,) in await self.fetch("SELECT name FROM pragma_table_info(?) ORDER BY cid", table)]

    async def scrub(self) -> None:
        """Makes the log start over. If a backup is in the way, that is left to the first checkpoint after it."""
        give_up_at = time.monotonic() + BUSY_SECONDS
        with suppress(Locked):
            while time.monotonic() < give_up_at:
                before = await self._commits.fold()
                if before.whole:
                    # The smallest write there is. Unless the log starts over with it, it makes the log longer.
                    await self.migrate(0)
                    if (await self._commits.fold()).pages_in_log <= max(1, before.pages_in_log):
                        return
                await asyncio.sleep(_SCRUB_PAUSE)

    async def close(self) -> None:
        await self._commits.finish()
        await self._ruins.finish()
        await self._reader.close()
        await self._writer.close()

    async def _write(self, sql: str, values: Row, *, synced: bool) -> int:
        def send() -> Awaitable[int]:
            return self._commits.write(self._ruins.avoided(sql), values, synced=synced)

        return await self._around_ruins(lambda: patiently(send))

    async def _around_ruins(self, attempt: Callable[[], Awaitable[Result]]) -> Result:
        try:
            return await attempt()
        except Malformed:
            if not await self._ruins.look_for_more():
                raise
        return await attempt()


async def _connect(path: Path, mode: str) -> aiosqlite.Connection:
    connection = await open_connection(_uri(path, mode))
    try:
        statements = Statements(connection, Ruins())
        await _version(statements)
        for pragma in _PRAGMAS:
            await statements.fetch(f"PRAGMA {pragma}")
    except BaseException:
        await connection.close()
        raise
    return connection


def _uri(path: Path, mode: str) -> str:
    return f"{path.as_uri()}?mode={mode}"


def _log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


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
    return path.stat().st_size > 0 and _log_of(path).exists()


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
