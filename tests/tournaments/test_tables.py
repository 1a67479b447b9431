"""A tournament's tables belong to it."""

import re

import pytest

from castillo_bot.host.result import Forfeit, Uncounted
from castillo_bot.host.table import Status
from castillo_bot.sandbox import Permission
from castillo_bot.screens.screen import Button
from castillo_bot.screens.tournament.notice import notice
from castillo_bot.store import tournaments
from castillo_bot.tournaments.parts import Phase
from castillo_bot.tournaments.points import points_at
from castillo_bot.upkeep import privacy
from castillo_bot.upkeep.moderation import Moderator
from tests.cogs.club import ES
from tests.host.tables import caught, play_until
from tests.tournaments.evening import Evening


async def one_table(club, people=4, **options):
    evening = await Evening.begun(club, people, **options)
    return evening, (await evening.tables())[0]


async def told(club, user, channel, command):
    return (await club.command(user, channel, command)).private_reply


async def points(evening):
    state = await evening.state()
    return {state.people[line.entrant].user: line.merit.points for line in state.standings}


def leader_of(game):
    return max(range(game.seats), key=lambda seat: game.scores[seat].total)


async def until_paused(club, table):
    while (await table.read()).table.status is not Status.PAUSED:
        await club.skip(31)


def countdown(message):
    return int(re.findall(r"<t:(\d+):R>", message.text)[-1])


async def test_a_leader_who_misses_one_late_turn_keeps_their_place(club):
    evening, table = await one_table(club, modo="observador")
    leader = leader_of((await play_until(club.bot.host, table.id, caught(9))).game)
    await play_until(club.bot.host, table.id, lambda game: game.turn == leader)
    await club.live(93, step=31)
    assert (await table.read()).table.seats[leader].away
    await table.press(table.users[leader], "resume")
    await table.finish()
    assert table.table.result.seats[leader].forfeit is None
    earned = await points(evening)
    totals = [score.total for score in table.game.scores]
    assert [earned[user.id] for user in table.users] == list(points_at(dict(enumerate(totals))).values())
    assert len((await evening.state()).active) == 4


async def test_each_seat_sees_its_share_of_the_time_and_to_use_it_up_loses(club):
    evening, table = await one_table(club, minutos=8)
    slow = table.users[0]
    assert f"**{slow.name}**: 2 min para" in table.board.text
    await club.live(80, step=10)
    await table.move()
    assert re.search(r"Tú: 0 min (39|40|41) s", table.dm(slow).text)
    await club.restart(down_for=500)
    await club.live(45, step=5)
    assert (await table.read()).table.seats[0].out_of_time
    assert ES("hand-out-of-time") in table.dm(slow).text
    await table.press(slow, "hand")
    await table.finish()
    assert (table.table.result.seats[0].forfeit, (await points(evening))[slow.id]) == (Forfeit.ABSENT, 0)
    assert len((await evening.state()).active) == 4


async def test_nobody_but_an_organiser_ends_or_replaces_one_and_it_offers_no_hint_or_rematch(club, discord):
    evening, table = await one_table(club, 5, minutos=60)
    passer_by, boss = discord.add_user("Pepe"), discord.add_user("Jefa")
    passer_by.permissions |= Permission.MANAGE_MESSAGES
    boss.permissions |= Permission.MANAGE_EVENTS
    await play_until(club.bot.host, table.id, caught(3))
    await until_paused(club, table)
    offer = (await club.command(passer_by, table.channel, "nueva", modo="veloz")).private_reply
    assert offer.pressable == []
    for user in (passer_by, *(each for each in table.users if each is not evening.boss)):
        assert (await told(club, user, table.channel, "terminar")).text == ES("no-organisers-end-it")
    assert not any(":hint:" in each.custom_id or ":win:" in each.custom_id for each in table.board.controls)
    await club.press(boss, await told(club, boss, table.channel, "terminar"), ES("exit-stop.yes"))
    assert (await table.read()).table.result.uncounted is Uncounted.MODERATED
    assert ES("final-rematch") not in [each.label for each in table.board.controls]


async def test_its_ending_gives_the_points_and_what_comes_next_on_the_board_and_by_dm(club):
    evening, table = await one_table(club, rondas=2)
    for prompt in (ES("tournament-next-round", round=2, rounds=2), ES("tournament-next-none")):
        before, board = await points(evening), table.board
        await evening.play_out(table)
        earned = await points(evening)
        for message in (board, *map(table.dm, table.users)):
            assert message.text.endswith(prompt)
            assert all(
                f"**{user.name}**\u00a0+{earned[user.id] - before[user.id]}" in message.text for user in table.users
            )
            assert message.controls[0].url.endswith(f"/{evening.channel.id}/{evening.notice.id}")
        (table,) = await evening.tables()


async def test_its_games_are_rated_past_the_daily_cap(club):
    evening = await Evening.begun(club, rondas=4, modo="veloz")
    for _ in range(4):
        (table,) = await evening.tables()
        await evening.play_out(table)
        assert table.table.result.uncounted is None


async def test_salir_leaves_the_tournament_too_and_says_so(club):
    evening, table = await one_table(club)
    ana, beto = table.users[:2]
    question = await told(club, ana, table.channel, "salir")
    assert ES("leave-tournament") in question.text
    await club.press(ana, question, ES("exit-leave.yes"))
    await club.press(beto, await told(club, beto, evening.channel, "salir"), ES("tournament-leave-yes"))
    assert [seat.present for seat in (await table.read()).table.seats] == [False, True, True, True]
    await evening.press(ana, "enter")
    await evening.play_out(table)
    (following,) = await evening.tables()
    assert set(following.users) == set(table.users) - {beto}


async def test_between_rounds_partidas_lists_it_and_repeticion_in_its_channel_finds_ones_own_game(club):
    await club.start(pace=1)
    evening = await Evening.begun(club, 8)
    tables = await evening.tables()
    assert "Torneo" not in (await told(club, evening.boss, evening.channel, "partidas")).text
    await evening.play_out()
    listed = await told(club, evening.boss, evening.boss.dm, "partidas")
    assert f"/{evening.notice.id}>) · empieza la ronda 2" in listed.text
    for table in tables:
        replay = await told(club, table.users[0], evening.channel, "repeticion")
        assert (str(table.id) in replay.attachments[0].filename, len(replay.controls[-1].values)) == (True, 2)


async def test_a_race_waits_for_its_people_and_counts_down(club):
    await club.start(pace=1, reveal_seconds=4)
    _, table = await one_table(club, modo="veloz")
    await club.live(60, step=10)
    await club.restart(down_for=600)
    for user in table.users:
        assert (table.game.moves, table.board.attachments) == ([], [])
        assert ES("gathering-awaited") in table.board.text
        await table.press(user, "resume")
    assert countdown(table.board) - club.clock.wall() == pytest.approx(3, abs=1.5)
    await club.live(3.5)
    assert any(control.label == ES("veloz-reveal") for control in table.board.pressable)
    assert not any(seat.away for seat in (await table.read()).table.seats)


async def test_a_race_starts_without_whoever_does_not_come(club):
    _, table = await one_table(club, modo="veloz")
    await table.press(table.users[1], "resume")
    assert countdown(table.board) - club.clock.wall() == pytest.approx(90, abs=3)
    await club.live(91, step=30)
    assert [seat.away for seat in (await table.read()).table.seats] == [True, False, True, True]


async def test_a_paused_table_shows_its_true_deadline_and_going_quiet_freezes_no_lead(club):
    evening, table = await one_table(club, modo="observador")
    await play_until(club.bot.host, table.id, caught(5))
    await until_paused(club, table)
    assert countdown(table.board) - club.clock.wall() == pytest.approx(90, abs=3)
    assert ES("plays-on", when="") in table.board.text
    await club.live(92, step=46)
    assert {finish.forfeit for finish in (await table.read()).table.result.seats} == {Forfeit.ABSENT}
    assert set((await points(evening)).values()) == {0}


async def test_whoever_is_dropped_is_told_once_with_the_way_back(club):
    await club.start(turn_seconds=30)
    evening, table = await one_table(club)
    absent = table.users[0]
    await club.live(35, step=5)
    await table.finish()
    await club.restart()
    await club.live(2)
    (news,) = [each for each in table.channel.messages[1:] if each.pinged]
    assert (news.pinged, news.text) == ({absent.id}, ES("tournament-dropped", mention=f"<@{absent.id}>"))
    assert absent not in (await evening.tables())[0].users
    assert (await club.press(absent, news, ES("tournament-return"))).private_reply.text == ES("tournament-joined-late")
    await evening.play_out()
    assert absent in (await evening.tables())[0].users


@pytest.mark.parametrize("cancelled", [False, True])
async def test_its_end_is_one_new_message_even_across_an_outage_and_a_restart(club, discord, cancelled):
    evening = await Evening.begun(club, rondas=1)
    outage = discord.trouble.fail_next(f"POST channels/{evening.channel.id}/messages", 503, times=None)
    await (evening.organise("tournament-cancel", "tournament-cancel-yes") if cancelled else evening.play_out())
    await club.live(40, step=5)
    await club.stop(abruptly=True)
    outage.lift()
    for _ in range(2):
        await club.restart()
        await club.live(2)
    _, news = evening.channel.messages
    assert news.pinged == {user.id for user in evening.people}
    assert ("cancelado" if cancelled else "el torneo") in news.text
    assert await club.database.fetch("SELECT stage FROM tournaments") == [("ended",)]


async def test_everyone_finds_their_table_past_sixteen_entrants(club, discord):
    evening = await Evening.begun(club, 17, modo="veloz")
    for table in await evening.tables():
        for user in table.users:
            assert (await evening.press(user, "mytable")).controls[0].url.endswith(f"/{table.channel.id}")
    assert (await evening.press(discord.add_user("Pepe"), "mytable")).text == ES("no-not-entered")


@pytest.mark.parametrize(("people", "rounds", "widths"), [(8, 2, [2, 3]), (64, 2, [5]), (8, 1, [3])])
async def test_a_rounds_controls_take_two_rows_if_they_can_and_the_last_offers_no_way_in(club, people, rounds, widths):
    evening = await Evening.begun(club, people, modo="veloz", rondas=rounds)
    rows = notice(await evening.state(), 0).rows
    assert [len(row) for row in rows if isinstance(row[0], Button)] == widths


async def test_ten_other_tables_cost_no_entrant_their_seat(club):
    evening = await Evening.open(club)
    for _ in range(10):
        await club.lobby("veloz", [evening.boss])
    await evening.press(evening.boss, "begin")
    assert set((await evening.tables())[0].users) == set(evening.people)


async def test_erasing_is_no_way_back_for_someone_removed_and_nothing_is_kept_past_its_end(club):
    evening = await Evening.open(club, 5)
    removed = evening.people[1]
    await evening.organise("tournament-remove", "tournament-remove-yes", ["2"])
    assert evening.channel.messages[-1].pinged == {removed.id}
    await privacy.erase(club.bot.host, removed.id)
    assert (await evening.press(removed, "enter")).text == ES("no-removed")
    await evening.organise("tournament-cancel", "tournament-cancel-yes")
    assert await club.database.fetch("SELECT 1 FROM marks") == []


async def test_voiding_one_of_its_games_takes_back_its_points_and_its_trophy(club):
    evening, table = await one_table(club, rondas=1)
    await evening.play_out()
    winner = table.users[(await table.read()).table.result.winners[0]]
    assert len(await tournaments.trophies_of(club.database, winner.id)) == 1
    await Moderator(club.bot.host, club.bot.director.register, evening.channel.guild.id, 5, 1).void(table.id)
    await club.live(2)
    assert (await tournaments.trophies_of(club.database, winner.id), set((await points(evening)).values())) == ([], {0})
    assert ES("tournament-no-winner") in evening.notice.text
    assert ((await evening.state()).phase, len(evening.channel.messages)) == (Phase.FINISHED, 2)
