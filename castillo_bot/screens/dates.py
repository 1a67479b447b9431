"""Dates and zones in words, for where Discord cannot show each reader their own: labels and suggestions."""

from datetime import date, datetime

from babel.dates import format_date, format_datetime

from castillo_bot.zones import cities

from .catalogue import Texts
from .screen import dotted


def day_name(t: Texts, day: date) -> str:
    return format_date(day, t("day-pattern"), locale=_locale(t))


def month_name(t: Texts, month: str) -> str:
    return format_date(datetime.strptime(month, "%Y-%m"), t("month-pattern"), locale=_locale(t))


def moment_name(t: Texts, moment: datetime) -> str:
    return dotted(format_datetime(moment, t("moment-pattern"), locale=_locale(t)), city_name(t, moment))


def weekly_name(t: Texts, moment: datetime) -> str:
    return format_datetime(moment, t("weekly-pattern"), locale=_locale(t))


def city_name(t: Texts, moment: datetime) -> str:
    return cities.city_of(str(moment.tzinfo), t.language)


def zone_name(t: Texts, now: datetime) -> str:
    """With the time that it is there, by which anyone can tell whether it is theirs."""
    place = ", ".join(dict.fromkeys(filter(None, [city_name(t, now), cities.country_of(str(now.tzinfo), t.language)])))
    return f"{place} ({now:%H:%M})"


def _locale(t: Texts) -> str:
    return t.language.replace("-", "_")
