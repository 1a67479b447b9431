"""People who go quiet, leave or come back, and a bot that restarts."""

import pytest

from castillo_bot.engine.moves import Reveal
from castillo_bot.engine.observador import Phase
from castillo_bot.host.table import Status
from castillo_bot.host.terms import Waits
from castillo_bot.opponents.renewal import Renewal
from castillo_bot.sandbox.wire import Answer
from tests.cogs.club import ES, MODES, MODES_WITH_HANDS


def pings(party):
    places = [party.channel, *(user.dm for user in party.users)]
    return [message for place in places for message in place.messages if message.pinged and "<@" in message.content]


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
async def test_a_quiet_player_is_mentioned_once_and_the_mention_goes_when_they_move(club, mode):
    party = await club.game(mode)
    await club.skip(25)
    assert pings(party) == []
    await club.skip(10)
    await club.skip(30)
    (ping,) = pings(party)
    assert set(ping.pinged) == {party.on_turn.id}
    await party.move()
    assert pings(party) == []


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
async def test_the_computer_holds_an_absent_players_seat_until_they_press_again(club, mode):
    party = await club.game(mode)
    ana, beto = party.users
    await club.skip(31)
    await club.skip(60)
    await party.read()
    assert (party.table.seats[0].away, party.on_turn, pings(party)) == (True, beto, [])
    assert ES("hand-away") in party.dm(ana).text

    def anas_moves():
        return sum(move.seat == 0 for move in party.game.moves)

    before = anas_moves()
    await party.move_until(lambda: anas_moves() > before)
    await party.press(ana, "resume", party.dm(ana))
    await party.move_until(lambda: party.on_turn is ana)
    await club.skip(5)
    assert (await party.read()).game.turn == 0


async def test_in_a_race_a_player_who_never_presses_is_reminded_and_then_replaced_until_they_do(club):
    party = await club.game("veloz")
    ana, beto = party.users
    pinged = []
    club.discord.observe(lambda write: pinged.extend(write.message.pinged if write.kind == "post" else ()))
    for _ in range(5):
        assert not party.table.seats[1].away
        await club.live(19)
        await party.read()
        await party.press(ana, "reveal" if party.game.turn == 0 else "claim")
    assert (pinged, party.table.seats[1].away, pings(party)) == ([beto.id], True, [])
    await party.press(beto, "resume")
    assert not party.table.seats[1].away


async def pause(club, party):
    for _ in range(5):
        await club.skip(61)
    assert (await party.read()).table.status is Status.PAUSED
    assert ES("prompt-paused") in party.board.text


@pytest.mark.parametrize("mode", MODES)
async def test_a_game_that_nobody_attends_pauses_and_only_its_players_resume_it(club, discord, mode):
    party = await club.game(mode, computers=1)
    await pause(club, party)
    moves = len(party.game.moves)
    await club.skip(3600)
    assert (await party.press(discord.add_user("Eva"), "resume")).private_reply.text == ES("no-not-seated")
    assert (len(party.game.moves), pings(party)) == (moves, [])
    for user in party.users:
        await club.command(user, party.channel, "mesa")
    assert (await party.read()).table.status is Status.PLAYING
    await party.finish()


@pytest.mark.parametrize("mode", MODES)
async def test_a_paused_game_can_be_replaced_and_is_otherwise_closed_after_a_day(club, discord, mode):
    party, forgotten = await club.game(mode), await club.game(mode)
    await pause(club, party)
    eva = discord.add_user("Eva")
    offer = (await club.command(eva, party.channel, "nueva", modo="veloz", llave=False)).private_reply
    old_board = party.board
    await club.press(eva, offer, ES("replace-paused"))
    new = (await club.bot.host.open_at(party.channel.id)).table
    assert (new.opener, new.setup.mode, new.setup.options.keys) == (eva.id, "veloz", False)
    assert ES("ended-replaced") in old_board.text
    assert party.channel.messages[-1].find("Empezar")

    await club.skip(Waits().pause)
    assert (await forgotten.read()).table.status is Status.EXPIRED
    assert ES("ended-expired") in forgotten.board.text


async def test_a_game_that_was_resumed_meanwhile_is_not_replaced(club, discord):
    party = await club.game("memorion")
    await pause(club, party)
    eva = discord.add_user("Eva")
    offer = (await club.command(eva, party.channel, "nueva", modo="veloz")).private_reply
    await party.press(party.users[1], "resume")
    assert (await club.press(eva, offer, ES("replace-paused"))).private_reply.text == ES("no-not-paused")


PENDING = [
    *(("observador", lambda game, phase=phase: game.phase is phase) for phase in Phase),
    ("memorion", lambda game: game.attempt is None),
    ("memorion", lambda game: game.attempt is not None and not game.showing),
    ("memorion", lambda game: game.can_swap),
    ("veloz", lambda game: len(game.moves) == 3),
]


@pytest.mark.parametrize(("mode", "pending"), PENDING)
async def test_mishap_4_a_leavers_pending_choice_goes_to_the_computer_and_they_cannot_come_back(club, mode, pending):
    while True:
        party = await club.game(mode, ["Ana", "Beto", "Carmen", "Dani"])
        for user in party.users:
            # Otherwise the game never waits for a linterna's trade.
            await club.bot.host.set_renewal(party.id, user.id, Renewal.ASK)
        await club.idle()
        await party.move_until(lambda: party.game.finished or pending(party.game))  # noqa: B023
        if not party.game.finished:
            break
    leaver, seat, made = party.on_turn, party.game.turn, len(party.game.moves)
    stale = party.board.snapshot()
    await club.press(leaver, (await club.command(leaver, party.channel, "salir")).private_reply, ES("exit-leave.yes"))
    await party.read()
    assert party.game.moves[made].seat == seat
    assert all(move.seat == seat for move in party.game.moves[made:])

    verb = "hand" if party.game.has_hands else "claim"
    assert (await party.press(leaver, verb, stale, force=True)).private_reply.text == ES("no-left")
    assert not party.game.has_hands or ES("hand-left") in party.dm(leaver).text


@pytest.mark.parametrize("mode", MODES)
async def test_mishap_6_a_game_ends_with_its_timers_when_the_last_person_leaves(club, mode):
    party = await club.game(mode, ["Ana"], computers=2)
    await club.command(party.users[0], party.channel, "salir")
    assert (await party.read()).table.status is Status.DESERTED
    assert len(club.bot.timekeeper) == 0
    assert await club.bot.host.open_at(party.channel.id) is None


@pytest.mark.parametrize("mode", MODES)
async def test_mishap_3_hands_and_posted_buttons_work_after_a_restart_at_any_move(club, mode):
    party = await club.game(mode)
    for step in range(6):
        before = party.game
        await club.restart()
        await party.read()
        assert [party.game.view(seat) for seat in (0, 1)] == [before.view(seat) for seat in (0, 1)]
        act = await party.move(where="panel" if step % 2 else "dm")
        assert (act.answer, len(party.game.moves)) == (Answer.UPDATE, len(before.moves) + 1)
    await party.finish()
    await party.assert_board_is_true()
    assert len(party.channel.messages) == 1


@pytest.mark.parametrize("mode", MODES)
async def test_mishap_3_clocks_resume_after_a_restart_and_downtime_counts_against_no_one(club, mode):
    await club.start(reveal_seconds=4)
    party = await club.game(mode)
    await club.restart(down_for=2 * Waits().pause)
    await club.skip(1)
    await party.read()
    assert (party.table.status, party.game.moves, pings(party)) == (Status.PLAYING, [], [])
    if mode == "veloz":
        await club.skip(4)
        assert (await party.read()).game.moves == [Reveal(0)]
    else:
        await club.skip(30)
        assert len(pings(party)) == 1


@pytest.mark.parametrize("mode", MODES)
async def test_computers_move_at_a_pace_that_people_can_follow_and_go_on_after_a_restart(club, mode):
    await club.start(pace=10, turn_seconds=3600)
    party = await club.game(mode, ["Ana"], computers=1)
    while party.game.turn == 0:
        await party.move()
    made = len(party.game.moves)
    await club.skip(5)
    assert len((await party.read()).game.moves) == made
    await club.restart(down_for=60)
    await club.skip(21)
    assert (await party.read()).game.moves[made].seat == 1


async def test_boards_that_fell_behind_are_mended_one_by_one_and_the_rest_left_alone(club, discord, monkeypatch):
    await club.start(turn_seconds=3600)
    parties = [await club.game("observador") for _ in range(4)]
    await club.skip(12)
    discord.trouble.fail_next("PATCH", 503, times=None)
    for party in parties[:3]:
        await party.move()
    await club.stop(abruptly=True)
    discord.trouble.clear()
    written = {}
    discord.observe(lambda write: written.setdefault(write.message.channel, club.clock.now()))
    await club.start()
    for _ in range(5):
        await club.skip(0.25)
    for party in parties:
        await party.assert_board_is_true()
    times = sorted(written[party.channel] for party in parties[:3])
    assert times[2] - times[0] >= 0.3
    assert parties[3].channel not in written


async def test_a_final_board_that_was_owed_at_a_crash_is_drawn_after_it(club, discord):
    party = await club.game("observador")
    discord.trouble.fail_next(lambda call: "Revancha" in str(call.body), 503, times=None)
    await party.finish()
    assert not party.board.find("Revancha")
    await club.stop(abruptly=True)
    discord.trouble.clear()
    await club.start()
    await club.skip(6)
    assert party.board.find("Revancha")
