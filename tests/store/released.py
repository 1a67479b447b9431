"""What a release stored, in either kind of database, and not yet migrated."""

import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from castillo_bot.store.connect import open_as_it_is
from castillo_bot.store.copying import copy

RELEASED = Path(__file__).parents[1] / "released"


@asynccontextmanager
async def copied_into(setting, release, folder):
    """Yields a scratch copy of the release's file. As the block leaves it, it is then copied into `setting`."""
    old = await open_as_it_is(str(shutil.copy(RELEASED / release / "castillo.db", folder / "old.db")))
    target = await open_as_it_is(setting, create=True)
    try:
        yield old
        await copy(old, target)
    finally:
        await old.close()
        await target.close()
