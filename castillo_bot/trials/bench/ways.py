"""Every way of playing: a mode, a number of people, and where they press."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from castillo_bot.engine.modes import MODES
from castillo_bot.screens.modes import SCREENS


class Way(NamedTuple):
    mode: str
    seats: int = 2
    from_channel: bool = True
    dms_open: bool = True
    # Besides the `seats` of people.
    computers: int = 0
    talkative: bool = False
    # Whether a press in its channel says which message is the last there.
    presses_tell: bool = True

    def __str__(self) -> str:
        where = "from DMs" if not self.from_channel else "from the channel" if self.dms_open else "DMs closed"
        talk = ", talkative" if self.talkative else ""
        return f"{self.mode}, {self.seats} seats, {where}{talk}{'' if self.presses_tell else ', by looks alone'}"


# Each of its moves is one press of the board, and waits for no referee.
ON_THE_BOARD = Way(next(mode for mode, game in MODES.items() if SCREENS[mode].played_on_board and not game.is_race))


def ways_to_play(modes: Iterable[str], seat_counts: Sequence[int]) -> list[Way]:
    ways = []
    for mode in modes:
        for seats in seat_counts:
            way = Way(mode, seats)
            with_hands = [way._replace(from_channel=False), way, way._replace(dms_open=False)]
            ways += with_hands if MODES[mode].has_hands else [way]
    return ways


def talkative_ways(ways: Iterable[Way]) -> list[Way]:
    """Each of those with DMs open, in a channel where people talk."""
    talkative = [way._replace(talkative=True) for way in ways if way.dms_open]
    return [*talkative, *(way._replace(presses_tell=False) for way in talkative if way.from_channel)]
