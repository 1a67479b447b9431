"""The messages that a game can have."""

from enum import StrEnum

from .writing.address import Key


class Kind(StrEnum):
    """They are stored. A key's number is a seat, or for what is being cleared away the message's own id."""

    BOARD = "board"
    DM = "dm"
    # "Mi mano": a private message in the channel.
    PANEL = "panel"
    # To someone in mid-hunt whom no DM reaches.
    REMINDER = "reminder"
    # To be deleted.
    LEFTOVER = "leftover"


BOARD: Key = (Kind.BOARD, 0)
