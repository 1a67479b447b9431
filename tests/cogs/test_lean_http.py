"""Our own requests, as read by aiohttp's server, and answers that the sandbox never gives."""

import asyncio
import gzip
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter

from castillo_bot.cogs.failures import CALL_ERRORS
from castillo_bot.cogs.lean_http import Api, Call, Response, Retries
from castillo_bot.cogs.payloads import Payload, Upload

JSON = {"Content-Type": "application/json", "content-type": "application/json"}
ZIPPED = gzip.compress(b"fine")
FINE = b"HTTP/1.1 200 OK\r\nContent-Length: 4\r\n\r\nfine"


async def call(api, payload=None):
    return await (await api.send(Call("POST", "/webhooks/1/a%2Fb?wait=1", payload))).text("utf-8")


@asynccontextmanager
async def answering(*answers):
    """Sends these bytes in turn and hangs up after each; None is never answered. Yields a way to call it."""
    left = list(answers)

    async def serve(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        if (answer := left.pop(0)) is None:
            await reader.read()
        writer.write(answer or b"")
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1") as server, aiohttp.TCPConnector() as connector:
        base = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        api = Api(connector, base, "test")
        yield lambda: call(api), left


async def test_json_and_uploads_arrive_whole_on_one_connection():
    seen, data = [], bytes(range(256)) * 2000

    async def handle(request):
        if request.content_type == "application/json":
            seen.append((request, await request.json()))
        else:
            text, *files = (await request.post()).values()
            seen.append((request, [text, *((file.name, file.filename, file.file.read()) for file in files)]))
        return web.Response(text="ñ")

    async with RawTestServer(handle) as server, aiohttp.TCPConnector() as connector:
        base = str(server.make_url("/api/v10").with_user("proxy").with_password("secret"))
        api = Api(connector, base, "DiscordBot (test, 1)")
        assert await call(api, Payload({"content": "🧛"})) == "ñ"
        await call(api, Payload({"é": 1}, (Upload('ñu"\r\n.csv', data), Upload("b.png", b"\r\n"))))
        (first, json), (second, form) = seen
        assert first.protocol is second.protocol

    assert (first.raw_path, json) == ("/api/v10/webhooks/1/a%2Fb?wait=1", {"content": "🧛"})
    assert first.headers["User-Agent"] == "DiscordBot (test, 1)"
    assert first.headers["Authorization"] == "Basic cHJveHk6c2VjcmV0"
    assert form == ['{"é":1}', ("files[0]", "ñu%22%0D%0A.csv", data), ("files[1]", "b.png", b"\r\n")]


async def test_a_call_without_a_body_claims_no_json():
    async def handle(request):
        return web.Response(text=str([name for name in request.headers if name.startswith("Content")]))

    async with RawTestServer(handle) as server, aiohttp.TCPConnector() as connector:
        base = str(server.make_url("/api"))
        assert await call(Api(connector, base, "test")) == "[]"


@pytest.mark.parametrize(
    "answer",
    [
        b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nfi\r\n2\r\nne\r\n0\r\n\r\n",
        b"HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\nContent-Length: %d\r\n\r\n%b" % (len(ZIPPED), ZIPPED),
        b"HTTP/1.0 200 OK\r\n\r\nfine",
        b"HTTP/1.1 103 Early Hints\r\n\r\n" + FINE,
    ],
    ids=["chunked", "gzip", "until closed", "after an interim answer"],
)
async def test_any_form_of_answer_is_read(answer):
    async with answering(answer) as (ask, _):
        assert await ask() == "fine"


@pytest.mark.parametrize("answer", [b"", b"nonsense\r\n\r\n", FINE[:-1]], ids=["none", "not HTTP", "cut short"])
async def test_a_broken_answer_is_a_failed_call_and_the_next_one_works(answer):
    async with answering(answer, FINE) as (ask, _):
        with pytest.raises(CALL_ERRORS):
            await ask()
        assert await ask() == "fine"


async def test_a_call_that_was_given_up_leaves_its_connection_to_no_other():
    async with answering(None, FINE) as (ask, left):
        hung = asyncio.create_task(ask())
        while len(left) == 2:  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        hung.cancel()
        await asyncio.wait([hung])
        assert await ask() == "fine"


@pytest.mark.parametrize(
    ("status", "headers", "body", "plain"),
    [
        (204, {}, b"", True),
        (200, JSON | {"X-RateLimit-Remaining": "1"}, b"{}", True),
        (200, JSON | {"X-RateLimit-Remaining": "0"}, b"{}", False),
        (200, {"Content-Type": "text/html"}, b"<p>", False),
        (302, {}, b"", False),
        (429, JSON, b"{}", False),
    ],
)
def test_any_answer_but_a_plain_success_is_left_to_discord_py(status, headers, body, plain):
    assert Response(status, "", headers, body).needs_nothing_more is plain


@pytest.mark.parametrize(
    ("first", "sent_again"),
    [
        (Response(429, "", JSON | {"Via": "1.1 google"}, b'{"retry_after": 0}'), True),
        (OSError(54, "reset, as macOS numbers it"), True),
        (Response(200, "", JSON | {"X-Ratelimit-Remaining": "0", "X-Ratelimit-Reset-After": "0.01"}, b"[1]"), False),
    ],
    ids=["rate limited", "connection reset", "the last that its bucket allows"],
)
async def test_discord_py_goes_on_from_the_first_try_and_repeats_only_a_failure(first, sent_again, monkeypatch):
    sent, asked, sleep = [], Call("POST", "/webhooks/1/a", Payload({"content": "hola"})), asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda _: sleep(0))

    class Answering:
        async def send(self, call):
            sent.append(call)
            return Response(200, "", JSON, b"[2]")

    answer = await AsyncWebhookAdapter().request(Route("POST", "/"), Retries(Answering(), asked, first))
    assert (answer, sent) == (([2], [asked]) if sent_again else ([1], []))
