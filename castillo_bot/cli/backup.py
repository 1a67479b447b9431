"""`castillo backup`: the database as it stands at one moment, as a SQLite file."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from castillo_bot.settings import load_settings
from castillo_bot.store.connect import describe, sqlite_path
from castillo_bot.store.copying import copy
from castillo_bot.store.database import StoreError

from .opening import Failed, add_config, opened, report


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the SQLite file to write")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")
    add_config(parser)


def run(args: argparse.Namespace) -> int:
    return report(_back_up(args.config, args.file, force=args.force))


async def _back_up(config: Path | None, name: str, *, force: bool) -> str:
    setting = load_settings(config).database
    try:
        async with opened(setting) as source:
            with _appearing_whole(_destination(name, setting, force=force), force=force) as draft:
                async with opened(str(draft)) as target:
                    rows = await copy(source, target)
    except StoreError as error:
        raise Failed(f"No backup was made: {error}.") from None
    except OSError as error:
        raise Failed(f"Cannot write {name}: {error.strerror}.") from None
    return f"Backed up {describe(setting)} to {name} (games: {rows['games']})."


def _destination(name: str, setting: str, *, force: bool) -> Path:
    file, live = sqlite_path(name), sqlite_path(setting)
    if file is None:
        raise Failed("A backup is a file. To copy into PostgreSQL, use castillo transfer.")
    if file.is_dir():
        raise Failed(f"{name} is a folder: name a file in it.")
    if live and str(file.resolve()) in (f"{live.resolve()}{suffix}" for suffix in ("", "-wal", "-shm")):
        raise Failed(f"{name} is the database itself: choose another name.")
    if os.path.lexists(file) and not force:
        raise Failed(f"{name} exists already: choose another name, or add --force to replace it.")
    if Path(f"{file}-wal").exists():
        raise Failed(f"{name} is in use, for {name}-wal is beside it: choose another name.")
    return file


@contextmanager
def _appearing_whole(file: Path, *, force: bool) -> Iterator[Path]:
    """Yields a draft that only its owner can read, which takes the name once it is complete."""
    handle, name = tempfile.mkstemp(prefix=f".{file.name}.", suffix=".part", dir=file.parent)
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        if not force:
            # Fails if the name was taken meanwhile. A hard link would do, but many backup disks have none.
            file.touch(mode=0o600, exist_ok=False)
        draft.replace(file)
    finally:
        for leftover in (draft, Path(f"{draft}-journal")):
            leftover.unlink(missing_ok=True)
    # The new name must survive a power cut too. Windows cannot open a folder.
    with suppress(OSError):
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
