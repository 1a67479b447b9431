"""Every wait of a table, in seconds."""

from dataclasses import dataclass

LOBBY_SECONDS = 15 * 60
PAUSE_SECONDS = 24 * 60 * 60
# A claim that was right this long ago is late, not wrong.
GRACE_MS = 1500
CLOSE_RACE_MS = 1000


@dataclass(frozen=True, slots=True)
class Timing:
    pace: float = 1
    turn: float = 90
    reveal: float = 4
    race_window_ms: int = 120

    @property
    def nudge(self) -> float:
        return self.turn / 3

    @property
    def race_idle(self) -> float:
        """A race runs on by itself, so it pauses sooner than a game that waits for its player."""
        return min(self.turn, max(25, 3 * self.reveal))

    @property
    def show(self) -> float:
        """2.5 s on screen, and a little for the message to get there."""
        return 2.8 * self.pace

    @property
    def computer_move(self) -> float:
        return 1.6 * self.pace

    @property
    def computer_reveal(self) -> float:
        return 1.2 * self.pace

    @property
    def lock_ms(self) -> int:
        return round(3000 * self.pace)
