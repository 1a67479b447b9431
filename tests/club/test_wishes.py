"""Saying that one is up for a game, and being called to it once."""

import json

import pytest

from castillo_bot.lobbies.choices import Choices
from castillo_bot.store import wishes
from castillo_bot.upkeep import privacy
from castillo_bot.upkeep.moderation import Moderator
from tests.club.helpers import live_until, on_either_database, walk
from tests.cogs.club import ES, Party

HOUR, THREE_HOURS, DAYS = "próxima hora", "3 horas", "por días"


@pytest.fixture
async def panel(club, ana, channel):
    await club.command(ana, channel, "ajustes", canal=channel)
    return channel.messages[0]


@pytest.fixture
def pings(discord):
    seen = []
    discord.observe(lambda write: seen.extend(write.message.pinged if write.kind == "post" else ()))
    return seen


@on_either_database
async def test_a_second_person_brings_a_table_to_which_the_first_is_called_once(club, discord, ana, panel, pings):
    await walk(club, ana, panel, "Avísame", THREE_HOURS)
    assert "1 persona quiere jugar ya" in panel.text
    await club.restart()
    beto = discord.add_user("Beto")
    await walk(club, beto, panel, "Avísame", HOUR)
    party = Party(club, (await club.bot.host.open_at(panel.channel.id)).table.id, panel.channel, [beto, ana])
    assert (party.board.pinged, "quiere jugar" in panel.text) == ({ana.id}, False)
    await party.press(ana, "join")
    await party.press(ana, "start")
    await club.lobby("veloz", ["Carla"], discord.add_channel(panel.channel.guild))
    assert (party.table.started, party.table.named, pings) == (True, {ana.id, beto.id}, [ana.id])


async def test_a_game_by_days_is_another_wish_and_gets_its_thread(club, discord, ana, panel, pings):
    await walk(club, ana, panel, "Avísame", DAYS)
    await walk(club, discord.add_user("Beto"), panel, "Avísame", HOUR)
    assert ("1 persona quiere jugar ya · 1 persona quiere jugar por días" in panel.text, pings) == (True, [])
    await walk(club, discord.add_user("Carla"), panel, "Avísame", DAYS)
    (thread,) = panel.channel.threads
    assert Choices.at((await club.bot.host.open_at(thread.id)).table).by_days
    assert (thread.messages[-1].pinged, pings) == ({ana.id}, [ana.id])


async def test_any_lobby_that_they_can_see_calls_them_and_keeps_no_seat(club, discord, ana, panel, pings):
    guild = panel.channel.guild
    await walk(club, ana, panel, "Avísame", HOUR)
    secret = discord.add_channel(guild)
    discord.restrict(secret)
    await club.lobby("veloz", ["Oculta"], secret)
    await club.lobby("veloz", ["Lejana"])
    await walk(club, discord.add_user("Sola"), panel, "Jugar", "Veloz", "Contra el ordenador")
    assert pings == []
    party = await club.lobby("memorion", ["Beto", "Carla", "Dani", "Eva"], discord.add_channel(guild))
    await party.press(party.users[0], "start")
    assert (party.table.started, ana.id in party.table.named, pings) == (True, False, [ana.id])


@pytest.mark.parametrize("ending", ["lapses", "one press", "sits down", "erased", "barred"])
async def test_a_wish_that_has_ended_calls_nobody(club, discord, ana, panel, pings, ending):
    guild = panel.channel.guild
    earlier = await club.lobby("veloz", ["Beto"], discord.add_channel(guild))
    noted = await walk(club, ana, panel, "Avísame", HOUR)
    assert noted.controls[0].url == earlier.link
    match ending:
        case "lapses":
            await live_until(club, "2027-03-20 13:01")
        case "one press":
            await club.press(ana, noted, ES("wish-stop"))
        case "sits down":
            await earlier.press(ana, "join")
        case "erased":
            ((_, summary),) = await privacy.export(club.bot.host, ana.id)
            assert [each["guild"] for each in json.loads(summary)["up_for_a_game"]] == [str(guild.id)]
            await privacy.erase(club.bot.host, ana.id)
        case "barred":
            await Moderator(club.bot.host, club.bot.director.register, guild.id, 1, 1).bar(ana.id, 3600)
    await club.live(6)
    assert "quiere jugar" not in panel.text
    await club.lobby("veloz", ["Carla"], discord.add_channel(guild))
    assert pings == []


async def test_erasure_takes_a_person_off_the_lobby_that_called_them(club, discord, ana, panel):
    await walk(club, ana, panel, "Avísame", HOUR)
    party = await club.lobby("veloz", ["Beto"], panel.channel)
    await privacy.erase(club.bot.host, ana.id)
    await club.idle()
    assert str(ana.id) not in party.board.text + str(await club.database.fetch("SELECT state FROM games"))


async def test_a_lobby_that_cannot_open_spends_no_wish(club, discord, ana, panel):
    await club.restart(max_tables=1)
    await club.lobby("veloz")
    await walk(club, ana, panel, "Avísame", HOUR)
    told = await walk(club, discord.add_user("Beto"), panel, "Avísame", HOUR)
    assert told.text == ES("no-bot-full", limit=1)
    assert len(await wishes.in_server(club.database, panel.channel.guild.id, club.clock.wall())) == 2


async def test_a_lobby_that_nobody_joined_offers_it(club, ana, channel):
    party = await club.lobby("veloz", [ana], channel)
    board = party.board
    await club.skip(901)
    assert "Te avisaré" in (await walk(club, ana, board, "Avísame", HOUR)).text
