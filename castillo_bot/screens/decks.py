"""Answers about a server's decks."""

from collections.abc import Sequence

from castillo_bot.decks.errors import DeckError
from castillo_bot.engine.cards import Deck
from castillo_bot.pictures.specs import OBJECT_EMOJI

from . import words
from .catalogue import Texts
from .deck_errors import explain
from .escaping import bold, escaped
from .screen import Screen, paragraphs


def listing(t: Texts, names: Sequence[str], default: str, limit: int) -> Screen:
    """The first name is the shipped deck's."""
    lines = [f"🃏 {bold(name)} {t('deck-is-default') if name == default else ''}".rstrip() for name in names]
    return Screen(
        title=t("deck-list-title"), body=paragraphs(lines, t("deck-list-prompt", count=len(names) - 1, limit=limit))
    )


def accepted(t: Texts, name: str, deck: Deck) -> Screen:
    """It shows the deck as it was read, so that a slip of the keyboard can be seen."""
    objects = " ".join(f"{OBJECT_EMOJI[kind]}×{copies}" for kind, copies in deck.objects)
    monsters = [f"{words.headline(t, monster)}\n└ {words.needs_and_bans(monster)}" for monster in deck.monsters]
    return Screen(title=t("deck-saved-title"), body=paragraphs(objects, monsters, t("deck-saved", name=bold(name))))


def refused(t: Texts, error: DeckError) -> Screen:
    return Screen(paragraphs(t("deck-refused"), explain(error, t.language, escaped)))
