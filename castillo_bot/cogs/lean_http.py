"""Answers and token edits, sent in one write on aiohttp's pooled connections.

aiohttp still connects, secures and parses, and discord.py still handles every failure and rate limit. This skips what
they do for a call that succeeds (cookies, redirects, a lock, a task for the body), which weighs on every press.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import NamedTuple

import aiohttp
import orjson
from aiohttp.http import HttpProcessingError
from yarl import URL

from .failures import raise_if_edit_should_wait
from .payloads import Payload

_TIMEOUT = aiohttp.ClientTimeout(total=300, sock_connect=30)
_UNSAFE_IN_A_NAME = {ord(letter): f"%{ord(letter):02X}" for letter in '"\\\r\n'}


class Call(NamedTuple):
    method: str
    # What follows the API's base, percent-encoded.
    path: str
    payload: Payload | None = None


class Response(NamedTuple):
    """As much of aiohttp's as discord.py reads."""

    status: int
    reason: str
    headers: Mapping[str, str]
    body: bytes

    @property
    def needs_nothing_more(self) -> bool:
        """It succeeded, holds JSON or nothing, and leaves room for the token's next call."""
        readable = not self.body or self.headers.get("Content-Type") == "application/json"
        return 200 <= self.status < 300 and readable and self.headers.get("X-RateLimit-Remaining") != "0"

    async def text(self, encoding: str) -> str:
        return self.body.decode(encoding, errors="replace")


class Api:
    def __init__(self, connector: aiohttp.BaseConnector, base: str, user_agent: str) -> None:
        self._connector, self._root = connector, URL(base).raw_path.rstrip("/")
        self._origin = aiohttp.ClientRequest(
            "GET", URL(base), headers={"User-Agent": user_agent}, loop=asyncio.get_running_loop()
        )
        self._headers = "".join(f"{name}: {value}\r\n" for name, value in self._origin.headers.items())

    async def send(self, call: Call) -> Response:
        content_type, body = _content(call.payload) if call.payload else ("", b"")
        about_body = f"Content-Type: {content_type}\r\nContent-Length: {len(body)}\r\n" if body else ""
        head = f"{call.method} {self._root}{call.path} HTTP/1.1\r\n{self._headers}{about_body}\r\n"
        async with asyncio.timeout(_TIMEOUT.total):
            connection = await self._connector.connect(self._origin, [], _TIMEOUT)
            try:
                response = await _exchange(connection, head.encode() + body)
            except BaseException:
                # Its answer may yet come, and must not be taken for the next call's.
                connection.close()
                raise
        connection.release()
        return response


class Retries:
    """Stands as the session of discord.py's webhook client, for a call that has had its first try."""

    def __init__(self, api: Api, call: Call, first: Response | OSError) -> None:
        self._api, self._call, self._unread = api, call, [first]

    @asynccontextmanager
    async def request(self, *_: object, **__: object) -> AsyncIterator[Response]:
        outcome = self._unread.pop() if self._unread else await self._api.send(self._call)
        if isinstance(outcome, OSError):
            raise outcome
        if self._call.method == "PATCH":
            raise_if_edit_should_wait(outcome, outcome.body)
        yield outcome


async def _exchange(connection: aiohttp.connector.Connection, request: bytes) -> Response:
    protocol, transport = connection.protocol, connection.transport
    if protocol is None or transport is None or transport.is_closing():
        raise aiohttp.ServerDisconnectedError
    protocol.set_response_params(read_until_eof=True)
    transport.write(request)
    try:
        message, body = await protocol.read()
        while message.code < 200:
            message, body = await protocol.read()
        return Response(message.code, message.reason, message.headers, await body.read())
    except (HttpProcessingError, aiohttp.EofStream):
        raise aiohttp.ClientPayloadError("the answer is not HTTP") from None


def _content(payload: Payload) -> tuple[str, bytes]:
    text = orjson.dumps(payload.json)
    if not payload.uploads:
        return "application/json", text
    boundary = secrets.token_hex(16)
    opening = f"--{boundary}\r\nContent-Disposition: form-data; name="
    pieces = [f'{opening}"payload_json"\r\n\r\n'.encode(), text]
    for number, upload in enumerate(payload.uploads):
        names = f'"files[{number}]"; filename="{upload.name.translate(_UNSAFE_IN_A_NAME)}"'
        pieces += [f"\r\n{opening}{names}\r\nContent-Type: application/octet-stream\r\n\r\n".encode(), upload.data]
    return f"multipart/form-data; boundary={boundary}", b"".join([*pieces, f"\r\n--{boundary}--\r\n".encode()])
