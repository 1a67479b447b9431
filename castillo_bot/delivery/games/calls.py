"""Which message gives each person their notice: their DM if one reaches them, or else the board, posted anew."""

from castillo_bot.host import notices
from castillo_bot.host.table import Cause, Notice
from castillo_bot.screens import obstacles, tabletop

from .messages import GameMessages


def notice_of(game: GameMessages, seat: int) -> Notice | None:
    if game.table.seats[seat].notice is None:
        return None
    notice = notices.standing(game.table, game.session.turn, seat)
    has_begun_turn = notice and notice.cause is Cause.TURN and not game.between_turns
    return None if has_begun_turn else notice


def by_dm(game: GameMessages, seat: int) -> int:
    """The number of the notice that their DM is to give, or 0."""
    table = game.table
    notice = notice_of(game, seat)
    if not (notice and table.started and game.place.sends_dms and table.seats[seat].hand_sent):
        return 0
    if table.terms.solo and not tabletop.has_hand(table, seat):
        # Their DM is where the board is.
        return 0
    dm = game.dm(seat)
    is_reached = dm is None or dm.address.notified == notice.number or obstacles.NO_DMS.isdisjoint(dm.address.obstacles)
    return notice.number if is_reached else 0


def in_channel(game: GameMessages) -> dict[int, Notice]:
    """By seat, the notices that no DM gives."""
    if game.place.board_is_private:
        return {}
    found = {seat: notice_of(game, seat) for seat in range(len(game.table.seats))}
    return {seat: notice for seat, notice in found.items() if notice and not by_dm(game, seat)}


def owed_by_board(game: GameMessages) -> dict[int, Notice]:
    """Those for which it is to be posted now."""
    address = game.board.message.address
    owed = {seat: notice for seat, notice in in_channel(game).items() if notice.number > address.notified}
    if not owed or game.holds_still or _is_a_dm_on_its_way(game):
        return {}
    # A race is not moved for the sake of someone who is not playing it.
    is_racing = game.table.race is not None and game.table.open
    return {} if is_racing and not address.buried else owed


def _is_a_dm_on_its_way(game: GameMessages) -> bool:
    """If it does not arrive, one post of the board calls its reader along with the rest."""
    for seat in range(len(game.table.seats)):
        dm = game.dm(seat)
        if (number := by_dm(game, seat)) and (dm is None or dm.address.notified != number):
            return True
    return False
