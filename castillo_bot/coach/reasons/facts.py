"""The facts that can speak for a move or against it."""

from enum import StrEnum, auto
from typing import NamedTuple

from castillo_bot.engine.cards import Monster, Obj, Scoring
from castillo_bot.engine.game import View
from castillo_bot.opponents.worth import worth


class Why(StrEnum):
    """Each has its text in the catalogue, as `why-<value>`."""

    # A monster.
    WINS = auto()
    LOSES = auto()
    POINTS = auto()
    PAIRS = auto()
    ROBS = auto()
    DENIES = auto()
    SAFE = auto()
    EXPOSED = auto()
    ENDS_THEFTS = auto()
    LEAVES = auto()
    # What a hand is left with.
    READY = auto()
    ONE_SHORT = auto()
    SHORT = auto()
    SAVES = auto()
    SPENDS = auto()
    WAITS = auto()
    WITHHOLDS = auto()
    # One card.
    UNWANTED = auto()
    SPARE = auto()
    DEAD = auto()
    NEEDED = auto()
    THROWS = auto()
    GIFT = auto()
    COMPLETES = auto()
    FORGOES = auto()
    SPECIAL = auto()
    NO_NEARER = auto()
    TAKES_USELESS = auto()
    OUTS = auto()
    BETTER_OUTS = auto()
    # A character.
    LUPA = auto()
    MOCHILA_GRANDE = auto()
    LINTERNA = auto()
    GANCHO = auto()
    # Memorión.
    ALL_SHOWN = auto()
    SOME_SHOWN = auto()
    FAR_OFF = auto()
    HOPELESS = auto()
    TO_SWAP = auto()
    GIVES_UP = auto()
    SHEDS = auto()
    SHOWN_USEFUL = auto()
    SHOWN_CANDADO = auto()
    SHOWN_LLAVE = auto()
    SHOWN_MISS = auto()
    UNSHOWN = auto()
    NEEDLESS_GUESS = auto()
    UNPARDONED = auto()
    TOO_EARLY = auto()
    # Veloz.
    PAID = auto()
    UNPAID = auto()
    PENALTY = auto()
    NEAREST = auto()
    # When no fact tells the options apart.
    ODDS = auto()


AGAINST = frozenset(
    {
        *(Why.LOSES, Why.EXPOSED, Why.LEAVES, Why.SPENDS, Why.NEEDED, Why.THROWS, Why.GIFT, Why.FORGOES),
        *(Why.TAKES_USELESS, Why.FAR_OFF, Why.HOPELESS, Why.SHOWN_MISS, Why.NEEDLESS_GUESS, Why.UNPARDONED),
        *(Why.TOO_EARLY, Why.UNPAID, Why.PENALTY),
    }
)


class Fact(NamedTuple):
    why: Why
    monster: Monster | None = None
    objects: tuple[Obj, ...] = ()
    number: int = 0
    total: int = 0
    rival: int = 0


def gain(view: View, seat: int, monster: Monster) -> Fact:
    """What the monster would add to the seat's score."""
    points = worth(monster, view.caught[seat], view.options.scoring)
    is_paired = view.options.scoring is Scoring.POINTS and points > monster.points
    return Fact(Why.PAIRS if is_paired else Why.POINTS, monster, number=points)


def denial(view: View, seat: int, monster: Monster) -> list[Fact]:
    """The rival, if any, to whom it would have brought a colour bonus."""
    rivals = [rival for rival in range(len(view.caught)) if rival != seat]
    pairing = [rival for rival in rivals if gain(view, rival, monster).why is Why.PAIRS]
    return [Fact(Why.DENIES, monster, rival=rival) for rival in pairing[:1]]
