"""The little that the store asks of a database. SQL is written once, with `?` for its parameters."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, NamedTuple, Protocol, TypeVar

Row = Sequence[Any]
Result = TypeVar("Result")
Line = TypeVar("Line", bound=NamedTuple)
BATCH_ROWS = 200


class StoreError(Exception):
    """The database could not be read or written. The message names the cause and holds no password."""


class Malformed(StoreError):
    """A page of the file is ruined."""


class Unconfirmed(StoreError):
    """The answer to a write was lost, so only a read can tell whether it was made."""


class Writes(Protocol):
    async def execute(self, sql: str, *values: object) -> int:
        """Returns the number of rows changed."""


class Queries(Writes, Protocol):
    async def execute_many(self, sql: str, rows: Iterable[Row]) -> None: ...

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]: ...


class Transaction(Queries, Protocol):
    def batches(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        """For more rows than should be in memory at once."""


class Database(Queries, Protocol):
    """A write is on the disk when it returns, and nobody reads it sooner.

    A statement outside a transaction is sent again if the connection is lost, so a repeat must be harmless.
    """

    @property
    def unsynced(self) -> Writes:
        """For bookkeeping that can be worked out again: a power cut may take it, so it need not wait for the disk."""

    @property
    def urgent(self) -> Writes:
        """Unsynced, and does not queue for a connection behind the games. For a few small writes a second."""

    def transaction(self) -> AbstractAsyncContextManager[Transaction]:
        """Inside it, use only what it yields. Write a server, then games by id, then profiles, then ratings."""

    def snapshot(self) -> AbstractAsyncContextManager[Transaction]:
        """Reads the database as it stood at one moment, and holds up no other process."""

    async def schema_version(self) -> int:
        """0 for a blank database."""

    async def migrate(self, version: int) -> None: ...

    async def check(self) -> None:
        """Raises unless the database is sound and can be written. Changes nothing."""

    async def columns(self, table: str) -> list[str]:
        """Those that the table really has; none if it is missing."""

    async def scrub(self) -> None:
        """Drops what copies of deleted data the database lets us drop."""

    async def close(self) -> None: ...


def without_nul(text: str) -> str:
    """PostgreSQL cannot hold one, and both databases must give back the same."""
    return text.replace("\0", "\N{REPLACEMENT CHARACTER}")


def sound_rows(kind: type[Line], rows: Iterable[Row]) -> list[Line]:
    """Leaves out any that is damaged: SQLite lets a column hold a value of another type."""
    types = kind.__annotations__.values()
    return [kind._make(row) for row in rows if all(map(isinstance, row, types))]


async def fetch_value(queries: Queries, sql: str, *values: object) -> Any:
    """The first column of the first row, or None."""
    rows = await queries.fetch(sql, *values)
    return rows[0][0] if rows else None
