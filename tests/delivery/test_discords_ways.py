"""Limits, installs and channels that Discord really has, each as the players meet it."""

import logging

import pytest

from castillo_bot.discord_api.permissions import invite_link
from castillo_bot.host.table import Status
from castillo_bot.sandbox.wire import Permission
from tests.cogs.club import EN, ES, Party
from tests.cogs.private import PrivateParty
from tests.tournaments.evening import Evening

UNKNOWN_CODE = 240000


def private_texts(channel, user):
    return [message.text for message in channel.history.values() if message.only_for is user and not message.deleted]


def edits_to(party):
    """Every call that would redraw its board, but for a press's own answer."""
    return lambda call: call.path.startswith("PATCH") and f"{party.id}:b:" in str(call.body)


async def test_a_limit_on_one_channels_threads_opens_that_table_in_the_channel_and_holds_no_other(club, discord):
    await club.start()
    ana, limited, other = discord.add_user("Ana"), discord.add_channel(), discord.add_channel()
    discord.trouble.limit_threads(limited, 219)
    began = club.clock.now()
    act = await club.command(ana, limited, "nueva", modo="observador", ritmo="dias")
    assert Party(club, act.id, limited, [ana]).board
    assert private_texts(limited, ana) == [f"{ES('thread-limited')} {ES('thread-here-instead')}"]

    await club.command(ana, other, "nueva", modo="observador", ritmo="dias")
    elsewhere = await club.game("observador")
    assert (len(other.threads), [bool(user.dm.messages) for user in elsewhere.users]) == (1, [True, True])
    assert club.clock.now() - began < 20


async def test_a_tournament_with_its_threads_limited_plays_in_its_channel_until_the_limit_ends(club, discord):
    evening, other = await Evening.open(club, 8, minutos=60), await Evening.open(club)
    notice = evening.notice
    await club.restart(turn_seconds=3600)
    discord.trouble.limit_threads(evening.channel, 219)
    for each in (evening, other):
        await each.press(each.boss, "begin")
    assert [table.channel for table in await evening.tables()] == [evening.channel]
    assert ES("tournament-table-here", table=1) in notice.text
    assert ES("tournament-obstacle-limited") in notice.text
    assert [table.channel.parent for table in await other.tables()] == [other.channel]

    await club.live(230, step=10)
    assert [table.channel for table in await evening.tables()] == [evening.channel, *evening.channel.threads]
    assert ES("tournament-obstacle-limited") not in notice.text
    assert len(evening.channel.threads) == 1


async def test_an_unknown_refusal_is_tried_slowly_warned_of_and_told_to_the_players(club, discord, caplog):
    await club.start(turn_seconds=3600)
    party = await club.game("observador", habilidades=False, amistosa=True)
    refusing = discord.trouble.fail_next(edits_to(party), 400, UNKNOWN_CODE, times=None)
    await party.move()
    await club.live(300, step=5)
    assert 2 <= refusing.hits <= 12
    warnings = [record.getMessage() for record in caplog.records if record.levelno == logging.WARNING]
    assert any(str(UNKNOWN_CODE) in line and f"game={party.id}" in line for line in warnings)
    told = [*party.users[0].dm.history.values(), *party.channel.history.values()]
    assert [message.text for message in told].count(ES("obstacle-refused")) == 1

    await party.press(party.on_turn, "hint")
    assert ES("obstacle-refused") in party.board.text
    refusing.lift()
    await club.live(600, step=60)
    await party.move()
    await party.assert_board_is_true()


async def test_a_press_whose_answer_is_refused_for_an_unknown_cause_is_told_so(club, discord):
    party = await club.game("veloz")
    discord.trouble.fail_next("callback", 400, UNKNOWN_CODE)
    act = await party.press(party.on_turn, "reveal")
    assert (act.private_reply.text, len(party.game.moves)) == (ES("obstacle-refused"), 1)
    await party.assert_board_is_true()


async def test_a_hand_that_is_refused_for_an_unknown_cause_does_not_stop_the_game(club, discord):
    party = await club.lobby("observador")
    ana, beto = party.users
    refusing = discord.trouble.fail_next(f"POST channels/{ana.dm.id}", 400, UNKNOWN_CODE, times=None)
    for verb in ("ride", "start"):
        await party.press(ana, verb)
    assert (refusing.hits, party.session.watch.running, len(beto.dm.messages)) == (1, True, 1)
    (hand,) = private_texts(party.channel, ana)
    assert ES("dms-refused") in hand
    await party.move(where="panel")
    assert len(party.game.moves) == 1


@pytest.fixture(params=["slow mode", "no sending", "no external apps"])
def hushed(request, discord):
    """Someone who has added the app to their account, in a channel where its answers are theirs alone."""
    ana = discord.add_user("Ana", installed=True, shares_server=False)
    channel = discord.add_channel(discord.add_guild(has_bot=False))
    if request.param == "slow mode":
        channel.slow_mode = True
    else:
        ana.permissions &= ~(
            Permission.SEND_MESSAGES if request.param == "no sending" else Permission.USE_EXTERNAL_APPS
        )
    return ana, channel


async def test_a_lobby_that_discord_makes_private_frees_its_channel_and_offers_a_private_game(club, hushed):
    await club.start()
    ana, channel = hushed
    offer = (await club.command(ana, channel, "nueva", modo="memorion")).private_reply
    assert private_texts(channel, ana) == [ES("only-private")]
    assert await club.database.fetch("SELECT id FROM games") == []

    party = PrivateParty(club, (await club.press(ana, offer, offer.pressable[0])).id, channel, [ana])
    await party.read()
    await party.press(ana, "start")
    await party.finish()
    await club.skip(1)
    rematch = PrivateParty(club, (await party.press(ana, "rematch")).id, channel, [ana])
    await rematch.read()
    assert (rematch.board.only_for, rematch.table.status, channel.messages) == (ana, Status.LOBBY, [])


async def test_a_board_that_discord_makes_private_does_not_replace_everyones(club, discord):
    ana, beto = (discord.add_user(name, installed=True, shares_server=False) for name in ("Ana", "Beto"))
    party = await club.game("veloz", [ana, beto], discord.add_channel(discord.add_guild(has_bot=False)))
    board = party.board
    beto.permissions &= ~Permission.USE_EXTERNAL_APPS
    reply = (await club.command(beto, party.channel, "mesa")).private_reply
    assert [control.url for control in reply.controls] == [party.link]
    taken = (await club.command(beto, party.channel, "nueva", modo="veloz")).private_reply
    assert taken.find(ES("play-alone"))
    await party.move()
    assert party.board is board
    await party.assert_board_is_true()


async def test_a_server_with_commands_only_plays_as_a_guest_and_is_told_to_add_the_bot(club, discord):
    guild = discord.add_guild(commands_only=True)
    ana, beto = discord.add_user("Ana", shares_server=False), discord.add_user("Beto", "en-US", shares_server=False)
    for user in (ana, beto):
        user.permissions |= Permission.MANAGE_GUILD
    party = await club.game("observador", [ana, beto], discord.add_channel(guild))
    await party.finish(where="panel")
    link = invite_link(club.bot.application_id)
    for command, options, key in [
        ("torneo", {"modo": "veloz"}, "needs-bot"),
        ("clasificacion", {}, "needs-bot"),
        ("ajustes", {"idioma": "en"}, "needs-bot"),
        ("mazo", {"accion": "borrar", "nombre": "casa"}, "needs-bot"),
        ("nueva", {"modo": "observador", "ritmo": "dias"}, "needs-bot-for-days"),
    ]:
        for user, t in ((ana, ES), (beto, EN)):
            reply = (await club.command(user, party.channel, command, **options)).private_reply
            assert (reply.text, [control.url for control in reply.controls]) == (t(key), [link])

    discord.add_bot(guild)
    await club.live(3)
    await club.command(ana, party.channel, "torneo", modo="veloz")
    assert "🏆" in party.channel.messages[-1].text


async def test_a_game_by_days_in_a_voice_channels_chat_blames_no_permission(club, discord):
    await club.start()
    ana, channel = discord.add_user("Ana"), discord.add_voice_channel()
    act = await club.command(ana, channel, "nueva", modo="observador", ritmo="dias")
    assert Party(club, act.id, channel, [ana]).board
    assert private_texts(channel, ana) == [f"{ES('thread-none-here')} {ES('thread-here-instead')}"]


async def test_a_table_whose_thread_is_taken_is_called_again_in_its_next(club, discord):
    evening = await Evening.open(club)
    lost = discord.trouble.fail_next("POST channels/*/messages", 502, after=True)
    await evening.press(evening.boss, "begin")
    assert lost.hits == 1
    discord.delete_channel(evening.channel.threads[0])
    await club.live(3)
    (table,) = await evening.tables()
    assert table.channel.messages[0].pinged == {user.id for user in evening.people}


async def test_a_board_that_landed_unheard_and_was_deleted_is_posted_with_another_nonce(club, discord):
    party = await club.game("veloz")
    discord.expire_tokens()
    discord.trouble.fail_next("POST channels/*/messages", 502, after=True)
    discord.delete_message(party.board)
    await club.command(party.users[0], party.channel, "nueva", modo="veloz")
    discord.delete_message(party.board)
    await club.live(3)
    assert not party.board.deleted
    await party.assert_board_is_true()


async def test_a_hung_edit_that_lands_late_leaves_no_entrant_off_the_list(club, discord):
    evening = await Evening.open(club, 2)
    hung = discord.trouble.hold_next(f"PATCH channels/{evening.channel.id}")
    early, late = discord.add_user("Temprano"), discord.add_user("Tardío")
    for user in (early, late):
        await discord.press(user, evening.notice, ES("lobby-join"))
    assert hung.hits == 1
    club.clock.skip(3)
    await discord.until(lambda: late.name in evening.notice.text, 5)
    hung.lift()
    await club.live(2)
    assert [user.name in evening.notice.text for user in (early, late)] == [True, True]


async def test_one_channels_failing_calls_stop_no_other_tables_clock(club, discord):
    await club.start(turn_seconds=30)
    broken, sound = await club.game("observador"), await club.game("observador")
    discord.trouble.fail_next(edits_to(broken), 503, times=None)
    await broken.move()
    await club.live(9)
    await sound.move()
    quiet = sound.game.turn
    await club.live(32)
    assert (await sound.read()).table.seats[quiet].timeouts == 1
