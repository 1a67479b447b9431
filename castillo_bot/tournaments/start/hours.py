"""The times of day that a phrase may mean, each in minutes from its day's midnight."""

from enum import Enum, auto

from .phrase import Phrase, Unreadable

_HOUR = 60
_NOON, _MIDNIGHT = 12 * _HOUR, 24 * _HOUR


class Part(Enum):
    MORNING = auto()
    MIDDAY = auto()
    AFTERNOON = auto()
    NIGHT = auto()


_PARTS = {
    Part.MORNING: "manana|madrugada|morning",
    Part.MIDDAY: "mediodia",
    Part.AFTERNOON: "tarde|afternoon|evening",
    Part.NIGHT: "noche|night",
}
_FRACTIONS = {"media": 30, "half": 30, "cuarto": 15, "quarter": 15}
_FRACTION = r"(media|half|cuarto|quarter|\d\d?)"
_TIME = (
    r"(?P<lead>a las? |at |@ ?)?"
    r"(?:(?P<hour>\d\d?)(?:(?P<mark>[:.h])(?P<minute>\d\d)(?::00)?)?|(?P<hour4>\d\d?)(?P<minute4>\d\d))"
    r" ?(?:(?P<half>[ap])m|(?P<unit>h|hs|hrs?|horas?)|en punto|o['’]?clock)?"
)


def take_part(phrase: Phrase) -> Part | None:
    """Before the days are taken, since "mañana" is both tomorrow and the morning."""
    if phrase.take("tonight"):
        phrase.text += " today"
        return Part.NIGHT
    for part, names in _PARTS.items():
        if found := phrase.take(rf"(esta|this) (?:{names})|(?:(?:de|por|en|a) la|del|in the|at) (?:{names})"):
            # In the evening, "esta madrugada" is tomorrow's.
            phrase.text += " today" if found[1] and "madrugada" not in found[0] else ""
            return part
        if phrase.take(names.replace("manana|", "").replace("mediodia", "(?!)")):
            return part
    return None


def take_minutes(phrase: Phrase, part: Part | None, *, has_day: bool) -> list[int]:
    """None at all if it names no time. The small hours of a night are past its day's end."""
    if phrase.take("medianoche|midnight"):
        phrase.take("(?:a las |at )?12")
        return [_MIDNIGHT]
    if phrase.take("mediodia|noon|midday"):
        phrase.take("(?:a las |at )?12")
        return [_NOON]
    offset = _take_offset(phrase)
    if not (found := phrase.take(_TIME)):
        return []
    digits = found["hour"] or found["hour4"]
    hour, minute = int(digits), int(found["minute"] or found["minute4"] or 0)
    if minute > 59 or hour * _HOUR + minute > _MIDNIGHT or (offset and minute):
        raise Unreadable
    if found["half"]:
        part = Part.MORNING if found["half"] == "a" else Part.AFTERNOON
        if hour == 12 and part is Part.MORNING and has_day:
            # The midnight that begins that day, or the one that ends it.
            return [minute + offset, _MIDNIGHT + minute + offset]
    # As in "09:30", "0930" and, when it stands alone, "9h30".
    is_of_24 = digits.startswith("0") or len(found["hour4"] or "") == 2
    is_of_24 |= (found["mark"] == "h" or bool(found["unit"] and not minute)) and not (has_day or found["lead"])
    is_noon = hour == 12 and has_day and bool(found["minute"])
    hours = _hours_of(hour, part, is_of_24=is_of_24 or is_noon, has_half=bool(found["half"]))
    return [each * _HOUR + minute + offset for each in hours]


def _take_offset(phrase: Phrase) -> int:
    """As in "y media", "menos cuarto" and "ten past"."""
    for sign, form in ((1, f"y {_FRACTION}"), (-1, f"menos {_FRACTION}"), (1, f"{_FRACTION} past")):
        if found := phrase.take(form):
            return sign * _minutes_in(found[1])
    if found := phrase.take(r"(?:1 )?(cuarto|quarter) (?:to|para)"):
        return -_minutes_in(found[1])
    return 0


def _minutes_in(word: str) -> int:
    if (minutes := _FRACTIONS.get(word) or int(word)) > 59:
        raise Unreadable
    return minutes


def _hours_of(hour: int, part: Part | None, *, is_of_24: bool, has_half: bool) -> list[int]:
    if part is None:
        return [hour] if is_of_24 or hour > 12 else [hour, hour + 12]
    if part is Part.MORNING:
        if hour > 12:
            raise Unreadable
        # "Las doce de la mañana" is noon.
        return [hour % 12] if has_half or hour < 12 else [0, 12]
    if hour > 12:
        return [hour]
    if part is Part.NIGHT:
        return [hour % 12 + (24 if hour % 12 < 6 else 12)]
    return [hour if part is Part.MIDDAY and hour > 9 else hour % 12 + 12]
