"""What each cell of a deck's sheet may say."""

import re
from collections.abc import Collection
from functools import cache

import emoji

from castillo_bot.engine.cards import NEEDABLE, Obj

from .errors import closest
from .limits import MAX_COLOUR_LENGTH, MAX_EMOJI_VERSION, MAX_NEEDS, MIN_NEEDS
from .spelling import plain
from .table import Row

OBJECTS = {kind.value: kind for kind in Obj}
_BANS = {"candado": {Obj.CANDADO}, "llave": {Obj.LLAVE}, "ambos": {Obj.CANDADO, Obj.LLAVE}}
# A spreadsheet may show 7 as 7.0, 7,00 or 7E+00. Three decimals could be thousands.
_NUMBER = re.compile(r"\+?[0-9]{1,9}(\.[0-9]{1,2})?(e\+?[0-9]{1,2})?")
_BETWEEN_WORDS = re.compile(r"[ .,;+/]+")
_DASHES = "-–—"
_EMOJI_STYLE = re.compile("[\ufe0e\ufe0f]")
_AROUND_EMOJI = re.compile(r"[\s\u200b\u200e\u200f\u2060\ufeff]")


def spelt(kind: Obj) -> str:
    return "poción" if kind is Obj.POCION else kind.value


def is_blank(row: Row, column: str) -> bool:
    """People type a dash where nothing applies."""
    return not row[column].strip(_DASHES)


def suggest_object(word: str, kinds: Collection[Obj]) -> str | None:
    match = closest(word, kinds)
    return spelt(Obj(match)) if match else None


def read_text(row: Row, column: str, longest: int) -> str:
    text = row[column]
    if not text:
        raise row.error(column, "deck-error-empty-cell")
    if not text.isprintable():
        raise row.error(column, "deck-error-unprintable")
    if len(text) > longest:
        raise row.error(column, "deck-error-too-long", length=len(text), max=longest)
    if not plain(text):
        raise row.error(column, "deck-error-only-accents")
    return text


def read_number(row: Row, column: str, highest: int) -> int:
    if not row[column]:
        raise row.error(column, "deck-error-empty-cell")
    number = plain(row[column]).replace(",", ".")
    if not _NUMBER.fullmatch(number) or not float(number).is_integer() or float(number) > highest:
        raise row.error(column, "deck-error-bad-number", value=row[column], max=highest)
    return int(float(number))


def read_colour(row: Row) -> str:
    """The engine compares colours letter by letter, so "Marrón." and "marron" must come out the same."""
    colour = plain(read_text(row, "color", MAX_COLOUR_LENGTH))
    return colour.rstrip(" .,;") or colour


def read_needs(row: Row) -> tuple[Obj, ...]:
    needs = []
    for word in _words(row["objetos"]):
        kind = OBJECTS.get(plain(word))
        if kind is None:
            raise row.error("objetos", "deck-error-unknown-need", suggest_object(plain(word), NEEDABLE), value=word)
        if kind not in NEEDABLE:
            raise row.error("objetos", "deck-error-special-need", value=word)
        needs.append(kind)
    if not MIN_NEEDS <= len(needs) <= MAX_NEEDS:
        raise row.error("objetos", "deck-error-need-count", count=len(needs), min=MIN_NEEDS, max=MAX_NEEDS)
    return tuple(needs)


def read_bans(row: Row) -> set[Obj]:
    bans: set[Obj] = set()
    for word in _words(row["prohibido"]):
        if plain(word) not in _BANS:
            raise row.error("prohibido", "deck-error-unknown-ban", closest(plain(word), _BANS), value=word)
        bans |= _BANS[plain(word)]
    return bans


def read_emoji(row: Row) -> str:
    # Saved as cp1252, an emoji is left as question marks.
    if not row["emoji"].strip("?" + _DASHES):
        return ""
    # The raw cell, since some emoji are held together by invisible marks.
    typed = _AROUND_EMOJI.sub("", row.cells["emoji"])
    qualified = _qualified_emoji().get(_EMOJI_STYLE.sub("", typed))
    if qualified is None:
        raise row.error("emoji", "deck-error-bad-emoji", value=row["emoji"])
    if emoji.version(qualified) > MAX_EMOJI_VERSION:
        raise row.error("emoji", "deck-error-new-emoji")
    return qualified


def _words(text: str) -> list[str]:
    return [word for word in _BETWEEN_WORDS.split(text) if word.strip(_DASHES) and word.lower() != "y"]


@cache
def _qualified_emoji() -> dict[str, str]:
    """Each emoji in its fully qualified form, by its spelling without style selectors."""
    status = emoji.STATUS["fully_qualified"]
    return {_EMOJI_STYLE.sub("", each): each for each, facts in emoji.EMOJI_DATA.items() if facts["status"] == status}
