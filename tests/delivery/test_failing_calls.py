"""Each way in which a call can fail, and how the message is drawn all the same."""

import asyncio

import pytest

from castillo_bot.delivery.keys import Kind
from castillo_bot.delivery.writing.writer import HUNG_SECONDS
from castillo_bot.discord_api.traffic import Traffic
from castillo_bot.sandbox import Answer, Permission
from castillo_bot.screens import obstacles, tabletop
from castillo_bot.screens.framing import Framing
from castillo_bot.settings import Settings
from tests.clocks import ManualClock
from tests.cogs.club import ES, shows, until


async def reveal_unwatched(party, trouble):
    """Until its answer, which `trouble` holds up, has reached Discord."""
    press = asyncio.create_task(party.club.discord.press(party.on_turn, party.board, "Voltear"))
    await until(lambda: trouble.hits)
    return press


async def test_while_an_answer_hangs_the_board_is_drawn_another_way_and_again_if_it_lands(club, discord):
    party = await club.game("veloz")
    hung = discord.trouble.hold_next("callback")
    edits, press = party.board.edits, await reveal_unwatched(party, hung)
    assert HUNG_SECONDS < 3.5
    club.clock.skip(HUNG_SECONDS)
    await discord.until(lambda: party.board.edits > edits)
    await party.assert_board_is_true()
    await party.read()
    assert (await discord.press(party.on_turn, party.board, "Voltear")).answer is Answer.UPDATE
    hung.lift()
    await press
    await club.idle()
    await party.assert_board_is_true()
    assert len(party.game.moves) == 2


async def test_when_answers_and_tokens_get_503s_the_board_is_drawn_through_the_channel(club, discord):
    party = await club.game("veloz")
    discord.interactions.answer_seconds = 0.5
    discord.trouble.fail_next(lambda call: not call.limited, 503, times=None)
    await party.move()
    await club.live(3, step=0.25)
    await party.assert_board_is_true()
    assert len(party.game.moves) == 1


@pytest.mark.parametrize("spent", ["callback", "PATCH webhooks", "PATCH channels"])
async def test_after_a_call_that_spends_its_bucket_the_next_press_is_shown_by_its_own_answer(club, discord, spent):
    await club.start(reveal_seconds=4)
    party = await club.game("veloz")
    if spent == "PATCH channels":
        discord.expire_tokens()
    rule = discord.trouble.spend_next(spent, 600)
    await party.move() if spent == "callback" else await club.skip(4.1)
    assert rule.hits == 1
    await party.assert_board_is_true()
    assert (await party.move()).answer is Answer.UPDATE
    await party.assert_board_is_true()
    assert not discord.ledger.refusals[429, 0]


@pytest.mark.parametrize("call", ["callback", "PATCH channels"])
async def test_a_call_on_a_connection_that_was_closed_is_sent_again_at_once(club, discord, call):
    party = await club.game("observador")
    discord.expire_tokens()
    rule = discord.trouble.hang_up_next(call if call == "callback" else f"{call}/{party.channel.id}")
    act = await party.move()
    assert (rule.hits, act.answer, len(party.game.moves)) == (1, Answer.UPDATE, 1)
    await party.assert_board_is_true()


@pytest.mark.parametrize("restart", [False, True])
async def test_a_press_answered_too_late_leaves_the_good_token_and_mi_mano_keeps_following(club, discord, restart):
    party = await club.game("observador")
    ana = party.users[0]
    panel, good = await party.panel(ana), party.address(Kind.PANEL, ana).tokens
    discord.interactions.answer_seconds = 0.2
    discord.trouble.fail_next("callback", 404, 10062)
    await party.move(where="panel")
    discord.interactions.answer_seconds = 3
    assert party.address(Kind.PANEL, ana).tokens == good
    if restart:
        await club.restart()
    await party.move()
    assert party.on_turn is ana
    assert shows(panel, party.hand_of(ana, in_channel=True))


async def test_under_a_ban_no_call_is_made_health_says_why_and_no_clock_runs(club, discord):
    party = await club.game("observador")
    discord.interactions.answer_seconds = 0.1
    discord.trouble.ban(600)
    await party.move()
    calls = discord.ledger.calls.total()
    await discord.command(party.users[0], party.channel, "castillo mesa")
    await club.live(590, step=59)
    assert discord.ledger.calls.total() == calls
    assert "Cloudflare" in club.bot.trouble()
    discord.trouble.clear()
    await club.live(15, step=5)
    await party.assert_board_is_true()
    assert (club.bot.trouble(), [seat.nudged or seat.away for seat in party.table.seats]) == (None, [False, False])


async def test_health_fails_while_calls_have_been_failing_for_a_while(club, discord):
    party = await club.game("observador")
    outage = discord.trouble.fail_next("PATCH", 503, times=None)
    await party.move()
    assert club.bot.trouble() is None
    await club.live(20, step=2)
    assert "calls to Discord" in club.bot.trouble()
    outage.lift()
    await club.live(6)
    assert club.bot.trouble() is None


async def test_dms_opened_too_fast_are_retried_slowly_and_the_player_is_pointed_to_mi_mano(club, discord):
    await club.start(turn_seconds=36_000)
    rule = discord.trouble.fail_next("users/@me/channels", 400, 40003, times=None)
    party = await club.game("observador", ["Ana"], computers=1)
    (ana,) = party.users
    await club.live(600, step=15)
    assert 2 <= rule.hits <= 7
    (hand,) = party.channel.private_to(ana)
    assert ES("dms-too-fast") in hand.text
    await party.move(where="panel")
    rule.lift()
    await club.skip(600)
    assert len(ana.dm.messages) == 1


@pytest.mark.parametrize("crash", [False, True])
async def test_a_hand_that_lands_but_answers_503_is_posted_once(club, discord, crash):
    party = await club.lobby("observador")
    ana = party.users[0]
    rule = discord.trouble.fail_next(f"POST channels/{ana.dm.id}", 503, after=True, times=None)
    await party.press(ana, "start")
    await club.live(2, step=0.5)
    assert rule.hits > 1
    await party.press(party.on_turn, "choose")
    rule.lift()
    await club.restart() if crash else None
    await club.live(6)
    await party.read()
    (hand,) = ana.dm.messages
    assert shows(hand, party.hand_of(ana)) or ES("hand-parked") in hand.text


async def test_where_uploads_are_limited_that_is_said_and_the_game_goes_on_in_words(club, discord):
    party = await club.game("observador")
    ana = party.users[0]
    uploading = lambda call: any("filename" in each for each in _attachments(call))  # noqa: E731
    discord.trouble.fail_next(uploading, 400, 400001, times=None)
    panel = await party.panel(ana)
    framing = Framing(party.link, (obstacles.UPLOADS_LIMITED,), pictures=False, in_channel=True)
    assert shows(panel, tabletop.hand(party.table, party.game.view(0), 0, framing))
    assert ES("obstacle-uploads_limited") in panel.text
    await party.finish(where="panel")
    assert party.board.find("Revancha")
    assert ES("uploads-refused") in (await club.command(ana, party.channel, "repeticion")).private_reply.text


def _attachments(call):
    return call.body.get("data", call.body).get("attachments", ())


@pytest.mark.parametrize(("status", "code", "cause"), [(403, 160005, "locked_thread"), (400, 200000, "automod")])
async def test_a_locked_thread_and_automod_are_named_as_the_cause_until_an_edit_works(
    club, discord, status, code, cause
):
    party = await club.game("observador")
    discord.expire_tokens()
    rule = discord.trouble.fail_next(f"channels/{party.channel.id}", status, code, times=None)
    await party.move()
    assert party.address(Kind.BOARD).obstacles == (cause,)
    assert ES(f"obstacle-{cause}") in party.dm(party.users[1]).text
    discord.trouble.fail_next("callback", status, code)
    assert (await club.command(party.users[0], party.channel, "mesa")).private_reply.text == ES(f"obstacle-{cause}")
    rule.lift()
    await club.skip(16)
    await party.assert_board_is_true()
    assert ES(f"obstacle-{cause}") not in party.dm(party.users[1]).text


async def test_mishap_18_a_private_thread_goes_on_by_tokens_and_the_advice_is_to_mention_the_bot(club, discord):
    await club.start(reveal_seconds=4, turn_seconds=3600)
    thread = discord.add_thread(discord.add_channel(), private=True)
    party = await club.game("veloz", channel=thread)
    await club.skip(4.1)
    await party.assert_board_is_true()
    discord.expire_tokens()
    await club.skip(4.1)
    await party.press(party.users[0], "reveal")
    assert party.address(Kind.BOARD).obstacles == (obstacles.PRIVATE_THREAD,)
    assert ES("obstacle-private_thread") in party.board.text
    discord.mention_bot(thread)
    await club.live(20, step=4.1)
    await party.assert_board_is_true()


@pytest.mark.parametrize("tokens", ["live", "expired"])
async def test_mishap_20_the_warning_goes_when_a_permission_is_back_though_everyone_plays_from_dms(
    club, discord, tokens
):
    party = await club.game("observador")
    ana, name = party.users[0], ES("permission-view_channel")
    discord.deny(party.channel, Permission.VIEW_CHANNEL)
    await party.press(ana, "rules") if tokens == "live" else discord.expire_tokens()
    await party.move()
    assert name in party.dm(ana).text
    discord.allow(party.channel, Permission.VIEW_CHANNEL)
    await party.move()
    await party.assert_board_is_true()
    assert not any(name in party.dm(user).text for user in party.users)


@pytest.mark.parametrize(
    ("settings", "limit"),
    [({}, 50), ({"pace": 0.1}, 50), ({"pace": 0}, 0), ({"pace": 0, "calls_per_second": 20}, 20)],
)
def test_the_global_limit_has_a_setting_of_its_own_and_is_never_passed(settings, limit):
    assert Settings(**settings).call_limit == limit
    traffic = Traffic(ManualClock(0), limit)
    turns = [traffic.reserve_turn() for _ in range(500)]
    assert max(sum(first <= turn < first + 1 for turn in turns) for first in turns) <= (limit or 500)
    assert turns[-1] <= (500 / (0.8 * limit) if limit else 0)


async def test_every_message_that_a_move_changes_is_sent_before_any_is_answered(club, discord):
    party = await club.game("observador")
    held = discord.trouble.hold_next(lambda call: call.about_messages, times=None)
    ana = party.users[0]
    press = asyncio.create_task(discord.press(ana, party.dm(ana), party.dm(ana).pressable[0]))
    await until(lambda: held.hits == 3)
    held.lift()
    assert (await press).answer is Answer.UPDATE


async def test_drawing_never_changes_a_games_version(club, discord):
    party = await club.game("observador")
    version = party.session.version
    discord.delete_message(party.board)
    for name in ("mesa", "mano", "mano"):
        await club.command(party.users[0], party.channel, name)
    discord.deny(party.channel, Permission.ATTACH_FILES)
    await party.press(party.users[0], "rules")
    assert party.session.version == version
    ((state, delivery),) = await club.database.fetch("SELECT state, delivery FROM games")
    token = party.address(Kind.PANEL, party.users[0]).tokens[0].value
    assert [each in delivery and each not in state for each in (token, str(party.board.id), "attach_files")] == [
        True
    ] * 3


async def test_an_edit_that_discord_py_holds_back_is_given_up_rather_than_sent_late(club, discord, caplog):
    caplog.set_level("INFO")
    party, discord.trouble.buckets = await club.game("observador"), True
    discord.expire_tokens()
    await party.move()
    discord.trouble.fail_next(f"PATCH channels/{party.channel.id}", 503, times=4)
    await party.move()
    await club.live(5)
    await club.command(party.users[0], party.channel, "mesa")
    await party.assert_board_is_true()
    assert "failed with a bucket that discord.py takes for spent" in caplog.text


async def test_a_picture_that_was_lost_behind_the_bots_back_is_uploaded_again(club, discord):
    party = await club.game("observador")
    hand = party.dm(party.users[1])
    discord.history.edit(hand, {"attachments": [{"id": 0}]}, {0: (hand.attachments[0].filename, b"x")}, "channel")
    await club.command(party.users[0], party.channel, "mesa")
    assert shows(hand, party.hand_of(party.users[1]))


async def test_a_game_needs_no_permission_to_embed(club, discord):
    channel = discord.add_channel()
    discord.deny(channel, Permission.EMBED_LINKS)
    party = await club.game("observador", channel=channel)
    discord.expire_tokens()
    await party.move()
    await party.assert_board_is_true()
