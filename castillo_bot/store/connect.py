"""From the `database` setting to an open database."""

import re
from pathlib import Path

from . import schema
from .database import Database, StoreError
from .sqlite import Sqlite

_URL = re.compile(r"postgres(ql)?://([^@/?#]*@)?(?P<place>[^@?#]*)(\?[^@#]*)?")
_MEANT_AS_A_URL = re.compile(r"://|^postgres(ql)?:|password\s*=|^[^/\\]{2,}:.*@", re.IGNORECASE)


def is_postgres(setting: str) -> bool:
    return setting.startswith(("postgresql://", "postgres://"))


def describe(setting: str) -> str:
    """The setting as it may be shown. In a malformed URL, any part may be the password."""
    if url := _URL.fullmatch(setting):
        return f"postgresql://{re.sub(r':(?![0-9]+([/,]|$))[^/]*', '', url['place'])}"
    return "(a URL)" if _MEANT_AS_A_URL.search(setting) else setting


def sqlite_path(setting: str) -> Path | None:
    """None for a URL."""
    if _MEANT_AS_A_URL.search(setting):
        return None
    try:
        return Path(setting).expanduser()
    except RuntimeError:
        raise StoreError("there is no such home folder") from None


async def open_as_it_is(setting: str, *, create: bool = False) -> Database:
    """Migrates nothing. `create` allows a new, blank SQLite file."""
    if path := sqlite_path(setting):
        return await Sqlite.connect(path, create=create)
    if not is_postgres(setting):
        raise StoreError("give a file's path, or a URL that starts with postgresql://")
    if not _URL.fullmatch(setting):
        raise StoreError("in its user and password, write @ as %40, / as %2F, ? as %3F and # as %23")
    try:
        from .postgres import Postgres
    except ModuleNotFoundError:
        raise StoreError("PostgreSQL needs asyncpg: install Castillo with its `postgres` extra") from None
    return await Postgres.connect(setting)


async def open_database(setting: str) -> Database:
    """Ready for games: made if need be, and migrated."""
    if path := sqlite_path(setting):
        return await Sqlite.open(path)
    database = await open_as_it_is(setting)
    try:
        await database.migrate(schema.latest())
    except BaseException:
        await database.close()
        raise
    return database
