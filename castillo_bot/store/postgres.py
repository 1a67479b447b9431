"""PostgreSQL through asyncpg, for processes on several machines."""

import itertools
import re
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import lru_cache
from typing import Any, Self

import asyncpg

from . import schema
from .database import Queries, Row, StoreError, fetch_value

_CONNECTIONS = 8
_TIMEOUT_SECONDS = 5
_MIGRATION_LOCK = int.from_bytes(b"castillo")
# asyncpg keeps a statement's plan, and one made while a table was empty would scan it for ever after.
_SESSION = {"application_name": "castillo", "lock_timeout": "2s", "enable_seqscan": "off"}


@lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)


@contextmanager
def _as_store_errors() -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise StoreError("PostgreSQL did not answer in time") from error
    except (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError) as error:
        # Later lines may quote a whole row.
        raise StoreError(str(error).partition("\n")[0] or type(error).__name__) from None


class _Statements:
    def __init__(self, source: Any) -> None:
        """`source` is a pool or one of its connections."""
        self._source = source

    async def execute(self, sql: str, *values: object) -> int:
        with _as_store_errors():
            count = (await self._source.execute(_numbered(sql), *values)).rpartition(" ")[2]
        return int(count) if count.isdigit() else 0

    async def execute_many(self, sql: str, rows: Iterable[Row]) -> None:
        with _as_store_errors():
            await self._source.executemany(_numbered(sql), [tuple(row) for row in rows])

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        with _as_store_errors():
            return [tuple(row) for row in await self._source.fetch(_numbered(sql), *values)]


async def _leave_as_it_is(connection: object) -> None:
    """Nothing here changes a session, so resetting one would only cost each statement a round trip."""


class Postgres(_Statements):
    @classmethod
    async def open(cls, url: str) -> Self:
        try:
            with _as_store_errors():
                pool = await asyncpg.create_pool(
                    url,
                    min_size=1,
                    max_size=_CONNECTIONS,
                    timeout=_TIMEOUT_SECONDS,
                    command_timeout=_TIMEOUT_SECONDS,
                    server_settings=_SESSION,
                    reset=_leave_as_it_is,
                )
        except ValueError:
            raise StoreError("the URL is not of the form postgresql://user:password@host:port/name") from None
        database = cls(pool)
        try:
            await database._migrate()
        except BaseException:
            await database.close()
            raise
        return database

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Queries]:
        with _as_store_errors():
            async with self._source.acquire(timeout=_TIMEOUT_SECONDS) as connection, connection.transaction():
                yield _Statements(connection)

    async def scrub(self) -> None:
        """Autovacuum reclaims deleted rows."""

    async def close(self) -> None:
        self._source.terminate()

    async def _migrate(self) -> None:
        async with self.transaction() as queries:
            await queries.fetch("SELECT pg_advisory_xact_lock(?)", _MIGRATION_LOCK)
            await queries.execute("CREATE TABLE IF NOT EXISTS schema_version (version BIGINT NOT NULL)")
            for statement in schema.pending(await fetch_value(queries, "SELECT version FROM schema_version") or 0):
                await queries.execute(statement)
            await queries.execute("DELETE FROM schema_version")
            await queries.execute("INSERT INTO schema_version VALUES (?)", len(schema.MIGRATIONS))
