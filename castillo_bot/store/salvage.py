"""A ruined page of a SQLite file costs the rows on it.

SQLite can neither change nor delete such rows, and every scan that meets them fails. So their table is made anew from
the rows that can be read, in one transaction.
"""

import logging
import sqlite3
import time
from contextlib import closing, suppress

log = logging.getLogger(__name__)
# More than this is no longer one page, and a backup or SQLite's own recovery may do better.
MOST_ROWS_LOST = 200
_LOCK_SECONDS = 10


def salvage(uri: str) -> bool:
    """False, with nothing changed, if it finds no damage or too much."""
    try:
        with closing(sqlite3.connect(uri, uri=True, timeout=_LOCK_SECONDS, isolation_level=None)) as connection:
            connection.text_factory = lambda data: data.decode(errors="replace")
            tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            damaged = [table for (table,) in tables if not _is_sound(connection, table)]
            if not damaged:
                return False
            # Once a statement has met the damage, SQLite refuses writes in the same transaction.
            readable = {table: _survey(connection, table) for table in damaged}
            if any(lost is None or len(lost) > MOST_ROWS_LOST for _, lost in readable.values()):
                log.warning("The database is too damaged to salvage: restore a backup")
                return False
            connection.execute("BEGIN IMMEDIATE")
            for table, (index, lost) in readable.items():
                _remake(connection, table, index, lost or [])
            connection.execute("COMMIT")
            # This frees the old tables' pages, and whatever personal data they held.
            connection.execute("VACUUM")
    except sqlite3.Error as error:
        log.warning("The database could not be salvaged: %s", error)
        return False
    for table, (_, lost) in readable.items():
        log.warning(
            "A damaged page cost %d rows of %s. Run castillo doctor and castillo rebuild", len(lost or ()), table
        )
    return True


def _is_sound(connection: sqlite3.Connection, table: str) -> bool:
    with suppress(sqlite3.DatabaseError):
        return bool(connection.execute(f"PRAGMA integrity_check({table})").fetchall() == [("ok",)])
    return False


def _survey(connection: sqlite3.Connection, table: str) -> tuple[str, list[int] | None]:
    """How its rows can be listed, and which of them cannot be read; None if they cannot even be listed."""
    for index in (f"INDEXED BY sqlite_autoindex_{table}_1", "NOT INDEXED"):
        with suppress(sqlite3.DatabaseError):
            rows = connection.execute(f"SELECT rowid FROM {table} {index}").fetchall()
            return index, [row for (row,) in rows if not _is_readable(connection, table, row)]
    return "", None


def _is_readable(connection: sqlite3.Connection, table: str, row: int) -> bool:
    with suppress(sqlite3.DatabaseError):
        return bool(connection.execute(f"SELECT * FROM {table} WHERE rowid = ?", (row,)).fetchall())
    return False


def _remake(connection: sqlite3.Connection, table: str, index: str, lost: list[int]) -> None:
    run, gone = connection.execute, ", ".join(map(str, lost))
    making = "SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql NOT NULL ORDER BY type DESC"
    definitions = run(making, (table,)).fetchall()
    kept = f"SELECT rowid FROM {table} {index} WHERE +rowid NOT IN ({gone})"
    run(f"CREATE TABLE salvaged AS SELECT * FROM {table} WHERE rowid IN ({kept})")
    games = run(f"SELECT id FROM games {index} WHERE +rowid IN ({gone})").fetchall() if table == "games" else []
    # DROP TABLE would walk the ruined page.
    run("PRAGMA writable_schema = ON")
    run("DELETE FROM sqlite_master WHERE tbl_name = ?", (table,))
    run("PRAGMA writable_schema = RESET")
    for (definition,) in definitions:
        run(definition)
    run(f"INSERT INTO {table} SELECT * FROM salvaged")
    run("DROP TABLE salvaged")
    # A lost game is set aside like any damaged one, so that its players and `doctor` are told.
    connection.executemany(
        "INSERT INTO games (id, guild_id, channel_id, stage, version, drawn, updated, ended, state, deck, log) "
        "VALUES (?, 0, 0, 'damaged', 1, 1, 0, ?, '', '', '')",
        [(game, time.time()) for (game,) in games],
    )
