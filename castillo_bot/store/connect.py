"""From the `database` setting to an open, migrated database."""

from pathlib import Path

from .database import Database, StoreError
from .sqlite import Sqlite


def is_postgres(setting: str) -> bool:
    return setting.startswith(("postgresql://", "postgres://"))


def describe(setting: str) -> str:
    """The setting as it may be shown: a URL loses its user, password and parameters."""
    scheme, is_url, rest = setting.partition("://")
    if not is_url:
        return setting
    return f"{scheme}://{rest.rpartition('@')[2].partition('?')[0]}"


async def open_database(setting: str) -> Database:
    if is_postgres(setting):
        try:
            from .postgres import Postgres
        except ModuleNotFoundError:
            raise StoreError("PostgreSQL needs asyncpg: install Castillo with its `postgres` extra") from None
        return await Postgres.open(setting)
    if "://" in setting:
        raise StoreError("give a file's path or a postgresql:// URL")
    return await Sqlite.open(sqlite_path(setting))


def sqlite_path(setting: str) -> Path:
    return Path(setting).expanduser()
