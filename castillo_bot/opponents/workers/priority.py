"""How readily a worker gives way to the bot and to the other workers."""

import os
from contextlib import suppress
from enum import IntEnum


class Priority(IntEnum):
    """Each is a niceness."""

    # A person's press is waiting for its answer.
    AWAITED = 0
    # About a tenth of a contested core. At the lowest priority, the computers of a busy bot would all but stop.
    BACKGROUND = 10
    # Only what nothing else wants.
    SPARE = 19


def lower_to(priority: Priority) -> None:
    """For this process, as far as its system allows."""
    with suppress(OSError):
        if hasattr(os, "nice"):
            os.nice(priority)
        if priority is Priority.SPARE and hasattr(os, "SCHED_IDLE"):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
