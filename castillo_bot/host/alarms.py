"""What a table is waiting for, and until when: worked out from its stored state alone, in its own time."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from . import presence, script
from .session import Session
from .table import Status, Table
from .timing import Timing, standstill_seconds


class Duty(Enum):
    EXPIRE = auto()
    UNINVITE = auto()
    PAUSE = auto()
    NUDGE = auto()
    TIME_OUT = auto()
    END_SHARE = auto()
    BEGIN = auto()
    PLAY_QUEUED = auto()
    THINK = auto()
    REVEAL = auto()
    CLAIM = auto()

    @property
    def counts_against_people(self) -> bool:
        return self not in (Duty.THINK, Duty.PLAY_QUEUED)


class Alarm(NamedTuple):
    at: float
    duty: Duty
    seat: int = 0


def next_alarm(session: Session, timing: Timing) -> Alarm | None:
    """The only time here that is the host's rather than the table's."""
    table, watch = session.table, session.watch
    if not table.open:
        return None
    if not watch.running:
        # It waits to be shown, but not for ever.
        return Alarm(watch.set_at + standstill_seconds(table), Duty.EXPIRE)
    alarm = min(_alarms(session, timing), key=lambda alarm: alarm.at, default=None)
    return alarm and alarm._replace(at=watch.moment_of(alarm.at))


def table_time(session: Session, timing: Timing, moment: float) -> float:
    """It does not pass an alarm that has yet to be served, so no wait is eaten by a late one before it."""
    alarm = next_alarm(session, timing)
    return session.watch.read(min(moment, alarm.at) if alarm else moment)


def deadline(session: Session, timing: Timing) -> float | None:
    """The one that people should see counted down."""
    table, times = session.table, []
    for at, duty, seat in _alarms(session, timing):
        if duty in (Duty.EXPIRE, Duty.TIME_OUT, Duty.END_SHARE, Duty.BEGIN):
            times.append(at)
        elif duty is Duty.NUDGE and not session.game.is_race:
            times.append(table.since + timing.turn_of(table, table.seats[seat]))
    return min(times, default=None)


def _alarms(session: Session, timing: Timing) -> Iterator[Alarm]:
    table = session.table
    match table.status:
        case Status.PAUSED:
            yield Alarm(table.since + timing.pause_of(table), Duty.EXPIRE)
        case Status.LOBBY:
            yield Alarm(table.since + table.terms.waits.lobby, Duty.EXPIRE)
            if table.invited:
                yield Alarm(table.invited_until, Duty.UNINVITE)
        case Status.PLAYING if table.gathering:
            yield Alarm(_start_of_race(table, timing), Duty.BEGIN)
        case Status.PLAYING if session.game.is_race and not table.terms.script:
            yield from _race_alarms(table, session.game.turn, timing)
        case Status.PLAYING if table.queued:
            yield Alarm(table.hold_until, Duty.PLAY_QUEUED)
        case Status.PLAYING if (turn := _next_to_move(session)) is not None:
            if table.seats[turn].automatic or table.overdue:
                pause = timing.computer_pause(session.game, hurried=table.hurried)
                yield Alarm(max(table.since + pause, table.hold_until), Duty.THINK, turn)
            elif not table.terms.waits.timed:
                yield Alarm(table.since + standstill_seconds(table), Duty.EXPIRE)
            else:
                yield _absence(table, turn, table.since, timing)
                if (left := table.share_left(turn)) is not None:
                    yield Alarm(presence.charged_since(table) + left, Duty.END_SHARE, turn)


def _next_to_move(session: Session) -> int | None:
    """A script says who is next, even in a race."""
    return next((move.seat for move in script.moves_ahead(session.table)), session.game.turn)


def _start_of_race(table: Table, timing: Timing) -> float:
    people = [seat for seat in table.seats if seat.present]
    if all(seat.arrived for seat in people):
        return max(seat.pressed_at for seat in people) + timing.countdown
    return table.since + (table.terms.waits.turn or timing.turn)


def _absence(table: Table, number: int, quiet_since: float, timing: Timing) -> Alarm:
    seat = table.seats[number]
    if seat.nudged:
        return Alarm(quiet_since + timing.turn_of(table, seat), Duty.TIME_OUT, number)
    return Alarm(quiet_since + timing.nudge_of(table, seat), Duty.NUDGE, number)


def _race_alarms(table: Table, turn: int | None, timing: Timing) -> Iterator[Alarm]:
    if not presence.is_unattended(table):
        yield Alarm(max(seat.pressed_at + timing.race_idle_of(seat) for seat in table.seats), Duty.PAUSE)
    for number, seat in enumerate(table.seats):
        if not seat.automatic and table.terms.waits.timed:
            yield _absence(table, number, seat.pressed_at, timing)
        elif seat.automatic and seat.plan:
            yield Alarm(seat.plan.at, Duty.CLAIM, number)
    if turn is not None:
        yield Alarm(table.since + timing.reveal_of(table.seats[turn], hurried=table.hurried), Duty.REVEAL, turn)
