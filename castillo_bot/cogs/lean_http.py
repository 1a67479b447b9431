"""Answers and token edits, sent in one write on aiohttp's pooled connections.

aiohttp still connects, secures and parses, and discord.py still retries. This skips only `ClientSession`, whose work
for each call (cookies, redirects, a task for the body, a write for each piece of a form) weighs on every press.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import NamedTuple
from urllib.parse import urlencode

import aiohttp
from aiohttp.http import HttpProcessingError
from yarl import URL

from .failures import raise_if_edit_should_wait
from .payloads import Json

_TIMEOUT = aiohttp.ClientTimeout(total=300, sock_connect=30)
_UNSAFE_IN_A_NAME = {ord(letter): f"%{ord(letter):02X}" for letter in '"\\\r\n'}


class Response(NamedTuple):
    """As much of aiohttp's as discord.py reads."""

    status: int
    reason: str
    headers: Mapping[str, str]
    body: bytes

    async def text(self, encoding: str) -> str:
        return self.body.decode(encoding, errors="replace")


class Api:
    def __init__(self, connector: aiohttp.BaseConnector, base: str, user_agent: str) -> None:
        self._connector, self._base, self._root = connector, base, URL(base).raw_path.rstrip("/")
        self._origin = aiohttp.ClientRequest(
            "GET", URL(base), headers={"User-Agent": user_agent}, loop=asyncio.get_running_loop()
        )
        self._headers = "".join(f"{name}: {value}\r\n" for name, value in self._origin.headers.items())

    async def call(self, method: str, url: str, content_type: str, body: bytes) -> Response:
        """`url` starts with the base, and is percent-encoded already."""
        about_body = f"Content-Type: {content_type}\r\nContent-Length: {len(body)}\r\n" if body else ""
        head = f"{method} {self._root}{url.removeprefix(self._base)} HTTP/1.1\r\n{self._headers}{about_body}\r\n"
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


class Session(NamedTuple):
    """What discord.py's webhook client is given for one call, with that call's `form` if it uploads."""

    api: Api
    form: list[Json] | None

    @asynccontextmanager
    async def request(
        self, method: str, url: str, *, data: str | None, params: Json | None, **_: object
    ) -> AsyncIterator[Response]:
        content = _multipart(self.form) if self.form else ("application/json", (data or "").encode())
        response = await self.api.call(method, f"{url}?{urlencode(params)}" if params else url, *content)
        if method == "PATCH":
            raise_if_edit_should_wait(response, response.body)
        yield response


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


def _multipart(form: list[Json]) -> tuple[str, bytes]:
    boundary = secrets.token_hex(16)
    body = b"".join([*(_part(boundary, **field) for field in form), f"--{boundary}--\r\n".encode()])
    return f"multipart/form-data; boundary={boundary}", body


def _part(boundary: str, name: str, value: str | bytes, filename: str = "", content_type: str = "") -> bytes:
    head = f'--{boundary}\r\nContent-Disposition: form-data; name="{name}"'
    if filename:
        head += f'; filename="{filename.translate(_UNSAFE_IN_A_NAME)}"\r\nContent-Type: {content_type}'
    return b"%b\r\n\r\n%b\r\n" % (head.encode(), value.encode() if isinstance(value, str) else value)
