"""Every moment that a typed start may mean."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from castillo_bot.refusals import Reason, Refusal
from castillo_bot.zones import cities

from .days import take_days
from .hours import take_minutes, take_part
from .phrase import Phrase, Unreadable
from .waits import wait_in

MOST_DAYS_AHEAD = 90
LONGEST_START = 100
# A reading that is out of reach but this near may still be the one that was meant.
_PLAUSIBLE_DAYS = 183
_NOW = ("", "0", "ahora", "ahora mismo", "ya", "now", "right now")
_ABBREVIATIONS = {
    "cet|cest|peninsular|hora peninsular|hora espanola": "Europe/Madrid",
    "hora canaria": "Atlantic/Canary",
    "et|est|edt|eastern": "America/New_York",
    "pt|pst|pdt|pacific": "America/Los_Angeles",
}
_LONGEST_PLACE_IN_WORDS = 5


class Start(NamedTuple):
    # Soonest first, each in the zone that it was read in. None at all for now.
    readings: tuple[datetime, ...] = ()
    # False if the organiser must be asked.
    is_certain: bool = True


def read_start(typed: str, now: datetime, *, weekly: bool = False) -> Start:
    """`now` is in the zone that a time is read in, unless it names another."""
    phrase = Phrase(typed[:LONGEST_START])
    if phrase.text in _NOW:
        return Start()
    if phrase.take("cada|todos los|every") and not weekly:
        raise Refusal(Reason.START_REPEATS)
    try:
        moments = {moment.timestamp(): moment for moment in _moments(phrase, now)}
    except (Unreadable, OverflowError):
        moments = {}
    if not moments or len(typed) > LONGEST_START:
        raise Refusal(Reason.START_UNREAD, name=typed[:40])

    def within(days: int) -> tuple[datetime, ...]:
        return tuple(moments[at] for at in sorted(moments) if 0 < at - now.timestamp() <= days * 86_400)

    if not within(MOST_DAYS_AHEAD):
        raise Refusal(Reason.START_OUT_OF_REACH, limit=MOST_DAYS_AHEAD)
    return Start(within(MOST_DAYS_AHEAD), is_certain=len(within(_PLAUSIBLE_DAYS)) == 1)


def exactly(moment: datetime, now: datetime) -> str:
    """A text that is read as this moment alone, in its zone."""
    zone = "" if moment.tzinfo is now.tzinfo else cities.typed_name(str(moment.tzinfo))
    return f"<t:{moment.timestamp():.0f}> {zone}".strip()


def _moments(phrase: Phrase, now: datetime) -> Iterator[datetime]:
    stamp = phrase.take(r"<t:(\d{1,10})(?::[a-z])?>")
    wait = wait_in(phrase.text)
    if wait:
        yield (now.astimezone(UTC) + wait).astimezone(now.tzinfo)
        # Only a bare "22", "21h" or "1h30" can be a time of day as well.
        if not re.fullmatch(r"\d{1,3}|\d\d?([.:]\d\d)? ?(h|hs|hrs|horas)|\d\d?h\d\d", phrase.text):
            return
    for zone in _take_zones(phrase) or [now.tzinfo]:
        if stamp and phrase.is_spent:
            yield datetime.fromtimestamp(int(stamp[1]), zone)
        elif not stamp:
            try:
                yield from _on_the_clock(Phrase(phrase.text), now.astimezone(zone))
            except Unreadable:
                return


def _on_the_clock(phrase: Phrase, now: datetime) -> Iterator[datetime]:
    part = take_part(phrase)
    days = take_days(phrase, now)
    times = take_minutes(phrase, part, has_day=days is not None)
    if not phrase.is_spent:
        raise Unreadable
    if days and not times:
        raise Refusal(Reason.START_NEEDS_TIME)
    for minutes in times:
        if days is None:
            coming = (_at(now.date() + timedelta(ahead), minutes, now.tzinfo) for ahead in range(-1, 3))
            yield from next(each for each in coming if each[-1].timestamp() > now.timestamp())
            continue
        # After midnight, "tonight" may still be the night before.
        is_still_night = days == [now.date()] and minutes >= 24 * 60
        for day in [now.date() - timedelta(1), *days] if is_still_night else days:
            yield from _at(day, minutes, now.tzinfo)


def _at(day: date, minutes: int, zone: tzinfo | None) -> list[datetime]:
    """Twice, since an hour in which the clocks change has two readings."""
    local = datetime.combine(day, time(), zone) + timedelta(minutes=minutes)
    stamps = sorted(local.replace(fold=fold).timestamp() for fold in (0, 1))
    return [datetime.fromtimestamp(stamp, zone) for stamp in stamps]


def _take_zones(phrase: Phrase) -> list[tzinfo | None]:
    if found := phrase.take(r"(?:utc|gmt)(?: ?([+-](?:0?\d|1[0-2]))(?::00)?)?"):
        return [ZoneInfo(cities.zone_of_offset(int(found[1] or 0)))]
    for names, zone in _ABBREVIATIONS.items():
        if phrase.take(names):
            return [ZoneInfo(zone)]
    # A place comes last, as in "hora de Madrid", "Madrid time" or "Europe/Madrid".
    words = phrase.text.removesuffix(" time").split()
    for start in range(max(0, len(words) - _LONGEST_PLACE_IN_WORDS), len(words)):
        place = " ".join(words[start:])
        if not re.search(r"\d", place) and (zones := cities.named(place)):
            phrase.text = re.sub(r" (?:hora(?:rio)?(?: de)?|in)$", "", " ".join(words[:start]))
            return [ZoneInfo(zone) for zone in zones]
    return []
