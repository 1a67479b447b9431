"""What a game's message shows that the game itself does not decide."""

from typing import NamedTuple

from castillo_bot.coach.reasons.facts import Fact
from castillo_bot.engine.moves import Move
from castillo_bot.refusals import Reason

from .presses import Press


class Refused(NamedTuple):
    """Why a seat's press on this message did nothing."""

    seat: int
    reason: Reason
    details: tuple[tuple[str, int | str], ...] = ()


class Hint(NamedTuple):
    seat: int
    # None if there is nothing to do but wait.
    move: Move | None
    facts: tuple[Fact, ...] = ()


class Framing(NamedTuple):
    # The address of its board.
    link: str = "https://discord.com/app"
    # What keeps the bot from drawing in the channel: see `obstacles.py`.
    obstacles: tuple[str, ...] = ()
    pictures: bool = True
    # Whether it is a private message in the channel, and whether that channel is a server's.
    in_channel: bool = False
    in_server: bool = False
    # The page that a hand's reader has turned to.
    page: Press | None = None
    # A word in answer to the last press on this message, until the next move.
    remark: Refused | Hint | None = None
    # A DM that has stopped following the game.
    parked: bool = False
    # A hand that holds the whole game. In the channel it does so only while the board is buried.
    whole: bool = False
    # In a hand in the channel: why none can be sent by DM, until its reader has seen that.
    no_dms: tuple[str, ...] = ()
    # The seats whose notices the board gives, since no DM does.
    called: tuple[int, ...] = ()
    # Whether its readers may lack the bot's commands.
    buttons_only: bool = False
    # The Unix time from which the bot can write there only if someone presses, if that comes before the deadline.
    silent_at: int | None = None


UNFRAMED = Framing()
