"""Finding the rows that cannot be read, for `doctor`, and mending them or clearing them away, for `rebuild`."""

import time
from typing import Any, NamedTuple

from castillo_bot.host.session import Session, restore
from castillo_bot.host.table import Skill
from castillo_bot.standings import figures
from castillo_bot.store import dailies, games, layout, schema, seasons, servers
from castillo_bot.store.database import Database, Malformed, Queries, StoreError
from castillo_bot.store.games import Stage
from castillo_bot.store.players import StoredRating

from . import recount

_NAMING = (
    "id",
    "user_id",
    "guild_id",
    "game_id",
    "tournament_id",
    "mode",
    "month",
    "day",
    "number",
    "shard",
    "message",
    "mark",
    "subject",
    "began",
)
# These are checked by playing the game again.
_A_GAMES_TEXTS = ("state", "deck", "log")
# By table, what to put in the place of a damaged value, where that spares the rest of its row.
_BLANKS: dict[str, dict[str, object]] = {
    "servers": {
        **dict.fromkeys(("language", "default_deck", "lobby_role", "zone")),
        "tallied": 0,
        "role_called_at": 0.0,
        "zone_since": 0.0,
    },
    "daily_tries": {"zone": None, "begun": 0.0},
    "profiles": {"updated": 0.0},
    "ratings": {"name": "", "games": 0, "updated": 0.0, "settled": 0},
}


class DamagedRow(NamedTuple):
    table: str
    values: dict[str, Any]
    # The columns that hold a value of the wrong type.
    mistyped: tuple[str, ...]

    @property
    def key(self) -> dict[str, Any]:
        naming = ("id",) if self.table == "games" else _NAMING
        return {name: value for name, value in self.values.items() if name in naming}

    def __str__(self) -> str:
        key = " ".join(f"{name.removesuffix('_id')}={value}" for name, value in self.key.items())
        return f"{self.table} {key}" + (f" ({', '.join(self.mistyped)})" if self.mistyped else "")


async def read_game(database: Database, game: int) -> Session | None:
    """None if it is damaged."""
    try:
        stored = await games.load(database, game)
        return restore(stored) if stored else None
    except Exception as error:
        if isinstance(error, StoreError) and not isinstance(error, Malformed):
            raise
        return None


async def damaged_rows(database: Database) -> list[DamagedRow]:
    """Without the decks, which have a check of their own, and the games that have been set aside."""
    found: list[DamagedRow] = []
    tables = await layout.expected(schema.latest())
    del tables["decks"]
    tables["games"] = {name: kind for name, kind in tables["games"].items() if name not in _A_GAMES_TEXTS}
    async with database.snapshot() as snapshot:
        for table, types in tables.items():
            async for rows in snapshot.batches(f"SELECT {', '.join(types)} FROM {table}"):
                found += filter(None, (_damage_in(table, dict(zip(types, row, strict=True)), types) for row in rows))
    return found


def _damage_in(table: str, values: dict[str, Any], types: dict[str, type]) -> DamagedRow | None:
    if table == "games" and values["stage"] == Stage.DAMAGED:
        return None
    # Only SQLite lets in a value of the wrong type.
    mistyped = tuple(name for name, value in values.items() if not isinstance(value, types[name] | None))
    return DamagedRow(table, values, mistyped) if mistyped or not _makes_sense(table, values) else None


def _makes_sense(table: str, values: dict[str, Any]) -> bool:
    match table:
        case "daily_tries":
            return dailies.parse_try(list(values.values())[1:5]) is not None
        case "profiles":
            return figures.parse_figures(values["figures"]) is not None
        case "ratings":
            return _rating_in(values).is_sound
    return True


def _rating_in(values: dict[str, Any]) -> StoredRating:
    return StoredRating(*(value for name, value in values.items() if name != "updated"))


async def mend(database: Database) -> int:
    """Mends what it can, and drops or sets aside the rest. Returns the number of games that it counted again."""
    for game in await games.not_set_aside(database):
        if (session := await read_game(database, game)) is None:
            await games.set_stage(database, game, Stage.DAMAGED, time.time())
        elif await games.people(database, game) != session.table.named:
            async with database.transaction() as queries:
                await games.set_people(queries, game, session.table.named)
    damaged = await damaged_rows(database)
    for row in damaged:
        if row.table == "servers":
            await _mend_row(database, row)
    await servers.mend_tallies(database)
    for row in damaged:
        if row.table == "games":
            await _mend_game(database, row)
    # It goes before the other rows are mended, since it can use what is still sound in a damaged rating.
    counted = await recount.mend_totals(database)
    for row in await damaged_rows(database):
        await _mend_row(database, row)
    for user in await seasons.people_with_points(database):
        await seasons.mend_totals(database, user)
    return counted


async def _mend_row(queries: Queries, row: DamagedRow) -> None:
    """It is dropped, unless all that is wrong with it can be blanked or worked out."""
    blanks = _BLANKS.get(row.table, {})
    mended = {name: blanks[name] for name in row.mistyped if name in blanks}
    if row.table == "ratings" and (rating := _rating_in(row.values)).has_sound_skill:
        mended["points"] = Skill(rating.mu, rating.sigma).points
    if mended.keys() >= set(row.mistyped) and _makes_sense(row.table, row.values | mended):
        await _update(queries, row, mended)
    else:
        await queries.execute(f"DELETE FROM {row.table} WHERE {_matching(row)}", *row.key.values())


async def _mend_game(database: Database, row: DamagedRow) -> None:
    """One that can still be played again: its other columns follow from its table, or from drawing it anew."""
    if (session := await read_game(database, row.values["id"])) is None:
        await games.set_stage(database, row.values["id"], Stage.DAMAGED, time.time())
        return
    table, live = session.table, session.stage is not Stage.ENDED
    right = {
        "guild_id": table.terms.pool,
        "channel_id": table.spot,
        "quota": table.terms.quota.value,
        "ended": table.ended_at,
        "updated": 0.0,
        "watch_running": 0,
        "delivery": "",
        "place": "",
        "due": None,
        "wake": None,
    }
    mended = {name: right[name] for name in row.mistyped if name in right}
    if live:
        mended |= {"drawn": 0, "updated": 0.0, "wake": 0.0 if table.waits_in_store else None}
    async with database.transaction() as queries:
        if "tally" in row.mistyped:
            mended["tally"] = None if table.open else await servers.next_tally(queries, table.terms.pool)
        await _update(queries, row, mended | {"revision": session.revision + 1})


async def _update(queries: Queries, row: DamagedRow, values: dict[str, Any]) -> None:
    changes = ", ".join(f"{name} = ?" for name in values)
    sql = f"UPDATE {row.table} SET {changes} WHERE {_matching(row)}"
    await queries.execute(sql, *values.values(), *row.key.values())


def _matching(row: DamagedRow) -> str:
    return " AND ".join(f"{name} = ?" for name in row.key)
