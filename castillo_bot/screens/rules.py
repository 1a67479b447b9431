"""The rules, a page at a time."""

from .catalogue import Texts
from .modes import SCREENS
from .presses import dialog
from .screen import Choice, Menu, Screen, titled

PAGES = {
    "start": "🏰",
    **{mode: screens.emoji for mode, screens in SCREENS.items()},
    "specials": "🎒",
    "characters": "🤠",
    "scoring": "🏆",
    "rulings": "⚖️",
    "table": "⏱️",
}


def rules(t: Texts, page: str = "start") -> Screen:
    page = page if page in PAGES else "start"
    choices = tuple(Choice(each, t(f"rules-{each}.title"), emoji, chosen=each == page) for each, emoji in PAGES.items())
    return Screen(
        titled(f"{PAGES[page]} {t(f'rules-{page}.title')}", t(f"rules-{page}"), t("rules-prompt")),
        rows=((Menu(dialog("page"), t("rules-menu"), choices),),),
    )
