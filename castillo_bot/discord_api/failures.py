"""What a failed call to Discord means."""

from enum import Enum, auto

import aiohttp
import discord

# What discord.py's own calls raise.
CALL_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


class Failure(Enum):
    # A 5xx, a rate limit or the network: the same call may yet work.
    PASSING = auto()
    ANSWERED = auto()
    TOKEN_DEAD = auto()
    MESSAGE_GONE = auto()
    CHANNEL_GONE = auto()
    DMS_CLOSED = auto()
    DMS_TOO_FAST = auto()
    HIDDEN = auto()
    FORBIDDEN = auto()
    UPLOADS_LIMITED = auto()
    LOCKED_THREAD = auto()
    HAS_THREAD = auto()
    TOO_MANY_THREADS = auto()
    AUTOMOD = auto()
    # The message is too old to edit, or its thread is archived; a new one can still be posted.
    UNEDITABLE = auto()
    # Discord found fault with what we sent.
    REJECTED = auto()
    # Any other 4xx but a rate limit: trying again does not cure it.
    REFUSED = auto()


_BY_CODE = {
    10003: Failure.CHANNEL_GONE,
    10004: Failure.CHANNEL_GONE,
    10008: Failure.MESSAGE_GONE,
    10015: Failure.TOKEN_DEAD,
    10062: Failure.TOKEN_DEAD,
    30046: Failure.UNEDITABLE,
    40003: Failure.DMS_TOO_FAST,
    40060: Failure.ANSWERED,
    50001: Failure.HIDDEN,
    50007: Failure.DMS_CLOSED,
    50027: Failure.TOKEN_DEAD,
    50035: Failure.REJECTED,
    50083: Failure.UNEDITABLE,
    50278: Failure.DMS_CLOSED,
    160004: Failure.HAS_THREAD,
    160005: Failure.LOCKED_THREAD,
    160006: Failure.TOO_MANY_THREADS,
    200000: Failure.AUTOMOD,
    400001: Failure.UPLOADS_LIMITED,
}


class CallFailed(Exception):
    """Status 0 if nothing came back. Its text holds no URL, and so no token."""

    # Whether the same call had been sent just before, and may have arrived unheard.
    resent = False

    def __init__(self, status: int, code: int = 0, retry_after: float = 0, cause: str = "") -> None:
        super().__init__(cause or f"{status} (code {code})")
        self.status, self.code, self.retry_after = status, code, retry_after
        self.failure = _BY_CODE.get(code) or _by_status(status)


def _by_status(status: int) -> Failure:
    if status in (401, 403):
        return Failure.FORBIDDEN
    if 400 <= status < 500 and status != 429:
        return Failure.REFUSED
    return Failure.PASSING


def summary(error: BaseException) -> str:
    """For the log. An aiohttp error's own text may hold a URL, and so a token."""
    if isinstance(error, discord.GatewayNotFound) and error.__cause__:
        return summary(error.__cause__)
    if isinstance(error, aiohttp.ClientResponseError):
        return f"{type(error).__name__} {error.status}"
    if isinstance(error, discord.HTTPException):
        return f"{error.status} (code {error.code})"
    return str(error) if isinstance(error, CallFailed) else type(error).__name__
