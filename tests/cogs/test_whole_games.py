import json
import logging

import pytest

from castillo_bot.cogs.payloads import controls_of
from castillo_bot.engine.cards import Obj
from castillo_bot.engine.moves import Flip
from castillo_bot.engine.observador import Phase
from castillo_bot.engine.records import read_record, replay
from castillo_bot.host.table import Place
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.sandbox.wire import Answer, Permission
from castillo_bot.screens import tabletop
from tests.cogs.club import ES, MODES


@pytest.mark.parametrize("mode", MODES)
async def test_a_game_ends_in_a_final_board_and_a_record_that_replays_to_it(club, mode):
    party = await club.game(mode, ["Ana", "Beto", "Carmen"])
    await party.finish()

    await party.assert_board_is_true()
    for score in party.game.scores:
        assert ES("final-sum", points=score.points, bonus=score.bonus, total=score.total) in party.board.text
    assert party.board.find("Revancha")
    (file,) = (await club.command(party.users[1], party.channel, "repeticion")).private_reply.attachments
    assert file.filename.endswith(".json")
    assert json.loads(file.data)["players"] == ["Ana", "Beto", "Carmen"]
    again = replay(read_record(file.data))
    assert (again.finished, again.scores, again.moves) == (True, party.game.scores, party.game.moves)


async def test_observador_can_be_played_from_dms_alone_and_the_board_follows(club, discord):
    party = await club.game("observador")
    pressed_in = set()
    while not party.game.finished:
        pressed_in.add((await party.move(where="dm")).channel)
        await party.assert_board_is_true()
    assert pressed_in == {user.dm for user in party.users}
    assert [len(user.dm.messages) for user in party.users] == [1, 1]
    assert len(party.channel.messages) == 1


async def test_observador_can_be_played_from_the_channel_alone_and_the_dms_follow(club):
    party = await club.game("observador")
    pressed_in = set()
    while not party.game.finished:
        for seat, user in enumerate(party.users):
            wanted = tabletop.hand(party.table, party.game.view(seat), seat)
            assert party.dm(user).embeds[0]["description"] == wanted.body
        pressed_in.add((await party.move(where="panel")).channel)
    assert pressed_in == {party.channel}


@pytest.mark.parametrize("mode", MODES)
async def test_one_person_plays_the_computer_to_the_end_in_a_dm(club, discord, mode):
    ana = discord.add_user("Ana")
    party = await club.game(mode, [ana], channel=ana.dm)
    assert [seat.level for seat in party.table.seats] == [None, "normal"]
    while not party.game.finished:
        await party.move()
    assert {move.seat for move in party.game.moves} == {0, 1}
    assert party.board.find("Revancha")


async def test_no_hand_or_peek_reaches_a_public_message_an_id_or_the_log(club, discord, caplog):
    """Whatever is public must come out the same when every hidden card is another."""
    caplog.set_level(logging.DEBUG, "castillo_bot")
    writes = []
    discord.observe(lambda write: writes.append(write.message.snapshot()))
    party = await club.game("observador", ["Ana", "Beto", "Carmen", "Dani"])
    peeks = 0
    while not party.game.finished:
        masked = party.game.copy()
        masked.hands = [[Obj.AMULETO] * len(hand) for hand in masked.hands]
        masked.pile = [Obj.AMULETO] * len(masked.pile)
        blind = tabletop.board(party.table, masked.view(None))
        assert party.board.embeds[0]["description"] == blind.body
        assert {control.custom_id for control in party.board.controls} == set(controls_of(blind))
        if party.game.phase is Phase.PEEK:
            peeks += 1
            assert OBJECT_EMOJI[party.game.pile[-1]] in party.dm(party.on_turn).text.splitlines()[-1]
            for seat, user in enumerate(party.users):
                masked.hands[seat] = party.game.hands[seat]
                if user is not party.on_turn and not party.table.spot((Place.PANEL, user.id)):
                    assert (
                        party.dm(user).embeds[0]["description"]
                        == tabletop.hand(party.table, masked.view(seat), seat).body
                    )
        await party.move(where="panel" if party.on_turn is party.users[0] else "dm")

    assert peeks
    assert {message.id for message in writes if message.channel is party.channel and not message.only_for} == {
        party.board.id
    }
    tells = [*Obj, *OBJECT_EMOJI.values()]
    labels = [control.custom_id for message in writes for control in message.controls]
    labels += [value for message in writes for control in message.controls for value in control.values]
    labels += [f"{file.filename} {file.description}" for message in writes for file in message.attachments]
    assert not [text for text in [*labels, caplog.text] if any(tell in text for tell in tells)]


@pytest.mark.parametrize(("mode", "most"), [("observador", 2), ("veloz", 1), ("memorion", 1)])
async def test_four_people_cost_few_rate_limited_calls_a_move(club, discord, mode, most):
    party = await club.game(mode, ["Ana", "Beto", "Carmen", "Dani"])
    discord.ledger.reset_counts()
    await party.finish(where="panel")
    assert discord.ledger.limited_calls / len(party.game.moves) <= most


async def test_a_press_is_one_callback_and_an_unchanged_picture_is_not_sent_again(club, discord):
    party = await club.game("memorion")
    await party.move()
    (picture,) = party.board.attachments
    discord.ledger.reset_counts()
    cell = party.game.grid.index(next(card for card in party.game.grid if card in party.game.attempt.missing))
    act = await party.move(Flip(0, cell))
    assert act.answer is Answer.UPDATE
    assert sum(discord.ledger.calls.values()) == 1
    assert party.board.attachments == [picture]


@pytest.mark.parametrize("mode", ["observador", "memorion"])
async def test_where_files_may_not_be_attached_the_game_is_whole_in_text(club, discord, mode):
    channel, uploads = discord.add_channel(), []
    discord.deny(channel, Permission.ATTACH_FILES)
    discord.observe(lambda write: uploads.extend(write.message.attachments if write.message.channel is channel else ()))
    party = await club.game(mode, channel=channel)
    await party.finish(where="panel")
    assert uploads == []
    assert "⚠️" not in party.board.text
    assert party.board.find("Revancha")


@pytest.mark.parametrize("mode", MODES)
async def test_nothing_of_a_finished_game_stays_in_memory(club, mode):
    party = await club.game(mode)
    await party.finish(where="panel")
    bot = club.bot
    assert (len(bot.host.tables), len(bot.courier), len(bot.timekeeper), list(bot.host.tasks)) == (0, 0, 0, [])
    assert party.table.spots == ()
