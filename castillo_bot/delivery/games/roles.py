"""The role of each kind of message."""

from castillo_bot.delivery.keys import Kind

from .board import Board
from .hands import Dm, Panel
from .leftovers import Leftover
from .reminders import Reminder
from .role import Role

ROLES: dict[str, Role] = {
    Kind.BOARD: Board(),
    Kind.PANEL: Panel(),
    Kind.DM: Dm(),
    Kind.REMINDER: Reminder(),
    Kind.LEFTOVER: Leftover(),
}
