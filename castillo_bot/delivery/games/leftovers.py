"""The messages that newer ones have replaced."""

from castillo_bot.delivery.writing.message import Message
from castillo_bot.delivery.writing.wanted import Wanted
from castillo_bot.screens.framing import UNFRAMED, Framing
from castillo_bot.screens.screen import Screen

from .messages import GameMessages
from .role import Role


class Leftover(Role):
    """It is deleted."""

    def draw(self, game: GameMessages, seat: int, framing: Framing) -> Screen | None:
        return None

    def framing(self, game: GameMessages, message: Message) -> Framing:
        return UNFRAMED

    def wanted(self, game: GameMessages, message: Message, drawn: Wanted) -> Wanted:
        # The new board goes first: posting it is what reopens an archived thread.
        waits = not (game.board.message.id or game.board.given_up)
        # Its buttons can be pressed until it is gone, so it yields to nothing.
        return drawn._replace(optional=True, yields=False, paused=drawn.paused or waits)
