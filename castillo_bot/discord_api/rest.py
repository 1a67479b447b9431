"""The calls that games make, as plain JSON through discord.py's two HTTP clients.

This is the one file that works below discord.py's models, which is why its minor version is pinned. The models cannot
edit by a token that was stored, and they sleep through retries and rate limits with the old state in hand.
"""

import asyncio
import io
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import ContextVar
from enum import IntEnum
from types import SimpleNamespace
from typing import Any, NamedTuple

import aiohttp
import discord
import orjson
from cachetools import LRUCache
from discord.http import Route
from discord.webhook.async_ import async_context

from castillo_bot import metrics

from . import proxy
from .failures import CALL_ERRORS, CallFailed, Failure, summary
from .payloads import EPHEMERAL, Json, Payload
from .traffic import Bucket, Traffic

MESSAGES_AT_ONCE = 100
_MESSAGES = "/channels/{channel_id}/messages"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_BAN_SECONDS, _QUEUE_SECONDS = 60, 0.3
# discord.py may sleep this long on a spent bucket. A call that would wait longer fails at once.
_LONGEST_SLEEP = 2
_PROBE_SECONDS = 2
_USER_AGENT = f"DiscordBot (https://github.com/Rapptz/discord.py, {discord.__version__})"
_PUBLIC_THREAD, _WEEK_IN_MINUTES = 11, 7 * 24 * 60


class Answer(IntEnum):
    MESSAGE = 4
    THINKING = 5
    NOTHING = 6
    UPDATE = 7


class _Call(NamedTuple):
    traffic: Traffic
    bucket: Bucket
    outcome: asyncio.Future[Any]
    left: asyncio.Event
    resent: bool = False


_current_call: ContextVar[_Call | None] = ContextVar("call", default=None)


def watcher() -> aiohttp.TraceConfig:
    """For discord.py's `http_trace`. It names the bot in every call, and gives our calls' outcomes at once."""
    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(_add_user_agent)
    trace.on_request_start.append(_on_leaving)
    trace.on_request_end.append(_on_response)
    return trace


async def _add_user_agent(
    _: aiohttp.ClientSession, __: SimpleNamespace, starting: aiohttp.TraceRequestStartParams
) -> None:
    """Discord requires one, and discord.py sends none with a token's calls, its own autocomplete answers included."""
    starting.headers.setdefault("User-Agent", _USER_AGENT)


async def _on_leaving(*_: object) -> None:
    if call := _current_call.get():
        call.left.set()


async def _on_response(_: aiohttp.ClientSession, __: SimpleNamespace, ended: aiohttp.TraceRequestEndParams) -> None:
    call, response = _current_call.get(), ended.response
    spent = response.headers.get("X-RateLimit-Remaining") == "0"
    if call is None or call.outcome.done() or (response.ok and not spent):
        return
    said = None
    with suppress(ValueError):
        said = orjson.loads(await response.read())
    if response.ok:
        _note_limits(call, response, {})
        # discord.py now sleeps the bucket out before it returns.
        call.outcome.set_result(said)
        return
    details = said if isinstance(said, dict) else {}
    error = CallFailed(response.status, details.get("code", 0))
    error.resent = call.resent
    # The cap on editing old messages comes as a 429, but its wait does not hold for a new post.
    if not (error.status == 429 and error.failure is Failure.UNEDITABLE):
        error.retry_after = _note_limits(call, response, details)
    call.outcome.set_exception(error)
    # Otherwise discord.py would send the same again, when by then there may be a newer state or a better way.
    raise error


def _note_limits(call: _Call, response: aiohttp.ClientResponse, details: Json) -> float:
    """Tells `Traffic` of any limit that the response shows. Gives the wait that a 429 orders, or else 0."""
    if response.headers.get("X-RateLimit-Remaining") == "0":
        call.traffic.note_spent(call.bucket, float(response.headers.get("X-RateLimit-Reset-After", 1)))
    if response.status != 429:
        return 0
    if "retry_after" in details:
        wait = float(details["retry_after"])
        call.traffic.note_spent(call.bucket, wait, globally=bool(details.get("global")))
    else:
        told = response.headers.get("Retry-After", "")
        wait = int(told) if told.isdecimal() else _BAN_SECONDS
        call.traffic.note_ban(wait)
    return wait


class Rest:
    """Each call is one try, and raises `CallFailed`. A message is returned as Discord's JSON."""

    def __init__(self, client: discord.Client, traffic: Traffic, trace: aiohttp.TraceConfig | None = None) -> None:
        self._client, self.traffic, self._trace = client, traffic, trace or watcher()
        self._session: aiohttp.ClientSession | None = None
        self._sending: set[asyncio.Task[None]] = set()
        self.dm_channels: LRUCache[int, int] = LRUCache(10_000)

    async def close(self) -> None:
        for task in self._sending:
            task.cancel()
        if self._session:
            await self._session.close()

    async def answer(self, interaction: int, token: str, kind: Answer, payload: Payload | None = None) -> Json:
        """Empty unless it made a message or uploaded a file, whose ids are then needed.

        Discord may force a public message to be private, which its `flags` then show.
        """
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        route = Route("POST", path, webhook_id=interaction, webhook_token=token)
        body = Payload(
            {"type": kind.value} | ({"data": payload.json} if payload else {}), payload.uploads if payload else ()
        )
        wanted = kind is Answer.MESSAGE or body.uploads
        reply = await self._by_token(route, token, body, {"with_response": "1"} if wanted else None) or {}
        message = dict((reply.get("resource") or {}).get("message") or {})
        if message and (reply.get("interaction") or {}).get("response_message_ephemeral"):
            message["flags"] = (message.get("flags") or 0) | EPHEMERAL
        return message

    async def follow_up(self, token: str, payload: Payload) -> Json:
        route = Route("POST", _WEBHOOK, webhook_id=self._client.application_id, webhook_token=token)
        return dict(await self._by_token(route, token, payload, {"wait": "1"}))

    async def by_token(self, method: str, token: str, message: int | None, payload: Payload | None = None) -> Json:
        """Outside the global limit. `message` is None for the one that the token's answer made or redrew."""
        path = f"{_WEBHOOK}/messages/{message or '@original'}"
        route = Route(method, path, webhook_id=self._client.application_id, webhook_token=token)
        return dict(await self._by_token(route, token, payload) or {})

    async def by_channel(self, method: str, channel: int, message: int, payload: Payload | None = None) -> Json:
        route = Route(method, _MESSAGES + "/{message_id}", channel_id=channel, message_id=message)
        return dict(await self._as_bot(route, Bucket.messages(channel), payload) or {})

    async def post(self, channel: int, payload: Payload, nonce: str) -> Json:
        """With the nonce of an earlier try that landed, Discord gives that message back."""
        body = Payload(payload.json | {"nonce": nonce, "enforce_nonce": True}, payload.uploads)
        return dict(await self._as_bot(Route("POST", _MESSAGES, channel_id=channel), Bucket.messages(channel), body))

    async def open_dm(self, user: int) -> int:
        reply = await self._as_bot(Route("POST", "/users/@me/channels"), Bucket.dms(), Payload({"recipient_id": user}))
        self.dm_channels[user] = int(reply["id"])
        return int(reply["id"])

    async def last_message(self, channel: int) -> int:
        route = Route("GET", "/channels/{channel_id}", channel_id=channel)
        return int((await self._as_bot(route, Bucket.channel(channel), None)).get("last_message_id") or 0)

    async def messages_after(self, channel: int, after: int) -> list[Json]:
        """The first hundred. None at all, without the permission to read the channel's history."""
        route = Route("GET", _MESSAGES, channel_id=channel)

        def send() -> Awaitable[Any]:
            return self._client.http.request(route, params={"after": after, "limit": MESSAGES_AT_ONCE})

        return list(await self._call(send, Bucket.messages(channel), route.method))

    async def open_thread(self, channel: int, name: str, message: int | None = None) -> int:
        """A public one. Made on a message it takes that message's id, and so cannot be made twice."""
        path = f"/channels/{{channel_id}}{'/messages/{message_id}' if message else ''}/threads"
        body = Payload({"name": name, "type": _PUBLIC_THREAD, "auto_archive_duration": _WEEK_IN_MINUTES})
        route = Route("POST", path, channel_id=channel, message_id=message)
        return int((await self._as_bot(route, Bucket.threads(channel), body))["id"])

    async def rename_thread(self, thread: int, name: str) -> None:
        route = Route("PATCH", "/channels/{channel_id}", channel_id=thread)
        await self._as_bot(route, Bucket.channel(thread), Payload({"name": name}))

    async def is_reachable(self) -> bool:
        """Whether Discord serves a cheap call now, if only to refuse it. This has no bearing on `failing_since`."""
        if self.traffic.banned:
            return False
        if self.traffic.spent_for(Bucket.own_user()):
            # Discord has just answered, and discord.py would hold this call back until it seemed lost.
            return True
        metrics.LIMITED_CALLS.inc()
        call, task = self._start(lambda: self._client.http.request(Route("GET", "/users/@me")), Bucket.own_user())
        try:
            await asyncio.wait_for(call.outcome, _PROBE_SECONDS)
        except TimeoutError:
            task.cancel()
            return False
        except CallFailed as error:
            return 0 < error.status < 500 and not self.traffic.banned
        return True

    async def registered_commands(self) -> list[Json]:
        """At start-up, so with discord.py's own retries and errors."""
        route = Route("GET", "/applications/{application_id}/commands", application_id=self._client.application_id)
        return list(await self._client.http.request(route, params={"with_localizations": "true"}))

    async def register_commands(self, commands: list[Json]) -> list[Json]:
        """discord.py's own `sync` knows no Entry Point command, and Discord refuses a list that drops one."""
        route = Route("PUT", "/applications/{application_id}/commands", application_id=self._client.application_id)
        return list(await self._client.http.request(route, json=commands))

    async def _by_token(self, route: Route, token: str, payload: Payload | None, params: Json | None = None) -> Any:
        if self._session is None:
            self._session = aiohttp.ClientSession(connector=proxy.connector(), trace_configs=[self._trace])
        session = self._session

        def send() -> Awaitable[Any]:
            files, form, json = _parts(payload)
            return async_context.get().request(route, session, payload=json, multipart=form, files=files, params=params)

        return await self._call(send, Bucket.token(token), route.method)

    async def _as_bot(self, route: Route, bucket: Bucket, payload: Payload | None) -> Any:
        def send() -> Awaitable[Any]:
            files, form, json = _parts(payload)
            return self._client.http.request(route, files=files, form=form, **({"json": json} if json else {}))

        return await self._call(send, bucket, route.method)

    def _start(self, send: Callable[[], Awaitable[Any]], bucket: Bucket) -> tuple[_Call, asyncio.Task[None]]:
        call = _Call(self.traffic, bucket, asyncio.get_running_loop().create_future(), asyncio.Event())
        task = asyncio.create_task(_send(send, call))
        self._sending.add(task)
        task.add_done_callback(self._sending.discard)
        return call, task

    async def _call(self, send: Callable[[], Awaitable[Any]], bucket: Bucket, method: str) -> Any:
        if self.traffic.banned:
            raise CallFailed(429, retry_after=_BAN_SECONDS, cause="a ban by Cloudflare")
        if (wait := self.traffic.spent_for(bucket)) > _LONGEST_SLEEP:
            raise CallFailed(429, retry_after=wait, cause=f"a rate limit with {wait:.0f} s to go")
        counter = metrics.TOKEN_CALLS if bucket.route == "token" else metrics.LIMITED_CALLS
        counter.inc()
        call, task = self._start(send, bucket)
        served = False
        self.traffic.note_sent()
        try:
            if (
                method == "PATCH"
                and not (await asyncio.wait([call.outcome], timeout=_QUEUE_SECONDS))[0]
                and not call.left.is_set()
            ):
                # discord.py is holding it back, and would send it when it is out of date.
                task.cancel()
                raise CallFailed(0, cause="a bucket that discord.py takes for spent")
            result, served = await call.outcome, True
        except CallFailed as error:
            served = 0 < error.status < 500
            metrics.FAILED_CALLS.labels(error.failure.name.lower()).inc()
            raise
        finally:
            self.traffic.note_outcome(served=served)
        return result


async def _send(send: Callable[[], Awaitable[Any]], call: _Call) -> None:
    _current_call.set(call)
    try:
        try:
            result = await send()
        except (aiohttp.ServerDisconnectedError, aiohttp.ClientOSError, ConnectionResetError):
            # A kept-alive connection that the other end had closed.
            _current_call.set(call._replace(resent=True))
            result = await send()
    except Exception as error:
        if not call.outcome.done():
            call.outcome.set_exception(_as_failure(error))
    else:
        if not call.outcome.done():
            call.outcome.set_result(result)


def _as_failure(error: Exception) -> Exception:
    if isinstance(error, discord.HTTPException):
        return CallFailed(error.status, error.code)
    return CallFailed(0, cause=summary(error)) if isinstance(error, CALL_ERRORS) else error


def _parts(payload: Payload | None) -> tuple[list[discord.File] | None, list[Json] | None, Json | None]:
    """Files and a form, or else JSON."""
    if payload is None or not payload.uploads:
        return None, None, payload.json if payload else None
    files = [discord.File(io.BytesIO(upload.data), upload.name) for upload in payload.uploads]
    form: list[Json] = [{"name": "payload_json", "value": orjson.dumps(payload.json).decode()}]
    for number, upload in enumerate(payload.uploads):
        part = {"name": f"files[{number}]", "value": upload.data, "filename": upload.name}
        form.append(part | {"content_type": "application/octet-stream"})
    return files, form, None
