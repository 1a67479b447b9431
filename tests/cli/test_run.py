"""A bot that cannot start says why, once, and never shows a secret."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from castillo_bot.cli import main
from castillo_bot.sandbox import BotDidNotStart, BotProcess, Sandbox
from tests.processes import operating
from tests.processes.operating import read_only_database

BOT_PY = [sys.executable, str(Path(__file__).parents[2] / "bot.py")]
SECRET = "hush-hush-4172"
closed_port, environment = operating.closed_port, operating.environment


@pytest.fixture
async def discord():
    async with Sandbox() as sandbox:
        yield sandbox


async def last_words(bot):
    """As a real process."""
    with pytest.raises(BotDidNotStart, match="exited with status 1"):
        await bot.start()
    assert SECRET not in bot.log
    assert bot.discord.token not in bot.log
    (message,) = [line for line in bot.log.splitlines() if " INFO " not in line]
    return message


def refusal(capsys):
    """In this process, for what fails before Discord is called."""
    assert main(["run"]) == 1
    out, error = capsys.readouterr()
    assert SECRET not in error
    assert not out
    return error


async def test_a_refused_token_through_bot_py(discord, tmp_path):
    bot = BotProcess(discord, tmp_path, BOT_PY)
    bot.env["DISCORD_TOKEN"] = SECRET
    assert "refused the token" in await last_words(bot)


async def test_an_unreachable_discord(discord, tmp_path, closed_port):
    bot = BotProcess(discord, tmp_path, rest_url=f"http://127.0.0.1:{closed_port}/{SECRET}/api")
    assert f"did not answer properly at http://127.0.0.1:{closed_port}" in await last_words(bot)


async def test_a_busy_metrics_port(discord, tmp_path):
    bot = BotProcess(discord, tmp_path, metrics_port=discord.port)
    assert f"Cannot listen on metrics_port {discord.port}" in await last_words(bot)


def test_a_missing_token(environment, capsys):
    assert "There is no Discord token" in refusal(capsys)
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"pace": "fast"}, "Bad setting pace (from CASTILLO_PACE)"),
        ({"database": "nowhere/castillo.db"}, "there is no folder nowhere"),
        ({"database": "newer.db"}, "newer release"),
        ({"database": f"postgresql://ana:{SECRET}@127.0.0.1:PORT/games"}, "/games: PostgreSQL cannot be reached"),
    ],
)
def test_a_bad_setting_or_database(environment, closed_port, capsys, settings, cause):
    with closing(sqlite3.connect("newer.db")) as newer:
        newer.execute("PRAGMA user_version = 99")
    environment(token=SECRET, **{key: value.replace("PORT", str(closed_port)) for key, value in settings.items()})
    (message,) = refusal(capsys).splitlines()
    assert cause in message


def test_a_database_that_cannot_be_written(environment, capsys):
    environment(token=SECRET, database=read_only_database(Path("castillo.db")))
    (message,) = refusal(capsys).splitlines()
    assert message == "Cannot use the database castillo.db: attempt to write a readonly database."
