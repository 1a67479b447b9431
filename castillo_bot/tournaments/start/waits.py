"""A start that is given as a wait: "en 2h", "media hora", "1.5 hours"."""

import re
from datetime import timedelta

_LEAD = re.compile(r"(?:en|in|dentro de) ")
_IDIOMS = {
    r"media hora|(?:a )?half(?: an)? hour": "30 min",
    r"3 cuartos de hora|3 quarters of an hour": "45 min",
    r"(?:1 )?cuarto de hora|(?:a )?quarter of an hour": "15 min",
    r"^(?=hora y)|\ban? (?=hour|day|week|minute)": "1 ",
    r"y media|and a half$": "30 min",
    r"y cuarto": "15 min",
    r"(\d+) and a half": r"\1.5",
    r"^(\d)(?::|\.(?!25|50|75))([0-5]\d) ?(?:horas?|hours?|hrs?|hs?)$": r"\1 h \2",
}
_WAIT = re.compile(
    r"(?:(?P<weeks>\d{1,6}) ?(?:semanas?|weeks?) ?)?"
    r"(?:(?P<days>\d{1,6}) ?(?:dias?|days?|d) ?)?(?:y |and )?"
    r"(?:(?P<hours>\d{1,6}(?:\.\d\d?)?) ?(?:horas?|hours?|hrs?|hs?) ?)?(?:y |and )?"
    r"(?:(?P<minutes>\d{1,6}) ?(?P<unit>minut[oe]s?|mins?|m)?)?"
)


def wait_in(text: str) -> timedelta | None:
    """None unless the whole text can be a wait."""
    words = _LEAD.sub("", text, count=1) if _LEAD.match(text) else text
    for idiom, meaning in _IDIOMS.items():
        words = re.sub(idiom, meaning, words)
    found = _WAIT.fullmatch(words)
    if not (words and found):
        return None
    # With no unit, "2130" and "09" are times of day.
    if words == text and re.fullmatch(r"\d{4}|0.*", words):
        return None
    if found["minutes"] and not (found["unit"] or found["hours"]) and (found["days"] or found["weeks"]):
        return None
    # So is "20.30 h".
    if re.fullmatch(r"\d\d\.\d\d", found["hours"] or ""):
        return None
    return timedelta(**{unit: float(found[unit] or 0) for unit in ("weeks", "days", "hours", "minutes")})
