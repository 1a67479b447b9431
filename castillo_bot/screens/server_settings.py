"""A server's settings, and for its managers how its week has gone."""

from datetime import datetime
from typing import NamedTuple

from castillo_bot.club.bulletins import MORNING_HOUR
from castillo_bot.club.turnout import Week
from castillo_bot.store import servers

from . import obstacles
from .catalogue import Texts, texts
from .dates import zone_name
from .presses import dialog
from .screen import Button, Screen, Style, paragraphs, small


class Overview(NamedTuple):
    chosen: servers.Preferences
    # In the server's zone.
    now: datetime
    home: int | None = None
    # The permissions that the bot lacks there.
    missing: tuple[str, ...] = ()
    # None unless the reader is a manager.
    week: Week | None = None


def server_settings(t: Texts, overview: Overview, *, muted: bool = False, offers_home: bool = False) -> Screen:
    """`muted` if the role that was just named cannot be mentioned, and `offers_home` if this channel could be it."""
    language, role = overview.chosen.language, overview.chosen.lobby_role
    week = overview.week
    lines = [
        t("settings-home", channel=f"<#{overview.home}>", hour=MORNING_HOUR)
        if overview.home
        else t("settings-no-home"),
        obstacles.explain(t, overview.missing),
        t("settings-zone", zone=zone_name(t, overview.now)),
        t("settings-fixed", name=texts(language)("language-name")) if language else t("settings-auto"),
        t("settings-role", role=f"<@&{role}>") if role else t("settings-no-role"),
        t("settings-muted") if muted else "",
    ]
    figures = t("settings-week", played=week.played, back=week.came_back) if week else ""
    rows = ((Button(dialog("sethome"), t("home-offer"), "🏠", Style.MAIN),),) if offers_home else ()
    return Screen(paragraphs(figures, [*lines, small(t("settings-prompt"))]), rows=rows)
