"""Whole games on someone else's stand-in for Discord, as a check on our own."""

from random import Random

import pytest
import simcord

from castillo_bot.app.client import Castillo
from castillo_bot.engine.records import read_record, replay
from castillo_bot.settings import Settings
from castillo_bot.store.connect import open_database
from tests.cogs.club import EN, MODES, good_move, is_made_on_board, path_to


@pytest.fixture
async def bot(tmp_path):
    database = await open_database(str(tmp_path / "castillo.db"))
    settings = Settings(pace=0, race_window_ms=0, shard_count=1, turn_seconds=3600, reveal_seconds=3600)
    bot = Castillo(settings, database, rng=Random(2))
    yield bot
    await bot.host.stop()
    await bot.rest.close()
    await database.close()


@pytest.mark.parametrize("mode", MODES)
async def test_a_whole_game_with_hands_by_dm(bot, mode):
    async with simcord.run(bot) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("juegos")
        ana, beto = (guild.add_member(env.create_user(name)) for name in ("Ana", "Beto"))
        board = (await ana.slash(channel, "castillo nueva", modo=mode)).response
        await beto.click(board, label=EN("lobby-join"))
        await ana.click(board, label=EN("lobby-start"))

        while session := await bot.host.open_at(channel.id):
            table, game = session.table, session.game
            seat = game.turn or 0
            player, move = {ana.id: ana, beto.id: beto}[table.seats[seat].user], good_move(game, seat)
            if is_made_on_board(game, move):
                presser, message = player, board
            else:
                presser, message = player.user, player.user.dm_channel.last_message
            for custom_id, values in path_to(move, session):
                if values:
                    await presser.select(message, list(values), custom_id=custom_id)
                else:
                    await presser.click(message, custom_id=custom_id)
            assert (await bot.host.tables.current(table.id)).game.moves == [*game.moves, move]

        assert board.components[0]["components"][0]["label"] == EN("final-rematch")
        answer = await beto.slash(channel, "castillo repeticion")
        assert answer.ephemeral
        assert replay(read_record(await answer.response.attachments[0].read())).moves == [*game.moves, move]
