from functools import lru_cache

import pytest

from castillo_bot.pictures import cache
from castillo_bot.sandbox import Sandbox
from tests.clocks import SkippingClock
from tests.cogs.club import Club

# Games are seeded, so most tests' bots ask for the same pictures.
_draw_once = lru_cache(maxsize=4096)(cache._draw)


@pytest.fixture
def clock():
    return SkippingClock()


@pytest.fixture
async def discord(clock):
    async with Sandbox(now=clock.now) as sandbox:
        sandbox.trouble.drops_unlisted_attachments = True
        yield sandbox
        assert sandbox.faults == []


@pytest.fixture
async def club(discord, tmp_path, clock, monkeypatch):
    monkeypatch.setattr(cache, "_draw", _draw_once)
    club = Club(discord, tmp_path, clock)
    yield club
    discord.trouble.clear()
    await club.stop(abruptly=True)
