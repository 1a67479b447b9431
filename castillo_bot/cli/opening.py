"""What the operator's commands share: finding the database, and saying why they could not work on it."""

import argparse
import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from pathlib import Path

from castillo_bot.settings import BadSettings
from castillo_bot.store.connect import describe, open_as_it_is
from castillo_bot.store.database import Database, StoreError

from .terminal import fail


class Failed(Exception):
    """Its text is the whole message for the operator."""


def add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="the settings file (default: config.toml)")


@asynccontextmanager
async def opened(setting: str, *, create: bool = False) -> AsyncIterator[Database]:
    try:
        database = await open_as_it_is(setting, create=create)
    except StoreError as error:
        raise Failed(f"Cannot use the database {describe(setting)}: {error}.") from None
    try:
        yield database
    finally:
        await database.close()


def report(work: Coroutine[None, None, str]) -> int:
    try:
        print(asyncio.run(work))
    except (BadSettings, Failed) as error:
        return fail(error)
    return 0
