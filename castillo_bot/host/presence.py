"""Who is at a running table: going quiet, coming back, leaving, pausing and closing."""

from dataclasses import replace

from castillo_bot.refusals import Reason, Refusal

from .forfeits import all_have_forfeited, last_standing
from .table import Status, Table


def playing_seat(table: Table, user: int) -> int:
    if not table.open:
        raise Refusal(Reason.OVER)
    number = table.seat_of(user)
    if number is None:
        raise Refusal(Reason.INVITED if user in table.named else Reason.NOT_SEATED)
    if table.seats[number].left:
        raise Refusal(Reason.LEFT)
    if not table.started:
        raise Refusal(Reason.NOT_STARTED)
    return number


def is_missed(table: Table, user: int) -> bool:
    """Whether a press of theirs, whatever else it does, would wake the table or win their seat back."""
    number = table.seat_of(user)
    if number is None or not table.started or not table.open:
        return False
    seat = table.seats[number]
    quiet_in_a_race = seat.nudged and table.race is not None
    awaited = table.gathering and not seat.arrived
    return seat.present and (seat.away or quiet_in_a_race or awaited or table.status is Status.PAUSED)


def waits_for(table: Table, turn: int | None, user: int) -> bool:
    return table.status is Status.PLAYING and turn is not None and table.seats[turn].user == user


def attend(table: Table, number: int, now: float) -> None:
    """A turn's clock runs on: only a move, or the end of a pause, starts it again."""
    if table.status is Status.PAUSED:
        _resume(table, now)
    still_nudged = table.seats[number].nudged and table.race is None
    table.edit_seat(number, away=False, nudged=still_nudged, plan=None, pressed_at=now, arrived=table.gathering)


def charge(table: Table, number: int, now: float) -> None:
    """Takes the present wait from the share of the seat on turn."""
    seat = table.seats[number]
    if table.terms.waits.share and not (table.race or table.overdue or seat.automatic):
        table.edit_seat(number, seconds_spent=seat.seconds_spent + max(0, now - charged_since(table)))


def charged_since(table: Table) -> float:
    """The time for which cards must stay on show is nobody's."""
    return max(table.since, table.hold_until)


def time_out(table: Table, number: int, now: float) -> None:
    """The computer holds the seat, unless that would leave it playing to an empty room."""
    charge(table, number, now)
    table.edit_seat(number, timeouts=table.seats[number].timeouts + 1, nudged=False)
    has_company = any(not seat.automatic for other, seat in enumerate(table.seats) if other != number)
    if has_company or _is_for_one_turn(table, number):
        table.edit_seat(number, away=True)
        table.overdue = table.race is None
    elif _was_woken_in_vain(table) and table.race is None:
        table.overdue = True
    else:
        pause(table, now)


def run_out_of_time(table: Table, number: int, now: float) -> None:
    """The computer plays the rest of their game."""
    charge(table, number, now)
    table.edit_seat(number, timeouts=table.seats[number].timeouts + 1, out_of_time=True, nudged=False)


def pass_turn(table: Table, number: int) -> None:
    table.turns += 1
    if table.seats[number].away and _is_for_one_turn(table, number):
        table.edit_seat(number, away=False)


def _is_for_one_turn(table: Table, number: int) -> bool:
    return 0 < table.seats[number].timeouts < table.terms.misses_to_lose_seat


def stop_gathering(table: Table, now: float) -> None:
    """The computer holds the seats of those who have not come."""
    for number, seat in enumerate(table.seats):
        if seat.present and not seat.arrived:
            table.edit_seat(number, away=True, timeouts=1)
    table.gathering = False
    _resume(table, now)
    if table.race:
        table.race = replace(table.race, appeared=dict.fromkeys(table.race.appeared, now))
    if is_unattended(table):
        pause(table, now)


def is_unattended(table: Table) -> bool:
    return all(seat.automatic for seat in table.seats)


def pause(table: Table, now: float) -> None:
    if table.paused_at is None or not (table.race and _was_woken_in_vain(table)):
        table.paused_at = now
    table.status = Status.PAUSED
    table.since = table.paused_at
    table.overdue = False
    table.seats = tuple(replace(seat, nudged=False, plan=None) for seat in table.seats)


def _was_woken_in_vain(table: Table) -> bool:
    """To do so again and again must not hold another person's result back for ever."""
    return table.paused_at is not None and len(table.people) > 1


def _resume(table: Table, now: float) -> None:
    table.status = Status.PLAYING
    table.since = now
    table.moved_at = now
    table.seats = tuple(replace(seat, pressed_at=now, plan=None) for seat in table.seats)


def will_play_on(table: Table) -> bool:
    """Whether the computer, rather than the table's closing, comes at the end of its pause."""
    return table.status is Status.PAUSED and table.terms.plays_on and not all_have_forfeited(table)


def expire(table: Table, now: float) -> None:
    if not will_play_on(table):
        close(table, Status.EXPIRED)
        return
    _resume(table, now)
    table.seats = tuple(replace(seat, away=seat.present and not seat.out_of_time) for seat in table.seats)


def leave(table: Table, number: int, now: float) -> None:
    """Of their own accord. If everyone else has gone before them, they have won."""
    if number == last_standing(table):
        close(table, Status.CONCEDED)
    else:
        unseat(table, number, now)


def unseat(table: Table, number: int, now: float) -> None:
    """For good: the computer plays the seat out, with whatever choice it had pending."""
    _mark_left(table, number)
    if table.opener == table.seats[number].user:
        table.opener = next((seat.user for seat in table.seats if seat.present), None)
    may_come_back = any(seat.away for seat in table.seats)
    if not any(seat.present for seat in table.seats):
        close(table, Status.DESERTED)
    elif table.status is Status.PLAYING and is_unattended(table) and may_come_back:
        pause(table, now)


def _mark_left(table: Table, number: int) -> None:
    table.edit_seat(number, left=1 + max(seat.left for seat in table.seats), away=False, nudged=False)


def hurry(table: Table, user: int) -> None:
    """On or off. With anyone else at the table, it would shorten their time to look."""
    playing_seat(table, user)
    if not table.has_one_person:
        raise Refusal(Reason.NOT_ALONE)
    table.hurried = not table.hurried


def can_stop(table: Table, user: int) -> bool:
    """As one of its players."""
    return (user == table.opener and table.terms.players_may_stop) or is_last_standing(table, user)


def may_stop(table: Table, user: int, *, moderator: bool) -> None:
    if not table.open:
        raise Refusal(Reason.OVER)
    if not (moderator or can_stop(table, user)):
        raise Refusal(Reason.MAY_NOT_STOP)


def is_last_standing(table: Table, user: int) -> bool:
    number = last_standing(table)
    return number is not None and table.seats[number].user == user


def stop(table: Table, user: int, *, moderator: bool) -> None:
    """A player who stops their own game counts as having left it, moderator or not, so it is no way to dodge a loss."""
    may_stop(table, user, moderator=moderator)
    number = table.seat_of(user)
    if is_last_standing(table, user):
        close(table, Status.CONCEDED)
    elif number is None:
        overrule(table)
    else:
        if table.started and table.seats[number].present:
            _mark_left(table, number)
        close(table, Status.STOPPED)


def overrule(table: Table) -> None:
    """Someone in authority ends it, and it counts for nothing."""
    if table.open:
        table.moderated = True
        close(table, Status.STOPPED)


def make_way(table: Table) -> None:
    """Closes a paused game, so that a new table can have its spot."""
    if table.status is Status.PLAYING:
        raise Refusal(Reason.NOT_PAUSED)
    if table.status is Status.LOBBY or not table.terms.replaceable:
        raise Refusal(Reason.BAD_BUTTON)
    close(table, Status.REPLACED)


def close(table: Table, status: Status) -> None:
    if table.open:
        table.status = status
        table.queued = None
        table.gathering = False
        table.removed = ()
        table.seats = tuple(replace(seat, nudged=False, plan=None) for seat in table.seats)
