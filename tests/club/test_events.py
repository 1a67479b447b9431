"""Tournaments that are set for later: their start, their reminder, and moving them."""

import re

import pytest

from castillo_bot.tournaments.parts import Phase
from tests.club.helpers import MEXICO, at, live_until, on_either_database, starting, walk
from tests.cogs.club import ES
from tests.tournaments.evening import Evening


def start_of(evening):
    return int(re.search(r"<t:(\d+)", evening.notice.text)[1])


async def seated(evening):
    return {user for table in await evening.tables() for user in table.users}


@on_either_database
async def test_a_start_with_two_readings_is_asked_about_and_the_answer_outlives_a_restart(club, discord, ana, channel):
    role = discord.add_role(channel.guild, "Club")
    await club.command(ana, channel, "ajustes", rol=role)
    await club.command(ana, channel, "preferencias", zona=MEXICO)
    options = {"modo": "veloz", "nombre": "Copa *@everyone*", "inicio": "el viernes a las 9", "rondas": 2}
    question = (await club.command(ana, channel, "torneo", **options)).private_reply
    labels = [f"viernes 26 mar, {hour}:00 · Ciudad de México" for hour in ("09", "21")]
    assert ([each.label for each in question.controls], channel.messages) == ([*labels, "Cancelar"], [])
    await club.restart()
    await club.press(ana, question.snapshot(), labels[1], force=True)
    (notice,) = channel.messages
    assert notice.text.startswith("### 🏆 Copa \\*\\@everyone\\*\nVeloz · 2 rondas")
    assert (f"<t:{at('2027-03-26 21:00', MEXICO):.0f}:F>" in notice.text, notice.pinged) == (True, {f"@&{role.id}"})


async def test_autocomplete_shows_each_reading_with_its_zone_and_its_value_is_not_asked_about(
    club, discord, ana, channel
):
    async def offered(typed):
        return (await discord.autocomplete(ana, channel, "castillo torneo", "inicio", typed)).choices

    assert [each["name"] for each in await offered("a las 9")] == [
        "sábado 20 mar, 21:00 · Madrid",
        "domingo 21 mar, 09:00 · Madrid",
    ]
    assert [(await offered(typed))[0]["name"] for typed in ("", "viernes")] == ["Ahora", ES("start-hint-time")]
    assert len(await offered("x" * 6000)) == 1
    (choice,) = await offered("mañana 20:00 Buenos Aires")
    await club.command(ana, channel, "torneo", modo="veloz", inicio=choice["value"], repetir=2)
    assert "cada domingo a las 20:00 (Buenos Aires)" in channel.messages[0].text


async def test_only_those_who_confirm_are_seated_and_they_are_reminded_once(club, discord):
    evening = await Evening.open(club, 6, inicio="21:00")
    pinged = []
    discord.observe(lambda write: pinged.extend(write.message.pinged if write.kind == "post" else ()))
    await live_until(club, "2027-03-20 20:49")
    assert pinged == []
    await live_until(club, "2027-03-20 20:50")
    await club.restart()
    assert sorted(pinged) == [user.id for user in evening.people]
    walks_in = discord.add_user("Nuevo")
    for user in [*evening.people[:4], walks_in]:
        await club.press(user, evening.notice, "¡Aquí estoy!")
    assert re.findall(r"<@(\d+)>", evening.notice.text) == [str(user.id) for user in evening.people[4:]]
    await live_until(club, "2027-03-20 21:00:10")
    assert await seated(evening) == {*evening.people[:4], walks_in}
    assert pinged.count(evening.people[5].id) == 1
    assert (await evening.press(evening.people[5], "enter")).text == ES("tournament-joined-late")


async def test_with_too_few_on_time_it_starts_when_a_latecomer_makes_up_the_numbers(club):
    evening = await Evening.open(club, 4, inicio="13:00")
    await live_until(club, "2027-03-20 12:50")
    for user in evening.people[:3]:
        await evening.press(user, "enter")
    await live_until(club, "2027-03-20 13:05")
    assert ("falta gente" in evening.notice.text, await seated(evening)) == (True, set())
    await evening.press(evening.people[3], "enter")
    await club.live(62, step=31)
    assert await seated(evening) == set(evening.people)


@pytest.mark.parametrize(
    ("down", "back", "phase"),
    [
        ("12:40", "13:30", Phase.CHECK_IN),
        ("12:51", "13:30", Phase.CHECK_IN),
        ("12:40", "16:00", Phase.EXPIRED),
        ("12:51", "16:00", Phase.EXPIRED),
    ],
)
async def test_after_an_outage_people_have_time_to_confirm_unless_the_evening_is_long_gone(club, down, back, phase):
    evening = await Evening.open(club, inicio="13:00")
    await live_until(club, "2027-03-20 12:40")
    await live_until(club, f"2027-03-20 {down}")
    await club.restart(down_for=at(f"2027-03-20 {back}") - club.clock.now())
    await club.live(200, step=50)
    assert (await evening.state()).phase is phase


async def test_one_for_later_blocks_nothing_and_takes_no_thread_of_another(club, discord):
    later = await Evening.open(club, inicio="mañana 21:00")
    boss, channel = later.boss, later.channel
    assert (await club.command(boss, channel, "torneo", modo="veloz", inicio="mañana 21:00")).private_reply.text == ES(
        "tournament-taken"
    )
    now = Evening(
        club, (await club.command(boss, channel, "torneo", modo="veloz", rondas=1)).id, channel, boss, later.people
    )
    for user in now.people:
        await now.press(user, "enter")
    await now.press(boss, "begin")
    await now.play_out()
    assert (await now.state()).phase is Phase.FINISHED
    await live_until(club, "2027-03-21 20:50")
    await later.confirm(*later.people)
    await live_until(club, "2027-03-21 21:00:30")
    assert [table.channel for table in await later.tables()] == channel.threads[1:]
    assert len(starting(channel, "🏆")) == 1


async def test_moving_it_tells_its_people_once_and_the_reminder_follows(club, discord):
    evening = await Evening.open(club, inicio="21:00")
    boss, channel, everyone = evening.boss, evening.channel, {user.id for user in evening.people}
    told = await club.command(evening.people[1], channel, "mover", inicio="22:00")
    assert told.private_reply.text == ES("no-organisers-only")
    await evening.organise("tournament-move", "tournament-move-yes", [f"{at('2027-03-20 22:00'):.0f}"])
    assert (start_of(evening), evening.notice.pinged) == (at("2027-03-20 22:00"), everyone)
    question = (await club.command(boss, channel, "mover", inicio="mañana a las 8")).private_reply
    await walk(club, boss, question, "20:00")
    moved = evening.notice
    await club.restart()
    await live_until(club, "2027-03-21 19:49")
    assert (evening.notice, start_of(evening), len(channel.messages)) == (moved, at("2027-03-21 20:00"), 1)
    await live_until(club, "2027-03-21 19:50")
    assert (evening.notice.id > moved.id, evening.notice.pinged) == (True, everyone)
    await club.command(boss, channel, "torneo", modo="veloz", nombre="Otro", inicio="en 3 horas")
    assert (await club.command(boss, channel, "mover", inicio="en 1 hora")).private_reply.text == ES("no-which-to-move")
    choices = (await discord.autocomplete(boss, channel, "castillo mover", "torneo", "otr")).choices
    await club.command(boss, channel, "mover", inicio="23:30", torneo=choices[0]["value"])
    assert f"<t:{at('2027-03-21 23:30'):.0f}:F>" in starting(channel, "🏆 Otro")[0].text
