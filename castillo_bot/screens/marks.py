"""How places and figures are marked in a list: by a symbol, or in words for a screen reader."""

from collections.abc import Sequence

from .catalogue import Texts

_MOST_NAMED = 3
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def place_mark(t: Texts, place: int, *, words: bool, medal: bool = True) -> str:
    if words:
        return t("place", place=place)
    return (MEDALS.get(place) if medal else None) or f"`{place}`"


def you(t: Texts, *, words: bool) -> str:
    return t("you" if words else "ranking-you")


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def winners_named(t: Texts, names: Sequence[str]) -> str:
    """A tie among many must leave room for the rest of its message."""
    rest = len(names) - _MOST_NAMED
    return t.listed(names if rest <= 1 else [*names[:_MOST_NAMED], t("others", count=rest)])
