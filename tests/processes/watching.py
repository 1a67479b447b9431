"""Looking at real bot processes from outside: their database, their health and their screens."""

import asyncio
import re
from contextlib import asynccontextmanager
from random import Random

import aiohttp

from castillo_bot.host.session import restore
from castillo_bot.sandbox import RandomTable
from castillo_bot.store import games
from castillo_bot.store.connect import open_as_it_is
from castillo_bot.trials.party import NO_CLOCKS, Party

# Races with no waiting, and nobody is ever taken for idle.
QUICK = NO_CLOCKS | {"race_window_ms": 0}


class Table(RandomTable):
    """Its people play sensibly, which ends a game in a fraction of the presses."""

    def __init__(self, discord, mode, people=("Ana", "Bruno"), channel=None, **how):
        super().__init__(discord, people, channel=channel)
        self.mode, self._party = mode, Party(discord, self.channel, mode, self.users, Random(0), **how)

    async def step(self):
        step = await self._party.wait_for_step(1)
        return step and await self._party.press(step)

    async def play(self, presses):
        for _ in range(presses):
            await self.step()


@asynccontextmanager
async def reading(setting):
    database = await open_as_it_is(str(setting))
    try:
        yield database
    finally:
        await database.close()


async def open_game(database, channel):
    return restore(await games.load(database, await games.open_at(database, channel.id)))


async def eventually(ask, seconds=30):
    """For what the sandbox cannot announce."""
    async with asyncio.timeout(seconds):
        while not (answer := await ask()):  # noqa: ASYNC110
            await asyncio.sleep(0.03)
    return answer


async def get(port, path):
    async with aiohttp.ClientSession() as web, web.get(f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def health_becomes(port, status):
    async def ask():
        answer = await get(port, "/health")
        return answer[0] == status and answer[1]

    return await eventually(ask)


async def offered(discord, place, verb, stamp, detail=None):
    """The message and the first button with this meaning, once the newest state has been drawn there."""
    meaning = f":{verb}:{stamp}:" + ("" if detail is None else f"{detail}$")

    def find():
        choices = ((message, control) for message in reversed(place.messages) for control in message.pressable)
        return next((choice for choice in choices if re.search(meaning, choice[1].custom_id)), None)

    return await discord.until(find, 30, [place])


def assert_clean(*bots):
    for bot in bots:
        assert "Traceback" not in bot.log, bot.log
        assert " ERROR " not in bot.log, bot.log
        assert bot.discord.token not in bot.log
