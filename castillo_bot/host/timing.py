"""Every wait of a table, in seconds of its own time."""

from dataclasses import dataclass

from castillo_bot.engine.game import Game

from .table import Seat, Table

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

    def turn_of(self, table: Table, seat: Seat) -> float:
        waits = table.terms.waits
        return (waits.turn or self.turn) * (_patience(seat) if waits.longer_in_words else 1)

    def pause_of(self, table: Table) -> float:
        waits = table.terms.waits
        return waits.pause or waits.turn or self.turn

    def nudge_of(self, table: Table, seat: Seat) -> float:
        """An unwatched turn was announced when it began, so its reminder comes late."""
        return self.turn_of(table, seat) * (1 / 3 if table.terms.waits.watched else 3 / 4)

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
    def countdown(self) -> float:
        """From the last person's arrival to the start of a race."""
        return 3 * self.pace

    @property
    def second_tap_ms(self) -> float:
        return 600 * self.pace

    @property
    def settling_ms(self) -> float:
        """How long after a race's board has moved a wrong claim is taken for a slip."""
        return 1000 * GRACE_SECONDS * self.pace

    @property
    def lock_ms(self) -> int:
        return round(3000 * self.pace)

    def _paced(self, seconds: float, hurried: bool) -> float:
        return seconds * self.pace * (_HURRIED if hurried else 1)


def standstill_seconds(table: Table) -> float:
    """How long a table at which nothing can happen stays open."""
    waits = table.terms.waits
    return waits.standstill if table.started else waits.lobby


def _patience(seat: Seat) -> int:
    return _IN_WORDS if seat.words and not seat.automatic else 1
