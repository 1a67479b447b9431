"""The numbers and errors of Discord's API."""

import itertools
import time
from collections.abc import Callable
from datetime import UTC, datetime
from enum import IntEnum, IntFlag
from typing import Any

Json = dict[str, Any]

APP_ID = 900000000000000001
EPHEMERAL, LOADING, SILENT, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 12, 1 << 15
ROW, BUTTON, SELECT = 1, 2, 3
LINK_STYLE = 5
UPLOAD_LIMIT = 10 << 20
_EPOCH_MS = 1420070400000


class Ask(IntEnum):
    COMMAND = 2
    PRESS = 3
    AUTOCOMPLETE = 4


class Answer(IntEnum):
    REPLY = 4
    DEFERRED_REPLY = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7
    CHOICES = 8


class Intent(IntEnum):
    GUILDS = 1 << 0
    GUILD_MESSAGES = 1 << 9
    DIRECT_MESSAGES = 1 << 12
    PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15


class Permission(IntFlag):
    ADMINISTRATOR = 1 << 3
    MANAGE_CHANNELS = 1 << 4
    MANAGE_GUILD = 1 << 5
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    MANAGE_MESSAGES = 1 << 13
    EMBED_LINKS = 1 << 14
    ATTACH_FILES = 1 << 15
    READ_MESSAGE_HISTORY = 1 << 16
    MENTION_EVERYONE = 1 << 17
    USE_EXTERNAL_EMOJIS = 1 << 18
    USE_APPLICATION_COMMANDS = 1 << 31
    MANAGE_EVENTS = 1 << 33
    MANAGE_THREADS = 1 << 34
    CREATE_PUBLIC_THREADS = 1 << 35
    SEND_MESSAGES_IN_THREADS = 1 << 38
    MODERATE_MEMBERS = 1 << 40
    USE_EXTERNAL_APPS = 1 << 50


USUAL_PERMISSIONS = (
    Permission.VIEW_CHANNEL
    | Permission.SEND_MESSAGES
    | Permission.EMBED_LINKS
    | Permission.ATTACH_FILES
    | Permission.READ_MESSAGE_HISTORY
    | Permission.USE_APPLICATION_COMMANDS
    | Permission.CREATE_PUBLIC_THREADS
    | Permission.SEND_MESSAGES_IN_THREADS
    | Permission.USE_EXTERNAL_APPS
)

_ERRORS = {
    10003: "Unknown Channel",
    10004: "Unknown Guild",
    10008: "Unknown Message",
    10013: "Unknown User",
    10015: "Unknown Webhook",
    10062: "Unknown interaction",
    30046: "Maximum number of edits to messages older than 1 hour reached",
    40003: "You are opening direct messages too fast",
    40060: "Interaction has already been acknowledged",
    40094: "This interaction has hit the maximum number of follow up messages",
    50001: "Missing Access",
    50005: "Cannot edit a message authored by another user",
    50007: "Cannot send messages to this user",
    50013: "Missing Permissions",
    50024: "Cannot execute action on this channel type",
    50027: "Invalid Webhook Token",
    50035: "Invalid Form Body",
    50083: "Thread is archived",
    50278: "Cannot send messages to this user due to having no mutual guilds",
    160004: "A thread has already been created for this message",
    160005: "Thread is locked",
    160006: "Maximum number of active threads reached",
    200000: "Message was blocked by automatic moderation",
    400001: "Access to file uploads has been limited for this guild",
}


class Refusal(Exception):
    """An error answer to the bot."""

    def __init__(self, status: int, code: int = 0, text: str = "") -> None:
        self.status, self.code, self.text = status, code, text or _ERRORS.get(code, f"{status}")
        super().__init__(self.text)

    def payload(self) -> Json:
        return {"code": self.code, "message": self.text}


class Breach(Refusal):
    """A refusal that only a fault in the bot can earn."""

    def __init__(self, text: str, status: int = 400, code: int = 50035) -> None:
        super().__init__(status, code, text)


class Capped(Refusal):
    """A 429 that has a code, and that is no bucket's."""

    def __init__(self, code: int, retry_after: float) -> None:
        super().__init__(429, code)
        self.retry_after = retry_after


class NotOffered(LookupError):
    """A person asked for something that Discord's client would not have let them send."""


class Snowflakes:
    def __init__(self, now: Callable[[], float] = time.time) -> None:
        self.now = now
        self._last = 0
        self._count = itertools.count(1)

    def next(self) -> int:
        self._last = max(self._last + 1, (int(self.now() * 1000) - _EPOCH_MS) << 22)
        return self._last

    def at(self, moment: float) -> int:
        """An id that holds `moment` (Unix seconds). Its low bits are scrambled, as they say nothing about order."""
        return (round(moment * 1000) - _EPOCH_MS) << 22 | next(self._count) * 2654435761 % (1 << 22)


def moment_of(snowflake: int) -> float:
    return ((snowflake >> 22) + _EPOCH_MS) / 1000


def iso(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat()
