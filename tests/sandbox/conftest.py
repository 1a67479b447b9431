import asyncio
import json
import logging

import aiohttp
import discord
import pytest
import yarl

from castillo_bot.sandbox import Sandbox
from castillo_bot.sandbox.wire import APP_ID
from tests.sandbox.toy_bot import ToyBot


@pytest.fixture
async def box():
    async with Sandbox() as sandbox:
        yield sandbox


@pytest.fixture
def ana(box):
    return box.add_user("Ana")


@pytest.fixture
def channel(box):
    return box.add_channel()


@pytest.fixture
async def toy(box, channel, monkeypatch, caplog):
    """The toy bot, logged in from this process."""
    monkeypatch.setattr(discord.http.Route, "BASE", box.rest_url)
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(box.gateway_url))
    async with ToyBot() as bot:
        await bot.login(box.token)
        running = asyncio.create_task(bot.connect())
        await asyncio.wait_for(bot.wait_until_ready(), 10)
        yield bot
    await running
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


class BareBot:
    """Speaks the protocol by hand, with none of discord.py's checks and retries."""

    def __init__(self, box, http):
        self.box, self.http = box, http

    async def call(self, method, path, body=None, **options):
        options.setdefault("headers", {"Authorization": f"Bot {self.box.token}"})
        async with self.http.request(method, f"{self.box.rest_url}/{path}", json=body, **options) as response:
            return response.status, json.loads(await response.read() or b"{}")

    async def response(self, method, path):
        """With its body read, for its headers."""
        headers = {"Authorization": f"Bot {self.box.token}"}
        url = f"{self.box.rest_url}/{path}"
        async with self.http.request(method, url, json={"content": "hola"}, headers=headers) as response:
            await response.read()
            return response

    async def outcome(self, method, path, body=None, **options):
        status, reply = await self.call(method, path, body, **options)
        return status if status < 300 else (status, reply["code"])

    async def post(self, channel, **body):
        return await self.outcome("POST", f"channels/{channel.id}/messages", body or {"content": "hola"})

    async def edit(self, message, **body):
        path = f"channels/{message.channel.id}/messages/{message.id}"
        return await self.outcome("PATCH", path, body or {"content": "otra"})

    async def connect(self, op=2, **data):
        socket = await self.http.ws_connect(self.box.gateway_url)
        await socket.receive_json()
        await socket.send_json({"op": op, "d": {"token": self.box.token} | data})
        return socket

    async def log_in(self, **data):
        self.socket = await self.connect(**data)
        return (await self.socket.receive_json())["d"]

    async def event(self):
        return await self.socket.receive_json(timeout=5)

    async def board(self, channel, custom_id="a"):
        await self.post(channel, components=row(custom_id))
        return channel.messages[-1]

    async def take(self, asking):
        """Starts a press or a command, and returns its task and the event that it causes."""
        task = asyncio.create_task(asking)
        return task, (await self.event())["d"]

    async def answer(self, event, kind, **data):
        path = f"interactions/{event['id']}/{event['token']}/callback"
        return await self.outcome("POST", path, {"type": kind, "data": data})

    async def webhook(self, method, event, tail="", **body):
        return await self.outcome(method, f"webhooks/{APP_ID}/{event['token']}{tail}", body)


def row(*custom_ids, **extra):
    buttons = [{"type": 2, "style": 1, "label": "x", "custom_id": custom_id} | extra for custom_id in custom_ids]
    return [{"type": 1, "components": buttons}]


@pytest.fixture
async def bare(box):
    async with aiohttp.ClientSession(headers={"User-Agent": "DiscordBot (https://example.org, 1)"}) as http:
        yield BareBot(box, http)
