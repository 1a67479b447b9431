"""Cards in words and emoji."""

from collections.abc import Iterable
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


def icons(objects: Iterable[Obj], between: str = "") -> str:
    return between.join([OBJECT_EMOJI[kind] for kind in in_order(objects)])


def one_object(t: Texts, kind: Obj) -> str:
    return f"{t(f'object-{kind}.one')} {OBJECT_EMOJI[kind]}"


def object_card(t: Texts, kind: Obj, caption: str = "") -> ObjectCard:
    return ObjectCard(kind, t(f"object-{kind}"), caption)


def character_name(character: Character) -> str:
    return character.title()


def character_line(t: Texts, character: Character) -> str:
    tool = TOOL_OF[character]
    return f"{CHARACTER_EMOJI[character]} {character_name(character)} ({TOOL_EMOJI[tool]} {t(f'tool-{tool}')})"


def character_card(t: Texts, character: Character) -> CharacterCard:
    return CharacterCard(character, character_name(character), t(f"tool-{TOOL_OF[character]}"))


def emoji_of(monster: Monster) -> str:
    return monster.emoji or FALLBACK_EMOJI


def translated_name(t: Texts, monster_id: str, name: str) -> str:
    """The shipped monsters have names in each language; anyone else's keep the one that they were given."""
    return t(f"monster-{monster_id}") if _is_shipped(monster_id, name) else plain(name or monster_id)


def name_of(t: Texts, monster: Monster) -> str:
    return translated_name(t, monster.id, monster.name)


def colour_of(t: Texts, monster: Monster) -> str:
    key = f"colour-{monster.colour}"
    return t(key) if t.has(key) else plain(monster.colour)


def in_sentence(t: Texts, monster: Monster) -> dict[str, str]:
    """The forms that a sentence may want: `the` as its subject, `to` as its object."""
    gender = t(f"monster-{monster.id}.gender") if _is_shipped(monster.id, monster.name) else "unknown"
    name = f"{bold(name_of(t, monster))} {emoji_of(monster)}"
    return {form: t(f"article-{form}", gender=gender, name=name) for form in ("the", "to")}


@lru_cache(maxsize=2048)
def worth(t: Texts, monster: Monster) -> str:
    colour = f"{colour_mark(monster.colour)} {escaped(colour_of(t, monster))}".lstrip()
    return f"{t('points', points=monster.points)} {colour}"


def headline(t: Texts, monster: Monster) -> str:
    return f"{emoji_of(monster)} {bold(name_of(t, monster))} · {worth(t, monster)}"


def needs_and_bans(monster: Monster, bans: Iterable[Obj] = (Obj.CANDADO, Obj.LLAVE)) -> str:
    """`bans` are those that matter in the mode."""
    banned = [kind for kind in bans if (monster.no_candado if kind is Obj.CANDADO else monster.no_llave)]
    return icons(monster.needs) + (f" · 🚫{icons(banned)}" if banned else "")


@lru_cache(maxsize=2048)
def catches(t: Texts, monsters: tuple[Monster, ...]) -> str:
    """Grouped by colour, since that is what earns the bonus."""
    by_colour: dict[str, list[str]] = {}
    for monster in monsters:
        name = f"{emoji_of(monster)} {escaped(name_of(t, monster))}"
        by_colour.setdefault(escaped(colour_of(t, monster)), []).append(name)
    return " · ".join(f"{', '.join(names)} ({colour})" for colour, names in by_colour.items())


@lru_cache(maxsize=2048)
def monster_card(t: Texts, monster: Monster, caption: str = "") -> MonsterCard:
    return MonsterCard(monster, name_of(t, monster), colour_of(t, monster), caption)


def _is_shipped(monster_id: str, name: str) -> bool:
    base, key = texts(BASE_LANGUAGE), f"monster-{monster_id}"
    return base.has(key) and base(key) == name
