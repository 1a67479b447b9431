"""Mishap 29: a start is the time that was meant, or a question, and never another time."""

import re
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.dates import moment_name
from castillo_bot.tournaments.start.reading import exactly, read_start
from tests.screens.scenes import COMPLETE

MADRID = ZoneInfo("Europe/Madrid")
# A Wednesday.
NOW = datetime(2027, 1, 13, 18, tzinfo=MADRID)
EXAMPLES = [line.split("\t") for line in Path(__file__).with_name("times.tsv").read_text("utf-8").splitlines()[3:]]


def read(typed, now=NOW):
    """As in times.tsv: by its weekday in the coming week, and otherwise by its date."""
    start = read_start(typed, now)
    moments = [each.astimezone(MADRID) for each in start.readings]
    assert start.is_certain == (len(moments) == 1), typed
    return {f"{each:%a %H:%M}" if (each - now).days < 7 else f"{each.day} {each:%b %H:%M}" for each in moments}


@pytest.mark.parametrize(
    ("spellings", "meant"),
    [
        *EXAMPLES,
        ("30;30 min;en 30 minutos;in 30 minutes;30m;half an hour;dentro de media hora;18.30;6:30 PM", "Wed 18:30"),
        ("hora y media;una hora y media;an hour and a half;1,5 horas;en 1h30;1h 30m;in 90", "Wed 19:30"),
        ("hoy a las 9;esta noche a las nueve;21:00h;a las 21 horas;09:00 pm;20:00 UTC;17:00 utc-3", "Wed 21:00"),
        ("nueve menos cuarto de la noche;quarter to 9 pm;este miércoles 20:45;20.45 h", "Wed 20:45"),
        ("esta noche a la 1;tonight at 1;1am;01:00;esta madrugada a la una", "Thu 01:00"),
        ("mañana a las 9 de la mañana;mañana por la mañana a las nueve;tomorrow morning at 9;0900", "Thu 09:00"),
        ("mediodía;mañana al mediodía;noon tomorrow;12 pm;jueves 12:00", "Thu 12:00"),
        (
            "viernes 15 a las 21;el 15 a las 21:00;vie. 21:00;21.00 del viernes;fri @ 9pm;en 2 días a las 21",
            "Fri 21:00",
        ),
        ("viernes a medianoche;viernes a las 12 de la noche;friday midnight", "Sat 00:00"),
        ("31/01 21:00;01/31 9pm;31-01-2027, 21:00;2027-01-31T21:00;el 31/1/27 a las 21;31.01. 21:00", "31 Jan 21:00"),
        (
            "jan 31st 9pm;January 31, 2027 at 9 PM;31 ene 2027 21:00;domingo 31 de enero de 2027 a las 21",
            "31 Jan 21:00",
        ),
        ("mar 21:00;martes de la semana que viene a las 21;next tuesday 9pm", "Tue 21:00"),
        ("mar 2 8pm;2 mar 20:00;2 de marzo a las 8 de la tarde", "2 Mar 20:00"),
        ("21:00 Mexico City time;9pm hora de Ciudad de México;10pm EST;22:00 Bogotá", "Thu 04:00"),
        ("a las nueve y media;half past nine;930", "Wed 21:30 | Thu 09:30"),
        ("a las 12;12:00", "Thu 00:00 | Thu 12:00"),
        ("1.30h;1:30 h", "Wed 19:30 | Thu 01:30 | Thu 13:30"),
        ("next friday 8pm;el próximo viernes a las 20;el viernes que viene 20:00", "Fri 20:00 | 22 Jan 20:00"),
        ("miércoles 21:00", "Wed 21:00 | 20 Jan 21:00"),
        ("21:00 Córdoba", "Wed 21:00 | Thu 01:00"),
        ("28/03 02:30", "28 Mar 01:30 | 28 Mar 03:30"),
    ],
)
def test_a_start_is_read_as_people_type_it(spellings, meant):
    for typed in spellings.split(";"):
        assert read(typed) == set(meant.split(" | ")), typed


def test_past_midnight_tomorrow_is_asked_about_and_tonight_goes_on():
    now = datetime(2027, 1, 14, 0, 30, tzinfo=MADRID)
    assert read("mañana 18:00", now) == {"Thu 18:00", "Fri 18:00"}
    assert "Thu 01:00" in read("tonight at 1", now)


def test_a_wait_is_in_real_hours_over_a_change_of_the_clocks():
    assert read("48 hours", datetime(2026, 10, 23, 20, tzinfo=MADRID)) == {"Sun 19:00"}


def test_a_date_whose_other_reading_is_just_out_of_reach_is_still_asked_about():
    readings, is_certain = read_start("05/02 20:00", NOW)
    assert ([each.month for each in readings], is_certain) == ([2], False)


@pytest.mark.parametrize(
    ("spellings", "reason"),
    [
        (
            "luego;25:00;21:60;31/02 20:00;-5;8-9pm;viernes 16 a las 21;viernes 21:00 domingo;21:00 Narnia",
            Reason.START_UNREAD,
        ),
        ("31/01;mañana;el viernes por la noche", Reason.START_NEEDS_TIME),
        ("hoy 17:00;12/12 20:00;999999;<t:5>", Reason.START_OUT_OF_REACH),
        ("cada viernes 21:00;every friday at 9pm", Reason.START_REPEATS),
    ],
)
def test_a_start_that_is_unclear_or_out_of_reach_is_refused(spellings, reason):
    for typed in spellings.split(";"):
        with pytest.raises(Refusal, match=reason):
            read_start(typed, NOW)


@pytest.mark.parametrize("language", COMPLETE)
def test_a_suggestion_is_read_back_as_itself_by_its_value_or_its_name(language):
    for typed in ("mar 21:00", "2 mar 20:00", "31 ene 15:00 Ciudad de México", "viernes 20:00 UTC-3"):
        (moment,) = read_start(typed, NOW).readings
        for sent in (exactly(moment, NOW), moment_name(texts(language), moment)):
            assert [(each, each.tzinfo) for each in read_start(sent, NOW).readings] == [(moment, moment.tzinfo)], sent


WORDS = sorted(
    {word for typed, _ in EXAMPLES for word in re.split("[ /]", typed)} | {"0", "99", "9999", "y", "24", "٩"}
)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=5).map(" ".join))
def test_any_words_give_times_to_come_or_a_refusal(typed):
    try:
        readings = read_start(typed, NOW).readings
    except Refusal:
        return
    assert all(0 < (each - NOW).total_seconds() <= 91 * 86_400 for each in readings)
