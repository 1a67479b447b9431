import json
import re
from collections import Counter

import pytest

from castillo_bot.host.table import Status
from castillo_bot.sandbox import Permission
from castillo_bot.tournaments.parts import Phase
from castillo_bot.upkeep import privacy, recount
from tests.cogs.club import EN, ES
from tests.tournaments.evening import Evening

WORTH = {4: [12, 8, 4, 0], 3: [12, 6, 0], 2: [12, 0]}


def points_shown(message):
    return {name: int(points) for name, points in re.findall(r"(\w+) · \*\*(\d+)\*\*", message.text)}


@pytest.mark.long
async def test_fourteen_people_finish_three_rounds_with_a_no_show_and_a_latecomer(club, discord):
    # The clock runs in real time too, and the last table waits while the other three are played.
    await club.start(turn_seconds=150)
    evening = await Evening.begun(club, 14)
    absent, late, expected, sizes = evening.people[5], discord.add_user("Tarde"), Counter(), []
    for number in range(3):
        tables = await evening.tables()
        sizes.append(sorted(len(table.users) for table in tables))
        assert [each.raw["url"].split("/")[-1] for each in evening.notice.controls if "url" in each.raw] == [
            str(table.channel.id) for table in tables
        ]
        for table in tables:
            assert table.channel.parent is evening.channel
            assert table.channel.messages[0].pinged == {user.id for user in table.users}
            assert (absent in table.users) <= (number == 0)
        if number == 0:
            assert (await evening.press(late, "enter")).text == ES("tournament-joined-late")
        for table in sorted(tables, key=lambda table: absent in table.users):
            while not (await table.read()).game.finished:
                if table.on_turn is absent:
                    await club.live(152, step=76)
                else:
                    await table.move()
            scores = {
                user.name: -1 if user is absent else score.total
                for user, score in zip(table.users, table.game.scores, strict=True)
            }
            ranked = sorted(scores.values(), reverse=True)
            for name, score in scores.items():
                shares = [worth for worth, each in zip(WORTH[len(ranked)], ranked, strict=True) if each == score]
                expected[name] += sum(shares) // len(shares)
        await club.live(2)
        assert points_shown(evening.notice) == {"Tarde": 0} | expected
    assert sizes == [[3, 3, 4, 4]] * 3
    assert f"P05 · **0** · {ES('seat-away')}" in evening.notice.text
    assert [each.filename for each in evening.notice.attachments] == ["podio.png"]
    winner = next(user for user in [*evening.people, late] if user.name == next(iter(points_shown(evening.notice))))
    assert expected[winner.name] == max(expected.values())
    await recount.mend_totals(club.database)
    for user, trophy in ((winner, True), (absent, False)):
        figures = (await club.command(user, evening.channel, "estadisticas")).private_reply
        assert ("Un torneo ganado" in figures.text) is trophy


async def test_it_starts_at_the_time_given_and_an_outage_does_not_move_that(club):
    evening = await Evening.open(club, locale="en-GB", inicio="in 30 minutes", modo="observador", llave=False)
    (at,) = set(map(int, re.findall(r"<t:(\d+):", evening.notice.text)))
    assert at == pytest.approx(club.clock.wall() + 1800, abs=10)
    assert EN("tournament-scoring") in evening.notice.text
    await club.restart(down_for=1300)
    await club.live(2)
    for user in evening.people:
        await evening.press(user, "enter")
    await club.restart(down_for=400)
    await club.live(2)
    assert await evening.tables() == []
    await club.skip(110)
    (table,) = await evening.tables()
    assert (table.channel.name, table.table.language, table.game.options.keys) == ("Round 1 · Table 1", "en", False)


async def test_too_few_wait_for_the_organiser_and_then_sign_up_closes(club):
    evening = await Evening.open(club, 3, inicio="5 min")
    assert (await evening.press(evening.boss, "begin")).text == ES("no-too-few-entrants", limit=4)
    await club.skip(301)
    assert (await evening.state()).phase is Phase.SIGN_UP
    await club.skip(3601)
    assert (ES("tournament-expired") in evening.notice.text, evening.notice.controls) == (True, [])


async def test_what_is_missing_is_named_before_sign_up_opens(club, discord):
    await club.start()
    ana, channel = discord.add_user("Ana"), discord.add_channel()

    async def told(place=channel, **options):
        return (await club.command(ana, place, "torneo", modo="veloz", **options)).private_reply.text

    assert await told() == ES("no-organisers-only")
    ana.permissions |= Permission.MANAGE_GUILD
    assert await told(discord.add_thread(channel)) == ES("no-text-channel-only")
    assert await told(inicio="luego") == ES("no-start-unread", name="luego")
    assert await told(mazo="otro") == ES("no-unknown-deck", name="otro")
    discord.deny(channel, Permission.CREATE_PUBLIC_THREADS)
    assert ES("permission-create_public_threads") in await told()
    assert channel.messages == []
    discord.allow(channel, Permission.CREATE_PUBLIC_THREADS)
    await told()
    discord.delete_message(channel.messages[0])
    assert (await told(), len(channel.messages)) == (ES("tournament-taken"), 1)


async def test_one_person_plays_against_computers_whose_own_table_keeps_nobody_waiting(club):
    evening = await Evening.open(club, 1, rondas=2)
    for verb in [*["fill"] * 7, "begin"]:
        await evening.press(evening.boss, verb)
    for _ in range(2):
        (table,) = await evening.tables()
        assert all(seat.name in table.board.text.replace("\xa0", " ") for seat in table.table.seats)
        await evening.play_out()
    state = await evening.state()
    assert (state.phase, sum(line.merit.points for line in state.standings)) == (Phase.FINISHED, 8 * 6 * 2)


async def test_at_the_time_limit_scores_stand_and_an_outage_is_given_back(club):
    await club.start(turn_seconds=86_400)
    evening = await Evening.begun(club, modo="veloz", rondas=1, minutos=5)
    (table,) = await evening.tables()
    for user in table.users:
        await table.press(user, "resume")
    await table.move_until(lambda: any(table.game.caught))
    leader = next(user for user, own in zip(table.users, table.game.caught, strict=True) if own)
    await club.skip(200)
    await club.restart(down_for=1000)
    await club.skip(80)
    assert (await table.read()).table.open
    await club.skip(25)
    assert (await table.read()).table.status is Status.STOPPED
    assert points_shown(evening.notice) == {user.name: 4 for user in table.users} | {leader.name: 12}


async def test_a_round_waits_while_discords_calls_fail(club, discord):
    evening = await Evening.begun(club)
    due = (await evening.state()).due
    discord.trouble.fail_next(lambda call: "interactions" not in call.path, 503, times=None)
    await evening.press(evening.people[1], "withdraw")
    await club.live(40)
    discord.trouble.clear()
    await club.live(5)
    assert 25 < (await evening.state()).due - due < 45
    assert ES("seat-left") in evening.notice.text


@pytest.mark.parametrize("mode", ["observador", "veloz"])
async def test_a_table_to_which_nobody_comes_does_not_hold_up_the_evening(club, mode):
    await club.start(turn_seconds=10, reveal_seconds=4)
    evening = await Evening.begun(club, modo=mode)
    await club.live(70, step=4)
    assert ES("tournament-no-winner") in evening.notice.text
    assert await club.database.fetch("SELECT 1 FROM trophies") == []


async def test_people_leave_and_come_back_in_the_break(club):
    await club.start(pace=1)
    evening = await Evening.begun(club, 5, rondas=2)
    await evening.play_out()
    gone, back = evening.people[1:3]
    for user, verb in ((gone, "withdraw"), (back, "withdraw"), (back, "enter")):
        await evening.press(user, verb)
    assert (await evening.state()).phase is Phase.BREAK
    in_the_break = evening.notice.snapshot()
    await club.skip(45)
    (table,) = await evening.tables()
    assert set(table.users) == set(evening.people) - {gone}
    late = await club.discord.press(gone, in_the_break, ES("lobby-join"), force=True)
    assert late.private_reply.text == ES("no-last-round")


async def test_the_organiser_removes_someone_ends_a_round_and_cancels_each_after_asking(club):
    evening = await Evening.begun(club)
    (table,), pest = await evening.tables(), evening.people[1]
    assert (await evening.press(pest, "organise")).text == ES("no-organisers-only")
    await evening.organise(
        "tournament-remove", "tournament-remove-yes", [str((await evening.state()).number_of(pest.id))]
    )
    assert (await table.read()).table.seats[table.users.index(pest)].left
    assert (pest.name in evening.notice.text, (await evening.press(pest, "enter")).text) == (False, ES("no-removed"))
    await evening.organise("tournament-cut", "tournament-cut-yes")
    (second,) = await evening.tables()
    assert ((await table.read()).table.status, len(second.users)) == (Status.STOPPED, 3)
    await evening.organise("tournament-cancel", "tournament-cancel-yes")
    assert (await second.read()).table.status is Status.STOPPED
    assert ES("tournament-cancelled") in evening.notice.text


async def test_a_deleted_thread_keeps_its_scores_and_a_deleted_or_old_message_comes_back(club, discord):
    evening = await Evening.begun(club, rondas=2)
    (table,) = await evening.tables()
    await table.move_until(lambda: table.game.caught[0])
    discord.delete_message(evening.notice)
    discord.delete_channel(table.channel)
    await club.live(3)
    assert points_shown(evening.notice)[table.users[0].name] == 12
    old = evening.notice
    discord.trouble.fail_next(f"PATCH channels/{evening.channel.id}", 429, 30046)
    await evening.play_out()
    assert (old.deleted, len(evening.notice.attachments)) == (True, 1)


async def test_with_too_many_threads_the_tables_take_turns(club):
    evening = await Evening.open(club, 9, rondas=1)
    evening.channel.guild.max_active_threads = 1
    await evening.press(evening.boss, "begin")
    first, second = await evening.tables()
    assert (first.channel.parent, second.channel) == (evening.channel, evening.channel)
    assert ES("tournament-obstacle-crowded") in evening.channel.messages[0].text
    await evening.play_out(first)
    third = (await evening.tables())[2]
    assert third.channel is first.channel
    await evening.play_out(second, third)
    assert ((await evening.state()).phase, await evening.game_count()) == (Phase.FINISHED, 3)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("call", ["POST channels/*/threads", "POST channels/*/messages"])
async def test_a_call_that_lands_unheard_makes_nothing_twice(club, discord, call, restart):
    evening = await Evening.open(club, 6)
    rule = discord.trouble.fail_next(call, 502, after=True)
    await evening.press(evening.boss, "begin")
    if restart:
        await club.restart()
    await club.live(3)
    assert (rule.hits, await evening.game_count()) == (1, 2)
    assert [[bool(each.pinged) for each in thread.messages] for thread in evening.channel.threads] == [
        [True, False]
    ] * 2


async def test_a_game_that_opened_or_ended_just_before_a_crash_counts_once(club):
    evening = await Evening.begun(club, rondas=1)
    (table,) = await evening.tables()
    await club.database.execute("""UPDATE tournaments SET state = REPLACE(state, '"opened":true', '"opened":false')""")
    await club.restart()
    await club.live(2)
    club.bot.director.stop()
    await evening.play_out(table)
    await club.restart()
    await club.live(2)
    assert (sum(points_shown(evening.notice).values()), await evening.game_count()) == (24, 1)


async def test_an_entrant_can_have_their_data_and_erase_it_without_moving_anyone(club):
    evening = await Evening.begun(club, rondas=1)
    await evening.play_out()
    state, before = await evening.state(), points_shown(evening.notice)
    winner = state.people[state.winners[0]]
    data = json.loads((await privacy.export(club.bot.host, winner.user))[0][1])
    assert (data["tournaments"][0]["id"], data["trophies"][0]["mode"]) == (str(evening.id), "memorion")
    await privacy.erase(club.bot.host, winner.user)
    stored = b"".join(file.read_bytes() for file in club.path.parent.glob("castillo.db*"))
    assert not any(trace in stored for trace in (str(winner.user).encode(), winner.user.to_bytes(8)))
    page = await evening.press(evening.boss, "standings")
    assert (winner.name in page.text, list(points_shown(page).values())) == (False, list(before.values()))


async def test_a_damaged_tournament_or_a_deleted_channel_holds_nothing(club, discord):
    damaged, homeless = await Evening.begun(club), await Evening.open(club, 1)
    await club.database.execute("UPDATE tournaments SET state = '{' WHERE id = ?", damaged.id)
    discord.delete_channel(homeless.channel)
    await club.command(damaged.boss, damaged.channel, "torneo", modo="veloz")
    stages = await club.database.fetch("SELECT stage FROM tournaments ORDER BY id")
    assert stages == [("damaged",), ("ended",), ("open",)]


async def test_a_round_in_play_reads_nothing_of_its_tournament_until_a_table_ends(club, monkeypatch):
    await club.start(turn_seconds=3600)
    evening = await Evening.begun(club, rondas=1)
    await club.live(2)
    queries, fetch = [], club.database.fetch
    monkeypatch.setattr(club.database, "fetch", lambda sql, *values: queries.append(sql) or fetch(sql, *values))
    await club.live(120, step=5)
    assert queries
    assert [sql for sql in queries if "tournaments" in sql] == []
    await evening.play_out()
    assert (await evening.state()).phase is Phase.FINISHED


async def test_a_table_that_is_found_damaged_is_a_tie_at_once(club):
    evening = await Evening.begun(club, rondas=1)
    (table,) = await evening.tables()
    await club.database.execute("UPDATE games SET state = '{', revision = revision + 1 WHERE id = ?", table.id)
    await club.command(table.users[0], table.channel, "mesa")
    state = await evening.state()
    assert (state.phase, state.matches[0].scores) == (Phase.FINISHED, (0, 0, 0, 0))


async def test_a_start_that_falls_due_during_a_moments_ban_still_comes(club):
    evening = await Evening.open(club, inicio="5 min")
    await club.live(290, step=50)
    club.clock.skip((await evening.state()).due - club.clock.now() - 0.02)
    club.bot.rest.traffic.note_ban(0.05)
    await club.live(3)
    assert len(await evening.tables()) == 1


async def test_the_podium_outwaits_a_long_outage_of_its_channel(club, discord):
    evening = await Evening.begun(club, rondas=1)
    outage = discord.trouble.fail_next(f"PATCH channels/{evening.channel.id}", 503, times=None)
    await evening.play_out()
    await club.live(15 * 60, step=5)
    outage.lift()
    await club.live(6)
    assert len(evening.notice.attachments) == 1
