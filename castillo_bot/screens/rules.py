"""The rules, a page at a time. A phone opens a message at its end, so each page fits its screen whole."""

import re

from .catalogue import Texts
from .modes import SCREENS
from .presses import dialog
from .renderers.prose import spoken
from .screen import Choice, Menu, Screen, paragraphs, small, titled

PAGES = {
    "start": "🏰",
    **{mode: screens.emoji for mode, screens in SCREENS.items()},
    "specials": "🎒",
    "llave": "🗝️",
    "characters": "🤠",
    "scoring": "🏆",
    "race": "📸",
    "rulings": "⚖️",
    "rulings-observador": "⚖️",
    "rulings-veloz": "⚖️",
    "rulings-memorion": "⚖️",
    "table": "🃏",
    "clock": "⏱️",
    "results": "🏳️",
    "daily": "📅",
    "credits": "✍️",
}
# In these texts an emoji stands before its own name, or in brackets after it, so nothing is lost without it.
_EMOJI = "[\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]+"
_ILLUSTRATIONS = re.compile(rf" \({_EMOJI}\)|{_EMOJI} ")


def rules(t: Texts, page: str = "start", *, words: bool = False) -> Screen:
    page = page if page in PAGES else "start"
    choices = tuple(Choice(each, t(f"rules-{each}.title"), emoji, chosen=each == page) for each, emoji in PAGES.items())
    text = _ILLUSTRATIONS.sub("", t(f"rules-{page}")) if words else t(f"rules-{page}")
    screen = Screen(
        titled(f"{PAGES[page]} {t(f'rules-{page}.title')}", paragraphs([text, small(t("rules-prompt"))])),
        rows=((Menu(dialog("page"), t("rules-menu"), choices),),),
    )
    return spoken(screen, words=words)
