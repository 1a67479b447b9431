"""`castillo doctor`'s checks of the database and the games in it."""

import os
from collections.abc import AsyncIterator
from contextlib import suppress

from castillo_bot.app.checkup import Finding, Verdict, some
from castillo_bot.library import damaged_decks
from castillo_bot.store import games, layout, schema
from castillo_bot.store.connect import describe, open_as_it_is, sqlite_path
from castillo_bot.store.database import Database, Malformed, StoreError
from castillo_bot.store.games import Stage
from castillo_bot.tournaments import register
from castillo_bot.upkeep import damage

_RESTORE = "Stop the bot, move the file away and restore a backup with castillo transfer."
_WRITABLE = "Let the bot's user write to the file and its folder, or change the database setting."
# By what the error says.
_ADVICE = {
    "newer release": "Or restore a backup made by this release.",
    "malformed": (
        "Stop the bot and run castillo rebuild, which saves a copy and keeps all but the rows on a ruined page. "
        f"For those too: {_RESTORE}"
    ),
    "not a database": f"If the database setting is right: {_RESTORE}",
    "asyncpg": "Or use a SQLite file.",
    "locked": "Close the program that is holding it.",
    "full": "Free some disk space.",
    "readonly": _WRITABLE,
    "cannot be written": _WRITABLE,
    "unable to open": _WRITABLE,
    "permission denied": "Make the bot's user the owner of the database.",
    "read-only": "Point the database setting at the primary server, not a replica.",
    "cannot be reached": "Start PostgreSQL, or correct the host and port in the database setting.",
    "authentication": "Correct the user and password in the database setting.",
    "does not exist": "Create it, or correct the database setting.",
}


async def check_store(setting: str) -> AsyncIterator[Finding]:
    try:
        async for finding in _check_database(setting):
            yield finding
    except StoreError as error:
        advice = next((text for sign, text in _ADVICE.items() if sign in str(error)), "Check the database setting.")
        yield Finding(Verdict.FAIL, "database", f"{describe(setting)}: {error}. {advice}")


async def _check_database(setting: str) -> AsyncIterator[Finding]:
    name = describe(setting)
    if _is_yet_to_be_made(setting):
        yield Finding(Verdict.OK, "database", f"{name} does not exist yet; the first start will make it.")
        return
    database = await open_as_it_is(setting)
    try:
        await database.check()
        version = await database.schema_version()
        if not version:
            yield Finding(Verdict.OK, "database", f"{name} is blank and writable; the first start will set it up.")
        elif version < schema.latest():
            advice = f"the next start will migrate it to {schema.latest()}. Run castillo backup first."
            yield Finding(Verdict.NOTE, "database", f"{name} has schema {version}; {advice}")
        elif missing := await layout.missing_columns(database):
            advice = "Another program has changed its tables. Restore a backup with castillo transfer."
            yield Finding(Verdict.FAIL, "database", f"{name} lacks {some(missing)}. {advice}")
        else:
            yield Finding(Verdict.OK, "database", f"{name} is sound and writable (schema {version}).")
            async for finding in _check_rows(database):
                yield finding
    except Malformed:
        with suppress(StoreError):
            if unreadable := await _damaged_games(database):
                yield Finding(Verdict.FAIL, "games", f"damaged: {some(unreadable)}.")
        raise
    finally:
        await database.close()


def _is_yet_to_be_made(setting: str) -> bool:
    path = sqlite_path(setting)
    if path is None or os.path.exists(path) or not os.path.isdir(path.parent):
        return False
    if not os.access(path.parent, os.W_OK | os.X_OK):
        raise StoreError("its folder cannot be written")
    return True


async def _damaged_games(database: Database) -> list[str]:
    return [
        f"game={game}" for game in await games.not_set_aside(database) if not await damage.read_game(database, game)
    ]


async def _check_rows(database: Database) -> AsyncIterator[Finding]:
    if unreadable := await _damaged_games(database):
        advice = (
            "The bot, or castillo rebuild, will set each aside and free its channel; only a backup can bring it back."
        )
        yield Finding(Verdict.FAIL, "games", f"damaged: {some(unreadable)}. {advice}")
    else:
        yield Finding(Verdict.OK, "games", f"{len(await games.in_stage(database, Stage.OPEN))} open, none damaged.")
    if set_aside := [f"game={game}" for game in await games.in_stage(database, Stage.DAMAGED)]:
        advice = "They harm no other game, and are deleted after keep_days."
        yield Finding(Verdict.NOTE, "games", f"set aside as damaged: {some(set_aside)}. {advice}")
    if rows := await damage.damaged_rows(database):
        advice = "Games go on without them. Run castillo rebuild, which mends what it can from the games."
        yield Finding(Verdict.FAIL, "rows", f"damaged: {some(list(map(str, rows)))}. {advice}")
    if nights := [f"tournament={number}" for number in await register.damaged(database)]:
        advice = "Their games go on. Run castillo rebuild, which sets each aside and frees its channel."
        yield Finding(Verdict.FAIL, "tournaments", f"damaged: {some(nights)}. {advice}")
    if decks := [f"guild={guild} name={name!r}" for guild, name in await damaged_decks(database)]:
        advice = "That server's managers can upload each again, or delete it, with /castillo mazo."
        yield Finding(Verdict.FAIL, "decks", f"damaged: {some(decks)}. {advice}")
