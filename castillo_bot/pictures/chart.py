"""The chart of a review: one line over a shaded area, with its mistakes ringed."""

from PIL import Image, ImageDraw

from castillo_bot.pictures.canvas import GOLD, MOON, NIGHT, RED, STONE, WALL, WHITE, Canvas, mix
from castillo_bot.pictures.layout import WIDTH
from castillo_bot.pictures.lettering import fit
from castillo_bot.pictures.specs import Chart

_HEIGHT = 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 96, WIDTH - 36, 24, 200
_LETTERS = 24
_OVERSAMPLE = 3
Spot = tuple[int, int]


def chart(picture: Chart) -> Canvas:
    canvas = Canvas(WIDTH, _HEIGHT)
    step = (_RIGHT - _LEFT) / max(1, len(picture.chances) - 1)
    spots = [(round(_LEFT + at * step), _height_of(chance)) for at, chance in enumerate(picture.chances)]
    canvas.box(_LEFT, _TOP, _RIGHT, _BOTTOM, WALL)
    area, line = _masks(spots)
    canvas.image.paste(mix(WALL, GOLD, 0.25), (0, 0), area)
    for chance, text in zip((1, 0.5, 0), picture.scale, strict=True):
        y = _height_of(chance)
        canvas.box(_LEFT, y - 1, _RIGHT, y + 1, STONE)
        canvas.write(_LEFT // 2 - 4, y, fit(text, _LEFT - 16, _LETTERS), MOON)
    canvas.image.paste(GOLD, (0, 0), line)
    for (x, _), caption in zip(spots, picture.captions, strict=True):
        canvas.write(x, _BOTTOM + 28, fit(caption, 64, _LETTERS), MOON)
    for at in picture.marked:
        for diameter, paint in ((30, NIGHT), (26, WHITE), (18, RED)):
            canvas.disc(*spots[at], diameter, paint)
    return canvas


def _height_of(chance: float) -> int:
    return round(_BOTTOM - chance * (_BOTTOM - _TOP))


def _masks(spots: list[Spot]) -> tuple[Image.Image, Image.Image]:
    """The area and the line. Pillow's shapes have jagged edges, so both are drawn large and reduced."""
    area, line = (Image.new("L", (WIDTH * _OVERSAMPLE, _HEIGHT * _OVERSAMPLE)) for _ in range(2))
    corners = [(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in (*spots, (spots[-1][0], _BOTTOM), (_LEFT, _BOTTOM))]
    ImageDraw.Draw(area).polygon(corners, 255)
    ImageDraw.Draw(line).line(corners[:-2], 255, 5 * _OVERSAMPLE, "curve")
    return area.reduce(_OVERSAMPLE), line.reduce(_OVERSAMPLE)
