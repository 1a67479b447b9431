"""What a tournament is made of. It is stored as JSON, so a new field needs a default."""

from dataclasses import dataclass
from enum import StrEnum

# For each seat of a match. None for someone who forfeited.
Scores = tuple[int | None, ...]


class Phase(StrEnum):
    SIGN_UP = "sign_up"
    # The last minutes before a start that was set for later, in which its people confirm.
    CHECK_IN = "check_in"
    ROUND = "round"
    BREAK = "break"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    # An evening of a league that its organiser has called off.
    SKIPPED = "skipped"


class Obstacle(StrEnum):
    """Why a table has yet to open."""

    CROWDED = "crowded"
    LIMITED = "limited"
    REFUSED = "refused"
    NO_ROOM = "no_room"


class Presence(StrEnum):
    IN = "in"
    LEFT = "left"
    ABSENT = "absent"
    REMOVED = "removed"


@dataclass(slots=True)
class Entrant:
    # A computer's name. A person's is kept apart, where it can be erased.
    computer: str = ""
    presence: Presence = Presence.IN
    # False from the reminder until they say that they are there.
    confirmed: bool = True


@dataclass(slots=True)
class Match:
    """One table of one round. Its game's id is chosen beforehand, so that it cannot be opened twice."""

    game: int
    seats: tuple[int, ...]
    channel: int = 0
    # Its thread was deleted, or taken by another game, before it could open.
    lost_place: bool = False
    # Its people have been pinged there.
    called: bool = False
    opened: bool = False
    scores: Scores | None = None
    # A moderator has taken its points back.
    void: bool = False

    @property
    def waiting(self) -> bool:
        return not self.opened and self.scores is None

    @property
    def playing(self) -> bool:
        return self.opened and self.scores is None

    def move_to(self, channel: int) -> None:
        """With 0, it needs another place."""
        self.lost_place = bool(self.channel)
        self.channel = channel
        self.called = False

    def note_called(self) -> None:
        self.called = True
