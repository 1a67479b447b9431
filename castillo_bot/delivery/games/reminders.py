"""The reminder to someone in mid-hunt whom no DM reaches, while the board must hold still. It is never edited."""

from castillo_bot.delivery.writing.message import Message
from castillo_bot.delivery.writing.wanted import InChannel, Wanted
from castillo_bot.host.table import Cause
from castillo_bot.screens import notices
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.screen import Screen

from . import calls
from .messages import GameMessages
from .role import Role


class Reminder(Role):
    def draw(self, game: GameMessages, seat: int, framing: Framing) -> Screen | None:
        return notices.reminder_in_channel(game.table, seat) if game.table.seats[seat].nudged else None

    def wanted(self, game: GameMessages, message: Message, drawn: Wanted) -> Wanted:
        # The board goes first: if its thread is archived, it is the board that reopens it.
        waits = drawn.screen is None and game.board.is_behind()
        return drawn._replace(
            destination=InChannel(game.place.channel),
            news=number_for(game, message.address.owner),
            after=() if game.place.by_channel else game.tokens(),
            fixed=True,
            optional=True,
            paused=drawn.paused or waits,
        )


def number_for(game: GameMessages, seat: int) -> int:
    """0 if none is needed. Under a board that is in view and being watched, it would only move the buttons."""
    if not game.table.seats[seat].nudged or game.table.race or not game.holds_still:
        return 0
    notice = calls.in_channel(game).get(seat)
    is_unseen = game.board.message.address.buried or not game.table.terms.waits.watched
    return notice.number if notice and notice.cause is Cause.REMINDER and is_unseen else 0
