"""Everything about a game that is not its cards. It is stored as JSON, so a new field needs a default."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from operator import attrgetter
from typing import Any

from castillo_bot.engine.cards import Options
from castillo_bot.engine.scoring import Score
from castillo_bot.opponents.levels import Level, Plan

# The `guild` of a game played in a DM with the bot.
NO_GUILD = 0


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    STOPPED = "stopped"
    DESERTED = "deserted"
    EXPIRED = "expired"
    REPLACED = "replaced"
    UNREACHABLE = "unreachable"


_OPEN = frozenset({Status.LOBBY, Status.PLAYING, Status.PAUSED})


@dataclass(frozen=True, slots=True)
class Setup:
    mode: str
    options: Options = field(default_factory=Options)
    friendly: bool = False
    deck_name: str = ""


@dataclass(frozen=True, slots=True)
class Person:
    user: int
    name: str
    language: str


@dataclass(frozen=True, slots=True)
class Skill:
    mu: float
    sigma: float

    @property
    def points(self) -> int:
        """The cautious estimate, scaled so that a newcomer has 1,000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


class Dms(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    TOLD_CLOSED = "told_closed"


@dataclass(frozen=True, slots=True)
class Seat:
    """A computer's has a `level`. A person's has a `user`, until they erase their data."""

    user: int | None = None
    name: str = ""
    language: str = ""
    level: Level | None = None
    rode_last: bool = False
    dms: Dms = Dms.OPEN
    nudged: bool = False
    away: bool = False
    # 1 for the first to leave, 2 for the next.
    left: int = 0
    pressed_at: float = 0
    plan: Plan | None = None
    locked_until_ms: int = 0
    closest_race_ms: int | None = None
    skill_before: Skill | None = None
    skill_after: Skill | None = None

    @property
    def present(self) -> bool:
        return self.user is not None and not self.left

    @property
    def automatic(self) -> bool:
        return self.away or not self.present


class Place(StrEnum):
    BOARD = "board"
    DM = "dm"
    PANEL = "panel"
    NUDGE = "nudge"
    OLD_BOARD = "old_board"
    LITTER = "litter"


# A place and whose it is: a user, 0 for the board, or the message's own id for what is to be cleared away.
SpotKey = tuple[Place, int]
BOARD: SpotKey = (Place.BOARD, 0)


@dataclass(frozen=True, slots=True)
class Spot:
    """Where one of the game's messages is, and the newest token that can edit it. The host only keeps these."""

    place: Place
    owner: int
    channel: int
    message: int
    token: str = field(default="", repr=False)
    token_time: float = 0
    # A follow-up is edited by its id; any other message is its token's original.
    followup: bool = False
    private: bool = False

    @property
    def key(self) -> SpotKey:
        return self.place, self.owner


@dataclass(frozen=True, slots=True)
class Lapse:
    """A claim would have been right until `winner` took the monster, or its objects."""

    at_ms: int
    winner: int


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


@dataclass(slots=True)
class Table:
    """Its members are all frozen, so a shallow copy is a safe draft."""

    id: int
    guild: int
    channel: int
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
    race: Race | None = None
    spots: tuple[Spot, ...] = ()
    missing_permissions: tuple[str, ...] = ()
    ended_at: float | None = None
    # Over, and its last messages are drawn.
    settled: bool = False

    @property
    def open(self) -> bool:
        return self.status in _OPEN

    @property
    def users(self) -> set[int]:
        return {seat.user for seat in self.seats if seat.user is not None}

    @property
    def rated(self) -> bool:
        return not self.setup.friendly and sum(seat.level is None for seat in self.seats) >= 2

    def seat_of(self, user: int) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.user == user:
                return number
        return None

    def copy(self) -> "Table":
        return Table(*_FIELDS_OF(self))

    def places(self, scores: Sequence[Score]) -> list[int]:
        """Each seat's place, from 1. Ties are ties, and whoever left comes last: the first to go, last of all."""
        merits = [
            (0, seat.left) if seat.left else (1, score.total) for seat, score in zip(self.seats, scores, strict=True)
        ]
        return [1 + sum(other > merit for other in merits) for merit in merits]

    def edit_seat(self, number: int, **changes: Any) -> None:
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        self.seats = tuple(seats)

    def spot(self, key: SpotKey) -> Spot | None:
        for spot in self.spots:
            if spot.place is key[0] and spot.owner == key[1]:
                return spot
        return None

    def forget_spot(self, message: int) -> None:
        self.spots = tuple(spot for spot in self.spots if spot.message != message)

    def put_spot(self, new: Spot) -> None:
        """Of two messages for one place the newer stays, and the older, unless ephemeral, is to be cleared away."""
        old = self.spot(new.key)
        if old and old.message == new.message:
            if new.token_time >= old.token_time:
                self.spots = tuple(new if spot is old else spot for spot in self.spots)
        elif old:
            older, newer = sorted((old, new), key=lambda spot: spot.message)
            leftover = Place.OLD_BOARD if new.place is Place.BOARD else Place.LITTER
            others = [spot for spot in self.spots if spot.message not in (old.message, new.message)]
            to_clear = () if older.private else (replace(older, place=leftover, owner=older.message),)
            self.spots = (*others, newer, *to_clear)
        else:
            self.forget_spot(new.message)
            self.spots = (*self.spots, new)


_FIELDS_OF = attrgetter(*(each.name for each in fields(Table)))
