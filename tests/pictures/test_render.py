from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import Character, Monster, Obj
from castillo_bot.pictures.art import drawing_of
from castillo_bot.pictures.faces import face
from castillo_bot.pictures.layout import lay_out
from castillo_bot.pictures.render import png as render
from castillo_bot.pictures.specs import (
    CHARACTER_EMOJI,
    FALLBACK_EMOJI,
    OBJECT_EMOJI,
    TOOL_EMOJI,
    CharacterCard,
    Height,
    MonsterCard,
    ObjectCard,
    Podium,
    Spread,
    Tower,
)

DECK = shipped_deck().monsters
MONSTERS = tuple(MonsterCard(monster, monster.name, monster.colour) for monster in DECK)
OBJECTS = tuple(ObjectCard(kind, kind.value) for kind in Obj)
CHARACTERS = tuple(CharacterCard(who, who.value, "mochila grande") for who in Character)
ODD = MonsterCard(Monster("x", 99, "moho", tuple(Obj)[:5], True, True), "W" * 24, "M" * 16)


def seen(picture):
    png = render(picture)
    assert len(png) < 50_000
    return Image.open(BytesIO(png)).convert("RGB")


def changed(card, **changes):
    return replace(card, monster=replace(card.monster, **changes))


def test_every_emoji_of_the_game_has_a_drawing_of_its_own():
    emoji = {*OBJECT_EMOJI.values(), *TOOL_EMOJI.values(), *CHARACTER_EMOJI.values(), FALLBACK_EMOJI}
    emoji |= {monster.emoji for monster in DECK}
    assert len({drawing_of(one) for one in emoji} - {None}) == len(emoji)
    assert len({CHARACTER_EMOJI[who] for who in Character}) == 8


@pytest.mark.parametrize(
    "spread",
    [
        Spread(MONSTERS[:5], held=(CHARACTERS[0], *OBJECTS[:6])),
        Spread((ODD, *MONSTERS[:3])),
        Spread(CHARACTERS, Height.LOW),
    ],
)
def test_each_card_keeps_its_place_and_colours_in_a_spread(spread):
    image = seen(spread)
    for card, box in zip(spread.cards + spread.held, lay_out(spread).boxes, strict=True):
        shown = image.crop((box.left, box.top, box.left + box.width, box.top + box.height))
        error = ImageChops.difference(shown, face(card, box.width, box.height).image)
        assert max(ImageStat.Stat(error).mean) < 4


@pytest.mark.parametrize("slots", [3, 4, 5])
def test_a_table_keeps_its_size_as_it_empties(slots):
    tables = [Spread((None,) * gone + MONSTERS[gone:slots]) for gone in range(slots + 1)]
    assert len({seen(table).size for table in tables}) == 1


def test_every_hand_is_one_size():
    held = [owner + OBJECTS[:count] for owner in ((), CHARACTERS[:1]) for count in range(2, 7)]
    assert {seen(Spread(MONSTERS[:5], held=cards)).size for cards in held} == {(640, 340)}


@pytest.mark.parametrize(
    ("count", "height"), [(3, Height.STRIP), (3, Height.TALL), (4, Height.USUAL), (5, Height.USUAL)]
)
def test_all_that_the_rules_say_of_a_monster_shows_on_a_phone_without_colour(count, height):
    plain = changed(MONSTERS[0], needs=(Obj.LIBRO, Obj.CADENA))
    variants = [plain, changed(plain, points=6), changed(plain, no_candado=True), changed(plain, no_llave=True)]
    variants += [changed(plain, needs=(Obj.LIBRO, need)) for need in (Obj.LINTERNA, Obj.POCION)]
    variants.append(replace(plain, colour_name="verde"))
    greys = [seen(Spread((card,) + (None,) * (count - 1), height)).convert("L").reduce(2) for card in variants]
    for one, other in combinations(greys, 2):
        assert sum(ImageChops.difference(one, other).histogram()[60:]) > 15


@pytest.mark.parametrize("emoji", ["", "xx", "<:gato:123456789012345678>", "\U0001faff", "\0", "👻" * 100])
def test_a_monster_whose_emoji_cannot_be_drawn_gets_the_fallback(emoji):
    assert render(Spread((changed(ODD, emoji=emoji),))) == render(Spread((changed(ODD, emoji=FALLBACK_EMOJI),)))


def test_an_unknown_joined_emoji_is_drawn_as_its_first_part():
    assert drawing_of("👻\u200d🔥") == drawing_of("👻")


@pytest.mark.parametrize("height", Height)
def test_a_card_that_scores_nothing_shows_no_points(height):
    cards = [replace(changed(MONSTERS[0], points=points), colour_name=None) for points in (5, 20)]
    assert len({render(Spread((card,), height)) for card in cards}) == 1


@pytest.mark.parametrize("ranks", [(1, 2), (1, 1, 3), (1, 2, 3, 4), (1, 1, 1, 1)])
def test_a_podium_fits_a_phone_however_many_monsters_were_caught(ranks):
    image = seen(Podium(tuple(Tower("W" * 32, rank, 1234, DECK * 3 if rank == 1 else ()) for rank in ranks)))
    assert image.size == (640, 440)


def test_a_name_in_a_script_that_the_font_lacks_leaves_no_boxes():
    def podium(name):
        return render(Podium((Tower(name, 1, 5, DECK[:1]), Tower("Ana", 2, 0, ()))))

    assert podium("さくら") == podium("") != podium("Sakura")
