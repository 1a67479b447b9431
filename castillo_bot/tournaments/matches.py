"""What a tournament does at an ordinary table, and what it reads from one."""

from contextlib import suppress

from castillo_bot.host import alarms, presence
from castillo_bot.host.arranged import START
from castillo_bot.host.host import Host
from castillo_bot.host.refusals import Reason, Refusal
from castillo_bot.host.session import Session
from castillo_bot.host.table import Seat, Status

from .state import Match, Presence, Tournament

Scores = tuple[int | None, ...]


async def look_in(host: Host, tournament: Tournament, match: Match, *, time_is_up: bool) -> Scores | None:
    """Its scores, once its game is over. A game that was never opened, or is lost, is a tie."""
    try:
        session = await host.tables.current(match.game)
    except Refusal as refusal:
        lost = match.opened or refusal.reason is Reason.DAMAGED
        return (0,) * len(match.seats) if lost or time_is_up else None
    for seat, number in zip(session.table.seats, match.seats, strict=True):
        if seat.user and seat.present and tournament.entrants[number].presence is Presence.REMOVED:
            with suppress(Refusal):
                session = await host.leave(match.game, seat.user)
    if session.table.open and (time_is_up or _is_abandoned(host, session)):
        session = await host.change(match.game, lambda draft, _: _close(host, draft, time_is_up=time_is_up))
    return None if session.table.open else _scores(session)


def _is_abandoned(host: Host, session: Session) -> bool:
    """A table pauses when the last of its people goes quiet. They have one more turn's time to come back."""
    quiet_for = alarms.table_time(session, host.timing, host.clock.now()) - session.table.since
    return session.table.status is Status.PAUSED and quiet_for > host.timing.turn


def _close(host: Host, draft: Session, *, time_is_up: bool) -> None:
    table = draft.table
    if _is_abandoned(host, draft):
        for number in (number for number, seat in enumerate(table.seats) if seat.present):
            table.edit_seat(number, away=True)
        presence.close(table, Status.EXPIRED)
    elif time_is_up:
        presence.close(table, Status.STOPPED)


def _scores(session: Session) -> Scores:
    game = session.game

    def was_missing(seat: Seat) -> bool:
        # A race can be over before it has timed anyone out.
        return seat.level is None and (seat.automatic or (game.is_race and game.finished and seat.pressed_at == START))

    seats = zip(session.table.seats, game.scores, strict=True)
    return tuple(None if was_missing(seat) else score.total for seat, score in seats)
