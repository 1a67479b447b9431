"""How well a computer plays, and what it means to do in a race."""

from dataclasses import dataclass
from enum import StrEnum


class Level(StrEnum):
    FACIL = "facil"
    NORMAL = "normal"
    DIFICIL = "dificil"


NAMES = {
    Level.FACIL: ("Bartolo", "Lulú", "Pipo", "Tina"),
    Level.NORMAL: ("Igor", "Morgana", "Boris", "Elvira"),
    Level.DIFICIL: ("Merlín", "Circe", "Vlad", "Hécate"),
}


@dataclass(frozen=True, slots=True)
class PlannedClaim:
    """The monster that a seat will claim, and when."""

    monster: str
    at: float
