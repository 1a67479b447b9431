import pytest

from castillo_bot.opponents.levels import Level
from castillo_bot.sandbox import Permission
from tests.clocks import SkippingClock
from tests.club.helpers import at
from tests.cogs.conftest import club, discord
from tests.postgres import new_setting

__all__ = ["club", "discord"]


@pytest.fixture
def clock():
    """At noon of a Saturday, eight days before Madrid's clocks go forward."""
    clock = SkippingClock()
    clock.skip(at("2027-03-20 12:00") - clock.now())
    return clock


@pytest.fixture(autouse=True)
def quick_par(monkeypatch):
    monkeypatch.setattr("castillo_bot.daily.dailies.PAR", Level.NORMAL)


@pytest.fixture
def channel(discord):
    return discord.add_channel()


@pytest.fixture
def kind():
    """Of database. A test marked `on_either_database` gives its own."""
    return "sqlite"


@pytest.fixture
async def ana(club, discord, channel, kind, tmp_path):
    """She manages the server, whose bot is running."""
    if kind != "sqlite":
        club.path = await new_setting(kind, tmp_path)
    await club.start()
    user = discord.add_user("Ana")
    user.permissions |= Permission.MANAGE_GUILD
    return user
