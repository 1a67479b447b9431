"""PostgreSQL through asyncpg, for processes on several machines."""

import asyncio
import itertools
import math
import re
import ssl
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import lru_cache, partial
from typing import Any, Self

import asyncpg

from . import layout, schema
from .database import BATCH_ROWS, Queries, Result, Row, StoreError, Transaction, Unconfirmed, fetch_value, without_nul
from .postgres_url import read_url

# One more is kept for urgent writes.
CONNECTIONS = 7
_TIMEOUT_SECONDS = 5
# A press outwaits a restart this long. Later in the same outage, presses are refused at once.
_OUTAGE_SECONDS, _RETRY_SECONDS = 5, 0.1
_MIGRATION_SECONDS = 3600
_MIGRATION_LOCK = int.from_bytes(b"castillo")
_SESSION = {
    "application_name": "castillo",
    "lock_timeout": "2s",
    # A machine that vanishes in mid-transaction must not keep its games locked.
    "idle_in_transaction_session_timeout": "60s",
    "default_transaction_isolation": "read committed",
    # asyncpg keeps a statement's plan, and one made while a table was empty would scan it for ever after.
    "enable_seqscan": "off",
    # The above makes the few real scans look dear enough to compile.
    "jit": "off",
}
# SQLSTATE: connection errors, a server starting or stopping, too many clients, and a deadlock's victim.
_PASSING_STATES = ("08", "57P01", "57P02", "57P03", "53300", "40P01")
_LOST_IN_A_WRITE = "the connection to PostgreSQL was lost during a write"


class _Passing(StoreError):
    """It may work on another connection, or in a moment."""


class _Silent(StoreError):
    """Not worth waiting for twice."""


@lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)


def _storable(values: Iterable[object]) -> list[object]:
    return [without_nul(value) if isinstance(value, str) else value for value in values]


@contextmanager
def _as_store_errors(connection: Any = None) -> Iterator[None]:
    try:
        yield
    except TimeoutError:
        # Otherwise the pool would go on to wait for the silent server to cancel the statement.
        _discard(connection)
        raise _Silent("PostgreSQL did not answer in time") from None
    except OSError as error:
        _discard(connection)
        raise _Passing(f"PostgreSQL cannot be reached ({type(error).__name__})") from None
    except asyncpg.DataError:
        # Its text quotes the value.
        raise StoreError("PostgreSQL cannot hold one of the values") from None
    except asyncpg.PostgresError as error:
        passing = (error.sqlstate or "").startswith(_PASSING_STATES)
        # Later lines may quote a whole row.
        raise (_Passing if passing else StoreError)(str(error).partition("\n")[0]) from None
    except (asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        _discard(connection)
        raise _Passing(f"the connection to PostgreSQL was lost ({type(error).__name__})") from None


@contextmanager
def _blaming_the_url() -> Iterator[None]:
    """For the first connection. The driver's own texts may quote any part of the URL, so few are passed on."""
    try:
        yield
    except (asyncpg.UndefinedObjectError, asyncpg.CantChangeRuntimeParamError) as error:
        raise StoreError(f"{str(error).splitlines()[0]}: remove it from the URL") from None
    except ssl.SSLError as error:
        cause = getattr(error, "verify_message", None) or error.reason
        raise StoreError(f"the encrypted connection failed ({cause}): check sslmode and sslrootcert") from None
    except ConnectionError as error:
        if "rejected SSL" not in str(error):
            raise
        raise StoreError("the server offers no encryption, which sslmode demands") from None
    except (ValueError, IndexError, OverflowError) as error:
        if "root certificate" in str(error):
            raise StoreError("that sslmode needs sslrootcert in the URL: a file, or the word system") from None
        if named := re.search(r"sslmode|sslnegotiation|target_session_attrs|gsslib", str(error)):
            raise StoreError(f"the URL's {named[0]} has a value that the driver does not know") from None
        raise StoreError("the URL is not of the form postgresql://user:password@host:port/name") from None


def _discard(connection: Any) -> None:
    # One that has closed by itself is back in the pool already.
    with suppress(asyncpg.InterfaceError):
        if connection is not None:
            connection.terminate()


class _Statements:
    def __init__(self, connection: Any) -> None:
        self.connection = connection
        self.seconds: float = _TIMEOUT_SECONDS

    async def execute(self, sql: str, *values: object) -> int:
        with _as_store_errors(self.connection):
            status = await self.connection.execute(_numbered(sql), *_storable(values), timeout=self.seconds)
        count = status.rpartition(" ")[2]
        return int(count) if count.isdigit() else 0

    async def execute_many(self, sql: str, rows: Iterable[Row]) -> None:
        with _as_store_errors(self.connection):
            await self.connection.executemany(_numbered(sql), list(map(_storable, rows)), timeout=self.seconds)

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        with _as_store_errors(self.connection):
            return list(
                map(tuple, await self.connection.fetch(_numbered(sql), *_storable(values), timeout=self.seconds))
            )

    async def batches(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        await self.execute(f"DECLARE batches NO SCROLL CURSOR FOR {sql}")
        # The comment keeps the driver from reusing what it learnt of another query's columns.
        while rows := await self.fetch(f"FETCH {BATCH_ROWS} FROM batches /* {sql} */"):
            yield rows
        await self.execute("CLOSE batches")


async def _leave_as_it_is(connection: object) -> None:
    """Nothing here changes a session, so resetting one would only cost each statement a round trip."""


class Postgres:
    def __init__(self, pool: Any, connect_seconds: float, urgent: "Postgres | None" = None) -> None:
        self._pool, self._connect_seconds = pool, connect_seconds
        self.urgent = urgent or self
        self._failing_since = math.inf

    @classmethod
    async def connect(cls, url: str) -> Self:
        """Writes nothing."""
        target = read_url(url)
        seconds = target.connect_seconds or _TIMEOUT_SECONDS
        # With a floor above 0, asyncpg would reconnect by itself in an outage, and log a traceback for each try.
        new_pool = partial(
            asyncpg.create_pool,
            target.url,
            ssl=target.tls,
            min_size=0,
            timeout=seconds,
            server_settings=_SESSION,
            reset=_leave_as_it_is,
        )
        pool = await new_pool(max_size=CONNECTIONS)
        database = cls(pool, seconds, urgent=cls(await new_pool(max_size=1), seconds))
        try:
            with _as_store_errors(), _blaming_the_url():
                await pool.release(await pool.acquire())
            await database.schema_version()
            if (encoding := await fetch_value(database, "SHOW server_encoding")) not in ("UTF8", "SQL_ASCII"):
                raise StoreError(f"its encoding, {encoding}, cannot hold emoji: create it with ENCODING 'UTF8'")
        except BaseException:
            await database.close()
            raise
        return database

    @property
    def unsynced(self) -> Self:
        """The server shares its syncs among all writers by itself."""
        return self

    async def execute(self, sql: str, *values: object) -> int:
        sendings = 0

        def send(statements: _Statements) -> Awaitable[int]:
            nonlocal sendings
            sendings += 1
            return statements.execute(sql, *values)

        changed = await self._alone(send)
        if sendings > 1 and not changed:
            # The caller would conclude that another write got there first, when it may have been this one.
            raise Unconfirmed(_LOST_IN_A_WRITE)
        return changed

    async def execute_many(self, sql: str, rows: Iterable[Row]) -> None:
        kept = list(rows)
        await self._alone(lambda statements: statements.execute_many(sql, kept))

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        return await self._alone(lambda statements: statements.fetch(sql, *values))

    @asynccontextmanager
    async def transaction(self, begin: str = "BEGIN") -> AsyncIterator[_Statements]:
        statements, _ = await self._first(lambda statements: statements.execute(begin))
        try:
            yield statements
            try:
                await statements.execute("COMMIT")
            except _Passing:
                raise Unconfirmed(_LOST_IN_A_WRITE) from None
        except Exception:
            with suppress(StoreError):
                await statements.execute("ROLLBACK")
            raise
        except BaseException:
            _discard(statements.connection)
            raise
        finally:
            await self._release(statements)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Transaction]:
        async with self.transaction("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY") as queries:
            yield queries

    async def schema_version(self) -> int:
        return await _version(self)

    async def migrate(self, version: int) -> None:
        async with self.transaction() as queries:
            await _migrate(queries, version)

    async def check(self) -> None:
        async with self.transaction() as queries:
            await queries.execute("SAVEPOINT rehearsal")
            version = await _version(queries) or schema.latest()
            await _migrate(queries, version)
            for table in await layout.expected(version):
                await queries.execute(f"DELETE FROM {table} WHERE 1 = 0")
            await queries.execute("ROLLBACK TO rehearsal")

    async def columns(self, table: str) -> list[str]:
        rows = await self.fetch(
            "SELECT column_name FROM information_schema.columns "
            "WHERE table_schema = current_schema() AND table_name = ? ORDER BY ordinal_position",
            table,
        )
        return [name for (name,) in rows]

    async def scrub(self) -> None:
        """Autovacuum reclaims deleted rows."""

    async def close(self) -> None:
        self._pool.terminate()
        if self.urgent is not self:
            await self.urgent.close()

    async def _alone(self, send: Callable[[_Statements], Awaitable[Result]]) -> Result:
        statements, result = await self._first(send)
        await self._release(statements)
        return result

    async def _first(self, send: Callable[[_Statements], Awaitable[Result]]) -> tuple[_Statements, Result]:
        """Takes a connection and sends its first statement, through stale connections and a short outage."""
        began, pause = time.monotonic(), 0.0
        while True:
            try:
                sent = await self._try(send)
            except _Passing:
                self._failing_since = min(self._failing_since, began)
                if self._pool.is_closing() or (pause and time.monotonic() - self._failing_since > _OUTAGE_SECONDS):
                    raise
                await asyncio.sleep(pause)
                pause = _RETRY_SECONDS
            else:
                self._failing_since = math.inf
                return sent

    async def _try(self, send: Callable[[_Statements], Awaitable[Result]]) -> tuple[_Statements, Result]:
        with _as_store_errors():
            statements = _Statements(await self._pool.acquire(timeout=self._connect_seconds))
        try:
            return statements, await send(statements)
        except BaseException as error:
            if not isinstance(error, Exception):
                _discard(statements.connection)
            elif isinstance(error, _Passing | _Silent) and not self._pool.is_closing():
                # If one connection is stale, so are the others.
                await self._pool.expire_connections()
            await self._release(statements)
            raise

    async def _release(self, statements: _Statements) -> None:
        """What was committed stays so, whatever becomes of its connection."""
        with suppress(StoreError), _as_store_errors():
            await self._pool.release(statements.connection)


async def _version(queries: Queries) -> int:
    # Not to_regclass: its cache may not yet show a table made while this transaction waited for the lock.
    if not await queries.fetch(
        "SELECT 1 FROM pg_tables WHERE tablename = 'schema_version' AND schemaname = current_schema()"
    ):
        return 0
    version = int(await fetch_value(queries, "SELECT version FROM schema_version") or 0)
    schema.refuse_newer(version)
    return version


async def _migrate(queries: _Statements, version: int) -> None:
    queries.seconds = _MIGRATION_SECONDS
    await queries.execute("SET LOCAL lock_timeout = 0")
    await queries.fetch("SELECT pg_advisory_xact_lock(?)", _MIGRATION_LOCK)
    found = await _version(queries)
    if not found:
        await queries.execute("CREATE TABLE schema_version AS SELECT 0::BIGINT AS version")
    await schema.upgrade(queries, found, version)
    # Written even when unchanged, which proves that the database can be written.
    await queries.execute("UPDATE schema_version SET version = ?", max(found, version))
