"""Settings of the Python interpreter that keep a busy bot's answers prompt."""

import asyncio
import gc
import itertools
import sys
from collections.abc import Coroutine
from typing import TypeVar

Result = TypeVar("Result")
_YOUNG_SECONDS, _FULL_EVERY, _GROWTH = 0.05, 6000, 1.1


def run_quickly(main: Coroutine[None, None, Result]) -> Result:
    """On the quickest event loop that this system has."""
    if sys.platform == "win32":
        return asyncio.run(main)
    import uvloop

    return uvloop.run(main)


async def keep_pauses_short() -> None:
    """Runs until cancelled.

    A move replaces about as many objects as it makes, so Python's collector would wait, and then walk every table at
    once. By the clock, it walks a few moves' worth. Walking everything takes half a second at 2,000 tables, so that is
    done every five minutes, and only if memory has grown.
    """
    # A thinking computer or a picture being drawn holds the interpreter for at most this long at a time.
    sys.setswitchinterval(0.0001)
    gc.freeze()
    gc.disable()
    kept = sys.getallocatedblocks()
    try:
        for beat in itertools.count(1):
            await asyncio.sleep(_YOUNG_SECONDS)
            if beat % _FULL_EVERY or sys.getallocatedblocks() < _GROWTH * kept:
                gc.collect(1)
            else:
                gc.collect()
                kept = sys.getallocatedblocks()
    finally:
        gc.enable()
