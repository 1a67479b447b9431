"""Suggesting and reading what is easily mistyped: a start, and a time zone."""

from contextlib import suppress
from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from discord import Interaction
from discord.app_commands import Choice

from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens.catalogue import Texts, language_of, texts
from castillo_bot.screens.dates import moment_name, zone_name
from castillo_bot.screens.escaping import clipped
from castillo_bot.screens.preferences import AUTOMATIC
from castillo_bot.store import players
from castillo_bot.store.database import StoreError
from castillo_bot.tournaments.start.reading import MOST_DAYS_AHEAD, exactly, read_start
from castillo_bot.zones import cities
from castillo_bot.zones.calendars import Calendar

from .feature import Feature

_MOST_CHOICES, _LONGEST_CHOICE = 25, 100
_MOST_PLACES = 6
_USUAL_START = time(21)


class Asker(NamedTuple):
    t: Texts
    # In their zone.
    now: datetime


async def asker_of(cog: Feature, interaction: Interaction) -> Asker:
    database = cog.host.database
    language = language_of(interaction.locale.value)
    calendar = Calendar(cog.calendars.operators)
    with suppress(StoreError):
        language = (await players.preferences(database, interaction.user.id)).language or language
        calendar = await cog.calendars.of_person(database, interaction.user.id, interaction.guild_id or 0)
    return Asker(texts(language), calendar.moment(cog.host.clock.wall()))


def start_suggestions(asker: Asker, typed: str, *, offers_now: bool) -> list[Choice[str]]:
    """Each way in which the text can be read, or else what it lacks."""
    t, now = asker
    try:
        readings = read_start(typed, now, weekly=True).readings
    except Refusal as refusal:
        return [_choice(_lack(t, refusal.reason), typed)]
    at_once = [_choice(t("start-now"), "0")] if offers_now and not readings else []
    if not typed.strip():
        evenings = (datetime.combine(now.date() + timedelta(days), _USUAL_START, now.tzinfo) for days in range(7))
        readings = tuple(each for each in evenings if each > now)
    return [*at_once, *(_choice(moment_name(t, each), exactly(each, now)) for each in readings)]


def _lack(t: Texts, reason: Reason) -> str:
    if reason is Reason.START_OUT_OF_REACH:
        return t("start-hint-reach", limit=MOST_DAYS_AHEAD)
    return t("start-hint-time" if reason is Reason.START_NEEDS_TIME else "start-hint")


def zone_suggestions(asker: Asker, typed: str, automatic: str) -> list[Choice[str]]:
    """`automatic` names the choice of having none."""
    t, now = asker
    found = cities.matching(typed)[: _MOST_CHOICES - 1]
    offered = [_choice(zone_name(t, now.astimezone(ZoneInfo(zone))), zone) for zone in found]
    return offered if typed else [*offered, _choice(automatic, AUTOMATIC)]


def zone_meant(t: Texts, typed: str) -> str | None:
    """None for the choice of having none."""
    if typed == AUTOMATIC:
        return None
    found = cities.named(typed)
    if not found:
        raise Refusal(Reason.ZONE_UNKNOWN, name=typed[:40])
    if len(found) > 1:
        places = [f"{cities.city_of(each, t.language)} ({cities.country_of(each, t.language)})" for each in found]
        raise Refusal(Reason.ZONE_UNCLEAR, name=typed[:40], places=", ".join(places[:_MOST_PLACES]))
    return found[0]


def _choice(name: str, value: str) -> Choice[str]:
    return Choice(name=clipped(name, _LONGEST_CHOICE), value=clipped(value, _LONGEST_CHOICE))
