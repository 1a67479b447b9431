"""When someone who has asked is reminded of their streak: once, on the evening on which it would run out."""

from typing import NamedTuple

from castillo_bot.daily.streaks import History
from castillo_bot.store.reminders import Reminder
from castillo_bot.zones.calendars import ONE_DAY, Calendar

REMINDER_HOUR = 20


class Plan(NamedTuple):
    is_due: bool
    # The Unix time at which to look again. None while there is no streak.
    next_at: float | None


def plan(reminder: Reminder, history: History, calendar: Calendar, wall: float) -> Plan:
    if not history.streak:
        return Plan(False, None)
    day = history.latest
    tomorrow = calendar.at(day + ONE_DAY, REMINDER_HOUR)
    if history.has_finished(day) or reminder.sent_for >= str(day):
        return Plan(False, tomorrow)
    evening = calendar.at(day, REMINDER_HOUR)
    return Plan(True, tomorrow) if wall >= evening else Plan(False, evening)
