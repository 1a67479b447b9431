"""Changes to a table before its game starts. Each works on a draft, or raises a refusal."""

from dataclasses import replace
from random import Random

from castillo_bot.engine.cards import MAX_SEATS, MIN_SEATS
from castillo_bot.opponents.levels import NAMES, Level
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.store.marks import Hasher

from .table import Invitation, Seat, Status, Table


def require_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise Refusal(Reason.STARTED if table.open else Reason.OVER)


def join(table: Table, seat: Seat, hasher: Hasher) -> None:
    require_lobby(table)
    if table.removed and hasher.alias(table.terms.pool, seat.user or 0) in table.removed:
        raise Refusal(Reason.REMOVED_FROM_LOBBY)
    if seat.user in table.users:
        raise Refusal(Reason.SEATED if len(table.seats) >= MIN_SEATS else Reason.SEATED_ALONE)
    rank = next((each.rank for each in table.invited if each.user == seat.user), None)
    uninvite(table, seat.user)
    _add(table, replace(seat, rank=rank))
    table.opener = table.opener or seat.user


def is_invited(table: Table, user: int) -> bool:
    return any(each.user == user for each in table.invited)


def withdraw_invitation(table: Table, user: int, invitee: int) -> None:
    require_opener(table, user)
    if not is_invited(table, invitee):
        raise Refusal(Reason.TOO_LATE)
    uninvite(table, invitee)


def uninvite(table: Table, user: int | None) -> None:
    table.invited = tuple(each for each in table.invited if each.user != user)
    table.called = tuple(each for each in table.called if each != user)


def call_again(table: Table, last: Table) -> None:
    """The players of the last game are invited, and the seat after its first starts.

    A spectator who asks for it takes a free seat or a computer's. If there is neither, the players come first.
    """
    if not (last.spot == table.spot or (last.terms.solo and table.terms.solo)):
        return
    count = len(last.seats)
    seats = [replace(seat, name=last.name_of(n), rank=(n - 1) % count) for n, seat in enumerate(last.seats)]
    # Whoever ended the game for everyone counts as having left it, but did not walk out on the others.
    stayed = [seat for seat in seats if seat.present or (seat.user and seat.user == last.opener)]
    players = [seat for seat in stayed if seat.user != table.opener]
    table.invited = tuple(Invitation(seat.user, seat.rank, seat.name) for seat in players if seat.user)
    own = replace(table.seats[0], rank=next((seat.rank for seat in seats if seat.user == table.opener), None))
    computers = [Seat(level=seat.level, name=seat.name, rank=seat.rank) for seat in seats if seat.level]
    table.seats = (own, *computers)[: MAX_SEATS - len(players)]
    if not table.seats:
        table.opener = None


def add_computer(table: Table, user: int, level: Level, seats_seen: int) -> None:
    """`seats_seen` keeps a double click from seating two."""
    require_opener(table, user)
    if seats_seen != len(table.seats):
        raise Refusal(Reason.TOO_LATE)
    _add(table, computer(table, level))


def computer(table: Table, level: Level) -> Seat:
    """With a name that is free at this table, and that it keeps."""
    taken = {table.name_of(number) for number in range(len(table.seats))}
    return Seat(level=level, name=next((name for name in NAMES[level] if name not in taken), ""))


def claim_last_ride(table: Table, user: int) -> None:
    """Or takes the claim back."""
    number = own_seat(table, user)
    table.edit_seat(number, rode_last=not table.seats[number].rode_last)


def leave(table: Table, user: int) -> None:
    """Or declines an invitation."""
    if not is_invited(table, user):
        _vacate(table, own_seat(table, user))
        return
    require_lobby(table)
    uninvite(table, user)
    if not (table.users or table.invited):
        table.status = Status.DESERTED


def remove(table: Table, user: int, number: int, seen: str, hasher: Hasher) -> None:
    _seat_seen(table, user, number, seen)
    expel(table, number, hasher)


def expel(table: Table, number: int, hasher: Hasher) -> None:
    """A person is kept out by a keyed hash, so that to erase their data is no way back."""
    if user := table.seats[number].user:
        table.removed = (*table.removed, hasher.alias(table.terms.pool, user))
    _vacate(table, number)


def set_level(table: Table, user: int, number: int, seen: str, level: Level) -> None:
    if _seat_seen(table, user, number, seen).level is None:
        raise Refusal(Reason.BAD_BUTTON)
    _fix_names(table)
    table.edit_seat(number, level=level)


def occupant(table: Table, number: int) -> str:
    return str(table.seats[number].user or table.name_of(number))


def set_learning(table: Table, user: int, *, learning: bool) -> None:
    table.edit_seat(own_seat(table, user), learning=learning)


def awaited_by(table: Table, user: int) -> list[int]:
    """The people whose seats are kept: invited, or at a lesson."""
    learners = [seat.user for seat in table.seats if seat.learning and seat.user and seat.user != user]
    return [*(each.user for each in table.invited), *learners]


def require_start(table: Table, user: int, *, without_waiting: bool) -> None:
    own_seat(table, user)
    if len(table.seats) < MIN_SEATS:
        raise Refusal(Reason.TOO_FEW)
    if awaited_by(table, user) and not without_waiting:
        raise Refusal(Reason.INVITED_MISSING)


def starts_at_deadline(table: Table) -> bool:
    return table.status is Status.LOBBY and table.terms.starts_by_itself and len(table.seats) >= MIN_SEATS


def take_places(table: Table, rng: Random) -> None:
    """Ruling: the one claimant of the last scary ride starts; among several, or none, it goes by lot.

    With no claimant, a rematch keeps the order that it was given.
    """
    _fix_names(table)
    table.seats = tuple(sorted(table.seats, key=lambda seat: MAX_SEATS if seat.rank is None else seat.rank))
    table.invited = table.called = ()
    numbers = range(len(table.seats))
    unclaimed = numbers if table.seats[0].rank is None else [0]
    first = rng.choice([number for number in numbers if table.seats[number].rode_last] or unclaimed)
    table.seats = table.seats[first:] + table.seats[:first]


def own_seat(table: Table, user: int) -> int:
    require_lobby(table)
    number = table.seat_of(user)
    if number is None:
        raise Refusal(Reason.INVITED if is_invited(table, user) else Reason.NOT_JOINED)
    return number


def require_opener(table: Table, user: int) -> None:
    """An opener who leaves hands the table to the next person."""
    own_seat(table, user)
    if user != table.opener:
        raise Refusal(Reason.NOT_OPENER)


def _seat_seen(table: Table, user: int, number: int, seen: str) -> Seat:
    """`seen` is the `occupant` that the user was shown, in case the seats have shifted since."""
    require_opener(table, user)
    if number >= len(table.seats) or occupant(table, number) != seen:
        raise Refusal(Reason.TOO_LATE)
    return table.seats[number]


def _add(table: Table, seat: Seat) -> None:
    if len(table.seats) >= MAX_SEATS:
        raise Refusal(Reason.FULL, limit=MAX_SEATS)
    if len(table.seats) + len(table.invited) >= MAX_SEATS:
        raise Refusal(Reason.KEPT)
    table.seats = (*table.seats, seat)


def _fix_names(table: Table) -> None:
    """A computer that has no name of its own would get another's when the seats shift."""
    table.seats = tuple(replace(seat, name=table.name_of(number)) for number, seat in enumerate(table.seats))


def _vacate(table: Table, number: int) -> None:
    _fix_names(table)
    table.seats = table.seats[:number] + table.seats[number + 1 :]
    if table.opener not in table.users:
        table.opener = next((seat.user for seat in table.seats if seat.user is not None), None)
    if not table.users:
        table.status = Status.DESERTED
