"""`castillo run` on a clock that follows a sandbox's dial, whose file is its one argument. It is no subcommand."""

import asyncio
import sys
from pathlib import Path

from castillo_bot.app.client import Castillo
from castillo_bot.settings import Settings, load_settings
from castillo_bot.store.database import Database
from castillo_bot.trials.skipping import SkippingClock

from .run import serve

_LOOK_SECONDS = 0.05


def _following(dial: Path, settings: Settings, database: Database) -> Castillo:
    clock = SkippingClock()

    def follow() -> None:
        if (ahead := float(dial.read_text())) != clock.ahead:
            clock.skip(ahead - clock.ahead)
        asyncio.get_running_loop().call_later(_LOOK_SECONDS, follow)

    follow()
    return Castillo(settings, database, clock)


if __name__ == "__main__":
    sys.exit(serve(load_settings(), lambda settings, database: _following(Path(sys.argv[1]), settings, database)))
