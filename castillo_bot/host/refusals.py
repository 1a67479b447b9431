"""Why a request changed nothing."""

from enum import StrEnum


class No(StrEnum):
    """Each has its text in the catalogue, as `no-<value>`."""

    NO_GAME = "no-game"
    WHICH_GAME = "which-game"
    OVER = "over"
    DAMAGED = "damaged"
    NOT_STARTED = "not-started"
    STARTED = "started"
    NOT_SEATED = "not-seated"
    NOT_JOINED = "not-joined"
    LEFT = "left"
    SEATED = "seated"
    FULL = "full"
    TOO_FEW = "too-few"
    NOT_OPENER = "not-opener"
    MAY_NOT_STOP = "may-not-stop"
    NOT_PAUSED = "not-paused"
    NOT_YOUR_TURN = "not-your-turn"
    TOO_LATE = "too-late"
    NOT_NOW = "not-now"
    OUTRUN = "outrun"
    TOO_SOON = "too-soon"
    LOCKED = "locked"
    NO_HANDS = "no-hands"
    RATED = "rated"
    BAD_BUTTON = "bad-button"
    TOO_FAST = "too-fast"
    BOT_FULL = "bot-full"
    SERVER_FULL = "server-full"
    USER_FULL = "user-full"
    NO_RECORD = "no-record"
    NO_RECORD_YET = "no-record-yet"
    SERVER_ONLY = "server-only"
    MANAGERS_ONLY = "managers-only"
    UNKNOWN_DECK = "unknown-deck"
    DECK_NAME = "deck-name"
    DECK_EXISTS = "deck-exists"
    DECKS_FULL = "decks-full"
    SHIPPED_DECK = "shipped-deck"


class Refusal(Exception):
    def __init__(self, reason: No, **details: int | str) -> None:
        super().__init__(reason.value)
        self.reason, self.details = reason, details


class ChannelTaken(Exception):
    def __init__(self, game: int) -> None:
        super().__init__(game)
        self.game = game
