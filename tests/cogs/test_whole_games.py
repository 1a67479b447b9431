import json
import logging

import pytest

from castillo_bot.delivery.keys import Kind
from castillo_bot.discord_api.payloads import controls_of
from castillo_bot.engine.cards import Obj
from castillo_bot.engine.moves import Reveal
from castillo_bot.engine.observador import Phase
from castillo_bot.engine.records import read_record, replay
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.sandbox.wire import Answer, Permission
from castillo_bot.screens import tabletop
from tests.cogs.club import ES, MODES, MODES_WITH_HANDS, shows


@pytest.mark.parametrize("mode", MODES)
async def test_a_game_ends_in_a_final_board_and_a_record_that_replays_to_it(club, mode):
    party = await club.game(mode, ["Ana", "Beto", "Carmen"])
    await party.finish()

    await party.assert_board_is_true()
    for score in party.game.scores:
        key = "final-sum" if score.bonus else "final-points"
        assert ES(key, points=score.points, bonus=score.bonus, total=score.total) in party.board.text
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


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
async def test_the_dm_of_someone_who_plays_in_the_channel_says_so_and_one_press_brings_it_up_to_date(club, mode):
    party = await club.game(mode)
    ana = party.users[0]
    await party.move_until(lambda: len(party.game.moves) > 12, where="panel")
    assert ES("hand-parked") in party.dm(ana).text
    await party.press(ana, "follow", party.dm(ana))
    for _ in range(6):
        assert shows(party.dm(ana), party.hand_of(ana))
        await party.move(where="panel")
    await party.finish(where="panel")
    assert all(shows(party.dm(user), party.hand_of(user)) for user in party.users)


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
    peeks, blind_alts = 0, set()
    while not party.game.finished:
        masked = party.game.copy()
        masked.hands = [[Obj.AMULETO] * len(hand) for hand in masked.hands]
        masked.pile = [Obj.AMULETO] * len(masked.pile)
        blind = tabletop.board(party.table, masked.view(None))
        assert party.board.content == blind.text
        blind_alts |= {
            blind.art.alt,
            *(tabletop.hand(party.table, masked.view(seat), seat).art.alt for seat in range(4)),
        }
        assert {control.custom_id for control in party.board.controls} == set(controls_of(blind))
        if party.game.phase is Phase.PEEK:
            peeks += 1
            assert OBJECT_EMOJI[party.game.pile[-1]] in party.dm(party.on_turn).text.splitlines()[-1]
            for seat, user in enumerate(party.users):
                masked.hands[seat] = party.game.hands[seat]
                if user is not party.on_turn and not party.address(Kind.PANEL, user).message:
                    assert party.dm(user).content == tabletop.hand(party.table, masked.view(seat), seat).text
        await party.move(where="panel" if party.on_turn is party.users[0] else "dm")

    assert peeks
    assert {message.id for message in writes if message.channel is party.channel and not message.only_for} == {
        party.board.id
    }
    tells = [*Obj, *OBJECT_EMOJI.values()]
    labels = [control.custom_id for message in writes for control in message.controls]
    labels += [value for message in writes for control in message.controls for value in control.values]
    files = [file for message in writes for file in message.attachments]
    labels += [f"{file.filename} {'' if file.description in blind_alts else file.description}" for file in files]
    assert not [text for text in [*labels, caplog.text] if any(tell in text for tell in tells)]


@pytest.mark.parametrize("where", ["panel", "dm"])
@pytest.mark.parametrize("mode", MODES)
async def test_four_people_cost_few_rate_limited_calls_a_move(club, discord, mode, where):
    party = await club.game(mode, ["Ana", "Beto", "Carmen", "Dani"])
    discord.ledger.reset_counts()
    await party.finish(where)
    assert discord.ledger.limited_calls / len(party.game.moves) <= 0.5


async def test_a_press_is_one_callback_and_an_unchanged_picture_is_not_sent_again(club, discord):
    party = await club.game("veloz")
    (picture,) = party.board.attachments
    discord.ledger.reset_counts()
    act = await party.move(Reveal(0))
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
    assert (len(bot.host.tables), len(bot.delivery), len(bot.timekeeper), list(bot.host.tasks)) == (0, 0, 0, [])
    assert party.session.delivery == ""
