"""Closed DMs, lost permissions, deleted things, and calls that are slow or fail."""

import asyncio

import pytest

from castillo_bot.discord_api import reply
from castillo_bot.host.audience import Seen
from castillo_bot.host.host import Host
from castillo_bot.host.table import Status
from castillo_bot.sandbox.wire import Answer, Permission
from castillo_bot.screens import tabletop
from tests.cogs.club import ES, MODES, MODES_WITH_HANDS, until
from tests.host.tables import stop


def notices(party, user):
    return [message for message in party.channel.private_to(user) if ES("dms-closed") in message.text]


def about(message):
    """Any edit of it that is not a press's own answer."""
    return lambda call: call.route.startswith("PATCH") and ("webhooks" in call.route or str(message.id) in call.path)


async def move_unseen_by_the_board(club, party):
    """A move that no press on the board comes with, so that the bot must edit the board itself."""
    if party.game.has_hands:
        await party.move_until(lambda: party.game.mode == "observador" or not party.game.attempt or party.game.showing)
        await party.move()
    else:
        await club.skip(4.1)
        await party.read()


@pytest.fixture
async def party(club, mode):
    await club.start(reveal_seconds=4, turn_seconds=36_000)
    return await club.game(mode)


@pytest.mark.parametrize("mode", MODES)
async def test_mishap_1_with_dms_closed_at_the_deal_a_player_is_told_once_and_plays_through_mi_mano(
    club, discord, mode
):
    ana = discord.add_user("Ana", dms_open=False)
    party = await club.game(mode, [ana, "Beto"])
    assert (
        party.channel.private_to(ana)
        == notices(party, ana)
        == ([await party.panel(ana)] if party.game.has_hands else [])
    )
    await party.move(where="panel")
    assert notices(party, ana) == []
    await party.finish(where="panel")
    assert (notices(party, ana), notices(party, party.users[1])) == ([], [])
    assert discord.ledger.refusals[403, 50007] == party.game.has_hands


@pytest.mark.parametrize("code", [50007, 50278])
@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
async def test_mishap_1_dms_that_close_in_mid_game_are_tried_once(club, discord, party, code):
    ana = party.users[0]
    await club.restart()
    discord.trouble.fail_next(f"channels/{ana.dm.id}", 403, code, times=None)
    told = set()
    discord.observe(lambda write: ES("dms-closed") in write.message.text and told.add(write.message.only_for))
    await party.finish(where="panel")
    assert (told, notices(party, ana), discord.ledger.refusals[403, code]) == ({ana}, [], 1)


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
async def test_mishap_2_a_press_in_a_dm_moves_in_the_game_of_its_message(club, party, mode):
    second = await club.game(mode, party.users)
    await party.move()
    assert (len(party.game.moves), (await second.read()).game.moves) == (1, [])
    await second.move()
    assert [len((await each.read()).game.moves) for each in (party, second)] == [1, 1]


@pytest.mark.parametrize("mode", MODES)
async def test_mishap_13_a_lost_permission_is_named_and_play_resumes_when_it_is_back(club, discord, party):
    lost, name = Permission.VIEW_CHANNEL, ES("permission-view_channel")
    discord.expire_tokens()
    discord.deny(party.channel, lost)
    await move_unseen_by_the_board(club, party)
    # A board needs no embed, so its edits do not notice the loss of that one.
    if party.game.has_hands:
        assert name in party.dm(party.users[0]).text
    act = await club.command(party.users[0], party.channel, "mesa")
    assert name in act.message.text

    discord.allow(party.channel, lost)
    await party.press(party.users[0], "rules")
    await party.move()
    assert name not in party.board.text
    await party.assert_board_is_true()
    assert sum(count for (status, _), count in discord.ledger.refusals.items() if status == 403) <= 4


async def test_no_game_opens_where_the_bot_cannot_draw_it(club, discord):
    await club.start()
    channel = discord.add_channel()
    discord.deny(channel, Permission.SEND_MESSAGES)
    act = await club.command(discord.add_user("Ana"), channel, "nueva", modo="veloz")
    assert ES("permission-send_messages") in act.private_reply.text
    assert await club.bot.host.open_at(channel.id) is None


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("when", ["next move", "nobody moves", "nueva"])
async def test_mishap_14_a_deleted_board_comes_back(club, discord, mode, when):
    await club.start(reveal_seconds=4)
    party = await club.game(mode)
    discord.delete_message(party.board)
    if when == "next move":
        await move_unseen_by_the_board(club, party)
    elif when == "nueva":
        await club.command(party.users[0], party.channel, "nueva", modo=mode)
    else:
        await club.skip(31)
    await party.assert_board_is_true()
    await party.move()
    assert len(party.channel.messages) == 1


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("what", ["channel", "server", "channel while down"])
async def test_mishap_14_a_game_is_closed_when_its_channel_goes_or_the_bot_is_removed(club, discord, party, what):
    if what == "channel while down":
        await club.stop()
    if what == "server":
        discord.remove_bot(party.channel.guild)
    else:
        discord.delete_channel(party.channel)
    if what == "channel while down":
        await club.start()
        await move_unseen_by_the_board(club, party)
    await until(lambda: not len(club.bot.timekeeper))
    await club.idle()
    assert (await party.read()).table.status is Status.UNREACHABLE
    assert party.ended
    assert all(ES("ended-unreachable") in message.text for message in party.users[0].dm.messages)


@pytest.mark.parametrize("mode", MODES)
async def test_mishap_15_a_thread_has_its_own_game_which_goes_on_after_it_is_archived(club, discord, party, mode):
    thread = await club.game(mode, party.users, discord.add_thread(party.channel))
    await thread.move()
    assert (await party.read()).game.moves == []
    discord.archive(thread.channel)
    await move_unseen_by_the_board(club, thread)
    await club.command(thread.users[0], thread.channel, "mesa")
    await thread.finish()
    await thread.assert_board_is_true()
    assert [message for message in thread.channel.messages if message.controls] == [thread.board]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("status", "code"), [(0, 0), (400, 30046), (429, 30046), (429, 0), (500, 0), (503, 0)])
async def test_mishap_16_the_newest_board_appears_past_an_expired_token_and_failing_edits(
    club, discord, party, status, code
):
    discord.expire_tokens()
    if status:
        discord.trouble.fail_next(f"PATCH channels/{party.channel.id}", status, code, times=2 if not code else 1)
    await move_unseen_by_the_board(club, party)
    for _ in range(3):
        await club.skip(0.5)
    await party.assert_board_is_true()
    assert party.game.moves
    assert len(party.channel.messages) == 1


@pytest.mark.parametrize("mode", MODES)
async def test_mishap_16_a_hung_edit_blocks_no_move_and_never_has_the_last_word(club, discord, party):
    discord.expire_tokens()
    # discord.py sends a route's calls one at a time until an answer has told it the route's limit.
    await move_unseen_by_the_board(club, party)
    hung = discord.trouble.hold_next(f"PATCH channels/{party.channel.id}")
    host, user = club.bot.host, party.on_turn

    async def move_behind_the_scenes():
        await party.read()
        move = party.good_move(party.on_turn)
        await host.change(party.id, lambda draft, now: host.dealer.move(draft, move, now))

    await move_behind_the_scenes()
    await until(lambda: hung.hits)
    await move_behind_the_scenes()
    assert (await discord.press(user, party.board, "📜")).private_reply
    edits = party.board.edits
    club.clock.skip(9)
    await discord.until(lambda: party.board.edits > edits)
    hung.lift()
    await club.idle()
    await party.assert_board_is_true()


@pytest.mark.parametrize("mode", ["observador"])
async def test_after_failed_edits_only_the_newest_state_is_sent(club, discord, party):
    discord.expire_tokens()
    outage = discord.trouble.fail_next(f"PATCH channels/{party.channel.id}", 502, times=None)
    for _ in range(4):
        await party.move()
    outage.lift()
    edits = party.board.edits
    await club.skip(30)
    assert party.board.edits == edits + 1
    await party.assert_board_is_true()


@pytest.mark.parametrize("mode", MODES)
async def test_mishap_10_an_event_delivered_twice_is_one_move(club, party):
    await party.move(copies=2)
    assert len(party.game.moves) == 1
    await party.assert_board_is_true()


@pytest.mark.parametrize("mode", MODES)
async def test_mishap_10_a_double_click_is_one_move(club, discord, party):
    for made in range(1, 9):
        user = party.on_turn
        message, path = await party.locate(user, party.good_move(user), "dm")
        for custom_id, values in path:
            shown = message.snapshot()
            acts = await asyncio.gather(*(discord.press(user, shown, custom_id, values, force=True) for _ in range(2)))
            await club.idle()
        assert all(act.answer for act in acts)
        assert len((await party.read()).game.moves) == made
        await party.assert_board_is_true()


@pytest.mark.parametrize("mode", MODES)
async def test_mishap_10_a_move_whose_answer_fails_counts_once_and_is_drawn(club, discord, party):
    discord.interactions.answer_seconds = 0.3
    discord.trouble.fail_next("callback", 404, 10062)
    user = party.on_turn
    await party.move()
    assert len(party.game.moves) == 1
    await party.assert_board_is_true()
    if party.game.has_hands:
        assert party.dm(user).content == tabletop.hand(party.table, party.game.view(0), 0).text


@pytest.mark.parametrize("mode", MODES)
async def test_an_answer_that_might_be_late_is_deferred_and_then_given(club, discord, party, monkeypatch):
    monkeypatch.setattr(reply, "DEFER_SECONDS", 0.01)
    user = party.on_turn
    message, [(custom_id, values)] = await party.locate(user, party.good_move(user), "dm")
    async with club.database.transaction():
        press = await discord.press(user, message, custom_id, values)
        command = await discord.command(user, party.channel, "castillo mesa")
    await club.idle()
    assert (press.answer, command.answer) == (Answer.DEFERRED_UPDATE, Answer.DEFERRED_REPLY)
    assert len((await party.read()).game.moves) == 1
    assert not any(each.loading for each in party.channel.history.values())
    await party.assert_board_is_true()


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("resumable", [True, False])
async def test_a_dropped_gateway_loses_no_game(club, discord, party, monkeypatch, resumable):
    monkeypatch.setattr("discord.shard.ExponentialBackoff.delay", lambda self: 0)
    monkeypatch.setattr(club.bot, "before_identify_hook", lambda *args, **more: asyncio.sleep(0))
    await party.move()
    dropped = asyncio.create_task(club.bot.wait_for("shard_disconnect"))
    await asyncio.sleep(0)
    discord.gateway.drop(resumable=resumable)
    await dropped
    await until(lambda: club.bot.trouble() is None)
    await party.finish()
    await party.assert_board_is_true()


async def test_a_board_whose_answer_arrived_though_discord_said_it_failed_is_not_posted_twice(club, discord):
    await club.start()
    discord.trouble.fail_next("callback", 502, after=True)
    party = await club.lobby("memorion")
    assert len(party.channel.messages) == 1
    await party.assert_board_is_true()


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("answer_seconds", [0, 0.2])
async def test_a_presss_token_stays_in_the_store_from_its_move_on_for_a_crash_to_find(club, mode, answer_seconds):
    party = await club.game(mode)
    await party.move()
    # Other messages are then drawn, and stored, before the answer is back.
    club.discord.trouble.delay_next("callback", answer_seconds, times=None)
    writes = []
    club.bot.host.tables.listeners.append(lambda _, after: writes.append(after))
    act = await party.move()
    # The sandbox's tokens end in their interaction's id.
    assert {f'-{act.id}"' in each.delivery for each in writes if each.version == party.session.version} == {True}


@pytest.mark.parametrize("mode", MODES)
async def test_a_late_press_shows_the_ending_when_another_process_has_closed_the_game(club, mode):
    party = await club.game(mode)
    host, user = club.bot.host, party.on_turn
    message, ((custom_id, values), *_) = await party.locate(user, party.good_move(user), "dm")
    other = Host(club.database, host.timing, club.clock, host.limits)
    stopped = await stop(other, party.id, user.id, moderator=True)
    await other.tables.note_seen(party.id, stopped.version, Seen(everything=True))
    await club.press(user, message, custom_id, values)
    assert ES(f"ended-{stopped.table.status}") in message.text
