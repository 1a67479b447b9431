"""Where a spread's cards go. The size depends on the kind of spread, not on which slots are empty."""

from functools import cache
from math import ceil
from typing import NamedTuple

from castillo_bot.pictures.specs import Card, CharacterCard, MonsterCard, ObjectCard, Picture, Podium, Spread

# Twice the width of an embed's image on a phone.
WIDTH = 600
_GAP = 8
_THUMBNAIL = 192
_UPRIGHT, _WIDE, _OBJECT, _CHARACTER = (189, 256), (288, 202), (134, 140), (140, 204)
_OWNER_WIDTH = 156
_MONSTER_COLOURS, _OTHER_COLOURS, _ALL_COLOURS = 51, 31, 256


class Slot(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class Layout(NamedTuple):
    width: int
    height: int
    slots: tuple[Slot, ...]


class Placed(NamedTuple):
    """A card in its slot, with its share of the picture's palette."""

    card: Card | None
    layout: Layout
    place: int
    first_colour: int
    colours: int


# What is drawn in one go.
Part = Placed | Podium


def parts_of(picture: Picture) -> list[Part]:
    if isinstance(picture, Podium):
        return [picture]
    parts: list[Part] = []
    layout, first_colour = lay_out(picture), 0
    for place, card in enumerate(picture.cards):
        wanted = _MONSTER_COLOURS if isinstance(card, MonsterCard) else _OTHER_COLOURS
        colours = min(wanted, _ALL_COLOURS // len(picture.cards))
        parts.append(Placed(card, layout, place, first_colour, colours))
        first_colour += colours
    return parts


def lay_out(spread: Spread) -> Layout:
    cards, count = spread.cards, len(spread.cards)
    kinds = {type(card) for card in cards if card is not None}
    if count == 1:
        return Layout(_THUMBNAIL, _THUMBNAIL, (Slot(0, 0, _THUMBNAIL, _THUMBNAIL),))
    if ObjectCard in kinds and MonsterCard not in kinds and not any(isinstance(c, CharacterCard) for c in cards[1:]):
        return _hand(count, owned=isinstance(cards[0], CharacterCard))
    if kinds == {CharacterCard}:
        return _grid(count, 4, _CHARACTER)
    return _grid(count, 2, _WIDE) if count == 4 else _grid(count, 3, _UPRIGHT)


def _span(count: int, size: int) -> int:
    return count * (size + _GAP) - _GAP


def _rows(count: int, columns: int, size: tuple[int, int], middle: int) -> tuple[Slot, ...]:
    """In reading order, each row centred on `middle`."""
    width, height = size
    slots = []
    for at in range(count):
        row, column = divmod(at, columns)
        left = middle - _span(min(columns, count - row * columns), width) // 2
        slots.append(Slot(left + column * (width + _GAP), _GAP + row * (height + _GAP), width, height))
    return tuple(slots)


@cache
def _grid(count: int, columns: int, size: tuple[int, int]) -> Layout:
    height = _span(max(1, ceil(count / columns)), size[1]) + 2 * _GAP
    return Layout(WIDTH, height, _rows(count, columns, size, WIDTH // 2))


@cache
def _hand(count: int, *, owned: bool) -> Layout:
    """Two rows of objects, and their owner beside them."""
    objects = count - owned
    columns, height = ceil(objects / 2), _span(2, _OBJECT[1])
    beside = _OWNER_WIDTH + _GAP if owned else 0
    width = min(_OBJECT[0], (WIDTH - beside - _GAP) // columns - _GAP)
    left = (WIDTH - beside - _span(columns, width)) // 2
    owner = (Slot(left, _GAP, _OWNER_WIDTH, height),) if owned else ()
    return Layout(WIDTH, height + 2 * _GAP, owner + _rows(objects, columns, (width, _OBJECT[1]), (WIDTH + beside) // 2))
