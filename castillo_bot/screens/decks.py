"""Answers about a server's decks."""

from collections.abc import Collection, Iterable, Sequence

from castillo_bot.decks.errors import DeckError
from castillo_bot.engine.cards import Deck
from castillo_bot.pictures.specs import OBJECT_EMOJI

from . import vocabulary
from .catalogue import Texts
from .deck_errors import explain
from .dialogs import question
from .escaping import bold, escaped, width
from .presses import dialog
from .screen import LONGEST_TEXT, Button, Screen, paragraphs


def listing(t: Texts, names: Sequence[str], default: str, limit: int, damaged: Collection[str] = ()) -> Screen:
    """The first name is the shipped deck's."""

    def line(name: str) -> str:
        notes = [t("deck-is-default") * (name == default), t("deck-is-damaged") * (name in damaged)]
        return " ".join(["🃏", bold(name), *filter(None, notes)])

    prompt = t("deck-list-prompt", count=len(names) - 1, limit=limit)
    return Screen(paragraphs([f"### {t('deck-list-title')}", *map(line, names)], prompt))


def accepted(t: Texts, name: str, deck: Deck, *, is_default: bool = False, note: str = "") -> list[Screen]:
    """It shows the deck as it was read, so that a slip of the keyboard can be seen. Long names take more messages."""
    objects = " ".join(f"{OBJECT_EMOJI[kind]}×{copies}" for kind, copies in deck.objects)
    monsters = [
        f"{vocabulary.headline(t, monster)}\n└ {vocabulary.needs_and_bans(monster)}" for monster in deck.monsters
    ]
    prompt = t("deck-saved-default", name=bold(name)) if is_default else t("deck-saved", name=bold(name))
    heading = f"### {t('deck-saved-title')}\n{paragraphs(note, objects)}\n"
    *first, last = _messages([heading, *monsters, f"\n{prompt}"])
    rows = () if is_default else ((Button(dialog("usedeck", name), t("deck-make-default"), "⭐"),),)
    return [*map(Screen, first), Screen(last, rows=rows)]


def _messages(blocks: Iterable[str]) -> list[str]:
    messages = [""]
    for block in blocks:
        if width(f"{messages[-1]}\n{block}") > LONGEST_TEXT:
            messages.append("")
        messages[-1] += f"\n{block}"
    return [message.strip() for message in messages]


def ask_to_replace(t: Texts, name: str, mark: int, *, damaged: bool, asked_before: bool) -> Screen:
    lines = [
        t("deck-changed-meanwhile") * asked_before,
        t("deck-replace-ask", name=bold(name)),
        t("deck-replace-damaged") if damaged else t("deck-replace-files"),
    ]
    return question(t, paragraphs(*lines), dialog("swapdeck", f"{mark}.{name}"), t("deck-replace"))


def refused(t: Texts, error: DeckError) -> Screen:
    return Screen(paragraphs(t("deck-refused"), explain(error, t.language, escaped)))
