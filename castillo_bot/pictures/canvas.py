"""Smooth shapes, emoji and labels on an image, and the paints that every picture shares."""

from functools import lru_cache

from PIL import Image, ImageDraw

from castillo_bot.pictures.art import sprite, sticker
from castillo_bot.pictures.colours import Rgb
from castillo_bot.pictures.lettering import Label, font, width_of

NIGHT: Rgb = (22, 16, 38)
WALL: Rgb = (42, 32, 66)
STONE: Rgb = (92, 80, 132)
MOON: Rgb = (253, 241, 204)
WHITE: Rgb = (255, 255, 255)
GOLD: Rgb = (255, 204, 77)
RED: Rgb = (221, 46, 68)

_OVERSAMPLE = 4


def mix(paint: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(paint, other, strict=True))
    return red, green, blue


def ink_on(paint: Rgb) -> Rgb:
    """Chosen by lightness, so that it also reads without colour."""
    return NIGHT if 0.299 * paint[0] + 0.587 * paint[1] + 0.114 * paint[2] > 145 else WHITE


@lru_cache(maxsize=64)
def _disc(diameter: int) -> Image.Image:
    # Pillow's shapes have jagged edges, so this one is drawn large and reduced.
    large = Image.new("L", (diameter * _OVERSAMPLE,) * 2)
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), 255)
    return large.reduce(_OVERSAMPLE)


def _rounded(width: int, height: int, radius: int) -> Image.Image:
    mask, disc = Image.new("L", (width, height), 255), _disc(2 * radius)
    for from_x, to_x in ((0, 0), (radius, width - radius)):
        for from_y, to_y in ((0, 0), (radius, height - radius)):
            mask.paste(disc.crop((from_x, from_y, from_x + radius, from_y + radius)), (to_x, to_y))
    return mask


@lru_cache(maxsize=8)
def _no_entry(diameter: int) -> Image.Image:
    side = diameter * _OVERSAMPLE
    large = Image.new("L", (side, side))
    pen = ImageDraw.Draw(large)
    pen.ellipse((0, 0, side - 1, side - 1), outline=255, width=side // 11)
    pen.line((side * 0.18, side * 0.18, side * 0.82, side * 0.82), 255, side // 14)
    return large.reduce(_OVERSAMPLE)


class Canvas:
    """Boxes are placed by their edges; everything else by its centre."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.image = Image.new("RGB", (width, height), NIGHT)

    def box(self, left: int, top: int, right: int, bottom: int, paint: Rgb, radius: int = 0) -> None:
        mask = _rounded(right - left, bottom - top, radius) if radius else None
        self.image.paste(paint, (left, top, right, bottom), mask)

    def disc(self, x: int, y: int, diameter: int, paint: Rgb) -> None:
        self.image.paste(paint, (x - diameter // 2, y - diameter // 2), _disc(diameter))

    def battlements(self, left: int, top: int, right: int, paint: Rgb, merlons: int, height: int = 10) -> None:
        """Merlons standing on the line `top`, one at each end."""
        step = (right - left) / (merlons * 3 - 1)
        for at in range(0, merlons * 3, 3):
            self.box(left + round(at * step), top - height, left + round((at + 2) * step), top, paint)

    def emoji(self, x: int, y: int, emoji: str, size: int) -> None:
        drawing = sticker(emoji, size)
        self.image.paste(drawing, (x - drawing.width // 2, y - drawing.height // 2), drawing)

    def silhouette(self, x: int, y: int, emoji: str, size: int, paint: Rgb) -> None:
        self.image.paste(paint, (x - size // 2, y - size // 2), sprite(emoji, size))

    def banned(self, x: int, y: int, emoji: str, diameter: int) -> None:
        self.disc(x, y, diameter + 4, WHITE)
        self.emoji(x, y, emoji, diameter * 2 // 3)
        self.image.paste(RED, (x - diameter // 2, y - diameter // 2), _no_entry(diameter))

    def write(self, x: int, y: int, label: Label, ink: Rgb) -> None:
        pen, size = ImageDraw.Draw(self.image), label.size
        for row, line in enumerate(label.lines):
            left = x - width_of(line, size) / 2
            middle = y - label.height // 2 + row * size + size // 2
            for run in line:
                if run.is_emoji:
                    self.emoji(round(left + run.width(size) / 2), middle, run.text, size)
                else:
                    pen.text((round(left), middle + round(size * 0.35)), run.text, ink, font(size), "ls")
                left += run.width(size)

    def pill(self, x: int, y: int, label: Label, paint: Rgb, padding: int = 3) -> None:
        if label.lines:
            radius = label.height // 2 + padding
            reach = max(radius, label.width // 2 + 8)
            self.box(x - reach, y - radius, x + reach, y + radius, paint, radius)
            self.write(x, y, label, ink_on(paint))
