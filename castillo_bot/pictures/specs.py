"""What a picture shows, as plain hashable data. Every word arrives already translated."""

from dataclasses import dataclass
from enum import IntEnum

from castillo_bot.engine.cards import Character, Monster, Obj, Tool
from castillo_bot.pictures.colours import colour_mark as colour_mark

OBJECT_EMOJI = {
    Obj.AMULETO: "🧿",
    Obj.LIBRO: "📖",
    Obj.LINTERNA: "🔦",
    Obj.CADENA: "🔗",
    Obj.POCION: "🧪",
    Obj.MOCHILA: "🎒",
    Obj.CANDADO: "🔒",
    Obj.LLAVE: "🗝️",
}
CHARACTER_EMOJI = {
    Character.DATA: "🤓",
    Character.YU: "👧🏻",
    Character.MARTY: "👦🏽",
    Character.CARRIE: "👩‍🦰",
    Character.INDY: "🤠",
    Character.LARA: "👩🏽",
    Character.ELLIOT: "👦🏼",
    Character.SARAH: "👧🏿",
}
TOOL_EMOJI = {Tool.LUPA: "🔍", Tool.MOCHILA_GRANDE: "🎒", Tool.LINTERNA: "🔦", Tool.GANCHO: "🪝"}
FALLBACK_EMOJI = "👾"


@dataclass(frozen=True, slots=True)
class MonsterCard:
    monster: Monster
    name: str
    # None where neither points nor colours score.
    colour_name: str | None


@dataclass(frozen=True, slots=True)
class ObjectCard:
    kind: Obj
    name: str
    caption: str = ""


@dataclass(frozen=True, slots=True)
class CharacterCard:
    character: Character
    name: str
    tool_name: str


Card = MonsterCard | ObjectCard | CharacterCard


class Height(IntEnum):
    """Of a row of cards, in pixels. A phone shows half."""

    STRIP = 124
    LOW = 160
    USUAL = 212
    TALL = 288


@dataclass(frozen=True, slots=True)
class Spread:
    """Cards side by side, where None is an emptied slot, over a row of small ones that a player holds."""

    cards: tuple[Card | None, ...]
    height: Height = Height.USUAL
    held: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Tower:
    name: str
    rank: int
    total: int
    monsters: tuple[Monster, ...]


@dataclass(frozen=True, slots=True)
class Podium:
    """Best first; ranks start at 1 and ties share one."""

    towers: tuple[Tower, ...]


@dataclass(frozen=True, slots=True)
class Chart:
    """A chance of winning as a game goes on, from 0 to 1."""

    chances: tuple[float, ...]
    # Under each point, or "".
    captions: tuple[str, ...]
    # Beside the top, the middle and the bottom.
    scale: tuple[str, str, str]
    # The places of the points that are ringed.
    marked: tuple[int, ...]


Picture = Spread | Podium | Chart
