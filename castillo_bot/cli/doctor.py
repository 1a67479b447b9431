"""`castillo doctor`: what would keep the bot from working, and how to mend it. It changes nothing."""

import argparse
import asyncio
import os
from collections.abc import AsyncIterator
from pathlib import Path

from castillo_bot.cogs.checkup import Finding, Verdict, check_discord, some
from castillo_bot.host.session import restore
from castillo_bot.settings import BadSettings, load_settings, stray_variables
from castillo_bot.store import games, schema
from castillo_bot.store.connect import describe, open_as_it_is, sqlite_path
from castillo_bot.store.database import Database, StoreError
from castillo_bot.store.games import Stage

from .opening import add_config
from .terminal import printable

_RESTORE = "Stop the bot, move the file away and restore a backup with castillo transfer."
_WRITABLE = "Let the bot's user write to the file and its folder, or change the database setting."
# By what the error says.
_ADVICE = {
    "newer release": "Or restore a backup made by this release.",
    "malformed": _RESTORE,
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


def configure(parser: argparse.ArgumentParser) -> None:
    add_config(parser)


def run(args: argparse.Namespace) -> int:
    return asyncio.run(_report(args.config))


async def _report(config: Path | None) -> int:
    failed = False
    async for finding in _examine(config):
        print(printable(f"{finding.verdict:<4}  {finding.subject}: {finding.text}"), flush=True)
        failed |= finding.verdict is Verdict.FAIL
    return int(failed)


async def _examine(config: Path | None) -> AsyncIterator[Finding]:
    try:
        settings = load_settings(config)
    except BadSettings as error:
        yield Finding(Verdict.FAIL, "settings", f"{error} Nothing else can be checked until it is mended.")
        return
    yield Finding(Verdict.OK, "settings", "valid.")
    if strays := stray_variables():
        yield Finding(Verdict.NOTE, "settings", f"no setting is named {some(strays)}; see config.example.toml.")
    try:
        async for finding in _check_database(settings.database):
            yield finding
    except StoreError as error:
        advice = next((text for sign, text in _ADVICE.items() if sign in str(error)), "Check the database setting.")
        yield Finding(Verdict.FAIL, "database", f"{describe(settings.database)}: {error}. {advice}")
    async for finding in check_discord(settings):
        yield finding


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
        else:
            yield Finding(Verdict.OK, "database", f"{name} is sound and writable (schema {version}).")
            async for finding in _check_games(database):
                yield finding
    finally:
        await database.close()


def _is_yet_to_be_made(setting: str) -> bool:
    path = sqlite_path(setting)
    if path is None or os.path.exists(path) or not os.path.isdir(path.parent):
        return False
    if not os.access(path.parent, os.W_OK | os.X_OK):
        raise StoreError("its folder cannot be written")
    return True


async def _check_games(database: Database) -> AsyncIterator[Finding]:
    open_games = await games.in_stage(database, Stage.OPEN)
    if unreadable := [f"game={game}" for game in open_games if not await _replays(database, game)]:
        advice = "The bot will set each aside and free its channel; only a backup can bring it back."
        yield Finding(Verdict.FAIL, "games", f"open but damaged: {some(unreadable)}. {advice}")
    else:
        yield Finding(Verdict.OK, "games", f"{len(open_games)} open, none damaged.")
    if set_aside := [f"game={game}" for game in await games.in_stage(database, Stage.DAMAGED)]:
        advice = "They harm no other game, and are deleted after keep_days."
        yield Finding(Verdict.NOTE, "games", f"set aside as damaged: {some(set_aside)}. {advice}")


async def _replays(database: Database, game: int) -> bool:
    stored = await games.load(database, game)
    try:
        if stored:
            restore(stored)
    except Exception:
        return False
    return True
