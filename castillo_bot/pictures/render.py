"""A picture as a palette PNG.

Each card is reduced to a few colours once. A spread's palette is its cards' palettes end to end, so a new spread costs
only a paste and an encode.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import cast

from PIL import Image

from castillo_bot.pictures.bitmap import png
from castillo_bot.pictures.canvas import NIGHT
from castillo_bot.pictures.colours import Rgb
from castillo_bot.pictures.faces import face
from castillo_bot.pictures.layout import Layout, Slot, lay_out
from castillo_bot.pictures.podium import podium
from castillo_bot.pictures.specs import Card, MonsterCard, Picture, Podium, Spread

_MONSTER_COLOURS, _OTHER_COLOURS, _PODIUM_COLOURS = 51, 31, 128
_EVERY_BYTE = bytes(range(256))


@dataclass(frozen=True, slots=True)
class _Tile:
    pixels: bytes
    palette: bytes


def _region(shade: Rgb) -> Rgb:
    return shade[0] // 24, shade[1] // 24, shade[2] // 24


def _reduced(image: Image.Image, colours: int) -> _Tile:
    """The commonest shade of each region of colour space, so that flat paints stay exact. NIGHT comes first."""
    shades = sorted(cast(list[tuple[int, Rgb]], image.getcolors(image.width * image.height)), reverse=True)
    chosen = {_region(NIGHT): NIGHT}
    for _, shade in shades:
        chosen.setdefault(_region(shade), shade)
        if len(chosen) == colours:
            break
    palette = Image.new("P", (1, 1))
    palette.putpalette(b"".join(map(bytes, chosen.values())))
    reduced = image.quantize(palette=palette, dither=Image.Dither.NONE)
    return _Tile(reduced.tobytes(), bytes(reduced.getpalette() or ()))


# Room for the shipped deck in every shape and two languages; at a byte a pixel, a tile is 20 to 60 kB.
@lru_cache(maxsize=256)
def _tile(card: Card | None, width: int, height: int, colours: int) -> _Tile:
    return _reduced(face(card, width, height).image, colours)


def _spread(spread: Spread) -> bytes:
    layout = lay_out(spread)
    tiles, palette = [], b""
    for card, slot in zip(spread.cards, layout.slots, strict=True):
        wanted = _MONSTER_COLOURS if isinstance(card, MonsterCard) else _OTHER_COLOURS
        tile = _tile(card, slot.width, slot.height, min(wanted, 256 // len(spread.cards)))
        first = len(palette) // 3
        tiles.append(tile.pixels.translate(_EVERY_BYTE[first:] + _EVERY_BYTE[:first]))
        palette += tile.palette
    return png(layout, tiles, palette or bytes(NIGHT))


def _podium(picture: Podium) -> bytes:
    image = podium(picture).image
    tile = _reduced(image, _PODIUM_COLOURS)
    return png(Layout(*image.size, (Slot(0, 0, *image.size),)), [tile.pixels], tile.palette)


def render(picture: Picture) -> bytes:
    return _podium(picture) if isinstance(picture, Podium) else _spread(picture)
