import asyncio
import base64
from contextlib import suppress

import pytest

from castillo_bot.sandbox import Answer, Upload
from tests.processes.operating import castillo

PASSWORD = "open-sesame"


class Proxy:
    """A forward proxy that asks for a password, and leads only to the sandbox."""

    def __init__(self, discord):
        self.discord, self.seen = discord, []

    async def serve(self, reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            head = await reader.readuntil(b"\r\n\r\n")
            if base64.b64encode(f"ana:{PASSWORD}".encode()) in head:
                from_discord, to_discord = await asyncio.open_connection("127.0.0.1", self.discord.port)
                self.seen.append(head)
                to_discord.write(head)
                await asyncio.gather(self._carry(reader, to_discord, self.seen), self._carry(from_discord, writer, []))
            else:
                self.seen.append(head)
                writer.write(b"HTTP/1.1 407 Who are you\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    async def _carry(self, reader, writer, seen):
        try:
            while data := await reader.read(1 << 16):
                seen.append(data)
                writer.write(data)
        finally:
            writer.close()

    def carried(self):
        return {
            part
            for part in ("/gateway/?", "/users/@me", "/callback", "/attachments/")
            if part.encode() in b"".join(self.seen)
        }


@pytest.fixture
async def proxy(discord, monkeypatch):
    proxy = Proxy(discord)
    server = await asyncio.start_server(proxy.serve, "127.0.0.1")
    proxy.place = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
    for name in ("no_proxy", "NO_PROXY", "http_proxy", "HTTP_PROXY", "https_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HTTPS_PROXY", f"http://ana:{PASSWORD}@{proxy.place}")
    yield proxy
    server.close()


@pytest.mark.parametrize(
    ("exempt", "carried"),
    [
        ("", {"/gateway/?", "/users/@me", "/callback", "/attachments/"}),
        ("example.org, localhost", {"/gateway/?", "/attachments/"}),
        ("localhost,127.0.0.1", set()),
        ("*", set()),
    ],
)
async def test_every_kind_of_call_takes_the_proxy_unless_its_host_is_exempt(
    proxy, club, discord, monkeypatch, caplog, exempt, carried
):
    caplog.set_level("INFO", "castillo_bot")
    monkeypatch.setenv("NO_PROXY", exempt)
    discord.rest_url = discord.rest_url.replace("127.0.0.1", "localhost")
    await club.start()
    ana = discord.add_user("Ana")
    ana.permissions |= ana.permissions.MANAGE_GUILD
    act = await club.command(ana, discord.add_channel(), "mazo", accion="subir", archivo=Upload("mazo.csv", b"carta"))
    assert act.answer in (Answer.REPLY, Answer.DEFERRED_REPLY)
    assert proxy.carried() == carried
    assert PASSWORD not in caplog.text


async def test_a_proxy_that_refuses_a_tunnel_is_named_without_its_password(
    proxy, environment, closed_port, monkeypatch, capsys
):
    monkeypatch.setenv("HTTPS_PROXY", f"eva:{PASSWORD}@{proxy.place}")
    environment(token="abc", rest_url=f"https://127.0.0.1:{closed_port}/api")
    status, said = await castillo(capsys, "doctor")
    assert status == 1
    assert f"through the proxy http://{proxy.place}: ClientHttpProxyError 407" in said
    assert proxy.seen[0].startswith(f"CONNECT 127.0.0.1:{closed_port} ".encode())
    assert PASSWORD not in said


@pytest.mark.parametrize("given", [f"socks5://ana:{PASSWORD}@127.0.0.1:1", f"http://ana:{PASSWORD}", "http://"])
async def test_a_proxy_that_cannot_serve_is_refused(proxy, environment, monkeypatch, capsys, given):
    monkeypatch.setenv("HTTPS_PROXY", given)
    environment(token="abc")
    status, said = await castillo(capsys, "doctor")
    assert status == 1
    assert "HTTPS_PROXY must be of the form" in said
    assert PASSWORD not in said
