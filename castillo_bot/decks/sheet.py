"""A deck as a sheet: one row for each kind of object and each monster."""

import codecs
import csv
import io

from castillo_bot.engine.cards import Deck, Monster, Obj

from . import cells
from .cells import OBJECTS, is_blank, spelt
from .limits import MAX_NAME_LENGTH, MAX_OBJECTS, MAX_POINTS
from .playable import check_playable
from .spelling import guarded, plain
from .table import COLUMNS, Row, read_rows

_MONSTER_COLUMNS = ("puntos", "color", "objetos", "prohibido")
_CAPTIONS = ("objetos", "monstruos", "total", "totales")


def read_deck(data: bytes) -> Deck:
    """The deck in a CSV file. Raises `DeckError` at the first fault, or if some game could not be finished."""
    copies: dict[Obj, int] = {}
    monsters: list[Monster] = []
    object_rows: dict[str, int] = {}
    monster_rows: dict[str, int] = {}
    for row in read_rows(data):
        if _is_caption(row):
            continue
        if kind := _object_of(row):
            _note_once(kind, row, object_rows)
            copies[kind] = _read_copies(row)
        else:
            monsters.append(_read_monster(row))
            _note_once(monsters[-1].id, row, monster_rows)
    deck = Deck(tuple((kind, copies.get(kind, 0)) for kind in Obj), tuple(monsters))
    check_playable(deck, monster_rows)
    return deck


def write_deck(deck: Deck) -> bytes:
    """UTF-16 with tabs, which Excel splits and decodes rightly in every locale.

    Commas or semicolons suit only some locales, and a `sep=` line makes it ignore UTF-8's byte-order mark.
    """
    text = io.StringIO()
    # All text is quoted, so that a program that also splits at commas cannot cut a formula out of a name.
    sheet = csv.writer(text, csv.excel_tab, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerow(COLUMNS)
    sheet.writerows((spelt(kind), copies, "", "", "", "", "") for kind, copies in deck.objects)
    for monster in deck.monsters:
        name, colour = guarded(monster.name or monster.id), guarded(monster.colour)
        needs = " ".join(map(spelt, monster.needs))
        sheet.writerow((name, "", monster.points, colour, needs, " ".join(bans_of(monster)), monster.emoji))
    return codecs.BOM_UTF16_LE + text.getvalue().encode("utf-16-le")


def bans_of(monster: Monster) -> list[Obj]:
    return [kind for kind, banned in ((Obj.CANDADO, monster.no_candado), (Obj.LLAVE, monster.no_llave)) if banned]


def _is_caption(row: Row) -> bool:
    """A heading between the cards, or a sum under them."""
    return plain(row["carta"]).rstrip(":") in _CAPTIONS and is_blank(row, "color") and is_blank(row, "objetos")


def _object_of(row: Row) -> Obj | None:
    """None for a monster's row. One with needs is a monster's even if it is called Candado."""
    name = plain(row["carta"])
    if not row["carta"]:
        raise row.error("carta", "deck-error-empty-cell")
    if name in OBJECTS:
        return OBJECTS[name] if is_blank(row, "objetos") or not is_blank(row, "copias") else None
    if all(is_blank(row, column) for column in _MONSTER_COLUMNS):
        raise row.error("carta", "deck-error-unknown-card", cells.suggest_object(name, list(Obj)), value=row["carta"])
    return None


def _read_copies(row: Row) -> int:
    for column in _MONSTER_COLUMNS:
        if not is_blank(row, column):
            raise row.error(column, "deck-error-not-for-objects", value=row[column])
    return cells.read_number(row, "copias", MAX_OBJECTS)


def _read_monster(row: Row) -> Monster:
    name = cells.read_text(row, "carta", MAX_NAME_LENGTH)
    if not is_blank(row, "copias") and row["copias"] != "1":
        raise row.error("copias", "deck-error-monster-copies")
    points = cells.read_number(row, "puntos", MAX_POINTS)
    colour, needs, bans = cells.read_colour(row), cells.read_needs(row), cells.read_bans(row)
    return Monster(
        id=plain(name).replace(" ", "_"),
        points=points,
        colour=colour,
        needs=needs,
        no_candado=Obj.CANDADO in bans,
        no_llave=Obj.LLAVE in bans,
        name=name,
        emoji=cells.read_emoji(row),
    )


def _note_once(card: str, row: Row, row_of: dict[str, int]) -> None:
    if card in row_of:
        raise row.error("carta", "deck-error-repeated-card", value=row["carta"], first=row_of[card])
    row_of[card] = row.number
