"""What a table is played for. Whoever opens it gives its terms as data, and the host obeys them.

They are stored with the table, so a new field needs a default.
"""

from dataclasses import dataclass, field
from typing import Any

from castillo_bot.store.games import Quota

MINUTE = 60
DAY = 24 * 60 * MINUTE
# The pool of every game that is played outside any community.
NO_POOL = 0


@dataclass(frozen=True, slots=True)
class Waits:
    """A table's clock, in seconds of its own time."""

    # Untimed, a turn has no reminder and no stand-in.
    timed: bool = True
    # None for the operator's `turn_seconds`.
    turn: float | None = None
    longer_in_words: bool = True
    # Whether its people are expected to be looking. If not, they are called to each turn.
    watched: bool = True
    # How long each of these lasts before the table closes. A pause of None lasts as long as a turn.
    lobby: float = 15 * MINUTE
    pause: float | None = DAY
    # An untimed turn, or a game that cannot be shown.
    standstill: float = DAY
    # How long an invited person's seat is kept.
    invitation: float = 5 * MINUTE
    # What each seat has for all its turns together. A race has no use for it, as it waits for nobody.
    share: float | None = None
    # Whether a race waits for its people, for as long as a turn, before it begins.
    gathers: bool = False


@dataclass(frozen=True, slots=True)
class Step:
    # As records write it. A secret choice is made as usual, and is no step.
    move: dict[str, Any]
    # Its owner's name for this moment, which the host does not read.
    cue: str = ""


@dataclass(frozen=True, slots=True)
class Script:
    """A game that is laid down beforehand. Its table has no clock, and closes at the end of a line."""

    # The order of the monsters and of the objects, from the top.
    deal: tuple[tuple[str, ...], ...]
    # Every seat's moves. Where lines part, the person's move chooses among them.
    lines: tuple[tuple[Step, ...], ...]


@dataclass(frozen=True, slots=True)
class Terms:
    # What it belongs to, and that owner's own notes as JSON. The host reads neither.
    kind: str = ""
    details: dict[str, Any] = field(default_factory=dict)

    waits: Waits = Waits()
    # Whether its lobby needs no press: it starts once a person fills it, or at its deadline if it has enough seats.
    starts_by_itself: bool = False
    # The turns in a row that a person may let run out before the computer keeps their seat. Until then it plays one.
    misses_to_lose_seat: int = 1
    # Whether the computer plays on when a pause runs out, until the game ends or everyone has forfeited.
    plays_on: bool = False
    # A rated game has none, whatever this says.
    hints: bool = True
    # With one, its shuffles and its computers' choices all follow from it.
    seed: str | None = field(default=None, repr=False)

    # It counts for nothing, not even in statistics.
    script: Script | None = field(default=None, repr=False)
    # Whether its opener, or the last person left at it, may end it. A moderator always may.
    players_may_stop: bool = True
    # Whether a new table may take its spot while it is paused.
    replaceable: bool = True
    rematch: bool = True
    # No second person can see it or sit at it.
    solo: bool = False

    # Whose figures it counts in, and whether it moves ratings there if two people play.
    pool: int = NO_POOL
    rated: bool = False
    # Whether only a few games a day between the same people are rated.
    capped: bool = True
    # The limit on open tables that it counts towards, and whether it refuses someone who is at too many.
    quota: Quota = Quota.LIVE
    limits_people: bool = True
