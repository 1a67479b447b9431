"""Tiles on a plain ground, as a palette PNG. Pillow would take longer to paste and encode a hand than a move takes."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise, repeat

from isal import isal_zlib

from castillo_bot.pictures.layout import Layout

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTED = 8, 3


def png(layout: Layout, tiles: Sequence[bytes], palette: bytes) -> bytes:
    """`tiles` has each slot's pixels, a byte each. The ground is the palette's first colour."""
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", layout.width, layout.height, _BITS, _PALETTED),
        b"PLTE": palette,
        b"IDAT": isal_zlib.compress(b"".join(_bands(layout, tiles))),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _bands(layout: Layout, tiles: Sequence[bytes]) -> Iterator[bytes]:
    """The rows of the image, in runs that cross the same slots."""
    placed = sorted(zip(layout.slots, tiles, strict=True), key=lambda each: each[0].left)
    edges = {0, layout.height, *(edge for slot in layout.slots for edge in (slot.top, slot.top + slot.height))}
    for top, bottom in pairwise(sorted(edges)):
        columns: list[Iterable[bytes]] = []
        # A row opens with one more zero, which says that it has no filter.
        right = -1
        for slot, pixels in placed:
            if slot.top <= top < slot.top + slot.height:
                rows = struct.unpack_from(f"{slot.width}s" * (bottom - top), pixels, (top - slot.top) * slot.width)
                columns += [repeat(bytes(slot.left - right)), rows]
                right = slot.left + slot.width
        columns.append(repeat(bytes(layout.width - right), bottom - top))
        yield b"".join(chain.from_iterable(zip(*columns, strict=False)))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
