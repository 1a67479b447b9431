"""Invitations, threads, options, rematches, and finding one's tables."""

import pytest

from castillo_bot.engine.cards import Options, Scoring
from castillo_bot.host.table import Status
from castillo_bot.lobbies.choices import Choices, Rhythm
from castillo_bot.sandbox import Permission
from tests.cogs.club import ES, MODES, Party
from tests.host.tables import stop


@pytest.fixture
def pinged(discord):
    found = []
    discord.observe(lambda write: found.extend(write.message.pinged if write.kind == "post" else ()))
    return found


async def table_in(club, channel, users):
    party = Party(club, (await club.bot.host.open_at(channel.id)).table.id, channel, users)
    await party.read()
    return party


def values(panel):
    return [value for control in panel.controls for value in control.values]


async def choose(party, user, value):
    panel = (await party.press(user, "options")).private_reply
    menu = next(control for control in panel.controls if value in control.values)
    act = await party.club.press(user, panel, menu, [value])
    await party.read_if_kept()
    return act


async def test_guests_are_pinged_once_and_their_seats_are_kept_for_a_while(club, discord, pinged):
    guests, eva = [discord.add_user(name) for name in ("Beto", "Carmen", "Dani")], discord.add_user("Eva")
    party = await club.lobby("veloz", ["Ana"], invitar=guests[0], invitar2=guests[1], invitar3=guests[2])
    assert (await party.press(eva, "join")).private_reply.text == ES("no-kept")
    assert party.board.control("Añadir ordenador").disabled
    await party.press(guests[0], "join")
    await club.command(eva, party.channel, "mesa")
    discord.delete_message(party.board)
    await club.restart()
    await club.skip(5 * 60 + 1)
    await party.press(eva, "join")
    assert [seat.name for seat in party.table.seats] == ["Ana", "Beto", "Eva"]
    assert sorted(pinged) == sorted(guest.id for guest in guests)


async def test_a_guest_who_erases_their_data_is_no_longer_named(club, discord):
    beto = discord.add_user("Beto")
    party = await club.lobby("veloz", ["Ana"], invitar=beto)
    page = (await club.command(beto, beto.dm, "privacidad")).private_reply
    for label in ("privacy-erase", "privacy-yes"):
        await club.press(beto, page, ES(label))
    assert (await party.read()).table.invited == ()
    assert str(beto.id) not in party.board.text


async def test_a_second_nueva_offers_a_thread_with_the_same_set_up_and_guests(club, discord, pinged):
    first, eva, fran = await club.game("memorion"), discord.add_user("Eva"), discord.add_user("Fran")
    offer = (
        await club.command(eva, first.channel, "nueva", modo="observador", ritmo="tranquila", invitar=fran)
    ).private_reply
    await club.press(eva, offer, ES("open-in-thread"))
    (thread,) = first.channel.threads
    second = await table_in(club, thread, [eva, fran])
    assert (Choices.at(second.table).rhythm, pinged, offer.pressable) == (Rhythm.TRANQUILA, [fran.id], [])
    await second.press(fran, "join")
    await second.press(eva, "start")
    await second.move()
    assert not (await club.command(eva, thread, "nueva", modo="veloz")).private_reply.pressable


async def test_a_server_that_gave_only_the_old_permissions_is_offered_no_thread(club, discord):
    channel = discord.add_channel()
    discord.deny(channel, Permission.CREATE_PUBLIC_THREADS)
    party = await club.game("veloz", channel=channel)
    assert not (await club.command(party.users[0], channel, "nueva", modo="veloz")).private_reply.pressable


@pytest.mark.parametrize("mode", MODES)
async def test_every_option_that_is_offered_is_accepted(club, mode):
    party = await club.lobby(mode, ["Ana", "Beto"], club.discord.add_thread(club.discord.add_channel()))
    ana, beto = party.users
    offered = values((await party.press(ana, "options")).private_reply)
    assert ("abilities.0" in offered, "keys.0" in offered) == (mode == "observador", mode != "veloz")
    for value in offered[:-1]:
        assert (await choose(party, ana, value)).private_reply is None
    assert (Choices.at(party.table).friendly, party.table.setup.options.scoring) == (True, Scoring.COUNT)
    await party.assert_board_is_true()
    await choose(party, ana, offered[-1])
    assert [seat.name for seat in party.table.seats] == ["Ana"]
    assert (await party.press(beto, "options")).private_reply.text == ES("no-not-joined")


async def test_one_press_gives_the_simplest_game_and_another_deck_reaches_the_deal(club):
    party = await club.lobby("observador")
    ana, deck = party.users[0], party.session.deck
    other = type(deck)(deck.objects, deck.monsters[::-1])
    await club.bot.library.add(party.table.terms.pool, "casa", other)
    await choose(party, ana, "deck.casa")
    panel = (await party.press(ana, "options")).private_reply
    await club.press(ana, panel, ES("options-simplest"))
    assert not panel.find(ES("options-simplest"))
    await club.restart()
    await party.press(ana, "start")
    assert (party.game.options, party.game.deck) == (Options(False, False, Scoring.COUNT), other)


async def test_choosing_days_in_the_options_moves_the_lobby_to_a_thread(club):
    party = await club.lobby("observador")
    await choose(party, party.users[0], "rhythm.dias")
    moved = await table_in(club, party.channel.threads[0], party.users)
    assert ([seat.name for seat in moved.table.seats], Choices.at(moved.table).by_days) == (["Ana", "Beto"], True)
    assert ES("ended-moved") in party.board.text
    assert await club.bot.host.open_at(party.channel.id) is None


async def test_the_scary_ride_can_be_taken_back(club):
    party = await club.lobby("veloz")
    for claimed in (True, False):
        await party.press(party.users[1], "ride")
        assert party.table.seats[1].rode_last is claimed


async def test_revancha_calls_the_same_players_once_and_the_next_seat_starts(club, pinged):
    party = await club.game("veloz", ["Ana", "Beto", "Carmen"], computers=1)
    ana, beto, carmen = party.users
    for order in (["Beto", "Carmen", "Igor", "Ana"], ["Carmen", "Igor", "Ana", "Beto"]):
        await stop(club.bot.host, party.id, 0, moderator=True)
        await club.idle()
        pinged.clear()
        final = party.board
        for user in (carmen, ana, beto):
            await club.press(user, final, "Revancha")
        party = await table_in(club, party.channel, party.users)
        await party.press(ana, "start")
        assert ([seat.name for seat in party.table.seats], sorted(pinged)) == (order, [ana.id, beto.id])


async def test_a_role_is_told_of_new_lobbies_at_most_once_in_15_minutes(club, discord, pinged):
    await club.start()
    channel, ana = discord.add_channel(), discord.add_user("Ana")
    role, call = discord.add_role(channel.guild, "Cazadores"), []
    assert (await club.command(ana, channel, "ajustes", rol=role)).private_reply.text == ES("no-managers-only")
    ana.permissions |= Permission.MANAGE_GUILD
    assert (await club.command(ana, channel, "ajustes", rol=channel.guild.everyone)).private_reply.text == ES(
        "no-everyone"
    )
    muted = discord.add_role(channel.guild, "Mudos", mentionable=False)
    assert ES("settings-muted") in (await club.command(ana, channel, "ajustes", rol=muted)).private_reply.text
    await club.command(ana, channel, "ajustes", rol=role)
    for minutes, settings in [(0, {}), (14, {}), (2, {}), (16, {"sin_rol": True})]:
        await club.skip(60 * minutes)
        await club.command(ana, channel, "ajustes", **settings)
        await club.lobby("veloz", ["Beto"], discord.add_channel(channel.guild))
        call.append(len(pinged))
    assert (call, set(pinged)) == ([1, 1, 2, 2], {f"@&{role.id}"})


async def test_partidas_lists_ones_tables_those_that_wait_first_and_in_a_server_only_its_own(club, discord):
    waiting = await club.game("observador")
    ana, beto = waiting.users
    theirs = await club.game("memorion", [beto, ana], discord.add_channel(waiting.channel.guild))
    elsewhere = await club.lobby("veloz", [ana])
    for place, parties in [(waiting.channel, [waiting, theirs]), (ana.dm, [waiting, theirs, elsewhere])]:
        lines = [
            line
            for line in (await club.command(ana, place, "partidas")).private_reply.text.splitlines()
            if "](<" in line
        ]
        assert [
            f"/{party.board.id}>" in line and ":R>" in line for party, line in zip(parties, lines, strict=True)
        ] == [True] * len(parties)
        assert [ES("games-yours") in line for line in lines] == [party is waiting for party in parties]
    assert elsewhere.table.status is Status.LOBBY
    assert (await club.command(beto, elsewhere.channel, "partidas")).private_reply.text == ES("games-none-here")
