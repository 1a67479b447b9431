"""A table's own time. It stops at every change, and runs again once that change is on show.

Every wait of a table is measured on it, so nothing counts against a player until they could see it.
"""

from typing import NamedTuple


class Stopwatch(NamedTuple):
    reading: float = 0
    # When, by the host's clock, it last stopped or started at that reading. An outage moves this on.
    set_at: float = 0
    running: bool = False

    def read(self, moment: float) -> float:
        """For a moment before it was set, the answer may be early, but never late."""
        elapsed = moment - self.set_at
        return self.reading + (elapsed if self.running else min(0, elapsed))

    def moment_of(self, reading: float) -> float:
        """When it will show that, if it is running."""
        return self.set_at + reading - self.reading
