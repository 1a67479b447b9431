"""A deep copy that is quick on what games mostly hold: cards, and lists of them."""

from copy import deepcopy
from enum import Enum
from typing import Any

from .cards import Deck, Monster, Options

# Each enum joins these when it is first met.
_UNCHANGING: set[type] = {type(None), bool, int, float, str, Monster, Deck, Options}


def deep_copy(value: Any, copies: dict[int, Any]) -> Any:
    """`copies` is the memo of `copy.deepcopy`, so what was one object under two names stays one."""
    if type(value) in _UNCHANGING:
        return value
    if id(value) in copies:
        return copies[id(value)]
    if type(value) is list:
        twin = copies[id(value)] = value.copy()
        if not _UNCHANGING.issuperset(map(type, value)):
            twin[:] = [deep_copy(each, copies) for each in value]
        return twin
    return value if _is_unchanging(value) else deepcopy(value, copies)


def _is_unchanging(value: object) -> bool:
    if isinstance(value, tuple):
        return _UNCHANGING.issuperset(map(type, value)) or all(map(_is_unchanging, value))
    if isinstance(value, Enum):
        _UNCHANGING.add(type(value))
    return type(value) in _UNCHANGING
