"""`castillo transfer`: a whole database into an empty one, to move it or to restore a backup."""

import argparse
from pathlib import Path

from castillo_bot.settings import load_settings
from castillo_bot.store.connect import describe
from castillo_bot.store.copying import copy
from castillo_bot.store.database import StoreError

from .opening import Failed, add_config, opened, report


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a SQLite file or a postgresql:// URL; it is only read")
    parser.add_argument(
        "target", metavar="TARGET", nargs="?", help="the same, new or empty (default: the database setting)"
    )
    add_config(parser)


def run(args: argparse.Namespace) -> int:
    return report(_transfer(args.config, args.source, args.target))


async def _transfer(config: Path | None, source: str, given_target: str | None) -> str:
    target = load_settings(config).database if given_target is None else given_target
    async with opened(source) as reading, opened(target, create=True) as writing:
        try:
            rows = await copy(reading, writing)
        except StoreError as error:
            raise Failed(f"Nothing was copied to {describe(target)}: {error}.") from None
    counts = ", ".join(f"{table}: {count}" for table, count in rows.items())
    return f"Copied {describe(source)} to {describe(target)}, and checked every row ({counts})."
