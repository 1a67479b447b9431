"""Hypothesis strategies for decks that the reader accepts, out to its limits."""

import csv
import io
from dataclasses import replace
from random import Random

from hypothesis import reject
from hypothesis import strategies as st

from castillo_bot.decks import limits
from castillo_bot.decks.errors import DeckError
from castillo_bot.decks.sheet import read_deck, write_deck
from castillo_bot.decks.spelling import plain, tidy
from castillo_bot.decks.table import COLUMNS
from castillo_bot.engine.cards import NEEDABLE, Obj, in_order

NASTY_NAMES = (
    "@everyone",
    "<@123456789012345678>",
    "<#1> <:a:1> <t:1:R>",
    "**bold** __under__",
    "||spoiler|| ~~gone~~",
    "```",
    "# Heading",
    "-# small",
    "> quote",
    "[link](https://a.test)",
    "<script>x</script>&amp;",
    "{ $name } {0} %s",
    "=1+1",
    "+SUM(A1)",
    "''=A1",
    "x;=A1,=A2",
    "\"quoted\", 'too'",
    "back\\slash\\",
    "a:b:c|d/e",
    "Candado",
    "Total",
    "007",
    "<r>x</r>",
    "_x0041_",
    "{=A1}",
    "*" * limits.MAX_NAME_LENGTH,
    "_" * limits.MAX_NAME_LENGTH,
    "W" * limits.MAX_NAME_LENGTH,
    "👹" * limits.MAX_NAME_LENGTH,
    "鬼" * limits.MAX_NAME_LENGTH,
    "غول الصحراء",
    "Ñandú İri",
    "Z\u0351\u036b\u0343a\u0363\u0352lgo",
)
COLOURS = ("rojo", "Marrón", "azul claro", "=A1", "@here", "`", "*" * limits.MAX_COLOUR_LENGTH, "🟣")
EMOJI = ("", "👻", "🕷", "🧙🏽‍♀️", "👨‍👩‍👧‍👦", "👩🏻‍❤️‍💋‍👨🏿", "🇪🇸", "1️⃣", "*️⃣", "🏴󠁧󠁢󠁳󠁣󠁴󠁿")

_any_name = st.text(st.characters(categories=("L", "N", "P", "S")), min_size=1, max_size=limits.MAX_NAME_LENGTH)


@st.composite
def decks(draw):
    """Each deck comes out of `read_deck`. Its bulk grows from one seed, as monsters drawn apart are slow."""
    rng = Random(draw(st.integers(0, 1 << 32)))
    total = draw(st.sampled_from((43, limits.MIN_OBJECTS, limits.MAX_OBJECTS, 37, 52)))
    need_counts = draw(st.sampled_from(((2, 3, 4, 5), (limits.MAX_NEEDS,), (limits.MIN_NEEDS,))))
    names = [*draw(st.lists(_any_name, max_size=2)), *rng.sample(NASTY_NAMES, len(NASTY_NAMES))]
    monsters = draw(st.sampled_from((limits.MAX_MONSTERS, limits.MIN_MONSTERS)))
    names = list({plain(tidy(name)).replace(" ", "_"): name for name in names}.values())[:monsters]
    weights = [rng.randint(2, 6) if kind in NEEDABLE else rng.randint(0, 3) for kind in Obj]
    cards = [*in_order(NEEDABLE) * 3, *rng.choices(list(Obj), weights, k=total - 3 * len(NEEDABLE))]
    needable = [card for card in cards if card in NEEDABLE]

    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(COLUMNS)
    sheet.writerows((kind, cards.count(kind)) for kind in Obj)
    for name in names:
        points = rng.choice((0, 5, 10, limits.MAX_POINTS))
        needs = " ".join(rng.sample(needable, rng.choice(need_counts)))
        bans = rng.choice(("", "", "candado", "llave", "candado llave"))
        sheet.writerow((name, "", points, rng.choice(COLOURS), needs, bans, rng.choice(EMOJI)))
    try:
        return read_deck(text.getvalue().encode())
    except DeckError:
        reject()


def renamed(deck, names):
    """The deck as it is read with these names for its monsters."""
    monsters = (replace(monster, name=name) for monster, name in zip(deck.monsters, names, strict=True))
    return read_deck(write_deck(replace(deck, monsters=tuple(monsters))))
