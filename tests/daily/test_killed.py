import asyncio

import pytest

from castillo_bot.daily.terms import margin
from castillo_bot.host.session import restore
from castillo_bot.host.terms import NO_POOL
from castillo_bot.host.thinking import think
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.thinker import Thinker
from castillo_bot.sandbox import BotProcess, Sandbox
from castillo_bot.standings.figures import figures_of
from castillo_bot.store import dailies, games
from tests.cogs.club import good_move
from tests.cogs.private import private_path_to
from tests.postgres import KINDS, new_setting
from tests.processes.watching import assert_clean, eventually, reading

# A whole day apart, so that one has each mode.
ZONES = {"sqlite": "Pacific/Kiritimati", "postgres": "Pacific/Honolulu"}


async def foresee(session):
    """The whole game as this process would play it, and the presses of its person's moves."""
    thinker, presses = Thinker(), []
    while not session.game.finished:
        if session.game.turn:
            session.play(await think(thinker, session, 1, Level.NORMAL))
        else:
            move = good_move(session.game, 0)
            presses += [(session.moves_made, *each) for each in private_path_to(move, session)]
            session.play(move)
    thinker.close()
    return session.game, presses


@pytest.mark.parametrize("kind", KINDS)
async def test_another_process_gives_the_same_replies_and_a_kill_on_the_last_move_counts_it_once(kind, tmp_path):
    setting = await new_setting(kind, tmp_path)
    async with (
        Sandbox(keep_pictures=False) as discord,
        BotProcess(discord, tmp_path, database=str(setting), timezone=ZONES[kind]) as bot,
        reading(setting) as database,
    ):
        ana, channel = discord.add_user("Ana"), discord.add_channel()
        act = await discord.command(ana, channel, "castillo diario")
        (message,) = await discord.until(lambda: [each for each in channel.history.values() if each.controls], 30)

        async def stored():
            return restore(await games.load(database, act.id))

        async def reach(moves, custom_id):
            async def is_there():
                return (await stored()).moves_made == moves and custom_id in [c.custom_id for c in message.pressable]

            await eventually(is_there)

        foreseen, (*presses, (moves, last, values)) = await foresee(await stored())
        for before, custom_id, chosen in presses:
            await reach(before, custom_id)
            await discord.press(ana, message, custom_id, chosen)
        await reach(moves, last)
        discord.trouble.hold_next(lambda call: call.about_messages, times=None)
        pressing = asyncio.create_task(discord.press(ana, message, last, values))

        async def is_saved():
            return (await stored()).moves_made > moves

        await eventually(is_saved)
        await bot.kill()
        assert not message.find("Compartir")
        discord.trouble.clear()
        pressing.cancel()
        await bot.start()
        await discord.until(lambda: message.find("Compartir"), 60)

        assert (await stored()).game.moves == foreseen.moves
        assert [each.margin for each in await dailies.tries_of(database, ana.id)] == [margin(foreseen.scores)]
        assert (await figures_of(database, ana.id, NO_POOL)).by_mode[foreseen.mode].games == 1
    assert_clean(bot)
    assert discord.faults == []
