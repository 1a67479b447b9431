"""Users' text stays text."""

import re
import unicodedata
from functools import lru_cache

_MARKUP = re.compile(r"[\\`*_~|<>\[\]()#@:./+-]")
# Emoji sequences and some scripts need these invisible characters; the others only steer the layout.
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_MOST_MARKS_ON_A_LETTER = 3


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """For where markup means nothing, such as a button's label: one line, with no direction controls."""
    kept, marks = [], 0
    for letter in " ".join(text.split()):
        category = unicodedata.category(letter)
        marks = marks + 1 if category in ("Mn", "Me") else 0
        if marks <= _MOST_MARKS_ON_A_LETTER and (category not in ("Cc", "Cf", "Cs") or _JOINERS.match(letter)):
            kept.append(letter)
    return "".join(kept).strip() or "?"


@lru_cache(maxsize=4096)
def escaped(text: str) -> str:
    """For a message's text: it shows as typed, links nowhere, and cannot turn the rest of its line around."""
    text = _MARKUP.sub(r"\\\g<0>", plain(text))
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def width(text: str) -> int:
    """In UTF-16 units, the strictest way in which Discord might count."""
    return len(text.encode("utf-16-le")) // 2


def clipped(text: str, most: int) -> str:
    if width(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", errors="ignore") + "…"


def short(name: str, most: int = 12) -> str:
    """For where several names share a phone's line."""
    return name if len(name) <= most else name[: most - 1].rstrip() + "…"


def bold(text: str) -> str:
    return f"**{escaped(text)}**"


def unformatted(text: str) -> str:
    """A message's text for a terminal: without its bold, and with users' text as they typed it."""
    return re.sub(r"\\(.)|\*\*|[\u2068\u2069]", lambda found: found[1] or "", text)
