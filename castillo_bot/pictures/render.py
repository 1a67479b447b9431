"""A picture as a palette PNG. Each card is drawn and reduced to a few colours once, and then only pasted."""

from functools import lru_cache
from io import BytesIO
from typing import cast

from PIL import Image

from castillo_bot.pictures.canvas import NIGHT
from castillo_bot.pictures.chart import chart
from castillo_bot.pictures.colours import Rgb
from castillo_bot.pictures.faces import face
from castillo_bot.pictures.layout import lay_out
from castillo_bot.pictures.podium import podium
from castillo_bot.pictures.specs import Card, Chart, Picture, Podium, Spread

_MOST_COLOURS, _HELD_COLOURS, _PODIUM_COLOURS, _ALL_COLOURS = 42, 16, 128, 256
# A card's share of the palette is rounded down to this, so that hands of different sizes use the same tiles.
_COLOUR_STEP = 14
_SAMPLE_STEP = 3
_EVERY_BYTE = bytes(range(_ALL_COLOURS))


def png(picture: Picture) -> bytes:
    file = BytesIO()
    image = _spread(picture) if isinstance(picture, Spread) else _one_off(picture)
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _one_off(picture: Podium | Chart) -> Image.Image:
    image = (podium(picture) if isinstance(picture, Podium) else chart(picture)).image
    # Counting colours holds the interpreter, and on so large a picture a sample finds the same ones.
    sample = image.resize((image.width // _SAMPLE_STEP, image.height // _SAMPLE_STEP), Image.Resampling.NEAREST)
    return _reduced(image, _PODIUM_COLOURS, sample)


def _spread(spread: Spread) -> Image.Image:
    """Each card has a stretch of the palette to itself."""
    layout, palette = lay_out(spread), b""
    image = Image.new("P", (layout.width, layout.height))
    share = min(_MOST_COLOURS, (_ALL_COLOURS - _HELD_COLOURS * len(spread.held)) // len(spread.cards))
    cards = [(card, share - share % _COLOUR_STEP) for card in spread.cards]
    cards += [(card, _HELD_COLOURS) for card in spread.held]
    for (card, wanted), box in zip(cards, layout.boxes, strict=True):
        tile, colours = _shifted_tile(card, box.width, box.height, wanted, len(palette) // 3)
        image.paste(tile, (box.left, box.top))
        palette += colours
    image.putpalette(palette)
    return image


# Shifting holds the interpreter, so it is kept too: a card comes up in only a few places.
@lru_cache(maxsize=768)
def _shifted_tile(card: Card | None, width: int, height: int, colours: int, first: int) -> tuple[Image.Image, bytes]:
    """With its colours numbered from `first`, and its whole stretch of the palette."""
    pixels, palette = _tile(card, width, height, colours)
    shifted = pixels.translate(_EVERY_BYTE[first:] + _EVERY_BYTE[:first])
    return Image.frombytes("P", (width, height), shifted), palette.ljust(3 * colours, b"\0")


# Room for a deck in every shape and two languages; at a byte a pixel, a tile is 10 to 60 kB.
@lru_cache(maxsize=384)
def _tile(card: Card | None, width: int, height: int, colours: int) -> tuple[bytes, bytes]:
    """Its pixels and its palette."""
    image = face(card, width, height).image
    reduced = _reduced(image, colours, image)
    return reduced.tobytes(), bytes(reduced.getpalette() or ())


def _reduced(image: Image.Image, colours: int, sample: Image.Image) -> Image.Image:
    """The commonest shade of each region of colour space, so that flat paints stay exact. NIGHT comes first."""
    shades = sorted(cast(list[tuple[int, Rgb]], sample.getcolors(sample.width * sample.height)), reverse=True)
    chosen = {_region(NIGHT): NIGHT}
    for _, shade in shades:
        chosen.setdefault(_region(shade), shade)
        if len(chosen) == colours:
            break
    palette = Image.new("P", (1, 1))
    palette.putpalette(b"".join(map(bytes, chosen.values())))
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


def _region(shade: Rgb) -> Rgb:
    return shade[0] // 24, shade[1] // 24, shade[2] // 24
