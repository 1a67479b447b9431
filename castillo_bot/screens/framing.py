"""What a game's message shows that the game itself does not decide."""

from typing import NamedTuple

from castillo_bot.engine.moves import Move
from castillo_bot.host.refusals import Reason

from .presses import Press


class Refused(NamedTuple):
    """Why a seat's press on this message did nothing."""

    seat: int
    reason: Reason
    details: tuple[tuple[str, int | str], ...] = ()


class Hint(NamedTuple):
    """None if there is nothing to do but wait."""

    seat: int
    move: Move | None


class Framing(NamedTuple):
    # The board's message, for links to it.
    board: int | None = None
    # What keeps the bot from drawing in the channel: see `obstacles.py`.
    obstacles: tuple[str, ...] = ()
    pictures: bool = True
    # For a hand: whether it is a private message in the channel, and the page that its reader turned to.
    in_channel: bool = False
    page: Press | None = None
    # A word in answer to the last press on this message, until the next move.
    aside: Refused | Hint | None = None
    # A DM that has stopped following the game.
    parked: bool = False


UNFRAMED = Framing()
