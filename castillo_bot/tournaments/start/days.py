"""The dates that a phrase may mean."""

from contextlib import suppress
from datetime import date, datetime, timedelta

from .phrase import Phrase, Unreadable

_WEEKDAYS = (
    "lunes|lun|mondays?|mon",
    "martes|tuesdays?|tues?",
    "miercoles|mie|wednesdays?|wed",
    "jueves|jue|thursdays?|thu|thurs?",
    "viernes|vie|fridays?|fri",
    "sabados?|sab|saturdays?|sat",
    "domingos?|dom|sundays?|sun",
)
_MONTHS = (
    *("enero|ene|january|jan", "febrero|february|feb", "marzo|march|mar", "abril|abr|april|apr", "mayo|may"),
    *("junio|june|jun", "julio|july|jul", "agosto|ago|august|aug", "sep?tiembre|september|sept?"),
    *("octubre|october|oct", "noviembre|november|nov", "diciembre|dic|december|dec"),
)
_ORDINAL = r"(?:st|nd|rd|th|º|°)?"
_YEAR = r"(?: (?:del? )?(?P<year>20\d\d)(?= .*\d)| del? (?P<last>20\d\d))?"
_NEXT = r"proxim[oa]|next|que viene"
# Until then, someone who has not gone to bed may mean today by "tomorrow".
_DAWN_HOUR = 5


def take_days(phrase: Phrase, now: datetime) -> list[date] | None:
    """None if it names no day. Some may have passed."""
    today = now.date()
    dates = _take_date(phrase, today)
    relative = _take_relative(phrase, now)
    if dates and relative and not (dates := [each for each in dates if each in relative]):
        raise Unreadable
    dates = dates or relative
    # "mar" is also a month, which has been taken by now.
    for weekday, names in (*enumerate(_WEEKDAYS), (1, "mar")):
        if phrase.take(names):
            dates = dates or _take_day_of_month(phrase, today, after_weekday=True)
            dates = [each for each in dates or _weekdays(phrase, today, weekday) if each.weekday() == weekday]
            if not dates:
                raise Unreadable
            return dates
    return dates or _take_day_of_month(phrase, today, after_weekday=False) or None


def _take_relative(phrase: Phrase, now: datetime) -> list[date]:
    if found := phrase.take(r"(?:en|in|dentro de) (\d{1,3}|a) (?:dias?|days?|(semanas?|weeks?))"):
        return [now.date() + timedelta(int(found[1].replace("a", "1")) * (7 if found[2] else 1))]
    for ahead, words in ((2, "pasado manana|day after tomorrow"), (1, "manana|tomorrow|tmrw?")):
        if phrase.take(words):
            return [now.date() + timedelta(days) for days in range(ahead - (now.hour < _DAWN_HOUR), ahead + 1)]
    return [now.date()] if phrase.take("hoy|today") else []


def _take_date(phrase: Phrase, today: date) -> list[date]:
    if found := phrase.take(r"(20\d\d)[/-](\d\d?)[/-](\d\d?)"):
        return _dates(today, [(int(found[3]), int(found[2]))], found[1])
    # With dots it may be a time, so it is a date only before one.
    dotted = r"(\d\d?)\.(\d\d?)(?:\.(?:20)?(\d\d)|(?= .*\d[:.h]))"
    if found := phrase.take(r"(\d\d?)[/-](\d\d?)(?:[/-](?:20)?(\d\d))?") or phrase.take(dotted):
        first, second = int(found[1]), int(found[2])
        return _dates(today, [(first, second), (second, first)], found[3] and f"20{found[3]}")
    for day_first in (True, False):
        for month, names in enumerate(_MONTHS, 1):
            day = rf"(?P<day>\d\d?){_ORDINAL}"
            form = rf"{day} (?:de |of )?(?:{names})" if day_first else rf"(?:{names}) (?:the )?{day}(?= |$)(?! [ap]m)"
            # Before a time alone, "mar" is Tuesday.
            if not day_first and month == 3:
                form = rf"(?:march|mar(?= \d+{_ORDINAL} .*\d)) (?:the )?{day}"
            if found := phrase.take(form + _YEAR):
                return _dates(today, [(int(found["day"]), month)], found["year"] or found["last"])
    return []


def _dates(today: date, days_and_months: list[tuple[int, int]], year: str | None) -> list[date]:
    dates = []
    for day, month in days_and_months:
        for each in [int(year)] if year else [today.year, today.year + 1]:
            with suppress(ValueError):
                dates.append(date(each, month, day))
    if not dates:
        raise Unreadable
    return dates


def _take_day_of_month(phrase: Phrase, today: date, *, after_weekday: bool) -> list[date]:
    """As in "el 15 a las 21:00", or "viernes 15, 21:00". It is the next day of that number."""
    before_a_time = r"(?= a las? | at | \d\d?[:.h]| \d\d? ?[ap]m)"
    found = phrase.take(rf"(?:el|dia|the) (\d\d?){_ORDINAL}{before_a_time}") or phrase.take(r"(\d\d?)(?:st|nd|rd|th)")
    if not found and after_weekday:
        found = phrase.take(rf"(\d\d?){before_a_time}")
    if not found:
        return []
    coming = (today + timedelta(days) for days in range(62))
    if (day := next((each for each in coming if each.day == int(found[1])), None)) is None:
        raise Unreadable
    return [day]


def _weekdays(phrase: Phrase, today: date, weekday: int) -> list[date]:
    first = today + timedelta((weekday - today.weekday()) % 7)
    second = first + timedelta(7)
    is_this_week = weekday >= today.weekday()
    if phrase.take(rf"next week|(?:{_NEXT}) semana|semana (?:{_NEXT})"):
        return [second if is_this_week else first]
    if phrase.take(_NEXT):
        return [second] if first == today else [first, second] if is_this_week else [first]
    if phrase.take("este|this"):
        return [first]
    return [first, second] if first == today else [first]
