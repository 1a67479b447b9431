"""Where a spread's cards go. The size depends on the kind of spread, not on which slots are empty."""

from functools import cache
from typing import NamedTuple

from castillo_bot.pictures.specs import Spread

# Twice the width of a message on a phone.
WIDTH = 640
_GAP = 6
_FEWEST_COLUMNS, _MOST_COLUMNS = 3, 5
_HELD_COLUMNS, _HELD_HEIGHT = 6, 104


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class Layout(NamedTuple):
    """A box for each of the spread's cards, and then for each of those held."""

    width: int
    height: int
    boxes: tuple[Box, ...]


def lay_out(spread: Spread) -> Layout:
    return _layout(len(spread.cards), spread.height, len(spread.held))


@cache
def _layout(count: int, height: int, held: int) -> Layout:
    rows = [count] if count <= _MOST_COLUMNS else [(count + 1) // 2, count // 2]
    boxes: list[Box] = []
    top = _GAP
    for length in rows:
        boxes += _row(length, max(rows[0], _FEWEST_COLUMNS), top, height)
        top += height + _GAP
    if held:
        boxes += _row(held, max(held, _HELD_COLUMNS), top + _GAP, _HELD_HEIGHT)
        top += _HELD_HEIGHT + 2 * _GAP
    return Layout(WIDTH, top, tuple(boxes))


def _row(count: int, columns: int, top: int, height: int) -> list[Box]:
    step = (WIDTH - _GAP) // columns
    left = (WIDTH - count * step + _GAP) // 2
    return [Box(left + at * step, top, step - _GAP, height) for at in range(count)]
