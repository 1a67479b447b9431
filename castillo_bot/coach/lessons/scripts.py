"""Each lesson's deal and moves. The learner has seat 0. A cue has its text in the catalogue, as `cue-<name>`."""

from collections import Counter
from typing import NamedTuple

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import TOOL_OF, Character, Deck, Obj, Options, Tool
from castillo_bot.engine.moves import (
    Bury,
    Catch,
    Choose,
    Claim,
    Discard,
    Draw,
    Flip,
    Hook,
    Hunt,
    Move,
    Reveal,
    Steal,
    Swap,
)
from castillo_bot.engine.records import move_to_json
from castillo_bot.host.table import Setup
from castillo_bot.host.terms import Script, Step

YOU, RIVAL = 0, 1
AMULETO, LIBRO, LINTERNA, CADENA, POCION, MOCHILA, CANDADO, LLAVE = Obj
# A move of the learner's has a cue, and the rival's has none.
Line = list[tuple[Move, str] | Move]


class Lesson(NamedTuple):
    setup: Setup
    # Both from the top.
    monsters: str
    objects: str
    lines: list[Line]

    @property
    def deck(self) -> Deck:
        copies = Counter(self.objects.split())
        monsters = tuple(shipped_deck().by_id[name] for name in self.monsters.split())
        return Deck(tuple((kind, copies[kind]) for kind in Obj), monsters)

    @property
    def script(self) -> Script:
        deal = tuple(self.monsters.split()), tuple(self.objects.split())
        return Script(deal, tuple(tuple(map(_step, line)) for line in self.lines))


def _step(entry: tuple[Move, str] | Move) -> Step:
    move, cue = entry if isinstance(entry, tuple) else (entry, "")
    return Step(move_to_json(move), cue)


_OBSERVADOR = Lesson(
    Setup("observador", Options(abilities=False, keys=False)),
    "arana bruja esqueleto zombi",
    "amuleto linterna pocion pocion  libro linterna linterna linterna  amuleto cadena libro cadena cadena "
    "linterna linterna linterna amuleto pocion linterna pocion linterna libro cadena amuleto",
    [
        [
            (Catch(YOU, "arana", (LINTERNA, AMULETO)), "catch"),
            Discard(RIVAL, LINTERNA),
            (Discard(YOU, POCION), "discard"),
            Catch(RIVAL, "bruja", (CADENA, LINTERNA, LIBRO)),
            (Catch(YOU, "zombi", (POCION, LINTERNA, AMULETO)), "pair"),
            Discard(RIVAL, LINTERNA),
            (Discard(YOU, POCION), "plan"),
            Discard(RIVAL, LINTERNA),
            (Catch(YOU, "esqueleto", (CADENA, LIBRO, AMULETO)), "last"),
        ]
    ],
)

_VELOZ = Lesson(
    Setup("veloz"),
    "arana fantasma zombi",
    "amuleto linterna libro libro cadena linterna amuleto cadena mochila candado libro libro",
    [
        [
            (Reveal(YOU), "reveal"),
            Reveal(RIVAL),
            (Claim(YOU, "arana"), "claim"),
            (Reveal(YOU), "spent"),
            Reveal(RIVAL),
            (Claim(YOU, "fantasma"), "slip"),
            (Reveal(YOU), "penalty"),
            Reveal(RIVAL),
            Claim(RIVAL, "fantasma"),
            (Reveal(YOU), "outrun"),
            Reveal(RIVAL),
            (Reveal(YOU), "watch"),
            (Claim(YOU, "arana"), "out-of-turn"),
            Reveal(RIVAL),
            (Claim(YOU, "zombi"), "race-candado"),
        ]
    ],
)

_MEMORION = Lesson(
    Setup("memorion"),
    "momia vampiro calabaza  fantasma diablillo bruja  arana zombi",
    "amuleto cadena linterna libro candado  cadena amuleto linterna libro pocion  "
    "llave amuleto mochila linterna cadena  amuleto libro linterna cadena",
    [
        [
            (Hunt(YOU, "momia"), "hunt"),
            (Flip(YOU, 0), "flip"),
            (Flip(YOU, 1), "hit"),
            *(Hunt(RIVAL, "fantasma"), Flip(RIVAL, 8), Flip(RIVAL, 9)),
            (Hunt(YOU, "vampiro"), "miss"),
            (Flip(YOU, 4), "guess"),
            (Flip(YOU, 5), "pardon"),
            (Flip(YOU, 10), "pardoned"),
            (Swap(YOU, "vampiro"), "swap"),
            *(Hunt(RIVAL, "diablillo"), Flip(RIVAL, 8), Flip(RIVAL, 9), Flip(RIVAL, 14)),
            (Hunt(YOU, "momia"), "again"),
            (Flip(YOU, 0), "remember"),
            (Flip(YOU, 8), "overheard"),
            (Flip(YOU, 12), "wild"),
        ]
    ],
)

_LOCK = Catch(YOU, "kraken", (CANDADO,))
_RIVALS_CATCH = Catch(RIVAL, "arana", (AMULETO, LINTERNA))
_THEFT = Steal(YOU, "arana", (LLAVE, LINTERNA, AMULETO))
_RIVALS_DISCARD = Discard(RIVAL, LIBRO)
_WILD_CATCH = Catch(YOU, "diablillo", (MOCHILA, POCION, LIBRO))
# What follows the choice of each tool.
_WITH_TOOL: dict[Tool, Line] = {
    Tool.LUPA: [
        Choose(RIVAL, Character.MARTY),
        (Draw(YOU), "lupa-keep"),
        (_LOCK, "candado"),
        _RIVALS_CATCH,
        (Bury(YOU), "lupa-bury"),
        (_THEFT, "llave"),
        _RIVALS_DISCARD,
        (Draw(YOU), "lupa-again"),
        (_WILD_CATCH, "mochila"),
    ],
    Tool.GANCHO: [
        Choose(RIVAL, Character.MARTY),
        (_LOCK, "candado"),
        _RIVALS_CATCH,
        (Hook(YOU), "gancho"),
        (_THEFT, "llave"),
        _RIVALS_DISCARD,
        (Hook(YOU), "gancho-again"),
        (_WILD_CATCH, "mochila"),
    ],
    Tool.LINTERNA: [
        Choose(RIVAL, Character.MARTY),
        (_LOCK, "candado"),
        _RIVALS_CATCH,
        (Steal(YOU, "arana", (LLAVE, AMULETO)), "linterna"),
        _RIVALS_DISCARD,
        (_WILD_CATCH, "linterna-traded"),
    ],
    Tool.MOCHILA_GRANDE: [
        Choose(RIVAL, Character.DATA),
        (_LOCK, "mochila-grande"),
        *(Draw(RIVAL), _RIVALS_CATCH),
        (_THEFT, "llave"),
        *(Draw(RIVAL), _RIVALS_DISCARD),
        (_WILD_CATCH, "mochila"),
    ],
}

_CHARACTERS = Lesson(
    Setup("observador"),
    "dragon kraken arana diablillo medusa ogro zombi",
    "candado llave mochila amuleto  amuleto linterna libro cadena  linterna pocion cadena cadena pocion linterna "
    "linterna linterna libro libro amuleto cadena amuleto libro cadena amuleto",
    [[(Choose(YOU, face), "choose"), *_WITH_TOOL[tool]] for face, tool in TOOL_OF.items()],
)

LESSONS = {"observador": _OBSERVADOR, "veloz": _VELOZ, "memorion": _MEMORION, "personajes": _CHARACTERS}
