"""A person's own choices, and a server's. With no emoji, since a screen reader may be what brought them here."""

from castillo_bot.store import servers
from castillo_bot.store.players import Preferences

from .catalogue import LANGUAGES, Texts, texts
from .presses import dialog
from .screen import Button, Choice, Menu, Screen, paragraphs

AUTOMATIC = "auto"


def preferences(t: Texts, chosen: Preferences) -> Screen:
    names = {AUTOMATIC: t("prefer-auto"), **{code: texts(code)("language-name") for code in LANGUAGES}}
    language = chosen.language if chosen.language in names else AUTOMATIC
    languages = tuple(Choice(f"language.{code}", name, chosen=code == language) for code, name in names.items())
    lines = [
        t("prefer-language", name=names[language or AUTOMATIC]),
        t("prefer-dm" if chosen.hand_sent else "prefer-channel"),
        t("prefer-words" if chosen.words else "prefer-pictures"),
    ]
    by_dm = Button(
        dialog("prefer", f"dm.{int(not chosen.hand_sent)}"),
        t("prefer-channel.do" if chosen.hand_sent else "prefer-dm.do"),
    )
    words = Button(
        dialog("prefer", f"words.{int(not chosen.words)}"),
        t("prefer-pictures.do" if chosen.words else "prefer-words.do"),
    )
    return Screen(
        paragraphs(t("prefer-title"), lines, t("prefer-note")),
        rows=((Menu(dialog("prefer"), t("prefer-menu"), languages),), (by_dm,), (words,)),
    )


def server_settings(t: Texts, chosen: servers.Preferences, *, muted: bool) -> Screen:
    """`muted` if the role that was just named cannot be mentioned."""
    language, role = chosen.language, chosen.lobby_role
    lines = [
        t("settings-fixed", name=texts(language)("language-name")) if language else t("settings-auto"),
        t("settings-role", role=f"<@&{role}>") if role else t("settings-no-role"),
        t("settings-muted") if muted else "",
    ]
    return Screen(paragraphs(lines, t("settings-prompt")))
