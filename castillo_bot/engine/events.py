"""What everyone at the table sees happen. No event holds a private card."""

from dataclasses import dataclass

from .cards import Character, Monster, Obj


@dataclass(frozen=True, slots=True)
class Chose:
    seat: int
    character: Character


@dataclass(frozen=True, slots=True)
class Buried:
    seat: int


@dataclass(frozen=True, slots=True)
class Hooked:
    seat: int
    object: Obj


@dataclass(frozen=True, slots=True)
class Caught:
    """`pay` is every card that the catch used up."""

    seat: int
    monster: Monster
    pay: tuple[Obj, ...]


@dataclass(frozen=True, slots=True)
class Stole:
    seat: int
    victim: int
    monster: Monster
    pay: tuple[Obj, ...]


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: int
    object: Obj


@dataclass(frozen=True, slots=True)
class Renewed:
    seat: int


@dataclass(frozen=True, slots=True)
class Reshuffled:
    """The discarded or removed cards became the new object pile."""


@dataclass(frozen=True, slots=True)
class Revealed:
    seat: int
    object: Obj


@dataclass(frozen=True, slots=True)
class WrongClaim:
    seat: int
    monster: Monster
    missing: tuple[Obj, ...]
    lost: Monster | None
    # A candado was face up, and the monster admits none.
    banned: bool = False


@dataclass(frozen=True, slots=True)
class Redealt:
    pass


@dataclass(frozen=True, slots=True)
class Hunted:
    seat: int
    monster: Monster


@dataclass(frozen=True, slots=True)
class Flipped:
    seat: int
    cell: int
    object: Obj


@dataclass(frozen=True, slots=True)
class Swapped:
    seat: int


@dataclass(frozen=True, slots=True)
class Refilled:
    cells: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Relaid:
    """The whole grid was shuffled and laid out anew."""


@dataclass(frozen=True, slots=True)
class ModeEvent:
    """The base of the events that a mode declares in its own file."""


Event = (
    Chose
    | Buried
    | Hooked
    | Caught
    | Stole
    | Discarded
    | Renewed
    | Reshuffled
    | Revealed
    | WrongClaim
    | Redealt
    | Hunted
    | Flipped
    | Swapped
    | Refilled
    | Relaid
    | ModeEvent
)
