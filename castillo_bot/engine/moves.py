"""What a seat can do, and the reasons for which the rules may forbid it."""

from dataclasses import dataclass
from enum import Enum

from .cards import Character, Obj


@dataclass(frozen=True, slots=True)
class Move:
    """A subclass's name in lower case, and its fields, are the move's form in a record. Any module may declare one."""

    seat: int

    def __init_subclass__(cls) -> None:
        name = cls.__name__.lower()
        # `dataclass` makes each class twice to give it slots, and the second is the one to keep.
        if (module := MOVE_TYPES.get(name, cls).__module__) != cls.__module__:
            raise TypeError(f"{module} has a move named {name!r} already: import that one, or choose another name")
        MOVE_TYPES[name] = cls


MOVE_TYPES: dict[str, type[Move]] = {}


@dataclass(frozen=True, slots=True)
class Choose(Move):
    character: Character


@dataclass(frozen=True, slots=True)
class Draw(Move):
    pass


@dataclass(frozen=True, slots=True)
class Bury(Move):
    pass


@dataclass(frozen=True, slots=True)
class Hook(Move):
    pass


@dataclass(frozen=True, slots=True)
class Catch(Move):
    monster: str
    pay: tuple[Obj, ...]


@dataclass(frozen=True, slots=True)
class Steal(Move):
    monster: str
    pay: tuple[Obj, ...]


@dataclass(frozen=True, slots=True)
class Discard(Move):
    object: Obj


@dataclass(frozen=True, slots=True)
class Renew(Move):
    pass


@dataclass(frozen=True, slots=True)
class Pass(Move):
    pass


@dataclass(frozen=True, slots=True)
class Reveal(Move):
    pass


@dataclass(frozen=True, slots=True)
class Claim(Move):
    monster: str


@dataclass(frozen=True, slots=True)
class Hunt(Move):
    monster: str


@dataclass(frozen=True, slots=True)
class Swap(Move):
    monster: str


@dataclass(frozen=True, slots=True)
class Flip(Move):
    cell: int


class Why(Enum):
    GAME_OVER = "the game is over"
    NO_SUCH_SEAT = "there is no such seat"
    NO_SUCH_CARD = "there is no such card"
    NOT_ON_TURN = "it is not that seat's turn"
    NOT_NOW = "that move is not allowed at this point"
    CHARACTER_TAKEN = "that character card is taken"
    NOT_IN_HAND = "that card is not in the hand"
    NOT_ON_TABLE = "that monster is not on the table"
    NOT_A_RIVALS = "no rival holds that monster"
    BANNED = "the monster bans that special card"
    TOO_FEW_LEFT = "a llave cannot be used with 3 or fewer monsters left"
    BAD_PAYMENT = "those cards do not pay for the monster, or are not in the hand"
    NO_SUCH_CELL = "there is no such cell"
    ALREADY_UP = "that cell is already face up"


class IllegalMove(Exception):
    """`why` is a `Why`, or a member of a mode's own enum of such sentences."""

    def __init__(self, why: Enum) -> None:
        super().__init__(why.value)
        self.why = why
