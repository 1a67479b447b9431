"""The names and emoji of cards, which every renderer draws on."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from castillo_bot.engine.cards import TOOL_OF, Character, Monster, Obj, in_order
from castillo_bot.pictures.specs import (
    CHARACTER_EMOJI,
    FALLBACK_EMOJI,
    OBJECT_EMOJI,
    TOOL_EMOJI,
    CharacterCard,
    MonsterCard,
    ObjectCard,
    colour_mark,
)

from .catalogue import BASE_LANGUAGE, Texts, texts
from .escaping import bold, escaped, plain

NOTHING = "—"
# Keeps an emoji on the same line as its word.
GLUE = "\u00a0"
# A line may break between any two emoji, unless this invisible one joins them.
JOINER = "\u2060"
_MARKS = re.compile(rf"^(?:-# |#+ )?(?:[^\w\s*\\]+ )?| (?:{'|'.join(OBJECT_EMOJI.values())})", re.MULTILINE)


def icons(objects: Iterable[Obj], between: str = "") -> str:
    return _icons(tuple(objects), between)


@lru_cache(maxsize=4096)
def _icons(objects: tuple[Obj, ...], between: str) -> str:
    return between.join([OBJECT_EMOJI[kind] for kind in in_order(objects)])


@lru_cache(maxsize=4096)
def counted(t: Texts, objects: tuple[Obj, ...]) -> str:
    return t.listed([t(f"object-{kind}.count", count=count) for kind, count in Counter(in_order(objects)).items()])


@lru_cache(maxsize=64)
def object_card(t: Texts, kind: Obj, caption: str = "") -> ObjectCard:
    return ObjectCard(kind, t(f"object-{kind}"), caption)


def character_name(character: Character) -> str:
    return character.title()


@lru_cache(maxsize=64)
def character_line(t: Texts, character: Character) -> str:
    tool = TOOL_OF[character]
    return f"{CHARACTER_EMOJI[character]} {character_name(character)} ({TOOL_EMOJI[tool]} {t(f'tool-{tool}')})"


@lru_cache(maxsize=64)
def character_card(t: Texts, character: Character) -> CharacterCard:
    return CharacterCard(character, character_name(character), t(f"tool-{TOOL_OF[character]}"))


def emoji_of(monster: Monster) -> str:
    return monster.emoji or FALLBACK_EMOJI


@lru_cache(maxsize=2048)
def translated_name(t: Texts, monster_id: str, name: str) -> str:
    """The shipped monsters have names in each language; anyone else's keep the one that they were given."""
    return t(f"monster-{monster_id}") if _is_shipped(monster_id, name) else plain(name or monster_id)


def name_of(t: Texts, monster: Monster) -> str:
    return translated_name(t, monster.id, monster.name)


def colour_of(t: Texts, monster: Monster) -> str:
    key = f"colour-{monster.colour}"
    return t(key) if t.has(key) else plain(monster.colour)


@lru_cache(maxsize=2048)
def in_sentence(t: Texts, monster: Monster) -> Mapping[str, str]:
    """The forms that a sentence may want: `the` as its subject, `to` as its object."""
    gender = t(f"monster-{monster.id}.gender") if _is_shipped(monster.id, monster.name) else "unknown"
    name = bold(name_of(t, monster))
    return {form: t(f"article-{form}", gender=gender, name=name) for form in ("the", "to")}


@lru_cache(maxsize=2048)
def worth(t: Texts, monster: Monster) -> str:
    colour = f"{colour_mark(monster.colour)} {escaped(colour_of(t, monster))}".lstrip()
    return f"{t('points', points=monster.points)} {colour}"


def named(t: Texts, monster: Monster) -> str:
    return f"{emoji_of(monster)}{GLUE}{escaped(name_of(t, monster))}"


@lru_cache(maxsize=2048)
def headline(t: Texts, monster: Monster) -> str:
    return f"{emoji_of(monster)} {bold(name_of(t, monster))} · {worth(t, monster)}"


@lru_cache(maxsize=2048)
def needs_and_bans(monster: Monster, bans: tuple[Obj, ...] = (Obj.CANDADO, Obj.LLAVE)) -> str:
    return " · ".join(filter(None, [icons(monster.needs), banned(monster, bans)]))


def banned(monster: Monster, bans: Iterable[Obj]) -> str:
    """`bans` are those that matter in the mode."""
    kinds = bans_of(monster, bans)
    return f"🚫{icons(kinds)}" if kinds else ""


def bans_of(monster: Monster, bans: Iterable[Obj]) -> list[Obj]:
    return [kind for kind in bans if (monster.no_candado if kind is Obj.CANDADO else monster.no_llave)]


@lru_cache(maxsize=2048)
def monster_card(t: Texts, monster: Monster, bans: tuple[Obj, ...] = (), *, scored: bool = True) -> MonsterCard:
    """It bears only the `bans` that matter in the mode."""
    shown = replace(
        monster, no_candado=monster.no_candado and Obj.CANDADO in bans, no_llave=monster.no_llave and Obj.LLAVE in bans
    )
    return MonsterCard(shown, name_of(t, monster), colour_of(t, monster) if scored else None)


def unmarked(text: str) -> str:
    """For a screen reader: without the emoji that open its lines or follow an object's name."""
    return _MARKS.sub("", text)


def _is_shipped(monster_id: str, name: str) -> bool:
    base, key = texts(BASE_LANGUAGE), f"monster-{monster_id}"
    return base.has(key) and base(key) == name
