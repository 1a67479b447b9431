"""One REST call, from its bytes to its answer: the token, the count, the trouble and the route."""

from __future__ import annotations

import asyncio
import math
import re
from typing import TYPE_CHECKING

import orjson
from aiohttp import web

from .buckets import AMPLE, Bucket
from .history import Uploads
from .routes import Reply, perform
from .trouble import Call, Mishap
from .wire import Breach, Capped, Json, Refusal

if TYPE_CHECKING:
    from .server import Sandbox

_VARIABLE = re.compile(r"(?<=/)[^/]*\d[^/]*")
# discord.py takes a reply for JSON only when the type carries no charset, and retries a 429 only with Via.
_HEADERS = {"Content-Type": "application/json", "Via": "1.1 google"}
_BAN_PAGE = "<!DOCTYPE html><title>Access denied</title><h1>Error 1015</h1><p>You are being rate limited.</p>"
_BOUNDARY = re.compile(r'multipart/form-data; *boundary="?([^";]+)')
_NAMES = re.compile(r'\b(name|filename)="([^"]*)"')
# Discord documents a comma before the version, and takes discord.py's agent, which has none.
_USER_AGENT = re.compile(r"DiscordBot \(\S+ \S+\)")
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError)


async def answer(box: Sandbox, request: web.Request) -> web.Response:
    path = request.match_info["path"]
    route, bucket = f"{request.method} {_VARIABLE.sub('*', path)}", None
    box.ledger.calls[route] += 1
    if not _USER_AGENT.match(request.headers.get("User-Agent", "")):
        box.ledger.fault(f"{route}: no user agent of the form DiscordBot (url, version)")
    try:
        body, uploads = await _read(request)
        call = Call(f"{request.method} {path}", route, body)
        if call.limited:
            box.ledger.limited_calls += 1
            if request.headers.get("Authorization") != f"Bot {box.token}":
                raise Refusal(401, 0, "401: Unauthorized")
        mishap = box.trouble.befalls(call)
        if mishap:
            await _wait_out(box, mishap, path)
            if mishap.hangs_up:
                return _hang_up(request)
        if box.trouble.latency:
            await asyncio.sleep(box.trouble.latency)
        if mishap and mishap.status and not mishap.after:
            return _failure(box, mishap)
        bucket = box.trouble.bucket_for(call, mishap)
        if bucket and not bucket.take():
            return _failure(box, Mishap(429, retry_after=bucket.reset_after), bucket)
        try:
            reply = perform(box, request.method, path.split("/"), request.query, body, uploads)
        except _MALFORMED as error:
            raise Breach(f"a malformed request ({error!r})") from error
        if mishap and mishap.status:
            return _failure(box, mishap, bucket)
        return web.Response(status=204, headers=_limits(bucket)) if reply is None else _json(200, reply, bucket)
    except Capped as cap:
        return _failure(box, Mishap(cap.status, cap.code, retry_after=cap.retry_after), bucket)
    except Refusal as refusal:
        box.ledger.refusals[refusal.status, refusal.code] += 1
        if isinstance(refusal, Breach):
            box.ledger.fault(f"{route}: {refusal.text}")
        return _json(refusal.status, refusal.payload(), bucket)
    except ConnectionError:
        # The bot was killed in the middle of an upload.
        return web.Response(status=400)
    finally:
        box.changes.notify()


async def _wait_out(box: Sandbox, mishap: Mishap, path: str) -> None:
    box.changes.notify()
    if path.startswith("interactions/"):
        box.interactions.provoke(path.split("/")[-2])
    if mishap.delay:
        await asyncio.sleep(mishap.delay)
    if mishap.gate:
        await mishap.gate.wait()


def _hang_up(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.close()
    # aiohttp wants a response, though none can be sent.
    return web.Response(status=400)


def _failure(box: Sandbox, mishap: Mishap, bucket: Bucket | None = None) -> web.Response:
    box.ledger.refusals[mishap.status, mishap.code] += 1
    error = Refusal(mishap.status, mishap.code).payload()
    if mishap.status != 429:
        return _json(mishap.status, error, bucket)
    if mishap.banned:
        response = web.Response(status=429, text=_BAN_PAGE, content_type="text/html")
    else:
        response = _json(429, error | {"retry_after": mishap.retry_after, "global": mishap.is_global}, bucket)
        response.headers["X-RateLimit-Scope"] = "global" if mishap.is_global else "user"
    response.headers["Retry-After"] = str(math.ceil(mishap.retry_after))
    return response


def _limits(bucket: Bucket | None) -> dict[str, str]:
    return bucket.headers() if bucket else AMPLE


def _json(status: int, reply: Reply, bucket: Bucket | None) -> web.Response:
    return web.Response(status=status, body=orjson.dumps(reply), headers=_HEADERS | _limits(bucket))


async def _read(request: web.Request) -> tuple[Json, Uploads]:
    text, uploads = await request.read(), Uploads()
    try:
        if multipart := _BOUNDARY.match(request.headers.get("Content-Type", "")):
            text, uploads = _form(text, multipart[1].encode())
        body = orjson.loads(text or b"{}")
    except ValueError as error:
        raise Breach(f"a body that cannot be read ({error})", 400, 50109) from error
    return body if isinstance(body, dict) else {"items": body}, uploads


def _form(body: bytes, boundary: bytes) -> tuple[bytes, Uploads]:
    """aiohttp's reader takes longer over one picture than the bot over a move, and the benchmark would time that."""
    text, uploads = b"", Uploads()
    for part in (b"\r\n" + body).split(b"\r\n--" + boundary)[1:-1]:
        head, _, data = part.partition(b"\r\n\r\n")
        names = dict(_NAMES.findall(head.decode()))
        if names.get("name") == "payload_json":
            text = data
        else:
            uploads[int(re.sub(r"\D", "", names.get("name", "")) or 0)] = names.get("filename", ""), data
    return text, uploads
