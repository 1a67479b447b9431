"""The little that the store asks of a database. SQL is written once, with `?` for its parameters."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

Row = Sequence[Any]


class StoreError(Exception):
    """The database could not be read or written. The message names the cause and holds no password."""


class Queries(Protocol):
    async def execute(self, sql: str, *values: object) -> int:
        """Returns the number of rows changed."""

    async def execute_many(self, sql: str, rows: Iterable[Row]) -> None: ...

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]: ...


class Database(Queries, Protocol):
    def transaction(self) -> AbstractAsyncContextManager[Queries]:
        """Inside it, use only what it yields."""

    async def scrub(self) -> None:
        """Drops what copies of deleted data the database lets us drop."""

    async def close(self) -> None: ...


async def fetch_value(queries: Queries, sql: str, *values: object) -> Any:
    """The first column of the first row, or None."""
    rows = await queries.fetch(sql, *values)
    return rows[0][0] if rows else None
