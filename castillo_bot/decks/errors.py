"""Why a deck was refused, in parts that a catalogue can put into any language."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

_LONGEST_QUOTE = 40


class DeckError(Exception):
    """`row` is counted as a spreadsheet shows it. Any text in `details` may be the user's own."""

    def __init__(
        self,
        message_id: str,
        details: Mapping[str, str | int] | None = None,
        *,
        row: int | None = None,
        column: str | None = None,
        suggestion: str | None = None,
    ) -> None:
        super().__init__(message_id)
        self.message_id = message_id
        self.details: dict[str, str | int] = {name: _shortened(value) for name, value in (details or {}).items()}
        self.row, self.column, self.suggestion = row, column, suggestion


def closest(word: str, choices: Iterable[str]) -> str | None:
    """What a typo probably meant."""
    return next(iter(get_close_matches(word[:_LONGEST_QUOTE], list(choices), n=1)), None)


def _shortened(value: str | int) -> str | int:
    return value[: _LONGEST_QUOTE - 1] + "…" if isinstance(value, str) and len(value) > _LONGEST_QUOTE else value
