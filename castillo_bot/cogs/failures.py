"""What a failed call to Discord means for the message that it was about."""

from enum import Enum, auto
from types import SimpleNamespace
from typing import Any

import aiohttp
import discord
import orjson


class TryAgain(Exception):
    def __init__(self, status: int, seconds: float = 0) -> None:
        super().__init__(status)
        self.status, self.seconds = status, seconds


CALL_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TryAgain)


class Failure(Enum):
    PASSING = auto()
    ANSWERED = auto()
    MESSAGE_GONE = auto()
    CHANNEL_GONE = auto()
    DMS_CLOSED = auto()
    HIDDEN = auto()
    FORBIDDEN = auto()
    # The message is too old to edit, or its thread is archived; a new one can still be posted.
    UNEDITABLE = auto()
    # Discord found fault with what we sent.
    REJECTED = auto()


_BY_CODE = {
    10003: Failure.CHANNEL_GONE,
    10004: Failure.CHANNEL_GONE,
    10008: Failure.MESSAGE_GONE,
    30046: Failure.UNEDITABLE,
    40003: Failure.PASSING,
    40060: Failure.ANSWERED,
    50001: Failure.HIDDEN,
    50007: Failure.DMS_CLOSED,
    50035: Failure.REJECTED,
    50083: Failure.UNEDITABLE,
    50278: Failure.DMS_CLOSED,
}


def failure_of(error: BaseException) -> Failure:
    if not isinstance(error, discord.HTTPException):
        return Failure.PASSING
    return _BY_CODE.get(error.code, Failure.FORBIDDEN if error.status in (401, 403) else Failure.PASSING)


def is_refusal(error: BaseException) -> bool:
    """Discord said no, rather than failing to answer."""
    return isinstance(error, discord.HTTPException) and 400 <= error.status < 500 and error.status != 429


def summary(error: BaseException) -> str:
    """For the log. An aiohttp error's own text may hold a URL, and so a token."""
    if isinstance(error, discord.HTTPException):
        return f"{error.status} (code {error.code})"
    return str(error.status) if isinstance(error, TryAgain) else type(error).__name__


def raise_if_edit_should_wait(response: Any, body: bytes) -> None:
    """discord.py would sleep and send the same edit again, when by then there may be a newer state to send."""
    if response.status < 500 and response.status != 429:
        return
    try:
        said = orjson.loads(body)
    except ValueError:
        said = None
    said = said if isinstance(said, dict) else {}
    if _BY_CODE.get(said.get("code", 0)) is Failure.UNEDITABLE:
        raise discord.HTTPException(response, said)
    # A global limit is left to discord.py, which then holds back every other call too.
    if not said.get("global"):
        raise TryAgain(response.status, float(said.get("retry_after", 0)) if response.status == 429 else 0)


def edits_fail_fast() -> aiohttp.TraceConfig:
    """The same for discord.py's own session, where a trace is the only hook."""

    async def on_answer(_: aiohttp.ClientSession, __: SimpleNamespace, call: aiohttp.TraceRequestEndParams) -> None:
        if call.method == "PATCH" and not call.response.ok:
            raise_if_edit_should_wait(call.response, await call.response.read())

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(on_answer)
    return trace
