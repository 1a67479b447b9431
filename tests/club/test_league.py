"""A weekly tournament and the league that its evenings make."""

import io
import re

import pytest
from python_calamine import CalamineWorkbook

from castillo_bot.store import tournaments
from castillo_bot.tournaments.league import Evening as Played
from castillo_bot.tournaments.league import standings
from castillo_bot.tournaments.parts import Phase
from castillo_bot.upkeep import privacy
from castillo_bot.upkeep.moderation import Moderator
from tests.club.helpers import at, live_until, walk
from tests.cogs.club import ES, until
from tests.tournaments.evening import Evening


@pytest.mark.parametrize(("evenings", "points"), [(3, 3 + 2 + 1), (4, 4 + 3 + 2), (7, 27), (8, 33)])
def test_the_worst_quarter_of_the_evenings_is_dropped(evenings, points):
    season = [Played(week, week, {1: week}) for week in range(1, evenings + 1)]
    assert [line.points for line in standings([1, 2], season)] == [points]


def test_a_missed_evening_is_the_one_dropped_and_the_dropped_points_break_a_tie():
    season = [Played(1, 1, {1: 4, 3: 4}), *(Played(week, week, {1: 8, 2: 8, 3: 8}) for week in (2, 3, 4))]
    assert [line[:3] for line in standings([1, 2, 3], season)] == [(1, 1, 24), (1, 3, 24), (3, 2, 24)]


@pytest.fixture
async def league(club):
    return await Evening.open(club, inicio="hoy 21:00", repetir=3, rondas=1, nombre="Sábados")


async def played(evening, day, people=None):
    """Returns the next one."""
    await live_until(evening.club, f"{day} 20:50")
    await evening.confirm(*people or evening.people)
    await live_until(evening.club, f"{day} 21:00:30")
    await evening.play_out()
    return await evening.following()


async def league_trophies(club, people):
    return {user for user in people for each in await tournaments.trophies_of(club.database, user.id) if each.league}


async def test_a_week_is_skipped_and_the_last_crowns_a_champion_whose_results_download(club, discord, league):
    league.people[1].name = "=1+1"
    await league.press(league.people[1], "withdraw")
    await league.press(league.people[1], "enter")
    second = await played(league, "2027-03-20")
    assert ("Jornada 2 de 3" in second.notice.text, second.notice.pinged) == (True, set())
    assert ES("league-so-far") in league.channel.messages[-2].text
    told = await club.command(league.boss, league.channel, "mover", inicio="4 de abril 21:00")
    assert told.private_reply.text == ES("no-start-after-next", until=f"<t:{at('2027-04-03 21:00'):.0f}:f>")
    await second.organise("league-skip", "league-skip-yes")
    third = await second.following()
    assert (await third.state()).starts_at == at("2027-04-03 21:00")
    assert await played(third, "2027-04-03") is None
    table = await walk(club, league.boss, league.notice, "Liga")
    winners = await league_trophies(club, league.people)
    assert winners
    assert all(user.name.replace("+", "\\+") in table.text.splitlines()[1] for user in winners)
    assert "Una liga ganada" in (await club.command(winners.pop(), league.channel, "estadisticas")).private_reply.text
    (file,) = (await walk(club, league.boss, table, "Descargar")).attachments
    book = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
    header, *rows = book.get_sheet_by_name("Liga").to_python()
    assert header == ["Puesto", "Nombre", "Total", "Jornada 1", "Jornada 3"]
    assert {row[1] for row in rows} == {user.name for user in league.people}
    assert [row[2] for row in rows] == [int(each) for each in re.findall(r"· \*\*(\d+)", table.text)]
    games = book.get_sheet_by_name("Partidas").to_python()[1:]
    assert all(row[2] == sum(game[5] for game in games if game[3] == row[1]) for row in rows)


async def test_stopping_it_crowns_the_leader_and_a_voided_game_takes_the_crown_back(club, league):
    second = await played(league, "2027-03-20")
    await second.organise("league-stop", "league-stop-yes")
    assert (await second.following(), bool(await league_trophies(club, league.people))) == (None, True)
    (match,) = (await league.state()).all_matches
    await Moderator(club.bot.host, club.bot.director.register, league.channel.guild.id, 1, 1).void(match.game)
    assert [line.points for line in (await second.state()).league_standings] == [0] * 4
    assert await league_trophies(club, league.people) == set()


async def test_whoever_leaves_or_erases_is_called_no_more_and_nobody_elses_place_changes(club, league):
    second = await played(league, "2027-03-20")
    before = (await second.state()).league_standings
    leaver, erased, removed, stayer = league.people[1], league.people[2], league.people[3], league.boss
    await second.press(leaver, "withdraw")
    await privacy.erase(club.bot.host, erased.id)
    assert (await second.state()).league_standings == before
    number = (await second.state()).number_of(removed.id)
    await second.organise("tournament-remove", "tournament-remove-yes", [str(number)])
    await privacy.erase(club.bot.host, removed.id)
    await live_until(club, "2027-03-27 20:50")
    assert second.notice.pinged == {stayer.id}
    for moment in ("21:01", "22:02"):
        await live_until(club, f"2027-03-27 {moment}")
    third = await second.following()
    assert (await second.state()).phase is Phase.EXPIRED
    assert (await third.press(removed, "enter")).text == ES("no-removed")
    await third.press(leaver, "enter")
    assert (await third.state()).active == [1, 2]


@pytest.mark.parametrize(("onwards", "following"), [(False, "2027-03-27 21:00"), (True, "2027-03-28 20:00")])
async def test_one_evening_is_moved_or_all_of_them(club, league, onwards, following):
    await club.command(league.boss, league.channel, "mover", inicio="mañana 20:00", todas=onwards)
    await league.organise("league-skip", "league-skip-yes")
    assert (await (await league.following()).state()).starts_at == at(following)


async def test_an_outage_of_weeks_brings_only_the_next_evening(club, league):
    await club.restart(down_for=at("2027-03-30 12:00") - club.clock.now())
    await club.live(5)
    third = await league.following()
    assert ("Jornada 3 de 3" in third.notice.text, len(league.channel.messages)) == (True, 3)


async def test_a_deleted_channel_ends_its_league(club, discord, league):
    discord.delete_channel(league.channel)
    await until(lambda: not club.bot.get_channel(league.channel.id))
    await club.command(league.boss, discord.add_channel(), "reglas")
    assert await tournaments.open_in_guild(club.database, league.channel.guild.id) == []
