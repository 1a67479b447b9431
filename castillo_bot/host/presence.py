"""Who is at a running table: going quiet, coming back, leaving, pausing and closing."""

from dataclasses import replace

from castillo_bot.refusals import Reason, Refusal

from .table import Status, Table


def playing_seat(table: Table, user: int) -> int:
    if not table.open:
        raise Refusal(Reason.OVER)
    number = table.seat_of(user)
    if number is None:
        raise Refusal(Reason.NOT_SEATED)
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
    quiet = seat.nudged and table.terms.waits.watched
    return seat.present and (seat.away or quiet or table.status is Status.PAUSED)


def waits_for(table: Table, turn: int | None, user: int) -> bool:
    return table.status is Status.PLAYING and turn is not None and table.seats[turn].user == user


def attend(table: Table, number: int, turn: int | None, now: float) -> None:
    seat = table.seats[number]
    if table.status is Status.PAUSED:
        table.status, table.since = Status.PLAYING, now
        table.seats = tuple(replace(each, pressed_at=now, plan=None) for each in table.seats)
    elif number == turn and (seat.away or seat.nudged):
        table.since = now
    table.edit_seat(number, away=False, nudged=False, plan=None, pressed_at=now, missed=0)


def time_out(table: Table, number: int, now: float) -> None:
    """The computer holds the seat, unless that would leave it playing to an empty room."""
    table.edit_seat(number, missed=table.seats[number].missed + 1)
    has_company = any(not seat.automatic for other, seat in enumerate(table.seats) if other != number)
    if has_company or _is_for_one_turn(table, number):
        table.edit_seat(number, away=True, nudged=False)
    else:
        pause(table, now)


def pass_turn(table: Table, number: int) -> None:
    table.turns += 1
    if table.seats[number].away and _is_for_one_turn(table, number):
        table.edit_seat(number, away=False)


def _is_for_one_turn(table: Table, number: int) -> bool:
    return 0 < table.seats[number].missed < table.terms.misses_to_lose_seat


def pause(table: Table, now: float) -> None:
    table.status, table.since = Status.PAUSED, now
    table.seats = tuple(replace(seat, nudged=False, plan=None) for seat in table.seats)


def leave(table: Table, number: int, now: float) -> None:
    """For good: the computer plays the seat out, with whatever choice it had pending."""
    mark_left(table, number)
    if table.opener == table.seats[number].user:
        table.opener = next((seat.user for seat in table.seats if seat.present), None)
    if not any(seat.present for seat in table.seats):
        close(table, Status.DESERTED)
    elif all(seat.automatic for seat in table.seats) and table.status is Status.PLAYING:
        pause(table, now)


def mark_left(table: Table, number: int) -> None:
    table.edit_seat(number, left=1 + max(seat.left for seat in table.seats), away=False, nudged=False)


def hurry(table: Table, user: int) -> None:
    """On or off. With anyone else at the table, it would shorten their time to look."""
    playing_seat(table, user)
    if not table.has_one_person:
        raise Refusal(Reason.NOT_ALONE)
    table.hurried = not table.hurried


def may_stop(table: Table, user: int, *, moderator: bool) -> None:
    if not table.open:
        raise Refusal(Reason.OVER)
    if not (moderator or (user == table.opener and table.terms.opener_may_stop)):
        raise Refusal(Reason.MAY_NOT_STOP)


def stop(table: Table, user: int, *, moderator: bool) -> None:
    """A player who stops their own game counts as having left it, so it is no way to dodge a loss."""
    may_stop(table, user, moderator=moderator)
    number = table.seat_of(user)
    if table.started and number is not None and table.seats[number].present:
        mark_left(table, number)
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
        table.status, table.queued = status, None
        table.seats = tuple(replace(seat, nudged=False, plan=None) for seat in table.seats)
