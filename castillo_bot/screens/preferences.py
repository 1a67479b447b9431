"""A person's own choices. With no emoji, since a screen reader may be what brought them here."""

from datetime import datetime
from zoneinfo import ZoneInfo

from castillo_bot.club.reminders import REMINDER_HOUR
from castillo_bot.store.players import Preferences
from castillo_bot.zones.cities import USUAL

from .catalogue import LANGUAGES, Texts, texts
from .dates import zone_name
from .presses import ANYONES, dialog
from .screen import Button, Choice, Menu, Screen, paragraphs, small

AUTOMATIC = "auto"


def preferences(t: Texts, chosen: Preferences, now: datetime, *, has_zone: bool, reminded: bool) -> Screen:
    """`now` is in the zone that they go by, which is their own with `has_zone`."""
    names = {AUTOMATIC: t("prefer-auto"), **{code: texts(code)("language-name") for code in LANGUAGES}}
    language = chosen.language if chosen.language in names else AUTOMATIC
    languages = tuple(Choice(f"language.{code}", name, chosen=code == language) for code, name in names.items())
    lines = [
        t("prefer-language", name=names[language or AUTOMATIC]),
        t("prefer-dm" if chosen.hand_sent else "prefer-channel"),
        t("prefer-words" if chosen.words else "prefer-pictures"),
        t("prefer-zone" if has_zone else "prefer-zone.lent", zone=zone_name(t, now)),
        t("prefer-reminded" if reminded else "prefer-unreminded", hour=REMINDER_HOUR),
    ]
    by_dm = Button(
        dialog("prefer", f"dm.{int(not chosen.hand_sent)}"),
        t("prefer-channel.do" if chosen.hand_sent else "prefer-dm.do"),
    )
    words = Button(
        dialog("prefer", f"words.{int(not chosen.words)}"),
        t("prefer-pictures.do" if chosen.words else "prefer-words.do"),
    )
    remind = Button(
        dialog("prefer", f"remind.{int(not reminded)}"),
        t("streak-reminder-stop" if reminded else "streak-reminder-offer"),
    )
    zones = Menu(dialog("prefer", "zone"), t("prefer-zone.menu"), _zones(t, now, str(now.tzinfo) if has_zone else None))
    return Screen(
        paragraphs([t("prefer-title"), *lines, small(t("prefer-note"))]),
        rows=((Menu(dialog("prefer"), t("prefer-menu"), languages),), (zones,), (remind,), (by_dm,), (words,)),
    )


def reminder_on(t: Texts) -> Screen:
    stop = Button(ANYONES.lasting("unremind"), t("streak-reminder-stop"))
    return Screen(t("streak-reminder-on", hour=REMINDER_HOUR), rows=((stop,),))


def _zones(t: Texts, now: datetime, own: str | None) -> tuple[Choice, ...]:
    """Their own is among them, wherever it is."""
    zones = list(dict.fromkeys([*filter(None, [own]), *USUAL]))[: len(USUAL)]
    cities = (
        Choice(f"zone.{each}", zone_name(t, now.astimezone(ZoneInfo(each))), chosen=each == own) for each in zones
    )
    return Choice(f"zone.{AUTOMATIC}", t("prefer-zone.auto")), *cities
