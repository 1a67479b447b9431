"""Reading when a tournament is to start, as people type it in Spanish or English."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from castillo_bot.decks.spelling import plain
from castillo_bot.refusals import Reason, Refusal

MOST_DAYS_AHEAD = 90
_WAIT = re.compile(r"(?:en |in |dentro de )?(\d{1,6}) ?(?:m|mins?|minut[oe]s?|(horas?|hours?))?")
_TIME = re.compile(r"(?:(.+?),? )??(?:a las? |at )?(\d\d?)(?:[:.h](\d\d))? ?(?:([ap])m|h)?")
_DATE = re.compile(r"(\d\d?)[/.-](\d\d?)(?:[/.-](?:20)?(\d\d))?")
_DAYS_AHEAD = {"hoy": 0, "today": 0, "manana": 1, "tomorrow": 1}
_WEEKDAYS = (
    *("lunes", "martes", "miercoles", "jueves", "viernes", "sabado", "domingo"),
    *("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"),
)


def read_start(typed: str, now: datetime) -> float | None:
    """Unix time, or None for now. `now` is in the zone that a time is read in."""
    words = " ".join(plain(typed).split())
    if words in ("", "0", "ahora", "ya", "now"):
        return None
    moments = [moment.timestamp() for moment in _readings(words, now)]
    if not moments:
        raise Refusal(Reason.START_UNREAD, name=typed[:40])
    for moment in moments:
        if 0 < moment - now.timestamp() <= MOST_DAYS_AHEAD * 86_400:
            return moment
    raise Refusal(Reason.START_OUT_OF_REACH, limit=MOST_DAYS_AHEAD)


def _readings(words: str, now: datetime) -> Iterator[datetime]:
    """The likeliest first."""
    if wait := _WAIT.fullmatch(words):
        yield now.astimezone(UTC) + timedelta(minutes=int(wait[1]) * (60 if wait[2] else 1))
    # "2h" may be a wait or a time.
    elif (found := _TIME.fullmatch(words)) and not re.fullmatch(r"(en |in )?\d+ ?h", words):
        day, hour, minute, half = found.groups()
        with suppress(ValueError):
            hours = int(hour) % 12 + 12 * (half == "p") if half and int(hour) <= 12 else int(hour)
            at = time(hours, int(minute or 0), tzinfo=now.tzinfo)
            yield from (datetime.combine(each, at) for each in _days(re.sub("^(el|on) ", "", day or ""), now.date()))


def _days(words: str, today: date) -> Iterator[date]:
    coming = [today + timedelta(days) for days in range(8)]
    if not words:
        yield from coming[:2]
    elif words in _DAYS_AHEAD:
        yield coming[_DAYS_AHEAD[words]]
    elif words in _WEEKDAYS:
        yield from (day for day in coming if day.weekday() == _WEEKDAYS.index(words) % 7)
    elif found := _DATE.fullmatch(words):
        day, month = int(found[1]), int(found[2])
        for year in [2000 + int(found[3])] if found[3] else [today.year, today.year + 1]:
            # The month comes first only where it must, as in 10/31.
            with suppress(ValueError):
                yield date(year, month, day) if month <= 12 else date(year, day, month)
    else:
        yield date.fromisoformat(words)
