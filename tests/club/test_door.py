"""`/castillo inicio`, the home channel's panel, and the list of tables."""

import re

import pytest

from castillo_bot.host.table import Status
from castillo_bot.sandbox import Permission
from castillo_bot.store import homes, players
from castillo_bot.store.players import Preferences
from tests.club.helpers import live_until, on_either_database, play_daily, starting, walk
from tests.cogs.club import EN, ES, MODES
from tests.cogs.private import PrivateParty


async def panel_of(club, user, channel):
    return (await club.command(user, channel, "inicio")).private_reply


@pytest.mark.parametrize("mode", MODES)
async def test_a_newcomer_is_playing_in_three_presses_from_the_home_channel(club, discord, ana, channel, mode):
    await club.command(ana, channel, "ajustes", canal=channel)
    (panel,) = channel.messages
    newcomer = discord.add_user("Nuria")
    await walk(club, newcomer, panel, "Jugar", ES(f"mode-{mode}.short"), "Contra el ordenador")
    (session,) = await club.bot.host.of_user(newcomer.id)
    assert (session.table.status, session.table.setup.mode, channel.messages) == (Status.PLAYING, mode, [panel])
    await club.live(3)
    party = PrivateParty(club, session.table.id, channel, [newcomer])
    await party.read()
    assert party.board is channel.private_to(newcomer)[-1]
    assert party.board.pressable
    await walk(club, newcomer, (await club.command(newcomer, channel, "terminar")).private_reply, "Sí, terminar")
    assert await club.bot.host.of_user(newcomer.id) == []


async def test_a_table_for_others_opens_here_or_in_a_thread_if_the_channel_is_busy(club, discord, ana, channel):
    for user in (ana, discord.add_user("Beto")):
        await walk(club, user, await panel_of(club, user, channel), "Jugar", "Veloz", "Abrir mesa")
    (thread,) = channel.threads
    assert all(any(each.find("Unirme") for each in place.messages) for place in (channel, thread))


async def test_what_waits_for_its_reader_is_on_top_and_one_press_away(club, discord, ana, channel):
    party = await club.game("observador", [ana, "Beto"], channel)
    panel = await panel_of(club, ana, channel)
    assert ES("games-yours") in panel.text.splitlines()[1]
    assert ES("door-daily.waiting") in panel.text
    assert "choose" in (await club.press(ana, panel, panel.controls[0])).private_reply.controls[0].custom_id
    assert "Un solo intento" in (await walk(club, ana, panel, "Diario")).text
    await play_daily(club, party.users[1], channel)
    text = (await panel_of(club, party.users[1], channel)).text
    assert (ES("games-yours") in text, ES("door-daily.played") in text, "Racha de 1" in text) == (False, True, True)


async def test_it_works_where_the_bot_is_no_member_and_in_words(club, discord, ana):
    ana.installed = True
    await players.save_preferences(club.database, ana.id, Preferences("en", words=True), club.clock.wall())
    panel = await panel_of(club, ana, discord.add_group_dm([ana, discord.add_user("Beto")]))
    assert [(each.label, each.emoji) for each in panel.controls] == [("Play", ""), ("Daily", ""), ("Learn", "")]
    assert (await walk(club, ana, panel, "Learn")).text.startswith(EN("door-learn"))
    await walk(club, ana, panel, "Play", "Memory")
    assert re.findall("[\U0001f000-\U0001faff]", panel.text) == []
    assert (await club.press(ana, panel, "Open a table")).followups[-1].find("Join")


async def test_the_list_has_only_what_its_reader_can_see(club, discord, ana, channel):
    beto, guild = discord.add_user("Beto"), channel.guild
    secret, other = discord.add_channel(guild), discord.add_channel(guild)
    discord.restrict(secret, ana)
    await club.command(ana, channel, "ajustes", canal=channel)
    await club.lobby("veloz", ["Oculta"], secret)
    await club.lobby("veloz", ["Hilada"], discord.add_thread(secret))
    await club.lobby("veloz", ["Privada"], discord.add_thread(other, private=True))
    await club.lobby("veloz", ["Lejana"])
    lobby = await club.lobby("memorion", ["Abierta"], discord.add_thread(other))
    game = await club.game("observador", ["Juan", "Julia"], other)
    await club.command(ana, secret, "torneo", modo="veloz", nombre="Reservado", inicio="en 1 hora")
    await club.command(ana, other, "torneo", modo="veloz", nombre="Copa", inicio="en 2 horas")
    await club.live(5)
    names = "Oculta|Hilada|Privada|Lejana|Abierta|Julia|Reservado|Copa"
    (panel,) = channel.messages
    assert (re.findall(names, panel.text), "1 mesa busca gente · 1 partida en juego" in panel.text) == (["Copa"], True)
    listed = (await walk(club, beto, panel, "Mesas")).text
    assert re.findall(names, listed) == ["Abierta", "Copa", "Julia"]
    assert (lobby.link in listed, game.link in listed) == (True, True)
    first = await walk(club, ana, panel, "Mesas")
    assert re.findall(names, first.text) == ["Abierta", "Hilada", "Oculta", "Reservado", "Copa"]
    assert re.findall(names, (await walk(club, ana, first, "▶️")).text) == ["Julia"]


async def test_in_a_server_behind_a_gate_the_panel_counts_the_channels_with_its_own_rules(club, discord, ana, channel):
    alike, narrower = discord.add_channel(channel.guild), discord.add_channel(channel.guild)
    beto = discord.add_user("Beto")
    for place, users in ((channel, [ana, beto]), (alike, [ana, beto]), (narrower, [ana])):
        discord.restrict(place, *users)
    await club.command(ana, channel, "ajustes", canal=channel)
    for place in (alike, narrower):
        await club.lobby("veloz", [ana], place)
    await club.live(5)
    assert "1 mesa busca gente" in channel.messages[0].text


async def test_the_panel_is_kept_current_through_restarts_and_follows_its_channel(club, discord, ana, channel):
    other = discord.add_channel(channel.guild)
    await club.command(ana, channel, "ajustes", canal=channel)
    (panel,) = channel.messages
    await club.lobby("veloz", [ana], other)
    await club.restart()
    await club.live(5)
    assert (channel.messages, "1 mesa busca gente" in panel.text, panel.edits) == ([panel], True, 1)
    discord.delete_message(panel)
    await club.live(1000, step=500)
    await club.live(5)
    (panel,) = channel.messages
    assert ("busca gente" in panel.text, panel.silent) == (False, True)
    await club.command(ana, channel, "ajustes", canal=other, idioma="en")
    assert (channel.messages, starting(other, "🏰")[0].controls[0].label) == ([], "Play")
    await club.command(ana, channel, "ajustes", sin_canal=True)
    assert starting(other, "🏰") == []


async def test_a_panel_too_old_to_edit_is_replaced(club, discord, ana, channel):
    discord.trouble.old_edits_capped = True
    await club.command(ana, channel, "ajustes", canal=channel)
    await live_until(club, "2027-03-20 15:00")
    await club.lobby("veloz", [ana], discord.add_channel(channel.guild))
    await club.live(6)
    (panel,) = channel.messages
    assert "1 mesa busca gente" in panel.text


async def test_only_a_manager_names_a_home_and_only_one_that_the_bot_can_write_in(club, discord, ana, channel):
    told = (await club.command(discord.add_user("Beto"), channel, "ajustes", canal=channel)).private_reply
    assert told.text == ES("no-managers-only")
    discord.deny(channel, Permission.SEND_MESSAGES)
    told = (await club.command(ana, channel, "ajustes", canal=channel, idioma="en")).private_reply
    assert ES("permission-send_messages") in told.text
    assert await homes.load(club.database, channel.guild.id) is None
    discord.allow(channel, Permission.SEND_MESSAGES)
    settings = (await club.command(ana, channel, "ajustes")).private_reply
    assert f"<#{channel.id}>" in (await walk(club, ana, settings, "Usar este canal")).text
    assert len(starting(channel, "🏰 El Castillo")) == 1
    discord.delete_channel(channel)
    assert ES("settings-no-home") in (await ask_twice(club, ana, discord.add_channel(channel.guild))).text


async def ask_twice(club, user, channel):
    """By the first answer, the bot has heard all that came before."""
    await club.command(user, channel, "ajustes")
    return (await club.command(user, channel, "ajustes")).private_reply


@on_either_database
async def test_managers_see_how_many_played_this_week_and_came_back(club, discord, ana, channel):
    async def play(*users):
        party = await club.game("memorion", users, discord.add_channel(channel.guild))
        await party.move_until(lambda: {move.seat for move in party.game.moves} == {0, 1})

    async def figures(user=ana):
        return re.findall(r"\*\*(\d+)\*\*", (await club.command(user, channel, "ajustes")).private_reply.text)

    beto, carla = discord.add_user("Beto"), discord.add_user("Carla")
    await play(ana, beto)
    await play(ana, carla)
    assert (await figures(), await figures(beto)) == (["3", "0"], [])
    await live_until(club, "2027-03-22 12:00")
    await play(ana, discord.add_user("Dani"))
    assert await figures() == ["4", "1"]
    await live_until(club, "2027-03-28 12:00")
    assert await figures() == ["2", "1"]


async def test_ones_own_tournament_is_on_the_panel_once(club, ana, channel):
    await club.command(ana, channel, "torneo", modo="veloz", nombre="Copa", inicio="en 2 horas")
    await club.press(ana, channel.messages[0], "Unirme")
    assert (await panel_of(club, ana, channel)).text.count("Copa") == 1
