"""Everyone's own time: choosing a zone, the castle of the day on it, and the reminder of a streak."""

import json
from datetime import date

import pytest

from castillo_bot.store import dailies, zones
from castillo_bot.upkeep import privacy
from castillo_bot.zones import cities
from tests.club.helpers import BUENOS_AIRES, MADRID, MEXICO, at, live_until, on_either_database, play_daily, walk
from tests.cogs.club import EN, ES


@pytest.mark.parametrize(
    ("spellings", "meant"),
    [
        ("madrid|Barcelona|MÁLAGA|Córdoba, España|europe/madrid", [MADRID]),
        ("Ciudad de México|mexico city|CDMX|America/Mexico_City", [MEXICO]),
        ("buenos aires|Argentina|Rosario", [BUENOS_AIRES]),
        ("Colombia|bogota|Medellín", ["America/Bogota"]),
        ("Nueva York|new york", ["America/New_York"]),
        ("Córdoba", [MADRID, "America/Argentina/Cordoba"]),
        ("España|Spain", [MADRID, "Atlantic/Canary"]),
        ("|Narnia|../etc/passwd|Etc/GMT+3", []),
    ],
)
def test_a_zone_is_found_by_its_city_or_its_country(spellings, meant):
    assert [cities.named(typed) for typed in spellings.split("|")] == [meant] * len(spellings.split("|"))


async def test_a_zone_is_suggested_with_its_time_and_never_guessed(club, discord, ana, channel):
    act = await discord.autocomplete(ana, channel, "castillo preferencias", "zona", "buen")
    assert act.choices[0] == {"name": "Buenos Aires, Argentina (08:00)", "value": BUENOS_AIRES}
    told = (await club.command(ana, channel, "ajustes", zona="Guadalajara", idioma="en")).private_reply.text
    assert ("Madrid" in told, "Ciudad de México" in told) == (True, True)
    told = (await club.command(ana, channel, "preferencias", zona="Narnia")).private_reply.text
    assert told == ES("no-zone-unknown", name="Narnia")
    assert await club.database.fetch("SELECT 1 FROM servers UNION SELECT 1 FROM preferences") == []
    panel = (await club.command(ana, channel, "preferencias", zona="Tokio")).private_reply
    assert "**Tokio, Japón (20:00)**." in panel.text
    for choice, name in (("zone.America/Lima", "America/Lima"), ("zone.auto", None)):
        await club.press(ana, panel, "Elige tu ciudad", [choice])
        assert (await zones.of_person(club.database, ana.id)).name == name


@pytest.mark.parametrize("command", ["preferencias", "ajustes"])
async def test_mishap_30_days_turn_in_the_players_own_zone(club, ana, channel, command):
    await club.command(ana, channel, command, zona=MEXICO)
    played = []
    for moment, place in (("20 10:00", channel), ("20 23:00", ana.dm), ("21 23:00", ana.dm), ("22 00:30", channel)):
        await live_until(club, f"2027-03-{moment}", MEXICO)
        played.append(await play_daily(club, ana, place))
    assert [each and (each.day.day, each.streak) for each in played] == [(20, 1), None, (21, 2), (22, 3)]


async def test_each_date_has_one_deal_in_every_zone(club, discord, ana, channel):
    lupe = discord.add_user("Lupe")
    await club.command(lupe, channel, "preferencias", zona=MEXICO)
    await play_daily(club, ana, channel)
    await live_until(club, "2027-03-21 03:00")
    await play_daily(club, lupe, channel)
    tries = [(await dailies.tries_of(club.database, user.id))[0] for user in (ana, lupe)]
    games = [(await club.bot.host.tables.current(each.game)).game for each in tries]
    assert (tries[1].day, games[0].shuffles) == (date(2027, 3, 20), games[1].shuffles)


async def test_moving_west_gives_no_second_try_and_says_when_the_next_one_is(club, ana, channel):
    await play_daily(club, ana, channel)
    await live_until(club, "2027-03-21 01:00")
    await play_daily(club, ana, channel)
    await club.command(ana, channel, "preferencias", zona=MEXICO)
    for moment in ("2027-03-20 19:00", "2027-03-21 20:00"):
        await live_until(club, moment, MEXICO)
        assert await play_daily(club, ana, channel) is None
        assert f"<t:{at('2027-03-22 00:00', MEXICO):.0f}:R>" in channel.private_to(ana)[-1].text
    await live_until(club, "2027-03-22 20:00", MEXICO)
    assert (await play_daily(club, ana, channel)).streak == 3


@pytest.mark.parametrize("command", ["preferencias", "ajustes"])
@pytest.mark.parametrize(("moved", "streak"), [("2027-03-21 20:00", 2), ("2027-03-22 01:00", 1)])
async def test_moving_east_breaks_no_streak_and_mends_none(club, ana, channel, command, moved, streak):
    await club.command(ana, channel, command, zona=MEXICO)
    await play_daily(club, ana, channel)
    await live_until(club, moved, MEXICO)
    await club.command(ana, channel, command, zona=MADRID)
    for day, more in ((22, 0), (23, 1)):
        await live_until(club, f"2027-03-{day} 22:00")
        assert (await play_daily(club, ana, channel)).streak == streak + more


@pytest.mark.parametrize(("hours", "streak"), [(1, 1), (24, 2), (72, 2)])
async def test_mishap_34_a_long_outage_breaks_no_streak(club, ana, channel, hours, streak):
    await play_daily(club, ana, channel)
    await live_until(club, "2027-03-21 22:30")
    await club.restart(down_for=hours * 3600)
    await club.live(3600, step=1800)
    figures = (await club.command(ana, channel, "estadisticas")).private_reply.text
    assert ("racha de 1 día" in figures) is (streak == 2)
    assert (await play_daily(club, ana, channel)).streak == streak


@on_either_database
async def test_one_dm_comes_before_a_streak_runs_out_until_it_is_stopped_there(club, discord, ana, channel):
    ana.locale = "en-US"
    await club.command(ana, channel, "preferencias", zona=MEXICO)
    unasked = discord.add_user("Beto")
    for user in (unasked, ana):
        await play_daily(club, user, channel)
    await walk(club, ana, channel.private_to(ana)[-1], "Remind me")
    await live_until(club, "2027-03-21 19:59", MEXICO)
    assert ana.dm.messages == []
    for moment in ("20:00", "22:00"):
        await live_until(club, f"2027-03-21 {moment}", MEXICO)
        await club.restart()
    (dm,) = ana.dm.messages
    assert dm.text == EN("streak-reminder", days=1, when=f"<t:{at('2027-03-22 00:00', MEXICO):.0f}:R>")
    await play_daily(club, ana, ana.dm)
    await live_until(club, "2027-03-22 10:00", MEXICO)
    await play_daily(club, ana, channel)
    await live_until(club, "2027-03-22 21:00", MEXICO)
    await club.press(ana, dm, "Stop")
    await live_until(club, "2027-03-23 21:00", MEXICO)
    assert (ana.dm.messages, dm.controls, unasked.dm.messages) == ([dm], [], [])


@on_either_database
async def test_a_streak_that_has_run_out_brings_no_more_and_erasure_takes_it_all(club, ana, channel):
    panel = (await club.command(ana, channel, "preferencias", zona=MADRID)).private_reply
    await club.press(ana, panel, ES("streak-reminder-offer"))
    await play_daily(club, ana, channel)
    for day in (21, 22, 23):
        await live_until(club, f"2027-03-{day} 21:00")
    assert len(ana.dm.messages) == 1
    await (await club.game("memorion", [ana, "Beto"], channel)).move()
    summary = json.loads((await privacy.export(club.bot.host, ana.id))[0][1])
    assert (summary["zone"], summary["streak_reminder"], len(summary["played_in"])) == (MADRID, True, 1)
    await privacy.erase(club.bot.host, ana.id)
    for table in ("preferences", "turnout", "daily_excuses"):
        assert await club.database.fetch(f"SELECT 1 FROM {table} WHERE user_id = ?", ana.id) == []
