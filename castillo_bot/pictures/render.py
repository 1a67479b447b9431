"""One part of a picture: drawn, reduced to its few colours, and compressed."""

from functools import lru_cache
from typing import cast

from PIL import Image

from castillo_bot.pictures.bitmap import Packed, Tile, pack
from castillo_bot.pictures.canvas import NIGHT
from castillo_bot.pictures.colours import Rgb
from castillo_bot.pictures.faces import face
from castillo_bot.pictures.layout import Layout, Part, Slot
from castillo_bot.pictures.podium import podium
from castillo_bot.pictures.specs import Card, Podium

_PODIUM_COLOURS, _SAMPLE_STEP = 128, 3


def render(part: Part) -> Packed:
    if isinstance(part, Podium):
        image = podium(part).image
        # Counting colours holds the interpreter, and on so large a picture a sample finds the same ones.
        sample = image.resize((image.width // _SAMPLE_STEP, image.height // _SAMPLE_STEP), Image.Resampling.NEAREST)
        return pack(_reduced(image, _PODIUM_COLOURS, sample), Layout(*image.size, (Slot(0, 0, *image.size),)), 0, 0)
    slot = part.layout.slots[part.place]
    return pack(_tile(part.card, slot.width, slot.height, part.colours), part.layout, part.place, part.first_colour)


# Room for the shipped deck in every shape and two languages; at a byte a pixel, a tile is 20 to 60 kB.
@lru_cache(maxsize=256)
def _tile(card: Card | None, width: int, height: int, colours: int) -> Tile:
    image = face(card, width, height).image
    return _reduced(image, colours, image)


def _reduced(image: Image.Image, colours: int, sample: Image.Image) -> Tile:
    """The commonest shade of each region of colour space, so that flat paints stay exact. NIGHT comes first."""
    shades = sorted(cast(list[tuple[int, Rgb]], sample.getcolors(sample.width * sample.height)), reverse=True)
    chosen = {_region(NIGHT): NIGHT}
    for _, shade in shades:
        chosen.setdefault(_region(shade), shade)
        if len(chosen) == colours:
            break
    palette = Image.new("P", (1, 1))
    palette.putpalette(b"".join(map(bytes, chosen.values())))
    reduced = image.quantize(palette=palette, dither=Image.Dither.NONE)
    # It fills its share of the palette, so that the next card's colours start in a known place.
    return Tile(reduced.tobytes(), bytes(reduced.getpalette() or ()).ljust(3 * colours, b"\0"))


def _region(shade: Rgb) -> Rgb:
    return shade[0] // 24, shade[1] // 24, shade[2] // 24
