from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from castillo_bot.daily.terms import daily_of, is_daily
from tests.host.tables import play_until
from tests.postgres import KINDS

MADRID, MEXICO, BUENOS_AIRES = "Europe/Madrid", "America/Mexico_City", "America/Argentina/Buenos_Aires"
on_either_database = pytest.mark.parametrize("kind", KINDS)


def at(moment, zone=MADRID):
    return datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(zone)).timestamp()


async def live_until(club, moment, zone=MADRID):
    """With the bot running all the while."""
    assert at(moment, zone) >= club.clock.now() - 60
    await club.skip(max(0, at(moment, zone) - club.clock.now()))
    await club.live(10, step=5)


async def play_daily(club, user, channel):
    """Behind Discord's back, which is quick. None if the command opened no game."""
    await club.command(user, channel, "diario")
    for session in await club.bot.host.of_user(user.id):
        if is_daily(session.table):
            await play_until(club.bot.host, session.table.id, lambda game: game.finished)
            await club.idle()
            return daily_of(session.table)
    return None


async def walk(club, user, message, *labels):
    """Presses each in turn, on whichever private message the last one led to. Returns the last."""
    for label in labels:
        message = (await club.press(user, message, label)).private_reply or message
    return message


def starting(channel, mark):
    """Its public messages whose title begins so."""
    return [each for each in channel.messages if each.text.startswith(f"### {mark}")]
