"""Changes to a table before its game starts. Each works on a draft, or raises a refusal."""

from random import Random

from castillo_bot.engine.cards import MAX_SEATS, MIN_SEATS
from castillo_bot.opponents.levels import Level

from .refusals import No, Refusal
from .table import Person, Seat, Status, Table


def seat_for(person: Person) -> Seat:
    return Seat(person.user, person.name, person.language)


def require_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise Refusal(No.STARTED if table.open else No.OVER)


def join(table: Table, person: Person) -> None:
    require_lobby(table)
    if person.user in table.users:
        raise Refusal(No.SEATED)
    _add(table, seat_for(person))


def add_computer(table: Table, user: int, level: Level, seats_seen: int) -> None:
    """`seats_seen` keeps a double click from seating two."""
    _own_seat(table, user)
    if seats_seen != len(table.seats):
        raise Refusal(No.TOO_LATE)
    _add(table, Seat(level=level))


def claim_last_ride(table: Table, user: int) -> None:
    table.edit_seat(_own_seat(table, user), rode_last=True)


def leave(table: Table, user: int, now: float) -> None:
    _vacate(table, _own_seat(table, user), now)


def remove(table: Table, user: int, number: int, seen: str, now: float) -> None:
    if _seat_seen(table, user, number, seen).level is None and user not in (table.opener, table.seats[number].user):
        raise Refusal(No.NOT_OPENER)
    _vacate(table, number, now)


def set_level(table: Table, user: int, number: int, seen: str, level: Level) -> None:
    if _seat_seen(table, user, number, seen).level is None:
        raise Refusal(No.BAD_BUTTON)
    table.edit_seat(number, level=level)


def occupant(seat: Seat) -> str:
    return str(seat.level or seat.user)


def take_places(table: Table, user: int, rng: Random) -> None:
    """Ruling: the one claimant of the last scary ride starts; among several, or none, it goes by lot."""
    _own_seat(table, user)
    if len(table.seats) < MIN_SEATS:
        raise Refusal(No.TOO_FEW)
    numbers = range(len(table.seats))
    first = rng.choice([number for number in numbers if table.seats[number].rode_last] or numbers)
    table.seats = table.seats[first:] + table.seats[:first]


def _own_seat(table: Table, user: int) -> int:
    require_lobby(table)
    number = table.seat_of(user)
    if number is None:
        raise Refusal(No.NOT_JOINED)
    return number


def _seat_seen(table: Table, user: int, number: int, seen: str) -> Seat:
    """`seen` is the `occupant` that the user was shown, in case the seats have shifted since."""
    _own_seat(table, user)
    if number >= len(table.seats) or occupant(table.seats[number]) != seen:
        raise Refusal(No.TOO_LATE)
    return table.seats[number]


def _add(table: Table, seat: Seat) -> None:
    if len(table.seats) >= MAX_SEATS:
        raise Refusal(No.FULL, limit=MAX_SEATS)
    table.seats = (*table.seats, seat)


def _vacate(table: Table, number: int, now: float) -> None:
    table.seats = table.seats[:number] + table.seats[number + 1 :]
    if table.opener not in table.users:
        table.opener = next((seat.user for seat in table.seats if seat.user is not None), None)
    if not table.users:
        table.status, table.ended_at = Status.DESERTED, now
