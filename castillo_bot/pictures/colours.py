"""A deck's colour words as paint and as emoji."""

import colorsys
import hashlib
import unicodedata
from math import dist

Rgb = tuple[int, int, int]

# Words, paint, and the circle emoji where Unicode has one of that colour.
_COLOURS: tuple[tuple[str, Rgb, str], ...] = (
    ("rojo roja red", (226, 62, 70), "🔴"),
    ("naranja anaranjado anaranjada orange", (244, 144, 40), "🟠"),
    ("amarillo amarilla yellow", (250, 214, 64), "🟡"),
    ("verde green", (52, 168, 100), "🟢"),
    ("azul blue", (56, 136, 232), "🔵"),
    ("morado morada violeta purpura purple violet", (146, 90, 222), "🟣"),
    ("marron cafe castano castana pardo parda brown", (156, 102, 66), "🟤"),
    ("negro negra black", (78, 76, 88), "⚫"),
    ("blanco blanca white", (240, 240, 246), "⚪"),
    ("rosa rosado rosada pink", (246, 130, 184), ""),
    ("gris grey gray", (138, 142, 154), ""),
    ("dorado dorada oro gold golden", (214, 170, 52), ""),
    ("plateado plateada plata silver", (192, 200, 212), ""),
    ("turquesa cian turquoise cyan teal", (44, 196, 196), ""),
    ("celeste", (134, 200, 248), ""),
    ("lila lilac", (196, 162, 236), ""),
)
_LIGHT = frozenset({"claro", "clara", "palido", "palida", "pastel", "light", "pale"})
_KNOWN = {word: (rgb, mark) for words, rgb, mark in _COLOURS for word in words.split()}


def _plain(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def colour_mark(colour: str) -> str:
    """The circle emoji of a Spanish or English colour word, or "" if it has none."""
    known = _KNOWN.get(_plain(colour))
    return known[1] if known else ""


def paint_of(colour: str) -> Rgb:
    """An unknown word gets a paint of its own, the same in every process."""
    word = _plain(colour)
    if word in _KNOWN:
        return _KNOWN[word][0]
    if base := next((_KNOWN[part][0] for part in word.split() if part in _KNOWN), None):
        # A shade of a colour that has a name, such as "verde esmeralda".
        towards = 255 if _LIGHT.intersection(word.split()) else 0
        red, green, blue = (round(part + (towards - part) * 0.4) for part in base)
        return red, green, blue
    digest = hashlib.sha512(word.encode(errors="replace")).digest()
    paints = [_vivid(*digest[at : at + 3]) for at in range(0, 63, 3)]
    # Not to be taken for a colour that has a name, which the same deck may use.
    return next((paint for paint in paints if all(dist(paint, rgb) > 55 for _, rgb, _ in _COLOURS)), paints[0])


def _vivid(hue: int, light: int, saturation: int) -> Rgb:
    red, green, blue = colorsys.hls_to_rgb(hue / 256, 0.38 + light / 750, 0.4 + saturation / 600)
    return round(red * 255), round(green * 255), round(blue * 255)
