"""Settings of the Python interpreter that keep a busy bot's answers prompt."""

import asyncio
import gc
import sys
from collections.abc import Coroutine
from typing import TypeVar

Result = TypeVar("Result")


def run_quickly(main: Coroutine[None, None, Result]) -> Result:
    """On the quickest event loop that this system has."""
    if sys.platform == "win32":
        return asyncio.run(main)
    import uvloop

    return uvloop.run(main)


def keep_pauses_short() -> None:
    # A picture being drawn holds the interpreter for at most this long at a time.
    sys.setswitchinterval(0.0001)
    collect_seldom()


def collect_seldom() -> None:
    # What has been imported stays for good, so the collector need not walk it.
    gc.freeze()
    # Play leaves hardly any cycles. At Python's own threshold, looking for them takes a seventh of a busy bot's time.
    gc.set_threshold(10_000)
