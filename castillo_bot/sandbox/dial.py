"""How far ahead of the real time a sandbox is. A bot in another process can follow it through a file."""

import sys
import time
from datetime import datetime, timedelta, tzinfo
from pathlib import Path

_MORNING_HOUR = 9
_STEPS = {"minutes": 600, "hour": 3600}


class Dial:
    def __init__(self, zone: tzinfo) -> None:
        """`zone` is the one whose morning counts."""
        self.zone = zone
        self.ahead = 0.0
        self._file: Path | None = None

    @property
    def bot_command(self) -> list[str]:
        """For a `BotProcess`, once the dial is kept in a folder."""
        return [sys.executable, "-m", "castillo_bot.cli.run_ahead", str(self._file)]

    def keep_in(self, folder: Path) -> None:
        self._file = folder.resolve() / "dial"
        self.skip(0)

    def now(self) -> float:
        return time.time() + self.ahead

    def turn(self, step: str) -> None:
        """By "minutes" or an "hour"; or to "tomorrow" at this time, but no earlier than its morning."""
        if step == "tomorrow":
            then = datetime.fromtimestamp(self.now(), self.zone) + timedelta(days=1)
            self.skip(max(then, then.replace(hour=_MORNING_HOUR, minute=0, second=0)).timestamp() - self.now())
        else:
            self.skip(_STEPS[step])

    def skip(self, seconds: float) -> None:
        self.ahead += seconds
        if self._file:
            # In one step, so that its reader never finds it empty.
            draft = self._file.with_suffix(".new")
            draft.write_text(str(self.ahead))
            draft.replace(self._file)
