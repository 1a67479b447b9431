"""Why a request changed nothing."""

from enum import StrEnum


class Reason(StrEnum):
    """Each has its text in the catalogue, as `no-<value>`."""

    NO_GAME = "no-game"
    OVER = "over"
    DAMAGED = "damaged"
    NOT_STARTED = "not-started"
    STARTED = "started"
    NOT_SEATED = "not-seated"
    NOT_JOINED = "not-joined"
    LEFT = "left"
    SEATED = "seated"
    SEATED_ALONE = "seated-alone"
    INVITED = "invited"
    INVITED_MISSING = "invited-missing"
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
    JUST_APPEARED = "just-appeared"
    JUST_MOVED = "just-moved"
    LOCKED = "locked"
    KEPT = "kept"
    REMOVED_FROM_LOBBY = "removed-from-lobby"
    OUT_OF_TIME = "out-of-time"
    STAKES_CHANGED = "stakes-changed"
    RIVALS_REMAIN = "rivals-remain"
    BARRED = "barred"
    NOT_BARRED = "not-barred"
    MODERATORS_ONLY = "moderators-only"
    NOT_AT_TABLE = "not-at-table"
    NOTHING_TO_VOID = "nothing-to-void"
    ORGANISERS_END_IT = "organisers-end-it"
    INVITED_BOT = "invited-bot"
    NOT_IN_A_RACE = "not-in-a-race"
    NOT_BY_DAYS = "not-by-days"
    DAYS_NEED_BOT = "days-need-bot"
    EVERYONE = "everyone"
    NOT_ALONE = "not-alone"
    NO_HANDS = "no-hands"
    RATED = "rated"
    NO_HINTS = "no-hints"
    ONE_TRY = "one-try"
    NOT_TILL_TOMORROW = "not-till-tomorrow"
    POSTED = "posted"
    BAD_BUTTON = "bad-button"
    TOO_FAST = "too-fast"
    BOT_FULL = "bot-full"
    POOL_FULL = "server-full"
    USER_FULL = "user-full"
    NO_RECORD = "no-record"
    NO_RECORD_YET = "no-record-yet"
    SERVER_ONLY = "server-only"
    MANAGERS_ONLY = "managers-only"
    UNKNOWN_DECK = "unknown-deck"
    DAMAGED_DECK = "damaged-deck"
    DECK_GONE = "deck-gone"
    DECK_NAME = "deck-name"
    DECKS_FULL = "decks-full"
    SHIPPED_DECK = "shipped-deck"
    ORGANISERS_ONLY = "organisers-only"
    TEXT_CHANNEL_ONLY = "text-channel-only"
    START_UNREAD = "start-unread"
    START_NEEDS_TIME = "start-needs-time"
    START_REPEATS = "start-repeats"
    START_PASSED = "start-passed"
    START_AFTER_NEXT = "start-after-next"
    QUESTION_LAPSED = "question-lapsed"
    NOTHING_TO_MOVE = "nothing-to-move"
    WHICH_TO_MOVE = "which-to-move"
    TOURNAMENT_STARTED = "tournament-started"
    START_OUT_OF_REACH = "start-out-of-reach"
    TOURNAMENTS_FULL = "tournaments-full"
    TOURNAMENT_FULL = "tournament-full"
    TOURNAMENT_OVER = "tournament-over"
    COMPUTERS_FULL = "computers-full"
    TOO_FEW_ENTRANTS = "too-few-entrants"
    LAST_ROUND = "last-round"
    ENTERED = "entered"
    NOT_ENTERED = "not-entered"
    REMOVED = "removed"


class Moment(int):
    """A Unix time among a refusal's details, which each reader sees in their own zone."""


class Refusal(Exception):
    def __init__(self, reason: Reason, **details: int | str) -> None:
        super().__init__(reason.value)
        self.reason, self.details = reason, details


class SpotTaken(Exception):
    def __init__(self, game: int) -> None:
        super().__init__(game)
        self.game = game
