"""SQLite in WAL mode, safe for several processes on one machine."""

import asyncio
import math
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Self

import aiosqlite

from . import schema
from .checkpoints import AUTOMATIC_PAGES, Checkpoints
from .database import Malformed, Queries, Result, Row, StoreError, Transaction, fetch_value, without_nul
from .salvage import salvage
from .sqlite_connection import BUSY_SECONDS, Locked, Statements, open_connection, patiently

_START_UP_TRIES = 5
_SCRUB_PAUSE = 0.02
_SALVAGE_EVERY = 60


class Sqlite:
    def __init__(self, connection: aiosqlite.Connection, uri: str) -> None:
        self._connection = connection
        self._statements = Statements(connection)
        self._checkpoints = Checkpoints(uri)
        self._turn, self._free = asyncio.Lock(), asyncio.Event()
        self._free.set()
        self._uri = uri
        self._may_salvage_at = math.inf
        self._salvaging: asyncio.Future[bool] | None = None
        # Spoilt bytes should damage their own game, and not fail every read that meets them.
        connection.text_factory = lambda data: without_nul(data.decode(errors="replace"))

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Ready for games. Processes that start together meet here, and one may have to outwait another's migration."""
        tries_left = _START_UP_TRIES
        while True:
            try:
                return await cls._open_once(path)
            except (Locked, Malformed):
                tries_left -= 1
                if not tries_left:
                    raise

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
        return cls(await open_connection(":memory:"), ":memory:")

    @classmethod
    async def _open_once(cls, path: Path) -> Self:
        database = await cls.connect(path, create=True)
        database.salvage_from(0)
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
        database = cls(await open_connection(uri), uri)
        try:
            await database.schema_version()
            for pragma in ("foreign_keys = ON", "secure_delete = ON"):
                await database.fetch(f"PRAGMA {pragma}")
        except BaseException:
            await database.close()
            raise
        return database

    async def execute(self, sql: str, *values: object) -> int:
        self._checkpoints.note_write()
        return (await self._between_transactions(lambda: self._connection.execute(sql, values))).rowcount

    async def execute_many(self, sql: str, rows: Iterable[Row]) -> None:
        async with self.transaction() as queries:
            await queries.execute_many(sql, rows)

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        return list(await self._between_transactions(lambda: self._connection.execute_fetchall(sql, values)))

    @asynccontextmanager
    async def transaction(self, begin: str = "BEGIN IMMEDIATE") -> AsyncIterator[Transaction]:
        asked_at = time.monotonic()
        self._checkpoints.note_write()
        async with self._alone():
            try:
                await patiently(lambda: self._connection.execute(begin), since=asked_at)
                yield self._statements
                await self._statements.execute("COMMIT")
            except BaseException as error:
                with suppress(sqlite3.Error):
                    await self._connection.rollback()
                if isinstance(error, Malformed):
                    await self._salvage_if_due()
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
        async with self._alone():
            try:
                await self._statements.execute("BEGIN IMMEDIATE")
                await self._statements.execute("PRAGMA user_version = 0")
            finally:
                await self._connection.rollback()

    async def salvage(self) -> bool:
        return await asyncio.to_thread(salvage, self._uri)

    async def scrub(self) -> None:
        await self._checkpoints.finish()
        give_up_at = time.monotonic() + BUSY_SECONDS
        # This one reports a lock in its first column, not as an error.
        while await fetch_value(self, "PRAGMA wal_checkpoint(TRUNCATE)"):
            if time.monotonic() >= give_up_at:
                return
            await asyncio.sleep(_SCRUB_PAUSE)

    async def close(self) -> None:
        await self._checkpoints.finish()
        await self._connection.close()

    async def _between_transactions(self, send: Callable[[], Awaitable[Result]]) -> Result:
        """These queue in the connection's thread, and none waits for the event loop to hear of the one before."""

        async def attempt() -> Result:
            await self._free.wait()
            return await send()

        try:
            return await patiently(attempt)
        except Malformed:
            if not await self._salvage_if_due():
                raise
            return await patiently(attempt)

    async def _salvage_if_due(self) -> bool:
        """All who meet the damage share one try."""
        if time.monotonic() >= self._may_salvage_at:
            self._may_salvage_at = math.inf
            self._salvaging = asyncio.ensure_future(self.salvage())
            self._salvaging.add_done_callback(lambda _: self.salvage_from(time.monotonic() + _SALVAGE_EVERY))
        return self._salvaging is not None and await asyncio.shield(self._salvaging)

    def salvage_from(self, moment: float) -> None:
        """From this time of the monotonic clock, meeting a ruined page sets off a salvage."""
        self._may_salvage_at = moment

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
