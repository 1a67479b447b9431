"""The one policy for trying a call to Discord again."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

from .failures import CallFailed, Failure

log = logging.getLogger(__name__)
Result = TypeVar("Result")
_LEVELS = {Failure.REJECTED: logging.ERROR, Failure.REFUSED: logging.WARNING}


class Pace(NamedTuple):
    """The wait doubles from `first` to `longest`, in seconds. What has an end is given up after `tries`."""

    first: float
    longest: float
    tries: int


AFTER_FAILURE = Pace(first=0.2, longest=5, tries=120)
# Discord bans an address for many refusals.
AFTER_REFUSAL = Pace(first=15, longest=600, tries=5)


def pace_after(failure: Failure) -> Pace:
    return AFTER_FAILURE if failure is Failure.PASSING else AFTER_REFUSAL


class BackOff:
    """The failures in a row of one kind of call, and when it may be made again."""

    def __init__(self) -> None:
        self.failures = 0
        self.free_at = -math.inf
        self.exhausted = False

    def fail(self, pace: Pace, now: float, at_least: float = 0) -> float:
        """Returns the wait."""
        wait = max(at_least, min(pace.longest, pace.first * 2.0 ** min(self.failures, 16)))
        self.failures += 1
        self.free_at = now + wait
        self.exhausted = self.failures >= pace.tries
        return wait


async def insist(call: Callable[[], Awaitable[Result]], subject: object, patience: float) -> Result:
    """For a call that someone is waiting on: it is made again while the waits fit in `patience` seconds."""
    back_off = BackOff()
    while True:
        try:
            return await call()
        except CallFailed as error:
            log_failure(subject, error)
            error.resent |= back_off.failures > 0
            wait = back_off.fail(pace_after(error.failure), 0, at_least=error.retry_after)
            patience -= wait
            if patience < 0:
                raise
        await asyncio.sleep(wait)


def log_failure(subject: object, error: CallFailed) -> None:
    """A failure that the bot knows how to meet is no cause for a warning."""
    log.log(_LEVELS.get(error.failure, logging.INFO), "%s failed with %s", subject, error)
