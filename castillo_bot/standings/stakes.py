"""What it would cost a person to leave a game, or to end it, now."""

from enum import StrEnum

from castillo_bot.host.ending import has_got_far_enough, result_of
from castillo_bot.host.exits import Exit
from castillo_bot.host.result import Uncounted
from castillo_bot.host.session import Session
from castillo_bot.host.table import Status


class Stakes(StrEnum):
    # A lobby, or a game that could never be rated.
    UNRATED = "unrated"
    # It would have been rated, and will not be.
    NONE = "none"
    CAPPED = "capped"
    MODERATED = "moderated"
    LOSS = "loss"
    # They have left already, and those who stayed are rated as they stand.
    SCORES = "scores"
    # Everyone else has gone.
    WIN = "win"
    WIN_UNRATED = "win_unrated"
    WIN_TOO_SOON = "win_too_soon"

    @property
    def is_a_win(self) -> bool:
        return self in (Stakes.WIN, Stakes.WIN_UNRATED, Stakes.WIN_TOO_SOON)


def stakes_of(session: Session, way_out: Exit, *, capped: bool) -> Stakes:
    """Tries it on a draft, so that it says what would happen, or raises the refusal that would come."""
    table = session.table.copy()
    way_out.take(table, 0)
    if table.status is Status.CONCEDED:
        if not has_got_far_enough(session.game):
            return Stakes.WIN_TOO_SOON
        return Stakes.WIN if table.rated and not capped else Stakes.WIN_UNRATED
    if not (table.started and table.rated):
        return Stakes.UNRATED
    if capped:
        return Stakes.CAPPED
    if table.moderated:
        return Stakes.MODERATED
    if table.open:
        return Stakes.LOSS
    if result_of(table, session.game).uncounted in (Uncounted.UNPLAYED, Uncounted.TOO_SHORT):
        return Stakes.NONE
    had_left = not any(seat.user == way_out.user and seat.present for seat in session.table.seats)
    return Stakes.SCORES if had_left else Stakes.LOSS
