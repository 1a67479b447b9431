"""Running the operator's commands inside the test's own process, where they can reach nothing real."""

import asyncio
import logging
import os
import socket
import sqlite3
import sys
from contextlib import closing

import discord
import pytest

from castillo_bot.cli import main
from castillo_bot.settings import variable_for


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def environment(monkeypatch, tmp_path, closed_port):
    """An empty folder, with Discord at a closed port. Call it to give settings."""

    def give(**settings):
        for key, value in settings.items():
            monkeypatch.setenv(variable_for(key), str(value))

    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("CASTILLO_", "DISCORD_")) and name != "CASTILLO_REQUIRE_ALL":
            monkeypatch.delenv(name)
    give(rest_url=f"http://127.0.0.1:{closed_port}/api", gateway_url=f"ws://127.0.0.1:{closed_port}/")
    # What the commands set for their whole process.
    for owner, name in [(discord.http.Route, "BASE"), (discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY")]:
        monkeypatch.setattr(owner, name, getattr(owner, name))
    interval, level = sys.getswitchinterval(), logging.getLogger("castillo_bot").level
    yield give
    sys.setswitchinterval(interval)
    logging.getLogger("castillo_bot").setLevel(level)


async def castillo(capsys, *words):
    """The exit status, and all that was printed."""
    status = await asyncio.to_thread(main, [str(word) for word in words])
    return status, "".join(capsys.readouterr())


def read_only_database(path):
    """File modes do not stop root, but SQLite never writes a file whose header has an unknown write version."""
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 0")
    data = bytearray(path.read_bytes())
    data[18] = 3
    path.write_bytes(data)
    return path
