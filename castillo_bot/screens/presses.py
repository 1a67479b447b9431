"""What a `custom_id` says: which game, which message, and what the button means. Never a private card."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Self, TypeVar

from castillo_bot.refusals import Reason, Refusal

Item = TypeVar("Item")
_FORM = re.compile(r"([0-9]{1,19}):([bhd]):([a-z]{1,12}):([0-9]{1,9}):(.{0,80})")
_LARGEST_ID = (1 << 63) - 1


class Surface(StrEnum):
    BOARD = "b"
    HAND = "h"
    DIALOG = "d"


class Press(NamedTuple):
    game: int
    surface: Surface
    verb: str
    stamp: int
    # For a menu, the value chosen.
    detail: str

    @classmethod
    def parse(cls, custom_id: str, value: str | None = None) -> Self:
        found = _FORM.fullmatch(custom_id)
        detail = value if value is not None else found and found[5]
        if not found or detail is None or not detail.isprintable() or int(found[1]) > _LARGEST_ID:
            raise Refusal(Reason.BAD_BUTTON)
        return cls(int(found[1]), Surface(found[2]), found[3], int(found[4]), detail)

    @property
    def prefix(self) -> str:
        """What every button of the same message starts with."""
        return f"{self.game}:{self.surface}:"

    def number(self, position: int = 0) -> int:
        """One of the detail's numbers, which dots separate."""
        parts = self.detail.split(".")
        if position >= len(parts) or not re.fullmatch("[0-9]{1,19}", parts[position]):
            raise Refusal(Reason.BAD_BUTTON)
        return min(int(parts[position]), _LARGEST_ID)

    def pick(self, items: Sequence[Item | None], position: int = 0) -> Item:
        index = self.number(position)
        if index >= len(items) or (item := items[index]) is None:
            raise Refusal(Reason.NOT_NOW)
        return item


class Ids(NamedTuple):
    """Makes the ids of one message."""

    game: int
    surface: Surface
    stamp: int = 0

    def __call__(self, verb: str, detail: object = "") -> str:
        """An id that means nothing once the stamp has moved on."""
        return f"{self.game}:{self.surface}:{verb}:{self.stamp}:{detail}"

    def lasting(self, verb: str, detail: object = "") -> str:
        return f"{self.game}:{self.surface}:{verb}:0:{detail}"


# For buttons that belong to no game, and so work for anyone on any day.
ANYONES = Ids(0, Surface.BOARD)


def dialog(verb: str, detail: object = "", game: int = 0) -> str:
    return Ids(game, Surface.DIALOG)(verb, detail)
