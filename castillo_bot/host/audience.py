"""Whose screens a table's clock waits for."""

from collections.abc import Container
from typing import NamedTuple

from .session import Session
from .table import Status


class Seen(NamedTuple):
    """Delivery's word on one version of a table."""

    # Whether onlookers have it.
    public: bool = False
    # The seats that have it where they watch the table, and on every screen that is theirs alone.
    table: Container[int] = ()
    own: Container[int] = ()
    # Whether nothing is left to draw.
    everything: bool = False


def has_seen(session: Session, seen: Seen) -> bool:
    """Everyone who is playing must have the table. Whoever is on turn, or plays in words, needs their own screens."""
    table = session.table
    playing = [number for number, seat in enumerate(table.seats) if not seat.automatic]
    if table.status is not Status.PLAYING or not playing:
        return seen.public
    for number in playing:
        needs_own = number == session.game.turn or table.seats[number].words
        if number not in seen.table or (needs_own and number not in seen.own):
            return False
    return True
