"""Looking into the store and the log of a bot under trial."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from castillo_bot.discord_api.payloads import payload_of
from castillo_bot.host.session import restore
from castillo_bot.sandbox import Message
from castillo_bot.screens.screen import Screen
from castillo_bot.store import games
from castillo_bot.store.connect import open_database
from castillo_bot.store.database import Database

_BAD_LOG_LINE = re.compile(r"^(?:\S+ \S+ (?:ERROR|CRITICAL) .*|.*Traceback \(most recent call last\).*)$", re.MULTILINE)


@asynccontextmanager
async def opened(setting: str) -> AsyncIterator[Database]:
    database = await open_database(setting)
    try:
        yield database
    finally:
        await database.close()


def shows(message: Message, screen: Screen) -> bool:
    """The same words and buttons, and a picture by the same name."""
    sent = payload_of(screen).json
    wanted = (sent["content"], sent["components"], [screen.art.name] if screen.art else [])
    return wanted == (message.content, message.components, [a.filename for a in message.attachments])


async def count_moves(setting: str) -> int:
    async with opened(setting) as database:
        stored = [await games.load(database, game) for (game,) in await database.fetch("SELECT id FROM games")]
    return sum(restore(game).moves_made for game in stored if game)


def logged_errors(log: str) -> list[str]:
    return _BAD_LOG_LINE.findall(log)
