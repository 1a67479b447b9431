"""A palette image, kept as PNG's own rows. Pillow's encoder would take longer over a hand than the whole move does."""

import struct

from isal import isal_zlib

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTED = 8, 3


class Bitmap:
    """It starts out filled with the palette's first colour."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        # Each row opens with its filter's number, and 0 is none.
        self._rows = bytearray((1 + width) * height)

    def paste(self, pixels: bytes, width: int, left: int = 0, top: int = 0) -> None:
        rows, stride = memoryview(self._rows), 1 + self._width
        at = top * stride + 1 + left
        for start in range(0, len(pixels), width):
            rows[at : at + width] = pixels[start : start + width]
            at += stride

    def png(self, palette: bytes) -> bytes:
        header = struct.pack(">IIBB3x", self._width, self._height, _BITS, _PALETTED)
        chunks = {b"IHDR": header, b"PLTE": palette, b"IDAT": isal_zlib.compress(self._rows), b"IEND": b""}
        return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
