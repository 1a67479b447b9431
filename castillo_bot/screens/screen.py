"""A message, described without Discord. Two that are equal need no edit."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from castillo_bot.pictures.specs import Picture

ROW_WIDTH, LONGEST_LABEL = 5, 80
PURPLE, GOLD, GREY = 0x925ADE, 0xF4C430, 0x8A8E9A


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
    thumbnail: bool = False


class File(NamedTuple):
    name: str
    data: bytes


class Screen(NamedTuple):
    """`text` is the plain message; a `title` or a `body` adds an embed."""

    text: str = ""
    title: str = ""
    body: str = ""
    colour: int = PURPLE
    rows: tuple[Row, ...] = ()
    art: Art | None = None
    files: tuple[File, ...] = ()
    # The one user whom a mention in `text` may notify.
    ping: int | None = None


def paragraphs(*blocks: str | Iterable[str]) -> str:
    """A block is a text or its lines. Empty ones are left out."""
    texts = (block if isinstance(block, str) else "\n".join(filter(None, block)) for block in blocks)
    return "\n\n".join(filter(None, texts))


def small(line: str) -> str:
    return line and f"-# {line}"


def in_rows(buttons: Sequence[Button], width: int = ROW_WIDTH) -> list[Row]:
    return [tuple(buttons[start : start + width]) for start in range(0, len(buttons), width)]
