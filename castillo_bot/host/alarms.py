"""What a table is waiting for, and until when: worked out from its stored state alone."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from .session import Session
from .table import Status, Table
from .timing import LOBBY_SECONDS, PAUSE_SECONDS, Timing


class Duty(Enum):
    EXPIRE = auto()
    PAUSE = auto()
    NUDGE = auto()
    TIME_OUT = auto()
    PLAY_QUEUED = auto()
    THINK = auto()
    REVEAL = auto()
    CLAIM = auto()


class Alarm(NamedTuple):
    at: float
    duty: Duty
    seat: int = 0


def next_alarm(session: Session, timing: Timing, reachable_since: float = 0) -> Alarm | None:
    """People's clocks run only from `reachable_since`, so that downtime counts against no one."""
    alarm = min(_alarms(session, timing, reachable_since), key=lambda alarm: alarm.at, default=None)
    return alarm if alarm and alarm.at < math.inf else None


def _alarms(session: Session, timing: Timing, reachable_since: float) -> Iterator[Alarm]:
    table = session.table
    since = max(table.since, reachable_since)
    match table.status:
        case Status.LOBBY:
            yield Alarm(since + LOBBY_SECONDS, Duty.EXPIRE)
        case Status.PAUSED:
            yield Alarm(max(table.since + PAUSE_SECONDS, since + LOBBY_SECONDS), Duty.EXPIRE)
        case Status.PLAYING if session.game.is_race:
            yield from _race_alarms(table, session.game.turn, timing, reachable_since)
        case Status.PLAYING if table.queued:
            yield Alarm(table.hold_until, Duty.PLAY_QUEUED)
        case Status.PLAYING if (turn := session.game.turn) is not None:
            if table.seats[turn].automatic:
                yield Alarm(max(table.since + timing.computer_move, table.hold_until), Duty.THINK, turn)
            else:
                yield _absence(table, turn, since, timing)


def _absence(table: Table, seat: int, quiet_since: float, timing: Timing) -> Alarm:
    if table.seats[seat].nudged:
        return Alarm(quiet_since + timing.turn, Duty.TIME_OUT, seat)
    return Alarm(quiet_since + timing.nudge, Duty.NUDGE, seat)


def _race_alarms(table: Table, turn: int | None, timing: Timing, reachable_since: float) -> Iterator[Alarm]:
    last_press = max(reachable_since, *(seat.pressed_at for seat in table.seats))
    yield Alarm(last_press + timing.race_idle, Duty.PAUSE)
    # After downtime the people get a look at the table before any computer claims.
    earliest = reachable_since + timing.show
    for number, seat in enumerate(table.seats):
        if not seat.automatic:
            yield _absence(table, number, max(seat.pressed_at, reachable_since), timing)
        elif seat.plan:
            yield Alarm(max(seat.plan.at, earliest, seat.locked_until_ms / 1000), Duty.CLAIM, number)
    if turn is not None:
        wait = timing.computer_reveal if table.seats[turn].automatic else timing.reveal
        yield Alarm(max(table.since, reachable_since) + wait, Duty.REVEAL, turn)
