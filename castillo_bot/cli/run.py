"""`castillo run`: host games until told to stop."""

import argparse
import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress

import discord

from castillo_bot.app.client import Castillo
from castillo_bot.app.login import CannotStart
from castillo_bot.discord_api.failures import CALL_ERRORS, summary
from castillo_bot.settings import BadSettings, Settings, load_settings
from castillo_bot.store.connect import describe, open_database
from castillo_bot.store.database import Database, StoreError

from .interpreter import keep_pauses_short, run_quickly
from .opening import add_config
from .terminal import fail

NO_TOKEN = """\
There is no Discord token. To get one:
  1. Create an application at https://discord.com/developers/applications
  2. Under "Bot", press "Reset Token" and copy it.
  3. Set DISCORD_TOKEN to it, or put it in config.toml as: token = "..."
To try the bot without one, in your browser: make demo (or: castillo demo)"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_config(parser)


def run(args: argparse.Namespace) -> int:
    try:
        settings = load_settings(args.config)
    except BadSettings as error:
        return fail(error)
    if not settings.token.get_secret_value():
        return fail(NO_TOKEN)
    return serve(settings)


def serve(settings: Settings, make_bot: Callable[[Settings, Database], Castillo] = Castillo) -> int:
    _set_up_logging(settings)
    try:
        run_quickly(_serve(settings, make_bot))
    except CannotStart as error:
        return fail(error)
    return 0


def _set_up_logging(settings: Settings) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", level=logging.WARNING)
    # Only ours: discord.py's debug log would hold hands and tokens.
    logging.getLogger("castillo_bot").setLevel(settings.log_level.upper())
    logging.getLogger("discord.shard").addFilter(_outages_are_warnings)


def _outages_are_warnings(record: logging.LogRecord) -> bool:
    """discord.py logs each try to reach the gateway as an error with a traceback, though it mends itself."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, (*CALL_ERRORS, discord.ConnectionClosed)):
        record.msg, record.args = f"{record.getMessage()} ({summary(error)})", None
        record.levelno, record.levelname, record.exc_info = logging.WARNING, "WARNING", None
    return True


async def _serve(settings: Settings, make_bot: Callable[[Settings, Database], Castillo]) -> None:
    try:
        database = await open_database(settings.database)
    except StoreError as error:
        raise CannotStart(f"Cannot use the database {describe(settings.database)}: {error}.") from None
    keep_pauses_short()
    try:
        stop = asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            # Windows has no such handlers; there Ctrl-C cancels this task instead.
            with suppress(NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        await make_bot(settings, database).serve_until(stop)
    finally:
        await database.close()
