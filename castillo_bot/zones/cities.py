"""Finding a time zone by its city or its country, in Spanish or English."""

import re
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.dates import get_timezone_location

from castillo_bot.decks.spelling import plain

_LANGUAGES = ("es", "en")
_OFFSET = "Etc/GMT"
# Large cities that no zone is named after. Some share a name with one that is, and must then be asked about.
_OTHER_CITIES = {
    "Europe/Madrid": "Barcelona, Valencia, Sevilla, Seville, Zaragoza, Málaga, Murcia, Palma, Bilbao, Alicante, "
    "Córdoba, Valladolid, Vigo, Gijón, Granada, Guadalajara, Mérida, León, Santiago, La Rioja, Cartagena",
    "Atlantic/Canary": "Las Palmas, Tenerife, Islas Canarias, Canary Islands",
    "America/Mexico_City": "CDMX, México DF, Guadalajara, Puebla, León, Querétaro, Toluca, Veracruz, Oaxaca",
    "America/Bogota": "Medellín, Cali, Barranquilla, Cartagena",
    "America/Argentina/Buenos_Aires": "Rosario, La Plata, Mar del Plata",
    "America/Santiago": "Valparaíso, Concepción",
    "America/Caracas": "Maracaibo, Valencia",
    "America/Guayaquil": "Quito",
    "America/Lima": "Arequipa, Cusco",
    "America/La_Paz": "Santa Cruz de la Sierra, Cochabamba",
    "America/Costa_Rica": "San José",
    "America/El_Salvador": "San Salvador",
    "America/Puerto_Rico": "San Juan",
    "America/New_York": "Miami, Boston, Washington, Atlanta, Philadelphia",
    "America/Chicago": "Houston, Dallas, Austin, San Antonio",
    "America/Los_Angeles": "San Francisco, San Diego, Seattle, Las Vegas, San José",
    "America/Toronto": "Montreal, Ottawa",
    "America/Sao_Paulo": "Río de Janeiro, Brasilia",
    "Europe/London": "Manchester, Edinburgh, UK",
    "Asia/Kolkata": "Delhi, Mumbai",
}
# Offered before anything is typed, and first among equals.
USUAL = (
    *("Europe/Madrid", "Atlantic/Canary", "America/Mexico_City", "America/Tijuana", "America/Guatemala"),
    *("America/Panama", "America/Havana", "America/Santo_Domingo", "America/Bogota", "America/Caracas"),
    *("America/Guayaquil", "America/Lima", "America/La_Paz", "America/Santiago", "America/Asuncion"),
    *("America/Argentina/Buenos_Aires", "America/Montevideo", "America/Sao_Paulo", "America/New_York"),
    *("America/Chicago", "America/Los_Angeles", "Europe/London", "Europe/Berlin", "Australia/Sydney"),
)


class _Entry(NamedTuple):
    zone: str
    # In `_key`'s spelling.
    cities: frozenset[str]
    countries: frozenset[str]


def city_of(zone: str, language: str) -> str:
    if zone not in _countries():
        return typed_name(zone)
    return get_timezone_location(zone, _locale(language), return_city=True)


def zone_of_offset(hours: int) -> str:
    """IANA's names have the sign the other way round."""
    return f"{_OFFSET}{-hours:+}" if hours else "UTC"


def typed_name(zone: str) -> str:
    offset = re.fullmatch(rf"{_OFFSET}([+-]\d+)", zone)
    return f"UTC{-int(offset[1]):+}" if offset else zone


def country_of(zone: str, language: str) -> str:
    return str(_locale(language).territories.get(_countries().get(zone), ""))


def named(typed: str) -> list[str]:
    """The zones that this is the whole name of. Several that keep the same time count as one."""
    key = _key(typed)
    if key in _ids():
        return [_ids()[key]]
    by_name = [
        each.zone
        for each in _entries()
        if key in each.cities | each.countries
        or any(key == f"{city} {country}" for city in each.cities for country in each.countries)
    ]
    by_clocks: dict[object, str] = {}
    for zone in by_name:
        by_clocks.setdefault(_offsets(zone), zone)
    return list(by_clocks.values())


def matching(typed: str) -> list[str]:
    """For someone who is still typing: the likeliest first."""
    key = _key(typed)

    def begins(names: frozenset[str]) -> bool:
        return any(f" {key}" in f" {name}" for name in names)

    by_city = [each.zone for each in _entries() if begins(each.cities)]
    otherwise = [each.zone for each in _entries() if begins(each.countries | {_key(each.zone)})]
    return list(dict.fromkeys([*named(typed), *by_city, *otherwise]))


def _key(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", plain(text)))


def _locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")


def _offsets(zone: str) -> tuple[object, ...]:
    year = datetime.now(UTC).year
    return tuple(datetime(year, month, 15, tzinfo=ZoneInfo(zone)).utcoffset() for month in range(1, 13))


@cache
def _countries() -> dict[str, str]:
    """By zone, its country's code."""
    lines = (files("tzdata.zoneinfo") / "zone.tab").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {row[2]: row[0] for row in rows}


@cache
def _ids() -> dict[str, str]:
    """With the older names too, such as America/Buenos_Aires. `_key` would lose the sign of an offset."""
    return {_key(zone): zone for zone in available_timezones() if zone == "UTC" or re.fullmatch(r"\D+/\D+", zone)}


@cache
def _entries() -> list[_Entry]:
    entries = []
    for zone in dict.fromkeys([*USUAL, *_countries()]):
        cities = [zone.rpartition("/")[2], *_OTHER_CITIES.get(zone, "").split(", ")]
        cities += [city_of(zone, language) for language in _LANGUAGES]
        countries = [country_of(zone, language) for language in _LANGUAGES]
        entries.append(_Entry(zone, *(frozenset(map(_key, filter(None, names))) for names in (cities, countries))))
    return entries
