"""The role of each kind of message."""

from castillo_bot.delivery.keys import Kind

from .board import Board
from .hands import Dm, Panel
from .leftovers import Leftover, OldBoard
from .pings import Call, Reminder
from .role import Role

ROLES: dict[str, Role] = {
    Kind.BOARD: Board(),
    Kind.PANEL: Panel(),
    Kind.DM: Dm(),
    Kind.REMINDER: Reminder(),
    Kind.CALL: Call(),
    Kind.LEFTOVER: Leftover(),
    Kind.OLD_BOARD: OldBoard(),
}
