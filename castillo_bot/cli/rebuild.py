"""`castillo rebuild`: mends what `doctor` finds damaged, from the games that are kept."""

import argparse
import asyncio
from pathlib import Path

from castillo_bot.settings import load_settings
from castillo_bot.store import schema, tournaments
from castillo_bot.store.connect import describe, sqlite_path
from castillo_bot.store.database import StoreError
from castillo_bot.store.salvage import salvage
from castillo_bot.tournaments import register
from castillo_bot.upkeep import damage

from .opening import Failed, add_config, opened, report


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It never lowers a total that is sound. For a ruined page of a SQLite file, stop the bot first."
    add_config(parser)


def run(args: argparse.Namespace) -> int:
    return report(_rebuild(args.config))


async def _rebuild(config: Path | None) -> str:
    setting = load_settings(config).database
    try:
        async with opened(setting) as database:
            if not await database.schema_version():
                raise Failed(f"The bot has not run on {describe(setting)} yet: start it once first.")
        if path := sqlite_path(setting):
            await asyncio.to_thread(_salvage, path)
        async with opened(setting) as database:
            await database.migrate(schema.latest())
            counted = await damage.mend(database)
            for number in await register.damaged(database):
                await tournaments.set_aside(database, number)
    except StoreError as error:
        raise Failed(f"The rebuild stopped: {error}. Nothing is left half done, so it can be run again.") from None
    return f"Rebuilt every rating and figure (games counted: {counted})."


def _salvage(path: Path) -> None:
    if salvaged := salvage(path):
        lost = ", ".join(f"{table}: {rows}" for table, rows in salvaged.rows_lost.items())
        print(f"Cleared away a ruined page (rows lost: {lost}).")
        print(f"The file as it was is in {salvaged.copy}. It holds players' data: delete it once all is well.")
