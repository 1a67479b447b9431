"""Every screen leads somewhere, and says what is true."""

import re

import pytest

from castillo_bot.engine.cards import Obj
from castillo_bot.engine.moves import Claim, Reveal
from castillo_bot.host.table import Status
from castillo_bot.screens.rules import PAGES
from tests.cogs.club import ES, Party
from tests.cogs.private import PrivateParty

EMOJI = re.compile("[\u2300-\u2bff\U0001f000-\U0001faff]")


async def choose(club, user, message, label):
    menu, option = next(
        (control, option)
        for control in message.controls
        for option in control.raw.get("options", ())
        if option["label"].startswith(label)
    )
    return await club.press(user, message, menu, [option["value"]])


async def stopped(club, party):
    opener = party.users[0]
    await club.press(opener, (await club.command(opener, party.channel, "terminar")).private_reply, "Sí")
    return party.board


async def test_a_lobby_says_what_it_lacks(club, discord):
    party = await club.lobby("veloz", ["Ana"])
    assert party.board.text.splitlines()[-1].startswith("👉 Falta un rival")
    await party.press(party.users[0], "computer")
    assert party.board.text.splitlines()[-1] == "👉 Ya se puede **Empezar**. Quedan 2 sitios libres."


async def test_a_computer_keeps_its_name(club):
    party = await club.lobby("veloz", ["Ana"])
    ana = party.users[0]
    for _ in range(3):
        await party.press(ana, "computer")
    stale = party.board.snapshot()
    await choose(club, ana, party.board, "Quitar a Igor")
    menu = stale.controls[-1]
    await discord_forces(club, ana, stale, menu, next(each for each in menu.values if each.endswith("Igor.")))
    await choose(club, ana, party.board, "Boris → difícil")
    await party.press(ana, "computer")
    assert re.findall(r"🤖 \*\*(\w+)\*\* · (\w+)", party.board.text) == [
        ("Morgana", "normal"),
        ("Boris", "difícil"),
        ("Igor", "normal"),
    ]
    await party.press(ana, "start")
    assert {seat.name: seat.level for seat in party.table.seats}["Boris"] == "dificil"


async def discord_forces(club, user, message, menu, value):
    await club.discord.press(user, message, menu, [value], force=True)
    await club.idle()


async def test_an_invitation_is_declined_or_withdrawn_and_its_seat_is_free(club, discord):
    beto, carmen, dani, eva = map(discord.add_user, ("Beto", "Carmen", "Dani", "Eva"))
    party = await club.lobby("veloz", ["Ana"], invitar=beto, invitar2=carmen, invitar3=dani)
    ana = party.users[0]
    await club.press(beto, party.board, "rechazar")
    await choose(club, ana, (await party.press(ana, "options")).private_reply, "Retirar la invitación a Carmen")
    await club.command(dani, party.channel, "salir")
    await party.press(eva, "join")
    assert (party.table.invited, len(party.table.seats), party.board.find("rechazar")) == ((), 2, None)


async def test_an_invitation_pings_once_though_its_table_moves_to_a_thread(club, discord):
    beto, pings = discord.add_user("Beto"), []
    discord.observe(lambda write: write.kind == "post" and pings.extend(write.message.pinged))
    party = await club.lobby("observador", ["Ana"], invitar=beto)
    ana = party.users[0]
    await choose(club, ana, (await party.press(ana, "options")).private_reply, "Por días")
    assert f"<@{beto.id}>" in party.channel.threads[0].messages[0].text
    assert pings == [beto.id]


async def test_starting_without_someone_whose_seat_is_kept_asks_first(club, discord):
    carmen = discord.add_user("Carmen")
    party = await club.lobby("memorion", invitar=carmen)
    ana = party.users[0]
    question = (await party.press(ana, "start")).private_reply
    assert (f"<@{carmen.id}>" in question.text, party.table.started) == (True, False)
    await club.press(ana, question, "Sí")
    assert (await party.read()).table.started
    assert party.channel.seen_by(ana)[-1] is party.board


@pytest.mark.parametrize("players", [2, 4])
async def test_a_rematch_that_a_spectator_asks_for_calls_the_players_and_names_who_starts(club, discord, players):
    party = await club.game("veloz", ["Ana", "Beto", "Carmen", "Dani"][:players])
    eva = discord.add_user("Eva")
    act = await club.press(eva, await stopped(club, party), "Revancha")
    rematch = Party(club, act.id, party.channel, party.users)
    assert rematch.board.pinged == {user.id for user in party.users}
    assert f"empieza <@{party.users[1].id}>" in rematch.board.text
    for user in party.users:
        await rematch.press(user, "join")
    assert "empieza **Beto**" in rematch.board.text
    await rematch.press(party.users[0], "start")
    assert (rematch.table.seats[0].name, eva.id in rematch.table.users) == ("Beto", players < 4)


async def test_a_wrong_claim_names_the_ban_when_a_candado_was_up(club):
    while True:
        party = await club.game("veloz")
        while party.game.turn is not None and Obj.CANDADO not in party.game.view(None).oldest_first:
            await party.move(Reveal(party.game.turn))
        if banned := [each for each in party.game.table if each.id not in party.game.claimable()]:
            break
    await party.move(Claim(0, banned[0].id))
    assert f"**{banned[0].name}** no admite candado" in party.board.text


async def finished_daily(club, discord, ana):
    channel = discord.add_channel()
    party = PrivateParty(club, (await club.command(ana, channel, "diario")).id, channel, [ana])
    await party.read()
    assert f"{ES(f'mode-{party.table.setup.mode}.short')}\n-# Un solo intento" in party.board.text
    await party.finish()
    return party


async def test_compartir_posts_once_in_a_channel_and_says_if_it_could_not(club, discord):
    await club.start()
    ana = discord.add_user("Ana")
    party = await finished_daily(club, discord, ana)
    result = party.board
    discord.trouble.fail_next("callback", 400, 200000)
    assert (await club.press(ana, result, "Compartir")).private_reply.text.startswith(ES("post-failed"))
    await club.press(ana, result, "Compartir")
    await club.restart()
    assert (await club.press(ana, result, "Compartir")).private_reply.text == ES("no-posted")
    assert len(party.channel.messages) == 1

    figures = (await club.command(ana, party.channel, "estadisticas")).private_reply.text
    assert "Castillo del día: 1 terminado" in figures
    assert "racha de 1 día" in figures
    beto = discord.add_user("Beto")
    for channel, known in ((party.channel, True), (discord.add_channel(), False)):
        theirs = (await club.command(beto, channel, "estadisticas", jugador=ana)).private_reply.text
        assert ("Castillo del día" in theirs, "racha" in theirs) == (known, False)


@pytest.mark.parametrize("locale", ["es-ES", "en-US"])
async def test_in_words_nothing_outside_a_game_has_an_emoji(club, discord, locale):
    ana = discord.add_user("Ana", locale)
    rated = await club.game("observador", [ana, "Beto"])
    await rated.finish()
    daily = await finished_daily(club, discord, rated.users[1])
    preferences = (await club.command(ana, ana.dm, "preferencias")).private_reply
    await club.press(ana, preferences, preferences.controls[-1])
    beto = rated.users[1]
    beto.locale = locale
    preferences = (await club.command(beto, beto.dm, "preferencias")).private_reply
    await club.press(beto, preferences, preferences.controls[-1])

    result = (await club.command(beto, daily.channel, "diario")).private_reply
    screens = [result, (await club.press(beto, result, result.controls[1])).private_reply]
    screens.append((await club.command(ana, rated.channel, "estadisticas")).private_reply)
    for period in ("mes", "siempre", "campeones"):
        screens.append((await club.command(ana, rated.channel, "clasificacion", periodo=period)).private_reply)
    rules = (await club.command(ana, rated.channel, "reglas")).private_reply
    for page in PAGES:
        await club.press(ana, rules, rules.controls[0], [page])
        screens.append(rules.snapshot())
    for screen in screens:
        assert not EMOJI.search(f"{screen.text} {screen.components}"), screen.text


async def test_a_loss_has_no_rising_chart(club):
    party = await club.game("veloz", ["Ana", "Beto", "Carmen", "Dani"])
    await party.finish()
    rising = [line for line in party.board.text.splitlines() if "📈" in line]
    assert party.table.status is Status.FINISHED
    assert len(rising) == len(party.table.outcome.winners)
    assert all(line.startswith("🥇") for line in rising)
