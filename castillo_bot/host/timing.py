"""Every wait of a table, in seconds of its own time."""

from dataclasses import dataclass
from datetime import UTC, tzinfo

from castillo_bot.engine.game import Game

from .table import Seat, Table

LOBBY_SECONDS = 15 * 60
PAUSE_SECONDS = _DAY = 24 * 60 * 60
_UNHURRIED_SECONDS, _INVITATION_SECONDS = 10 * 60, 5 * 60
# A claim that was right on a board on show this long ago is late, not wrong.
GRACE_SECONDS = 1.5
CLOSE_RACE_MS = 1000
COMPUTER_REVEAL_SECONDS = 1.2
# Listening to a screen takes longer than seeing it.
_IN_WORDS = 3
_HURRIED = 0.4


@dataclass(frozen=True, slots=True)
class Timing:
    pace: float = 1
    turn: float = 90
    reveal: float = 4
    race_window_ms: int = 120
    # Where days and months begin.
    zone: tzinfo = UTC

    def turn_of(self, table: Table, seat: Seat) -> float:
        if table.setup.by_days:
            return _DAY
        return (_UNHURRIED_SECONDS if table.setup.slow else self.turn) * _patience(seat)

    def nudge_of(self, table: Table, seat: Seat) -> float:
        """A slow turn was announced when it began, so its reminder comes late."""
        return self.turn_of(table, seat) * (3 / 4 if table.setup.slow else 1 / 3)

    def race_idle_of(self, seat: Seat) -> float:
        """A race runs on by itself, so it pauses sooner than a game that waits for its player."""
        return min(self.turn, max(25, 3 * self.reveal)) * _patience(seat)

    def reveal_of(self, seat: Seat, *, hurried: bool) -> float:
        return self._paced(COMPUTER_REVEAL_SECONDS, hurried) if seat.automatic else self.reveal * _patience(seat)

    def show(self, *, hurried: bool) -> float:
        """The time to look at cards that the next move will hide."""
        return self._paced(2.5, hurried)

    def computer_pause(self, game: Game, *, hurried: bool) -> float:
        """Short within a turn, since what its earlier moves turned up stays on show."""
        mid_turn = game.moves and game.moves[-1].seat == game.turn
        return self._paced(0.35 if mid_turn else 1.6, hurried)

    @property
    def unclaimable(self) -> float:
        """How long a monster is on show before a claim for it counts."""
        return 0.7 * self.pace

    @property
    def second_tap_ms(self) -> float:
        return 600 * self.pace

    @property
    def lock_ms(self) -> int:
        return round(3000 * self.pace)

    def _paced(self, seconds: float, hurried: bool) -> float:
        return seconds * self.pace * (_HURRIED if hurried else 1)


def idle_seconds(table: Table) -> float:
    """How long a lobby, a paused game, or one that cannot be drawn stays open."""
    if table.setup.by_days:
        return (7 if table.started else 2) * _DAY
    return PAUSE_SECONDS if table.started else LOBBY_SECONDS


def invitation_seconds(table: Table) -> float:
    return _DAY if table.setup.by_days else _INVITATION_SECONDS


def _patience(seat: Seat) -> int:
    return _IN_WORDS if seat.words and not seat.automatic else 1
