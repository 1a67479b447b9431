import dataclasses

import pytest

from castillo_bot.decks.limits import MAX_BYTES
from castillo_bot.decks.sheet import read_deck, write_deck
from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import Deck
from castillo_bot.host.library import MAX_DECKS
from castillo_bot.sandbox import Upload
from castillo_bot.sandbox.wire import Permission
from tests.cogs.club import ES, MODES


def odd_sheet():
    monsters = [
        dataclasses.replace(monster, name=f"@everyone **{number}**", colour=f"tono{number % 4}", emoji="")
        for number, monster in enumerate(shipped_deck().monsters)
    ]
    return write_deck(Deck(shipped_deck().objects, tuple(monsters)))


@pytest.fixture
async def mazo(club, discord):
    await club.start()
    channel, ana = discord.add_channel(), discord.add_user("Ana")
    ana.permissions |= Permission.MANAGE_GUILD

    async def command(user=ana, where=channel, **options):
        return (await club.command(user, where, "mazo", **options)).private_reply

    command.channel, command.ana = channel, ana
    return command


async def test_the_download_reads_back_as_the_shipped_deck(mazo):
    (file,) = (await mazo()).attachments
    assert read_deck(file.data) == shipped_deck()


@pytest.mark.parametrize("mode", MODES)
async def test_a_game_runs_to_its_end_on_an_uploaded_deck_that_is_deleted_meanwhile(club, mazo, mode):
    assert ES("deck-saved-title") in (await mazo(archivo=Upload("Mi caja.csv", odd_sheet()))).text
    party = await club.game(mode, [mazo.ana, "Beto"], mazo.channel, mazo="MI CAJA")
    (copy,) = (await mazo(accion="borrar", nombre="mi caja")).attachments
    await club.restart()
    await party.finish()
    assert party.game.deck == read_deck(odd_sheet()) == read_deck(copy.data)
    assert party.board.attachments


async def test_the_default_deck_is_the_servers_alone_and_goes_with_its_deletion(club, discord, mazo):
    await mazo(archivo=Upload("x.csv", odd_sheet()), nombre="caja")
    await mazo(accion="predeterminado", nombre="caja")
    assert f"**caja** {ES('deck-is-default')}" in (await mazo(accion="lista")).text

    async def deck_in(guild):
        return (await club.lobby("veloz", [mazo.ana], discord.add_channel(guild))).table.setup.deck_name

    assert (await deck_in(mazo.channel.guild), await deck_in(None)) == ("caja", "castillo")
    elsewhere = await club.command(mazo.ana, discord.add_channel(), "nueva", modo="veloz", mazo="caja")
    assert elsewhere.private_reply.text == ES("no-unknown-deck", name="caja")
    await mazo(accion="borrar", nombre="caja")
    assert await deck_in(mazo.channel.guild) == "castillo"


async def test_deck_names_complete(discord, mazo):
    await mazo(archivo=Upload("x.csv", odd_sheet()), nombre="la de casa")
    for typed, names in [("", ["castillo", "la de casa"]), ("CASA", ["la de casa"])]:
        act = await discord.autocomplete(mazo.ana, mazo.channel, "castillo nueva", "mazo", typed, modo="veloz")
        assert [choice["value"] for choice in act.choices] == names


@pytest.mark.parametrize("action", ["subir", "borrar", "predeterminado"])
async def test_changing_decks_takes_manage_server(discord, mazo, action):
    beto = discord.add_user("Beto")
    beto.permissions &= ~Permission.MANAGE_GUILD
    assert (await mazo(beto, accion=action, nombre="castillo")).text == ES("no-managers-only")
    assert (await mazo(beto, beto.dm, accion=action, nombre="castillo")).text == ES("no-server-only")


async def test_a_faulty_sheet_is_refused_with_its_row_column_and_a_suggestion(mazo):
    sheet = odd_sheet().decode("utf-16").splitlines()
    sheet[9] = sheet[9].replace("linterna", "lintrena", 1)
    text = (await mazo(archivo=Upload("x.csv", "\n".join(sheet).encode()))).text
    assert "Fila 10, columna objetos" in text
    assert ES("deck-did-you-mean", word="linterna") in text
    assert "**x**" not in (await mazo(accion="lista")).text


async def test_limits_on_decks_are_stated_and_no_deck_is_overwritten(mazo):
    upload = Upload("x.csv", odd_sheet())
    assert ES("deck-error-too-big", max=64) in (await mazo(archivo=Upload("x.csv", b"x" * (MAX_BYTES + 1)))).text
    assert (await mazo(archivo=upload, nombre="<@1>")).text == ES("no-deck-name", limit=20)
    assert (await mazo(archivo=upload, nombre="Castillo")).text == ES("no-deck-exists", name="castillo")
    assert (await mazo(accion="borrar", nombre="castillo")).text == ES("no-shipped-deck")
    for number in range(MAX_DECKS):
        await mazo(archivo=upload, nombre=str(number))
    assert (await mazo(archivo=upload, nombre="0")).text == ES("no-deck-exists", name="0")
    assert (await mazo(archivo=upload)).text == ES("no-decks-full", limit=MAX_DECKS)
