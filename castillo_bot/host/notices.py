"""What each person is to be told, although they may not be looking."""

from .session import Session
from .table import Cause, Notice, Status, Table

# Nobody is left to care, or the table goes on elsewhere.
_UNTOLD_ENDS = (Status.DESERTED, Status.MOVED)


def note_new(before: Session, draft: Session) -> None:
    """Gives a notice to each seat for which the change calls for one."""
    table = draft.table
    for number, seat in enumerate(table.seats):
        if seat.present and (cause := _cause(before.table, draft, number)):
            table.edit_seat(number, notice=Notice(cause, draft.version))


def standing(table: Table, turn: int | None, number: int) -> Notice | None:
    """A seat's latest notice, unless its moment has passed."""
    seat = table.seats[number]
    notice = seat.notice
    if notice is None or not seat.present:
        return None
    match notice.cause:
        case Cause.JOINED:
            stands = table.status is Status.LOBBY and len(table.people) > 1
        case Cause.STARTED:
            stands = table.open
        case Cause.TURN:
            stands = table.awaits(number, turn)
        case Cause.REMINDER:
            stands = seat.nudged
        case Cause.MISSED:
            stands = table.open and seat.timeouts > 0
        case Cause.ENDED:
            stands = True
    return notice if stands else None


def _cause(was: Table, draft: Session, number: int) -> Cause | None:
    table = draft.table
    seat = table.seats[number]
    if was.started and seat.nudged and not was.seats[number].nudged:
        return Cause.REMINDER
    if table.terms.waits.watched or not was.open:
        return None
    if not table.open:
        return None if table.status in _UNTOLD_ENDS or not table.started else Cause.ENDED
    if not table.started:
        has_newcomer = table.terms.starts_by_itself and bool(table.users - was.users)
        return Cause.JOINED if has_newcomer and seat.user == was.opener else None
    if was.started and seat.timeouts > was.seats[number].timeouts:
        return Cause.MISSED
    if table.turns != was.turns and draft.game.turn == number and not seat.automatic:
        return Cause.TURN
    return Cause.STARTED if table.terms.starts_by_itself and not was.started else None
