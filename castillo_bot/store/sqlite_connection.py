"""Statements on one SQLite connection, which all run in its own thread."""

import math
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import closing
from typing import Any, Self, cast

import aiosqlite

from .database import BATCH_ROWS, Result, Row, StoreError, Work

# How long a write waits for another process's lock before the move is refused.
_BUSY_SECONDS = 1.2
LOCKED = "database is locked"
_FAILURES = (sqlite3.Error, OverflowError, UnicodeEncodeError)


class Connection(aiosqlite.Connection):
    _locked_out_at = -math.inf

    @classmethod
    async def open(cls, uri: str) -> Self:
        try:
            # When aiosqlite's own attempt fails, its thread may outlive the event loop and print a traceback.
            opened = sqlite3.connect(
                uri, timeout=_BUSY_SECONDS, uri=True, isolation_level=None, check_same_thread=False
            )
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error
        connection = cls(lambda: opened, BATCH_ROWS)
        await connection
        return connection

    def write(self, sql: str, values: Row, asked_at: float) -> Awaitable[int]:
        return self._in_thread(self._write, sql, values, asked_at)

    def transact(self, work: Work[Result], asked_at: float) -> Awaitable[Result]:
        return self._in_thread(self._transact, work, asked_at)

    def _in_thread(self, function: Callable[..., Result], *arguments: Any) -> Awaitable[Result]:
        return self._execute(function, *arguments)  # type: ignore[no-untyped-call]

    def _write(self, sql: str, values: Row, asked_at: float) -> int:
        """One that has waited its share in line does not then wait for the same lock."""
        if self._locked_out_at > asked_at + 1.5 * _BUSY_SECONDS:
            raise sqlite3.OperationalError(LOCKED)
        try:
            return self._conn.execute(sql, values).rowcount
        except sqlite3.OperationalError as error:
            if str(error) == LOCKED:
                self._locked_out_at = time.monotonic()
            raise

    def _transact(self, work: Work[Result], asked_at: float) -> Result:
        """Every move waits while a transaction is open, so it makes no trip to the event loop between statements."""
        self._write("BEGIN IMMEDIATE", (), asked_at)
        with self._conn, closing(work(_AtOnce(self._conn))) as steps:
            try:
                steps.send(None)
            except StopIteration as finished:
                return cast(Result, finished.value)
            raise RuntimeError("a transaction waited for something other than its own statements")


class _AtOnce:
    """For work that is in the connection's thread already. None of these ever suspends."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def execute(self, sql: str, *values: object) -> int:
        return self._connection.execute(sql, values).rowcount

    async def execute_many(self, sql: str, rows: Iterable[Row]) -> None:
        self._connection.executemany(sql, rows)

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        return self._connection.execute(sql, values).fetchall()


class Statements:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def execute(self, sql: str, *values: object, asked_at: float = math.inf) -> int:
        return await _or_store_error(self._connection.write(sql, values, asked_at))

    async def execute_many(self, sql: str, rows: Iterable[Row]) -> None:
        await _or_store_error(self._connection.executemany(sql, list(rows)))

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        return list(await _or_store_error(self._connection.execute_fetchall(sql, values)))

    async def batches(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        cursor = await _or_store_error(self._connection.execute(sql))
        while rows := list(await _or_store_error(cursor.fetchmany(BATCH_ROWS))):
            yield rows

    async def atomically(self, work: Work[Result], asked_at: float) -> Result:
        return await _or_store_error(self._connection.transact(work, asked_at))


async def _or_store_error(call: Awaitable[Result]) -> Result:
    try:
        return await call
    except _FAILURES as error:
        raise StoreError(str(error)) from error
