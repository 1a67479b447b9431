"""Tiles on a plain ground, as a palette PNG that is joined from pieces compressed beforehand.

Almost every hand is a new picture, and compressing it would take as long as the move. So each tile is compressed once
for its place, in pieces that refer to no pixels but its own, and a picture is its tiles' pieces in reading order.
"""

import struct
import sys
import zlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from operator import itemgetter
from typing import NamedTuple

from castillo_bot.pictures.layout import Layout

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTED = 8, 3
_ZLIB_HEADER, _LAST_BLOCK, _ADLER_MODULUS = b"\x78\x9c", b"\x03\x00", 65521
_QUICKLY = 3
_EVERY_BYTE = bytes(range(256))


class Tile(NamedTuple):
    """A byte a pixel. The first tile's first colour is the ground."""

    pixels: bytes
    palette: bytes


class Packed(NamedTuple):
    layout: Layout
    pieces: tuple[bytes, ...]
    palette: bytes
    # The Adler-32 of the picture with this tile alone.
    checksum: int

    @property
    def memory(self) -> int:
        return sum(map(sys.getsizeof, (self.pieces, *self.pieces, self.palette)))


def pack(tile: Tile, layout: Layout, place: int, first_colour: int) -> Packed:
    """`first_colour` is how many the tiles before it have."""
    slot, alone = layout.slots[place], bytearray(_length(layout))
    shift = _EVERY_BYTE[first_colour:] + _EVERY_BYTE[:first_colour]
    pixels = tile.pixels.translate(shift) if first_colour else tile.pixels
    for row, start in enumerate(_row_starts(layout, place)):
        alone[start : start + slot.width] = pixels[row * slot.width : (row + 1) * slot.width]
    # The other tiles stand in as a colour that this one lacks, so no piece of it can be a copy of theirs.
    other = b"\x01" if first_colour else b"\xff"
    # A picture of one tile gains little from a slow search, and a podium is used only once.
    effort = zlib.Z_DEFAULT_COMPRESSION if len(layout.slots) > 1 else _QUICKLY
    deflate, pieces, done = zlib.compressobj(effort, wbits=-zlib.MAX_WBITS), [], 0
    for start, end in _plan(layout).stretches[place]:
        deflate.compress(other * (start - done))
        deflate.flush(zlib.Z_SYNC_FLUSH)
        pieces.append(deflate.compress(alone[start:end]) + deflate.flush(zlib.Z_SYNC_FLUSH))
        done = end
    return Packed(layout, tuple(pieces), tile.palette, zlib.adler32(alone))


def png(tiles: Sequence[Packed]) -> bytes:
    """Of a tile for each slot of one layout."""
    layout, pieces = tiles[0].layout, sum([tile.pieces for tile in tiles], ())
    blocks = b"".join(_plan(layout).in_reading_order(pieces))
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", layout.width, layout.height, _BITS, _PALETTED),
        b"PLTE": b"".join([tile.palette for tile in tiles]),
        b"IDAT": b"".join([_ZLIB_HEADER, blocks, _LAST_BLOCK, _checksum(tiles, _length(layout))]),
        b"IEND": b"",
    }
    return b"".join([_SIGNATURE, *(_chunk(kind, data) for kind, data in chunks.items())])


class _Plan(NamedTuple):
    # For each slot, the stretches of the image's bytes that it supplies: its rows, with the ground before each.
    stretches: list[list[tuple[int, int]]]
    # Takes the slots' pieces laid end to end.
    in_reading_order: Callable[[tuple[bytes, ...]], tuple[bytes, ...]]


@lru_cache(maxsize=64)
def _plan(layout: Layout) -> _Plan:
    ends = sorted(
        (start + slot.width, place) for place, slot in enumerate(layout.slots) for start in _row_starts(layout, place)
    )
    cuts = [(end, place) for (end, place), (_, following) in pairwise(ends) if following != place]
    stretches: list[list[tuple[int, int]]] = [[] for _ in layout.slots]
    start = 0
    for end, place in [*cuts, (_length(layout), ends[-1][1])]:
        stretches[place].append((start, end))
        start = end
    every = list(chain.from_iterable(stretches))
    order = sorted(range(len(every)), key=every.__getitem__)
    return _Plan(stretches, itemgetter(*order) if len(order) > 1 else tuple)


def _length(layout: Layout) -> int:
    """A row opens with a zero, which says that it has no filter."""
    return (1 + layout.width) * layout.height


def _row_starts(layout: Layout, place: int) -> range:
    slot, stride = layout.slots[place], 1 + layout.width
    return range(slot.top * stride + 1 + slot.left, (slot.top + slot.height) * stride, stride)


def _checksum(tiles: Sequence[Packed], length: int) -> bytes:
    """Both halves of an Adler-32 are sums, to which each tile adds its share. Bare ground gives `length` and 1."""
    high = length + sum([(tile.checksum >> 16) - length for tile in tiles])
    low = 1 + sum([(tile.checksum & 0xFFFF) - 1 for tile in tiles])
    return struct.pack(">HH", high % _ADLER_MODULUS, low % _ADLER_MODULUS)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return b"".join([struct.pack(">I", len(data)), kind, data, struct.pack(">I", zlib.crc32(data, zlib.crc32(kind)))])
