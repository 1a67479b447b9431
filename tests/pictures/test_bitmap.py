import struct
import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from castillo_bot.engine.cards import Character, Obj
from castillo_bot.pictures.bitmap import Tile, pack, png
from castillo_bot.pictures.layout import parts_of
from castillo_bot.pictures.specs import CharacterCard, ObjectCard, Spread

OWNER, OBJECT = CharacterCard(Character.YU, "", ""), ObjectCard(Obj.LIBRO, "")
SPREADS = [
    *((None,) * count for count in (1, 2, 3, 4, 5)),
    (OWNER,) * 8,
    *(owner + (OBJECT,) * count for owner in ((), (OWNER,)) for count in range(2, 9)),
]


def streaks(rng, length, colours):
    """Runs and repeats, which tempt a compressor to copy from a neighbour."""
    words = [bytes([colour]) * rng.randint(1, 40) for colour in (0, 1, colours - 1, *rng.sample(range(colours), 5))]
    return b"".join(rng.choices(words, k=length))[:length]


def chunks_of(data):
    at = 8
    while at < len(data):
        (length,) = struct.unpack_from(">I", data, at)
        body = data[at + 4 : at + 8 + length]
        assert struct.unpack_from(">I", data, at + 8 + length) == (zlib.crc32(body),)
        yield body[:4], body[4:]
        at += 12 + length


@pytest.mark.parametrize("cards", SPREADS, ids=lambda cards: "".join(type(card).__name__[0] for card in cards))
def test_tiles_compressed_apart_join_into_exactly_the_pasted_picture(cards):
    rng, parts = Random(len(cards)), parts_of(Spread(cards))
    layout, packed = parts[0].layout, []
    expected = Image.new("RGB", (layout.width, layout.height))
    for part, slot in zip(parts, layout.slots, strict=True):
        tile = Tile(
            streaks(rng, slot.width * slot.height, part.colours), bytes(3) + rng.randbytes(3 * part.colours - 3)
        )
        image = Image.frombytes("P", (slot.width, slot.height), tile.pixels)
        image.putpalette(tile.palette)
        expected.paste(image.convert("RGB"), (slot.left, slot.top))
        packed.append(pack(tile, layout, part.place, part.first_colour))
    data = png(packed)
    assert Image.open(BytesIO(data)).convert("RGB").tobytes() == expected.tobytes()
    # Pillow reads neither the end of the stream nor its checksum.
    assert len(zlib.decompress(dict(chunks_of(data))[b"IDAT"])) == (1 + layout.width) * layout.height
