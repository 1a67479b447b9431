"""Nobody wins by not playing."""

import pytest

from castillo_bot.host import presence
from castillo_bot.host.result import Forfeit
from castillo_bot.host.table import Person, Status
from castillo_bot.opponents.renewal import Renewal
from castillo_bot.screens.presses import Press
from tests.cogs.club import ES, MODES_WITH_HANDS
from tests.host.tables import caught, play_until


def verbs(message):
    return {Press.parse(control.custom_id).verb for control in message.pressable}


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
async def test_pressing_mi_mano_does_not_restart_the_turn(club, mode):
    party = await club.game(mode)
    deadline = party.table.deadline
    for _ in range(2):
        await club.live(40, step=10)
        await party.press(party.users[0], "hand")
        assert (party.game.moves, abs(party.table.deadline - deadline) <= 2) == ([], True)
    await club.live(11, step=10)
    await party.read()
    assert (party.game.turn, party.table.seats[0].attendance.has_moved) == (1, False)


async def test_a_turn_that_has_run_out_is_not_won_back_by_coming_back_at_once(club):
    party = await club.game("memorion")
    host, ana = club.bot.host, party.users[0]
    await host.change(party.id, lambda draft, now: presence.time_out(draft.table, 0, now))
    await host.attend(party.id, Person(ana.id, ana.name, "es"))
    await club.idle()
    await party.read()
    assert (party.table.seats[0].away, party.table.seats[0].attendance.missed) == (False, 1)


async def test_changing_a_preference_does_not_stop_the_clock(club):
    party = await club.game("observador")
    after = await club.bot.host.set_renewal(party.id, party.users[0].id, Renewal.NEVER)
    assert (after.version, after.watch) == (party.session.version + 1, party.session.watch)
    assert after.watch.running


async def test_waking_a_table_again_and_again_does_not_hold_it(club):
    party = await club.game("memorion")
    await club.live(185, step=31)
    assert (await party.read()).table.status is Status.PAUSED
    moves = len(party.game.moves)
    await party.press(party.users[1], "resume")
    await club.live(93, step=31)
    assert len((await party.read()).game.moves) == moves + 1


@pytest.mark.parametrize("comes_back", [False, True])
async def test_after_three_missed_turns_the_one_who_stayed_may_end_it_as_the_winner(club, comes_back):
    party = await club.game("observador", habilidades=False)
    ana, beto = party.users
    await play_until(club.bot.host, party.id, lambda game: caught(5)(game) and game.turn == 0)
    await club.idle()
    while (await party.read()).table.seats[1].attendance.missed < 3:
        assert "win" not in verbs(party.board)
        if party.on_turn is ana:
            await party.move()
        else:
            await club.live(93, step=31)
        if comes_back:
            await party.press(beto, "hand")
    assert "win" in verbs(party.board) & verbs(party.dm(ana))
    assert (await party.press(ana, "win")).private_reply.text.endswith(ES("stakes-win"))
    question = (await club.command(ana, party.channel, "salir")).private_reply
    await club.press(ana, question, ES("exit-win.yes"))
    await party.read()
    assert [finish.forfeit for finish in party.table.result.seats] == [None, Forfeit.ABSENT]
    assert ES("ended-conceded", who="**Ana**") in party.board.text
    assert party.table.seats[0].skill_after.points > 1000 > party.table.seats[1].skill_after.points


async def test_whoever_is_back_cannot_be_beaten_for_having_been_away(club):
    party = await club.game("observador", habilidades=False)
    ana, beto = party.users
    await party.move_until(lambda: party.game.turn == 1)
    await club.live(93, step=31)
    await party.move_until(lambda: party.table.seats[1].attendance.missed == 3)
    question = (await party.press(ana, "win")).private_reply
    assert ES("stakes-win_too_soon", catches=5) in question.text
    assert party.told(await party.press(beto, "win")) == ES("no-rivals-remain")
    await club.press(ana, question, ES("exit-win.yes"))
    assert (await party.read()).table.open
    assert question.text.startswith(ES("no-stakes-changed"))


async def test_someone_who_never_presses_in_a_race_forfeits_it_however_short(club):
    await club.start(reveal_seconds=1)
    party = await club.game("veloz")
    while not (await party.read()).game.finished:
        if move := party.good_move(party.users[0]):
            await party.move(move)
        else:
            await club.skip(1.1)
    assert [finish.forfeit for finish in party.table.result.seats] == [None, Forfeit.ABSENT]
    assert f"🏳️ **Beto** · **0** · {ES('forfeit-absent')}" in party.board.text
