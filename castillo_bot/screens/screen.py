"""A message, described without Discord. Two that are equal need no edit."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from castillo_bot.pictures.specs import Picture

from .escaping import clipped, width

ROW_WIDTH = 5
MAX_ROWS = 5
LONGEST_LABEL = 80
LONGEST_TEXT = 2000
LONGEST_ALT = 1024


class Style(IntEnum):
    MAIN = 1
    PLAIN = 2
    GOOD = 3
    BAD = 4


class Button(NamedTuple):
    id: str
    label: str = ""
    emoji: str = ""
    style: Style = Style.PLAIN
    enabled: bool = True


class Link(NamedTuple):
    url: str
    label: str
    emoji: str = ""


class Choice(NamedTuple):
    value: str
    label: str
    emoji: str = ""
    description: str = ""
    chosen: bool = False


class Menu(NamedTuple):
    id: str
    placeholder: str
    choices: tuple[Choice, ...]


Row = tuple[Button | Link, ...] | tuple[Menu]


class Art(NamedTuple):
    """`name` and `alt` must tell nothing secret."""

    picture: Picture
    name: str
    alt: str


class File(NamedTuple):
    name: str
    data: bytes


class Screen(NamedTuple):
    """With no embed, which a moderator or a reader can hide."""

    text: str = ""
    rows: tuple[Row, ...] = ()
    art: Art | None = None
    files: tuple[File, ...] = ()
    # The only users and role whom a mention in `text` may notify.
    pings: tuple[int, ...] = ()
    ping_role: int | None = None


def paragraphs(*blocks: str | Iterable[str]) -> str:
    """A block is a text or its lines. Empty ones are left out."""
    texts = (block if isinstance(block, str) else "\n".join(filter(None, block)) for block in blocks)
    return "\n\n".join(filter(None, texts))


def fitted(text: str) -> str:
    """If very long names overfill a message, its longest lines lose their last words: small print first."""
    kept = text.split("\n")
    while width(text) > LONGEST_TEXT:
        sizes = [(line.startswith("-# ") and width(line) > LONGEST_LABEL, width(line)) for line in kept]
        longest = sizes.index(max(sizes))
        kept[longest] = (kept[longest].rpartition(" ")[0] or kept[longest][:-2]) + "…"
        text = "\n".join(kept)
    return text


def titled(title: str, *blocks: str | Iterable[str]) -> str:
    return fitted(f"### {title}\n{paragraphs(*blocks)}")


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def label(text: str) -> str:
    return clipped(text, LONGEST_LABEL)


def discord_url(guild: int | str, channel: int, message: int | None = None) -> str:
    return f"https://discord.com/channels/{guild}/{channel}" + (f"/{message}" if message else "")


def countdown(unix_time: int) -> str:
    return f"<t:{unix_time}:R>"


def small(line: str) -> str:
    return line and f"-# {line}"


def in_rows(buttons: Sequence[Button | Link], across: int = ROW_WIDTH) -> list[Row]:
    return [tuple(buttons[start : start + across]) for start in range(0, len(buttons), across)]
