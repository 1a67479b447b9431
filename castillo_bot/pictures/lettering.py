"""Any text, reduced to what the font and Twemoji can draw and fitted to a width."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from PIL import ImageFont

from castillo_bot.pictures.art import drawing_of, package_folder

# A flag, or one character with whatever modifies it or is joined to it.
_CLUSTER = re.compile(
    "[\U0001f1e6-\U0001f1ff]{2}|.(?:[\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d[^\\w\\s])*"
)
# Latin letters that neither are in the font nor decompose into ones that are.
_LOOKALIKES = str.maketrans("ĐđĦħŦŧƏə", "ÐdHhTtEe")
_MOST_CHARACTERS = 80
# A phone shows these sizes at half.
_SMALLEST, _WRAPPED = 18, 22


@dataclass(frozen=True, slots=True)
class Run:
    """Letters, or one emoji."""

    text: str
    is_emoji: bool = False

    def width(self, size: int) -> float:
        return size + 2 if self.is_emoji else font(size).getlength(self.text)


Line = tuple[Run, ...]
_SPACE, _ELLIPSIS = Run(" "), Run("…")


@lru_cache(maxsize=48)
def font(size: int) -> ImageFont.FreeTypeFont:
    path = package_folder("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"
    return ImageFont.FreeTypeFont(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def _in_font(char: str) -> bool:
    # This font draws nothing for a character that it lacks.
    return char == " " or font(20).getmask(char).getbbox() is not None


def _signs(text: str) -> list[Run]:
    """One run a character. Accents and fancy letters that the font lacks become plain ones."""
    signs: list[Run] = []
    lost = 0
    for cluster in _CLUSTER.findall(" ".join(unicodedata.normalize("NFC", text[:_MOST_CHARACTERS]).split())):
        if len(cluster) == 1 and _in_font(cluster):
            signs.append(Run(cluster))
        elif drawing_of(cluster):
            signs.append(Run(cluster, is_emoji=True))
        else:
            plain = [Run(char) for char in unicodedata.normalize("NFKD", cluster).translate(_LOOKALIKES)]
            kept = [sign for sign in plain if _in_font(sign.text)]
            signs += kept
            lost += not kept and cluster[0].isalpha()
    # The scraps of a word in another script would read as a different word.
    if lost > 2 * sum(sign.text.isalpha() for sign in signs):
        return [sign for sign in signs if sign.is_emoji]
    return signs


def _line(signs: list[Run]) -> Line:
    """Letters joined into runs, so that they are kerned, with no spaces at the ends."""
    runs: list[Run] = []
    for is_emoji, group in groupby(signs, lambda sign: sign.is_emoji):
        alike = list(group)
        runs += alike if is_emoji else [Run(re.sub(" +", " ", "".join(sign.text for sign in alike)))]
    if runs:
        runs[0] = Run(runs[0].text.lstrip(), runs[0].is_emoji)
        runs[-1] = Run(runs[-1].text.rstrip(), runs[-1].is_emoji)
    return tuple(run for run in runs if run.text)


def width_of(line: Line, size: int) -> float:
    return sum(run.width(size) for run in line)


@dataclass(frozen=True, slots=True)
class Label:
    """No lines if nothing of the text can be drawn."""

    lines: tuple[Line, ...]
    size: int

    @property
    def width(self) -> int:
        return round(max((width_of(line, self.size) for line in self.lines), default=0))

    @property
    def height(self) -> int:
        return self.size * len(self.lines)


def _cut(signs: list[Run], size: int, width: int) -> Line:
    line = _line(signs)
    while signs and width_of(line, size) > width:
        signs = signs[:-1]
        line = _line([*signs, _ELLIPSIS])
    return line


def _two_lines(signs: list[Run], size: int, width: int) -> Label:
    """At the space that evens the lines best, a little smaller if need be; failing that, the second is cut short."""
    at_spaces = [(_line(signs[:at]), _line(signs[at:])) for at, sign in enumerate(signs) if sign == _SPACE]
    for trial in range(size, _SMALLEST - 1, -2):
        labels = [label for pair in at_spaces if (label := Label(pair, trial)).width <= width]
        if labels:
            return min(labels, key=lambda label: label.width)
    for trial in range(size - 2, _SMALLEST - 1, -2):
        if width_of(_line(signs), trial) <= width:
            return Label((_line(signs),), trial)
    size -= 2
    end = 1
    while end < len(signs) and width_of(_line(signs[: end + 1]), size) <= width:
        end += 1
    # No line of a letter or two.
    end = max((at for at in range(3, end + 1) if signs[at] == _SPACE), default=min(end, len(signs) - 3))
    return Label((_line(signs[:end]), _cut(signs[end:], size, width)), size)


def fit(text: str, width: int, size: int, *, wrap: bool = False) -> Label:
    """Shrunk while it stays legible, then put on two lines if `wrap`, then cut short."""
    signs = _signs(text)
    if not (line := _line(signs)):
        return Label((), size)
    for trial in range(size, (_WRAPPED if wrap else _SMALLEST) - 1, -2):
        if width_of(line, trial) <= width:
            return Label((line,), trial)
    return _two_lines(signs, _WRAPPED, width) if wrap else Label((_cut(signs, _SMALLEST, width),), _SMALLEST)
