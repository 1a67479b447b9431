"""The cards of the box and the options of a game."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

MIN_SEATS, MAX_SEATS = 2, 4


class Obj(StrEnum):
    AMULETO = "amuleto"
    LIBRO = "libro"
    LINTERNA = "linterna"
    CADENA = "cadena"
    POCION = "pocion"
    MOCHILA = "mochila"
    CANDADO = "candado"
    LLAVE = "llave"


BASIC = frozenset({Obj.AMULETO, Obj.LIBRO, Obj.LINTERNA, Obj.CADENA})
NEEDABLE = BASIC | {Obj.POCION}
_RANK = {kind: rank for rank, kind in enumerate(Obj)}


def in_order(objects: Iterable[Obj]) -> tuple[Obj, ...]:
    """Basic objects first, special ones last."""
    return tuple(sorted(objects, key=_RANK.__getitem__))


def lacking(needs: Iterable[Obj], have: Iterable[Obj]) -> tuple[Obj, ...]:
    """What is left of `needs` once each card of `have` has met at most one of them."""
    left = list(needs)
    for card in have:
        if card in left:
            left.remove(card)
    return tuple(left)


class Tool(StrEnum):
    LUPA = "lupa"
    MOCHILA_GRANDE = "mochila_grande"
    LINTERNA = "linterna"
    GANCHO = "gancho"


class Character(StrEnum):
    DATA = "data"
    YU = "yu"
    MARTY = "marty"
    CARRIE = "carrie"
    INDY = "indy"
    LARA = "lara"
    ELLIOT = "elliot"
    SARAH = "sarah"


# The two faces of one character card share its tool.
TOOL_OF = {
    Character.DATA: Tool.LUPA,
    Character.YU: Tool.LUPA,
    Character.MARTY: Tool.MOCHILA_GRANDE,
    Character.CARRIE: Tool.MOCHILA_GRANDE,
    Character.INDY: Tool.LINTERNA,
    Character.LARA: Tool.LINTERNA,
    Character.ELLIOT: Tool.GANCHO,
    Character.SARAH: Tool.GANCHO,
}


@dataclass(frozen=True, slots=True)
class Monster:
    id: str
    points: int
    colour: str
    needs: tuple[Obj, ...]
    no_candado: bool = False
    no_llave: bool = False
    name: str = ""
    emoji: str = ""

    def __hash__(self) -> int:
        return hash(self.id)


@dataclass(frozen=True, slots=True)
class Deck:
    objects: tuple[tuple[Obj, int], ...]
    monsters: tuple[Monster, ...]
    by_id: dict[str, Monster] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "by_id", {monster.id: monster for monster in self.monsters})

    def object_cards(self, *, keys: bool) -> list[Obj]:
        return [kind for kind, copies in self.objects if keys or kind is not Obj.LLAVE for _ in range(copies)]


class Scoring(StrEnum):
    POINTS = "points"
    COUNT = "count"


@dataclass(frozen=True, slots=True)
class Options:
    abilities: bool = True
    keys: bool = True
    scoring: Scoring = Scoring.POINTS
