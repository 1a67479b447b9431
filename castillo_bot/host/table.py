"""Everything about a game that is not its cards. It is stored as JSON, so a new field needs a default.

Its times are readings of the table's own stopwatch, unless they say otherwise.
"""

from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from operator import attrgetter
from typing import Any, NamedTuple

from castillo_bot.engine.cards import Options
from castillo_bot.opponents.levels import NAMES, Level, PlannedClaim
from castillo_bot.opponents.renewal import Renewal
from castillo_bot.store.games import Quota

from .attendance import Attendance
from .result import Result
from .terms import NO_POOL, Terms


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    STOPPED = "stopped"
    # Its last person ended it as the winner.
    CONCEDED = "conceded"
    DESERTED = "deserted"
    EXPIRED = "expired"
    REPLACED = "replaced"
    UNREACHABLE = "unreachable"
    # A lobby that went on at another spot.
    MOVED = "moved"


_OPEN = frozenset({Status.LOBBY, Status.PLAYING, Status.PAUSED})


@dataclass(frozen=True, slots=True)
class Setup:
    mode: str
    options: Options = field(default_factory=Options)
    deck_name: str = ""


@dataclass(frozen=True, slots=True)
class Invitation:
    user: int
    rank: int | None = None
    # "" if it is not known.
    name: str = ""
    # They have been called already, to a lobby that has since moved.
    called: bool = False


class Cause(StrEnum):
    """What a person would be sorry to miss."""

    JOINED = "joined"
    STARTED = "started"
    TURN = "turn"
    REMINDER = "reminder"
    MISSED = "missed"
    ENDED = "ended"


@dataclass(frozen=True, slots=True)
class Notice:
    cause: Cause
    # The version of the table that gave rise to it.
    number: int


@dataclass(frozen=True, slots=True)
class Person:
    user: int
    name: str
    # That of the app which they play with.
    language: str


@dataclass(frozen=True, slots=True)
class Skill:
    mu: float
    sigma: float

    @property
    def points(self) -> int:
        """The estimate of skill, scaled so that a newcomer has 1,000."""
        return round(40 * self.mu)


@dataclass(frozen=True, slots=True)
class Seat:
    """A computer's has a `level`. A person's has a `user`, until they erase their data."""

    user: int | None = None
    name: str = ""
    language: str = ""
    level: Level | None = None
    rode_last: bool = False
    nudged: bool = False
    away: bool = False
    # 1 for the first to leave, 2 for the next.
    left: int = 0
    pressed_at: float = 0
    plan: PlannedClaim | None = None
    locked_until_ms: int = 0
    closest_race_ms: int | None = None
    skill_before: Skill | None = None
    skill_after: Skill | None = None
    # That skill rests on too few games or rivals.
    provisional: bool = False
    # Words instead of pictures and emoji, in their private view.
    words: bool = False
    # Whether their hand is sent to them, or only shown when they ask at the table.
    hand_sent: bool = True
    # The latest thing that they were to be told.
    notice: Notice | None = None
    # How often they have let their time run out since their last move.
    timeouts: int = 0
    attendance: Attendance = field(default_factory=Attendance)
    # What they have used of their share of the time, and whether that is all of it.
    seconds_spent: float = 0
    out_of_time: bool = False
    # While the table is gathering.
    arrived: bool = False
    # If they have erased their data while the game is open, the keyed hash that their limits go by.
    alias: str = ""
    # In a rematch: their place in its order of play.
    rank: int | None = None
    # Otherwise the language follows their app.
    chose_language: bool = False
    tips_seen: tuple[str, ...] = ()
    renewal: Renewal = Renewal.UNLESS_NEEDED
    # In a lobby: they have gone to take a lesson.
    learning: bool = False

    @property
    def present(self) -> bool:
        return self.user is not None and not self.left

    @property
    def erased(self) -> bool:
        return self.user is None and self.level is None

    @property
    def automatic(self) -> bool:
        return self.away or self.out_of_time or not self.present


@dataclass(frozen=True, slots=True)
class Lapse:
    """A claim would have been right until `winner` took the monster, or its objects."""

    at_ms: int
    winner: int
    table_time: float = 0
    # If it was taken, the monster that came in its place.
    successor: str = ""


@dataclass(frozen=True, slots=True)
class PhotoFinish:
    winner: int
    runner_up: int
    margin_ms: int


@dataclass(frozen=True, slots=True)
class Race:
    right_since_ms: dict[str, int] = field(default_factory=dict)
    lapsed: dict[str, Lapse] = field(default_factory=dict)
    last_claim_ms: int = 0
    photo: PhotoFinish | None = None
    # When each monster came onto the table.
    appeared: dict[str, float] = field(default_factory=dict)


@dataclass(slots=True)
class Table:
    """Its members are all frozen, so a shallow copy is a safe draft."""

    id: int
    # No two open tables have the same one.
    spot: int
    language: str
    setup: Setup
    opener: int | None
    seats: tuple[Seat, ...]
    # When the present wait began: for a player to join, to move or to come back.
    since: float
    status: Status = Status.LOBBY
    started: bool = False
    rematch_of: int | None = None
    # The cards on show stay until this time; a move chosen sooner waits in `queued`, in a record's form.
    hold_until: float = 0
    queued: dict[str, Any] | None = None
    # The game has stopped for a secret choice that the seat does not have, of which its log says nothing.
    bluffing: bool = False
    race: Race | None = None
    # A person who is alone has asked the computers to play faster.
    hurried: bool = False
    # How many times the turn has come to a seat.
    turns: int = 0
    # Their seats are kept until then.
    invited: tuple[Invitation, ...] = ()
    invited_until: float = 0
    # People who asked to be told of a lobby, and whom this one calls. No seat is kept for them.
    called: tuple[int, ...] = ()
    # For countdowns: the Unix time at which the seat on turn times out, or the lobby or the pause closes.
    deadline: int | None = None
    # Unix time.
    ended_at: float | None = None
    terms: Terms = field(default_factory=Terms)
    # The keyed hashes of those who have been removed from its lobby.
    removed: tuple[str, ...] = ()
    # A race that has been dealt, and waits for its people.
    gathering: bool = False
    # The seat on turn has run out of time, so the next move is the computer's even if they come back.
    overdue: bool = False
    # When it first paused, if it has since the last move.
    paused_at: float | None = None
    # A moderator has decided how it ends.
    moderated: bool = False
    # Every game that was dealt has one once it is over.
    result: Result | None = None
    # When the position came to be on show: at the deal, the last move or the end of a pause.
    moved_at: float | None = None
    # With a script: a line that it has followed so far, and how many of its steps have been made.
    script_line: int = 0
    script_step: int = 0

    @property
    def waits_in_store(self) -> bool:
        """It may stand still for a day, so between its moves it has no timer and takes no memory."""
        return self.terms.quota is not Quota.LIVE

    @property
    def open(self) -> bool:
        return self.status in _OPEN

    @property
    def users(self) -> set[int]:
        return {seat.user for seat in self.seats if seat.user is not None}

    @property
    def people(self) -> list[int]:
        """The seats that are not a computer's."""
        return [number for number, seat in enumerate(self.seats) if seat.level is None]

    @property
    def outcome(self) -> Result:
        """The result of a game that is known to be over."""
        if self.result is None:
            raise ValueError("the game has no result")
        return self.result

    @property
    def named(self) -> set[int]:
        """Everyone whose id it holds."""
        return self.users | {each.user for each in self.invited} | set(self.called)

    @property
    def has_one_person(self) -> bool:
        """Not counting any who have left."""
        return sum(seat.present for seat in self.seats) == 1

    @property
    def rated(self) -> bool:
        return self.terms.rated and len(self.people) >= 2

    @property
    def has_hints(self) -> bool:
        return self.terms.hints and not self.rated

    def share_left(self, number: int) -> float | None:
        """What a seat had of its time at the last move. None if it has no share."""
        share = self.terms.waits.share
        if share is None or self.race or not self.seats[number].present:
            return None
        return max(0, share - self.seats[number].seconds_spent)

    def name_of(self, number: int) -> str:
        """Unescaped. A computer that was given no name goes by its level."""
        seat = self.seats[number]
        if seat.name or seat.level is None:
            return seat.name
        return NAMES[seat.level][sum(each.level is seat.level for each in self.seats[:number])]

    def awaits(self, number: int, turn: int | None) -> bool:
        """Whether the game is waiting for this seat's person to move."""
        return self.status is Status.PLAYING and turn == number and not self.seats[number].automatic

    def seat_of(self, user: int) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.user == user:
                return number
        return None

    def copy(self) -> "Table":
        return Table(*_FIELDS_OF(self))

    def edit_seat(self, number: int, **changes: Any) -> None:
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        self.seats = tuple(seats)


_FIELDS_OF = attrgetter(*(each.name for each in fields(Table)))


class Site(NamedTuple):
    """Where a table is to be, as far as its terms depend on that."""

    spot: int
    pool: int = NO_POOL
    # No second person can see it.
    solo: bool = False
    # Its players can be reached there days after anyone's last press.
    lasting: bool = True
    # For `Session.place`.
    place: str = ""
