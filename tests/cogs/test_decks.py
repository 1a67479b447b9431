import asyncio
import dataclasses

import pytest

from castillo_bot.decks.limits import MAX_BYTES, MAX_COLOUR_LENGTH, MAX_MONSTERS, MAX_NAME_LENGTH
from castillo_bot.decks.sheet import read_deck, write_deck, write_workbook
from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import Deck
from castillo_bot.library import MAX_DECKS
from castillo_bot.sandbox import Upload
from castillo_bot.sandbox.wire import Permission
from castillo_bot.screens.escaping import bold
from tests.cogs.club import ES, MODES
from tests.decks.other_files import OTHER_FILES
from tests.decks.sample import SAMPLE, SAVED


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


def other_sheet():
    return write_workbook(SAMPLE)


async def kept(club, mazo, name):
    return (await club.bot.library.choose(mazo.channel.guild.id, name))[1]


async def press(club, mazo, message, label):
    control = next(each for each in message.pressable if each.label == ES(label))
    return await club.press(mazo.ana, message, control)


@pytest.fixture
async def question(mazo):
    """Whether to put another deck in the place of the default one."""
    await mazo(archivo=Upload("x.csv", odd_sheet()), nombre="caja")
    await mazo(accion="predeterminado", nombre="caja")
    return await mazo(archivo=Upload("caja.xlsx", other_sheet()))


async def test_the_download_comes_in_two_forms_that_read_back_as_the_shipped_deck(mazo):
    files = {file.filename: read_deck(file.data) for file in (await mazo()).attachments}
    assert files == {"castillo.csv": shipped_deck(), "castillo.xlsx": shipped_deck()}


@pytest.mark.parametrize(("mode", "kind"), [("observador", "xlsx"), ("veloz", "xls"), ("memorion", "ods")])
async def test_a_game_is_played_on_a_deck_uploaded_as_a_workbook(club, mazo, mode, kind):
    saved = await mazo(archivo=Upload(f"Mi caja.{kind}", (SAVED / f"deck.{kind}").read_bytes()))
    await press(club, mazo, saved, "deck-make-default")
    party = await club.game(mode, [mazo.ana, "Beto"], mazo.channel)
    await party.finish()
    assert party.game.deck == SAMPLE


async def test_twenty_monsters_with_the_longest_names_are_all_listed_and_all_caught(club, mazo):
    names = [f"{number:02}".ljust(MAX_NAME_LENGTH, "*") for number in range(MAX_MONSTERS)]
    monsters = [
        dataclasses.replace(SAMPLE.monsters[number % 15], name=name, colour="_" * MAX_COLOUR_LENGTH)
        for number, name in enumerate(names)
    ]
    upload = Upload("larga.xlsx", write_workbook(Deck(SAMPLE.objects, tuple(monsters))))
    await mazo(archivo=upload)
    messages = [each.content for each in mazo.channel.history.values()]
    assert len(messages) > 1
    assert all(bold(name) in "".join(messages) for name in names)
    party = await club.game("observador", [mazo.ana, "Beto"], mazo.channel, mazo="larga")
    await party.finish()
    assert sum(map(len, party.game.caught)) == MAX_MONSTERS


@pytest.mark.parametrize("form", [0, 1])
async def test_the_shipped_decks_download_can_be_uploaded_edited_under_its_own_file_name(club, mazo, form):
    filename = (await mazo()).attachments[form].filename
    saved = await mazo(archivo=Upload(filename, [odd_sheet, other_sheet][form]()))
    assert ES("deck-renamed", name="**mi castillo**") in saved.text
    assert await kept(club, mazo, "mi castillo") != await kept(club, mazo, "castillo") == shipped_deck()


@pytest.mark.parametrize("name", ["la de casa", "caja-2", "a_b", "niña", "鬼", "castillo"])
async def test_any_decks_download_finds_its_way_back_to_that_deck(club, mazo, name):
    await mazo(archivo=Upload("x.csv", odd_sheet()), nombre=name)
    filename = (await mazo(nombre=name)).attachments[0].filename
    await press(club, mazo, await mazo(archivo=Upload(filename, write_deck(SAMPLE))), "deck-replace")
    _, only = await club.bot.library.names(mazo.channel.guild.id)
    assert await kept(club, mazo, only) == SAMPLE


async def test_a_deck_is_replaced_after_asking_even_across_a_restart_and_stays_the_default(club, mazo, question):
    assert await kept(club, mazo, "caja") == read_deck(odd_sheet())
    await club.restart(down_for=3600)
    await press(club, mazo, question, "deck-replace")
    assert ES("deck-saved-default", name="**caja**") in question.text
    assert read_deck(question.attachments[0].data) == read_deck(odd_sheet())
    assert (await club.lobby("veloz", [mazo.ana], mazo.channel)).session.deck == SAMPLE


async def test_cancelling_keeps_the_old_deck(club, mazo, question):
    await press(club, mazo, question, "cancel")
    assert (question.text, await kept(club, mazo, "caja")) == (ES("cancelled"), read_deck(odd_sheet()))


async def test_a_deck_that_changed_since_the_question_is_asked_about_again(club, mazo, question):
    await press(club, mazo, await mazo(archivo=Upload("caja.csv", write_deck(shipped_deck()))), "deck-replace")
    await press(club, mazo, question, "deck-replace")
    assert ES("deck-changed-meanwhile") in question.text
    assert await kept(club, mazo, "caja") == read_deck(question.attachments[0].data) == shipped_deck()
    await press(club, mazo, question, "deck-replace")
    assert await kept(club, mazo, "caja") == SAMPLE


async def test_two_presses_at_once_replace_it_once_and_keep_the_copy(club, discord, mazo, question):
    control = question.pressable[0]
    await asyncio.gather(*(discord.press(mazo.ana, question, control) for _ in range(2)))
    await club.idle()
    assert ES("deck-saved-title") in question.text
    assert [read_deck(file.data) for file in question.attachments] == [read_deck(odd_sheet()), SAMPLE]


async def test_one_who_no_longer_manages_the_server_cannot_confirm(club, mazo, question):
    mazo.ana.permissions &= ~Permission.MANAGE_GUILD
    assert (await press(club, mazo, question, "deck-replace")).private_reply.text == ES("no-managers-only")
    assert await kept(club, mazo, "caja") == read_deck(odd_sheet())


async def test_the_same_deck_again_needs_no_question(mazo, question):
    assert ES("deck-saved-title") in (await mazo(archivo=Upload("caja.csv", odd_sheet()))).text


@pytest.mark.parametrize("remedy", ["delete", "upload"])
async def test_a_damaged_default_deck_is_named_and_stands_in_the_way_of_nothing_else(club, mazo, question, remedy):
    await club.database.execute("UPDATE decks SET deck = substr(deck, 1, 50)")
    refusal = ES("no-damaged-deck", name="caja")
    assert (await club.command(mazo.ana, mazo.channel, "nueva", modo="veloz")).private_reply.text == refusal
    assert (await mazo()).text == refusal
    assert ES("deck-is-damaged") in (await mazo(accion="lista")).text
    assert "Ana" in (await club.command(mazo.ana, mazo.channel, "estadisticas")).private_reply.text
    if remedy == "delete":
        assert (await mazo(accion="borrar", nombre="caja")).text == ES("deck-deleted-damaged", name="**caja**")
    else:
        await press(club, mazo, await mazo(archivo=Upload("caja.xlsx", other_sheet())), "deck-replace")
    party = await club.lobby("veloz", [mazo.ana], mazo.channel)
    assert party.session.deck == (shipped_deck() if remedy == "delete" else SAMPLE)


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


@pytest.mark.parametrize(
    ("filename", "kind"),
    [("foto.jpg", "JPEG"), ("foto", "HEIC"), ("mazo.xlsx", "PNG"), ("mazo.xls", "HTML"), ("mazo.pdf", "PDF")],
)
@pytest.mark.parametrize("size", [1000, MAX_BYTES + 1])
async def test_a_file_of_another_kind_is_refused_as_what_it_is_whatever_its_size(mazo, filename, kind, size):
    start, cause = OTHER_FILES[kind]
    assert ES(f"deck-error-{cause}") in (await mazo(archivo=Upload(filename, start.ljust(size)))).text


async def test_a_file_past_the_limit_is_never_downloaded_whole(mazo, monkeypatch):
    monkeypatch.delattr("discord.Attachment.read")
    refused = await mazo(archivo=Upload("mazo.xlsx", other_sheet().ljust(MAX_BYTES + 1)))
    assert ES("deck-error-too-big", csv=64, workbook=2) in refused.text


async def test_a_huge_file_whose_start_cannot_be_had_is_refused_for_its_size(mazo, discord, monkeypatch):
    monkeypatch.setattr(discord._files._held, "get", lambda _: None)
    refused = await mazo(archivo=Upload("mazo.xls", OTHER_FILES["HTML"][0].ljust(MAX_BYTES + 1)))
    assert ES("deck-error-too-big", csv=64, workbook=2) in refused.text


async def test_limits_on_decks_are_stated_and_a_full_server_can_still_replace_one(mazo):
    upload = Upload("x.csv", odd_sheet())
    assert (
        ES("deck-error-too-big", csv=64, workbook=2)
        in (await mazo(archivo=Upload("x.csv", b"x" * (MAX_BYTES + 1)))).text
    )
    assert (await mazo(archivo=upload, nombre="<@1>")).text == ES("no-deck-name", limit=20)
    assert (await mazo(accion="borrar", nombre="castillo")).text == ES("no-shipped-deck")
    for number in range(MAX_DECKS):
        await mazo(archivo=upload, nombre=str(number))
    assert ES("deck-replace-ask", name="**0**") in (await mazo(archivo=Upload("0.csv", write_deck(SAMPLE)))).text
    assert (await mazo(archivo=upload)).text == ES("no-decks-full", limit=MAX_DECKS)
