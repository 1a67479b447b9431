"""`castillo rebuild`: every rating and figure again, from the stored games, and damaged rows cleared away."""

import argparse
from pathlib import Path

from castillo_bot.host import damage
from castillo_bot.settings import load_settings
from castillo_bot.store import schema, tournaments
from castillo_bot.store.connect import describe
from castillo_bot.store.database import StoreError
from castillo_bot.tournaments import register

from .opening import Failed, add_config, opened, report


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Games already deleted after keep_days drop out of the figures. Make a backup first."
    add_config(parser)


def run(args: argparse.Namespace) -> int:
    return report(_rebuild(args.config))


async def _rebuild(config: Path | None) -> str:
    setting = load_settings(config).database
    async with opened(setting) as database:
        try:
            if not await database.schema_version():
                raise Failed(f"The bot has not run on {describe(setting)} yet: start it once first.")
            await database.migrate(schema.latest())
            counted = await damage.mend(database)
            for number in await register.damaged(database):
                await tournaments.set_aside(database, number)
        except StoreError as error:
            raise Failed(f"The rebuild stopped: {error}. Each server is whole, old or new; run it again.") from None
    return f"Rebuilt every rating and figure (games counted: {counted})."
