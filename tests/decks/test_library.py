import pytest

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.library import Library, NameTaken, damaged_decks
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.store.connect import open_database
from tests.decks.sample import SAMPLE
from tests.postgres import KINDS, new_setting

GUILD = 7
DAMAGE = {
    "truncated": "substr(deck, 1, 100)",
    "emptied": "''",
    "other JSON": "'[1, 2]'",
    "a number changed": """replace(deck, '"pocion":5', '"pocion":0')""",
}


@pytest.fixture(params=KINDS)
async def database(request, tmp_path):
    database = await open_database(str(await new_setting(request.param, tmp_path)))
    yield database
    await database.close()


@pytest.fixture
async def library(database):
    library = Library(database)
    for name in ("caja", "otra"):
        await library.add(GUILD, name, SAMPLE)
    await library.set_default(GUILD, "caja")
    return library


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_deck_is_named_and_costs_no_other(database, library, damage):
    assert (await damaged_decks(database), await library.default_or_shipped(GUILD)) == ([], SAMPLE)
    await database.execute(f"UPDATE decks SET deck = {DAMAGE[damage]} WHERE name = 'caja'")
    with pytest.raises(Refusal) as refused:
        await library.choose(GUILD, "caja")
    assert (refused.value.reason, refused.value.details) == (Reason.DAMAGED_DECK, {"name": "caja"})
    assert await damaged_decks(database) == [(GUILD, "caja")]
    assert await library.choose(GUILD, "otra") == ("otra", SAMPLE)
    assert await library.default_or_shipped(GUILD) == shipped_deck()
    assert await library.damaged(GUILD) == ["caja"]
    assert await library.delete(GUILD, "caja") == ("caja", None)
    assert (await library.default(GUILD), await damaged_decks(database)) == ("castillo", [])


async def test_only_the_deck_that_was_asked_about_is_replaced(library):
    with pytest.raises(NameTaken) as taken:
        await library.add(GUILD, "Caja", shipped_deck())
    assert taken.value.deck == SAMPLE
    await library.add(GUILD, "caja", shipped_deck(), replacing=taken.value.mark)
    with pytest.raises(NameTaken):
        await library.add(GUILD, "caja", SAMPLE, replacing=taken.value.mark)
    assert await library.choose(GUILD, await library.default(GUILD)) == ("caja", shipped_deck())
