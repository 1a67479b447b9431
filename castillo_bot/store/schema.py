"""Numbered migrations. A released one never changes: add another.

A new one is a module `migration_<number>.py` with one tuple, `STEPS`, of SQL that both databases take. A step that
rewrites stored JSON is a function of that module, which uses nothing else of the bot's.
"""

from collections.abc import Awaitable, Callable

from . import migration_3, migration_4, migration_5, migration_6, migration_7, migration_8, migration_9
from .database import Queries, StoreError
from .migration_2 import move_addresses

Step = str | Callable[[Queries], Awaitable[None]]

_FIRST = (
    # `stage` is open (holds its channel), ending (its last messages are still owed), ended or damaged.
    # `drawn` is the newest version known to be on Discord. `tally` orders a server's counted games.
    # The long columns come last, so that scans need not read them.
    """CREATE TABLE games (
        id BIGINT PRIMARY KEY,
        guild_id BIGINT NOT NULL,
        channel_id BIGINT NOT NULL,
        stage TEXT NOT NULL,
        version BIGINT NOT NULL,
        drawn BIGINT NOT NULL,
        due DOUBLE PRECISION,
        updated DOUBLE PRECISION NOT NULL,
        ended DOUBLE PRECISION,
        tally BIGINT,
        state TEXT NOT NULL,
        deck TEXT NOT NULL,
        log TEXT NOT NULL
    )""",
    "CREATE UNIQUE INDEX games_open ON games (channel_id) WHERE stage = 'open'",
    "CREATE INDEX games_oldest ON games (stage, id) WHERE stage = 'open'",
    "CREATE INDEX games_live ON games (guild_id) WHERE stage IN ('open', 'ending')",
    "CREATE INDEX games_recent ON games (channel_id, tally) WHERE tally IS NOT NULL",
    "CREATE INDEX games_counted ON games (guild_id, tally) WHERE tally IS NOT NULL",
    "CREATE INDEX games_ended ON games (ended) WHERE ended IS NOT NULL",
    """CREATE TABLE seats (
        user_id BIGINT NOT NULL,
        game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        PRIMARY KEY (user_id, game_id)
    )""",
    "CREATE INDEX seats_of_game ON seats (game_id)",
    """CREATE TABLE servers (
        guild_id BIGINT PRIMARY KEY,
        language TEXT,
        default_deck TEXT,
        tallied BIGINT NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE decks (
        guild_id BIGINT NOT NULL,
        name TEXT NOT NULL,
        deck TEXT NOT NULL,
        PRIMARY KEY (guild_id, name)
    )""",
    """CREATE TABLE ratings (
        user_id BIGINT NOT NULL,
        guild_id BIGINT NOT NULL,
        mode TEXT NOT NULL,
        name TEXT NOT NULL,
        mu DOUBLE PRECISION NOT NULL,
        sigma DOUBLE PRECISION NOT NULL,
        points BIGINT NOT NULL,
        games BIGINT NOT NULL,
        updated DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (user_id, guild_id, mode)
    )""",
    "CREATE INDEX ratings_ranked ON ratings (guild_id, mode, points DESC, user_id)",
    """CREATE TABLE profiles (
        user_id BIGINT NOT NULL,
        guild_id BIGINT NOT NULL,
        updated DOUBLE PRECISION NOT NULL,
        figures TEXT NOT NULL,
        PRIMARY KEY (user_id, guild_id)
    )""",
    """CREATE TABLE tips (
        user_id BIGINT NOT NULL,
        tip TEXT NOT NULL,
        PRIMARY KEY (user_id, tip)
    )""",
    # A row lasts while one of several processes writes to that message.
    """CREATE TABLE pens (
        message TEXT PRIMARY KEY,
        holder BIGINT NOT NULL,
        held_until DOUBLE PRECISION NOT NULL
    )""",
)

_SECOND = (
    # `version` counts the changes to the game, and `revision` every write to its row.
    "ALTER TABLE games ADD COLUMN revision BIGINT NOT NULL DEFAULT 1",
    "ALTER TABLE games ADD COLUMN watch_reading DOUBLE PRECISION NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN watch_set_at DOUBLE PRECISION NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN watch_running BIGINT NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN delivery TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE games ADD COLUMN by_days BIGINT NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN wake DOUBLE PRECISION",
    "CREATE INDEX games_by_rhythm ON games (by_days, stage, id) WHERE stage IN ('open', 'ending')",
    "CREATE INDEX games_wake ON games (wake) WHERE wake IS NOT NULL",
    "ALTER TABLE servers ADD COLUMN lobby_role BIGINT",
    "ALTER TABLE servers ADD COLUMN role_called_at DOUBLE PRECISION NOT NULL DEFAULT 0",
    move_addresses,
    # While the table is empty, PostgreSQL's planner finds the indexes of open games equally good, and takes the newest.
    # A connection would keep that plan.
    "DROP INDEX games_open",
    "CREATE UNIQUE INDEX games_open ON games (channel_id) WHERE stage = 'open'",
    # Release 0.1.0 kept the games of a person's own DM after their erasure.
    "DELETE FROM games WHERE guild_id = 0 AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = games.id)",
    "DROP TABLE pens",
    # A row lasts while one of several processes writes to that message.
    """CREATE TABLE leases (
        message TEXT PRIMARY KEY,
        holder BIGINT NOT NULL,
        held_until DOUBLE PRECISION NOT NULL
    )""",
    # `skew` is how far the process's steady clock is ahead of the system's.
    """CREATE TABLE uptime (
        shard BIGINT PRIMARY KEY,
        alive_at DOUBLE PRECISION NOT NULL,
        skew DOUBLE PRECISION NOT NULL
    )""",
    """CREATE TABLE preferences (
        user_id BIGINT PRIMARY KEY,
        language TEXT,
        by_dm BIGINT NOT NULL,
        words BIGINT NOT NULL,
        updated DOUBLE PRECISION NOT NULL
    )""",
)

MIGRATIONS: tuple[tuple[Step, ...], ...] = (
    _FIRST,
    _SECOND,
    migration_3.STEPS,
    migration_4.STEPS,
    migration_5.STEPS,
    migration_6.STEPS,
    migration_7.STEPS,
    migration_8.STEPS,
    migration_9.STEPS,
)


def latest() -> int:
    return len(MIGRATIONS)


def refuse_newer(version: int) -> None:
    if version > latest():
        raise StoreError(
            f"it was written by a newer release (schema {version}; this release knows {latest()}), "
            "so it is left untouched: upgrade Castillo"
        )


async def upgrade(transaction: Queries, version: int, goal: int) -> None:
    for step in _pending(version, goal):
        await (transaction.execute(step) if isinstance(step, str) else step(transaction))


def _pending(version: int, goal: int) -> list[Step]:
    refuse_newer(version)
    return [step for migration in MIGRATIONS[version:goal] for step in migration]
