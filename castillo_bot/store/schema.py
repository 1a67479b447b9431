"""Numbered migrations. A released one never changes: add another."""

import re

from .database import StoreError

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

MIGRATIONS: tuple[tuple[str, ...], ...] = (_FIRST,)


def tables(version: int) -> list[str]:
    """In the order of their making, so parents before children."""
    return re.findall(r"CREATE TABLE (\w+)", "\n".join(pending(0, version)))


def latest() -> int:
    return len(MIGRATIONS)


def refuse_newer(version: int) -> None:
    if version > latest():
        raise StoreError(
            f"it was written by a newer release (schema {version}; this release knows {latest()}), "
            "so it is left untouched: upgrade Castillo"
        )


def pending(version: int, goal: int) -> list[str]:
    """The statements that bring a database of this version up to `goal`."""
    refuse_newer(version)
    return [statement for migration in MIGRATIONS[version:goal] for statement in migration]
