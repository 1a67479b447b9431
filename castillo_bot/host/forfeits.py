"""Who has forfeited a game, and who is the last one still playing it."""

from .result import Forfeit
from .table import Seat, Table

TURNS_AWAY_TO_CONCEDE = 3


def forfeit_of(seat: Seat) -> Forfeit | None:
    """As things stand: someone who comes back can still play enough of their turns."""
    if seat.level:
        return None
    if seat.left:
        return Forfeit.LEFT
    attendance = seat.attendance
    missed_too_many = attendance.missed > 1 and 3 * attendance.missed > attendance.turns
    return Forfeit.ABSENT if missed_too_many or never_came(seat) else None


def never_came(seat: Seat) -> bool:
    """They have been waited for, and have not made one move."""
    return not seat.attendance.has_moved and bool(seat.timeouts or seat.attendance.missed)


def last_standing(table: Table) -> int | None:
    """The seat that may end the game as its winner, as every other person has gone."""
    people = table.people
    if not (table.started and table.terms.players_may_stop) or len(people) < 2:
        return None
    staying = [number for number in people if not _has_gone(table.seats[number])]
    if len(staying) != 1 or forfeit_of(table.seats[staying[0]]):
        return None
    return staying[0]


def all_have_forfeited(table: Table) -> bool:
    return all(forfeit_of(table.seats[number]) for number in table.people)


def _has_gone(seat: Seat) -> bool:
    if seat.left:
        return True
    # To come back each time, and let each turn run out, is to be away.
    is_away = seat.away or seat.timeouts >= TURNS_AWAY_TO_CONCEDE
    return is_away and seat.attendance.missed_in_a_row >= TURNS_AWAY_TO_CONCEDE
