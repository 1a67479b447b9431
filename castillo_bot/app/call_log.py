"""What Discord's answers to `castillo doctor --channel` showed. No URL is kept, since one may hold a token."""

import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

import aiohttp
import orjson

_LONGEST_COMPLAINT = 300


class CallLog:
    def __init__(self) -> None:
        # Discord's own words for the last refusal.
        self.complaint = ""
        self._seconds: defaultdict[str, list[float]] = defaultdict(list)
        self._buckets: dict[str, tuple[str, float]] = {}

    def attach(self, trace: aiohttp.TraceConfig) -> aiohttp.TraceConfig:
        trace.on_request_start.append(self._on_start)
        # First, since the bot's own listener ends a call that failed.
        trace.on_request_end.insert(0, self._on_end)
        return trace

    def delays(self) -> Iterator[str]:
        for kind, seconds in self._seconds.items():
            median, most = 1000 * statistics.median(seconds), 1000 * max(seconds)
            yield f"{kind}: median {median:.0f} ms, at most {most:.0f} ms (calls: {len(seconds)})"

    def buckets(self) -> Iterator[str]:
        for kind, (calls, seconds) in self._buckets.items():
            yield f"{kind}: {calls} calls, refilled within {seconds:g} s"

    async def _on_start(self, _: aiohttp.ClientSession, call: SimpleNamespace, __: object) -> None:
        call.began, self.complaint = time.perf_counter(), ""

    async def _on_end(
        self, _: aiohttp.ClientSession, call: SimpleNamespace, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        if (kind := _kind_of(ended.method, ended.url.parts)) is None:
            return
        response = ended.response
        self._seconds[kind].append(time.perf_counter() - call.began)
        with suppress(KeyError, ValueError):
            calls, seconds = response.headers["X-RateLimit-Limit"], float(response.headers["X-RateLimit-Reset-After"])
            self._buckets[kind] = calls, max(seconds, self._buckets.get(kind, ("", 0))[1])
        if not response.ok:
            with suppress(ValueError, AttributeError, aiohttp.ClientError):
                said = orjson.loads(await response.read())
                self.complaint = "; ".join([said.get("message", ""), *_faults(said.get("errors", {}))])
                self.complaint = self.complaint[:_LONGEST_COMPLAINT]


def _kind_of(method: str, path: tuple[str, ...]) -> str | None:
    verb = {"POST": "post", "PATCH": "edit", "DELETE": "delete"}.get(method, "read")
    if "interactions" in path:
        return "answer"
    if "webhooks" in path:
        return f"token {verb}"
    return f"channel {verb}" if "messages" in path else None


def _faults(errors: dict[str, Any], place: str = "") -> Iterator[str]:
    """Discord nests what is wrong with a form under the names of its fields."""
    for name, inside in errors.items():
        if name == "_errors":
            yield from (f"{place[1:]}: {each.get('message')}" for each in inside)
        else:
            yield from _faults(inside, f"{place}.{name}")
