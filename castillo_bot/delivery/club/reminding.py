"""The one DM before a streak runs out."""

from castillo_bot.club.reminders import plan
from castillo_bot.daily.dailies import Dailies
from castillo_bot.delivery.writing.announcement import announce
from castillo_bot.delivery.writing.outlet import Outlet
from castillo_bot.delivery.writing.wanted import ToPerson
from castillo_bot.discord_api.failures import Failure
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.club import bulletins
from castillo_bot.screens.renderers.prose import spoken
from castillo_bot.store import players, reminders
from castillo_bot.store.database import Database
from castillo_bot.store.reminders import Reminder
from castillo_bot.zones.calendars import Calendars

# All within the minutes for which Discord remembers its nonce.
_TRIES = 4


async def remind(outlet: Outlet, database: Database, dailies: Dailies, calendars: Calendars, due: Reminder) -> None:
    """It is noted as sent beforehand, since a second one would be worse than none."""
    calendar = await calendars.of_person(database, due.user)
    history = await dailies.history(due.user, calendar)
    chosen = await players.preferences(database, due.user)
    is_due, next_at = plan(due, history, calendar, outlet.clock.wall())
    day = history.latest
    if not await reminders.move_on(database, due, next_at, day if is_due else None) or not is_due:
        return
    screen = bulletins.reminder(texts(chosen.language or due.language), history.streak, int(calendar.end_of(day)))
    for _ in range(_TRIES):
        failure = await announce(
            outlet, f"day={day}", "reminder", ToPerson(due.user), spoken(screen, words=chosen.words)
        )
        if failure is not Failure.PASSING:
            return
