"""Objects and bans in the words of a rulebook: "2 libros y una cadena de plata", "prohibido candado"."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from castillo_bot.engine.cards import NEEDABLE, Obj

from .errors import DeckError, closest
from .limits import MAX_NEEDS, MIN_NEEDS
from .spelling import plain
from .table import Row

OBJECTS = {kind.value: kind for kind in Obj}
_PLURALS = {"pociones" if kind is Obj.POCION else f"{kind}s": kind for kind in Obj}
_NUMERALS = {"un": 1, "una": 1, "uno": 1, "dos": 2, "tres": 3, "cuatro": 4, "cinco": 5, "seis": 6}
_ARTICLES = {"el", "la", "los", "las"}
_DE_PLATA = re.compile(r"\b(cadenas?) de plata\b")
_BETWEEN_ITEMS = re.compile(r"[.,;+/&]|\by\b")
_WORD = re.compile(r"""[^-–—\s.,;+/&:()"'“”«»]+""")
# "libro x2" and "libro (2)" count what went before, "2x libro" what follows, and a bare 2 may do either.
_PART = re.compile(
    r"(?P<after>[x×*] ?\d+|\(\d+\))|(?P<before>\d+ ?[x×*])|(?P<bare>\d+)"
    r"""|(?P<word>(?:(?![x×*] ?\d)[^-–—\s\d:()"'“”«»])+)"""
)

_BOTH = {Obj.CANDADO, Obj.LLAVE}
_BANS = {"candado": {Obj.CANDADO}, "llave": {Obj.LLAVE}, "ambos": _BOTH}
_BAN_SPELLINGS = _BANS | {"candados": {Obj.CANDADO}, "llaves": {Obj.LLAVE}, "ambas": _BOTH}
_FORBIDDEN = {"prohibido", "prohibida", "prohibidos", "prohibidas"}
_NO_BAN = (["no"], ["nada"], ["ninguno"], ["ninguna"])


@dataclass(slots=True)
class _Item:
    kind: Obj
    plural: bool
    count: int | None = None


@dataclass(frozen=True, slots=True)
class _Count:
    number: int
    side: str | None


def spelt(kind: Obj) -> str:
    return "poción" if kind is Obj.POCION else kind.value


def suggest_object(word: str, kinds: Collection[Obj]) -> str | None:
    match = closest(word, kinds)
    return spelt(Obj(match)) if match else None


def object_named(name: str) -> Obj | None:
    """Takes "Pociones" and "la cadena de plata" as well as "libro"."""
    words = [word for word in _WORD.findall(_shortened(name)) if word not in _ARTICLES]
    return (OBJECTS | _PLURALS).get(" ".join(words))


def read_needs(row: Row) -> tuple[Obj, ...]:
    items = [item for phrase in _BETWEEN_ITEMS.split(_shortened(row["objetos"])) for item in _items(row, phrase)]
    counts = [1 if item.count is None else item.count for item in items]
    if not MIN_NEEDS <= sum(counts) <= MAX_NEEDS:
        count = min(sum(counts), 999_999)
        raise row.error("objetos", "deck-error-need-count", count=count, min=MIN_NEEDS, max=MAX_NEEDS)
    return tuple(item.kind for item, count in zip(items, counts, strict=True) for _ in range(count))


def read_bans(row: Row) -> set[Obj]:
    """Under this header "sin candado" and "candado no" could mean a ban or the lack of one, so they are refused."""
    words = _WORD.findall(plain(row["prohibido"]).replace("los dos", "ambos"))
    if words in _NO_BAN:
        return set()
    bans: set[Obj] = set()
    for word in words:
        if word in _BAN_SPELLINGS:
            bans |= _BAN_SPELLINGS[word]
        elif word not in {*_FORBIDDEN, *_ARTICLES, "y", "ni"}:
            suggestion = closest(word, [*_BANS, "prohibido"])
            raise row.error("prohibido", "deck-error-unknown-ban", suggestion, value=_as_typed(row["prohibido"], word))
    if not bans and set(words) - {"y"}:
        raise row.error("prohibido", "deck-error-unknown-ban", value=row["prohibido"])
    return bans


def _shortened(text: str) -> str:
    return _DE_PLATA.sub(r"\1", plain(text))


def _items(row: Row, phrase: str) -> list[_Item]:
    """The objects of a phrase with no comma in it, each with the count that stands beside it."""
    parts = [_part(row, found) for found in _PART.finditer(phrase) if found[0] not in _ARTICLES]
    for at, count in enumerate(parts):
        if isinstance(count, _Count):
            before, after = (_uncounted(parts, each) for each in (at - 1, at + 1))
            trailing = isinstance(parts[-1], _Count)
            item = _counted(count, before, after, trailing=trailing) if before and after else before or after
            if item is None:
                raise _unclear(row)
            item.count = count.number
    items = [part for part in parts if isinstance(part, _Item)]
    if any(item.plural and item.count is None for item in items):
        raise _unclear(row)
    return items


def _uncounted(parts: list[_Item | _Count], at: int) -> _Item | None:
    part = parts[at] if 0 <= at < len(parts) else None
    return part if isinstance(part, _Item) and part.count is None else None


def _counted(count: _Count, before: _Item, after: _Item, *, trailing: bool) -> _Item | None:
    """Which of two objects the count between them is for. In "libro 2 poción" nothing tells."""
    if count.side == "after" or (count.side == "bare" and (trailing or before.plural)):
        return before
    return after if count.side == "before" or after.plural or count.number == 1 else None


def _part(row: Row, found: re.Match[str]) -> _Item | _Count:
    word = found[0]
    if found.lastgroup != "word":
        return _Count(int(word.strip("x×*() ")), found.lastgroup)
    if word in _NUMERALS:
        return _Count(_NUMERALS[word], "before")
    kind, typed = OBJECTS.get(word) or _PLURALS.get(word), _as_typed(row["objetos"], word)
    if kind is None:
        raise row.error("objetos", "deck-error-unknown-need", suggest_object(word, NEEDABLE), value=typed)
    if kind not in NEEDABLE:
        raise row.error("objetos", "deck-error-special-need", value=typed)
    return _Item(kind, plural=word in _PLURALS)


def _as_typed(cell: str, word: str) -> str:
    return next((typed for typed in _WORD.findall(cell) if plain(typed) == word), word)


def _unclear(row: Row) -> DeckError:
    return row.error("objetos", "deck-error-unclear-count", value=row["objetos"])
