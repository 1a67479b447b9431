"""What a seat remembers of the Memorión grid."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log2
from zlib import crc32

from castillo_bot.engine.cards import Obj
from castillo_bot.engine.events import Event, Flipped, Hunted, Refilled, Relaid

from .levels import Level


@dataclass(frozen=True, slots=True)
class Retention:
    """A sighting is kept for `sure` turns, and then with a chance that halves every `half_life` turns."""

    sure: int
    half_life: float


RETENTION = {
    Level.FACIL: Retention(sure=0, half_life=2.5),
    Level.NORMAL: Retention(sure=3, half_life=12),
    Level.DIFICIL: Retention(sure=20, half_life=60),
}


def recall(events: Sequence[Event], seat: int, level: Level, *, hunting: bool) -> dict[int, Obj]:
    """The cards that the seat can still place, by cell."""
    retention = RETENTION[level]
    sightings, turn = _sightings(events)
    # Between hunts the coming turn counts already, so a hunt is not chosen for a card forgotten a moment later.
    if not hunting:
        turn += 1
    return {
        cell: card
        for cell, (card, seen) in sorted(sightings.items())
        if turn - seen <= retention.sure - retention.half_life * log2(_luck(seat, cell, card, seen))
    }


def shown_cards(events: Sequence[Event]) -> dict[int, Obj]:
    """Every card that has been turned up and is still in its cell."""
    sightings, _ = _sightings(events)
    return {cell: card for cell, (card, _) in sorted(sightings.items())}


def _sightings(events: Sequence[Event]) -> tuple[dict[int, tuple[Obj, int]], int]:
    """Each such card with the turn in which it was last shown, and the number of turns."""
    turn = 0
    sightings: dict[int, tuple[Obj, int]] = {}
    for event in events:
        match event:
            case Flipped(_, cell, card):
                sightings[cell] = card, turn
            case Hunted():
                turn += 1
            case Refilled(cells):
                for cell in cells:
                    sightings.pop(cell, None)
            case Relaid():
                sightings.clear()
    return sightings, turn


def _luck(seat: int, cell: int, card: Obj, turn: int) -> float:
    """In (0, 1], and fixed for a sighting: what is forgotten stays forgotten, across a restart too."""
    return (crc32(f"{seat} {cell} {card} {turn}".encode()) + 1) / 2**32
