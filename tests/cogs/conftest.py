import pytest

from castillo_bot.sandbox import Sandbox
from tests.cogs.club import Club


@pytest.fixture
async def discord():
    async with Sandbox() as sandbox:
        yield sandbox
        assert sandbox.faults == []


@pytest.fixture
async def club(discord, tmp_path):
    club = Club(discord, tmp_path)
    yield club
    discord.trouble.clear()
    await club.stop(abruptly=True)
