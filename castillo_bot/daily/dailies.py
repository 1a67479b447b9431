"""The castle of the day: one deal for everyone, one try each, at an ordinary private table."""

import asyncio
from datetime import date
from typing import NamedTuple

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.modes import MODES as GAMES
from castillo_bot.engine.shuffles import SeededShuffler
from castillo_bot.host.bookkeeper import Bookkeeper
from castillo_bot.host.host import DEAL_TIME, Host
from castillo_bot.host.session import Session
from castillo_bot.host.table import Person, Seat, Setup, Site, Table
from castillo_bot.opponents.levels import Level
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.store import dailies, marks, reminders
from castillo_bot.store.database import Queries
from castillo_bot.zones.calendars import ONE_DAY, Calendar, Calendars

from . import limits
from .streaks import History, history_of
from .terms import Daily, daily_of, is_daily, margin, result_of

MODES = ("observador", "memorion")
RIVAL, PAR = Level.NORMAL, Level.DIFICIL


class Tally(NamedTuple):
    """Of the castles of the day that someone has finished."""

    finished: int
    best: int
    # None if it is not the reader's to know.
    streak: int | None


class Dailies(Bookkeeper):
    def __init__(self, host: Host, calendars: Calendars) -> None:
        self._host = host
        self._calendars = calendars
        self._working_out = asyncio.Lock()
        host.tables.bookkeepers.append(self)

    async def history(self, user: int, calendar: Calendar) -> History:
        return await history_of(self._host.database, user, calendar, self._calendars.operators, self._host.clock.wall())

    async def find(self, user: int, calendar: Calendar) -> Session | None:
        """Their unfinished game, of whatever day; or else today's, if they have had their try."""
        for session in await self._host.of_user(user):
            if is_daily(session.table):
                return session
        todays = (history := await self.history(user, calendar)).try_on(history.today)
        return await self._host.tables.readable(todays.game) if todays else None

    async def open(self, game: int, site: Site, person: Person, calendar: Calendar) -> Session:
        database = self._host.database
        history = await self.history(person.user, calendar)
        day = history.today
        await limits.require_first_try(database, person.user, day, self._host.clock.wall())
        await dailies.excuse(database, person.user, history.newly_excused)
        seed = (await marks.hasher(database))(day)
        daily = Daily(
            day=day,
            day_ends_at=int(calendar.end_of(history.latest)),
            par=await self._par(day, seed),
            streak=1 + history.streak_until(day - ONE_DAY),
            best=max((each.margin for each in history.tries if each.margin is not None), default=None),
            zone=calendar.zone.key,
        )
        seats = (await self._host.seat_for(person), Seat(level=RIVAL))
        table = Table(game, site.spot, person.language, _setup(day), person.user, seats, DEAL_TIME)
        table.terms = daily.terms(seed)
        try:
            return await self._host.open_and_deal(Session(table, shipped_deck(), place=site.place))
        except Refusal as refusal:
            # They asked twice at once.
            if refusal.reason is Reason.ONE_TRY and (first := await self.find(person.user, calendar)):
                return first
            raise

    async def tally(self, user: int, calendar: Calendar, *, only_in: int | None = None) -> Tally | None:
        """`only_in` is a server, for a reader who may know only of the days that were listed there."""
        history = await self.history(user, calendar)
        tries = history.tries
        streak = None
        if only_in is None:
            streak = history.streak
        else:
            listed = {day for guild, day, _ in await dailies.listings_of(self._host.database, user) if guild == only_in}
            tries = [each for each in tries if str(each.day) in listed]
        margins = [each.margin for each in tries if each.margin is not None]
        return Tally(len(margins), max(margins), streak) if margins else None

    async def move_to(self, game: int, place: str) -> Session:
        """An unfinished game is shown wherever its player asks for it."""

        def edit(draft: Session, _: float) -> None:
            if draft.table.open:
                draft.place = place

        return await self._host.change(game, edit)

    async def opened(self, transaction: Queries, session: Session) -> None:
        table = session.table
        if not is_daily(table):
            return
        daily = daily_of(table)
        wall = self._host.clock.wall()
        if not await dailies.begin(transaction, table.opener or 0, daily.day, table.id, daily.zone, wall):
            raise Refusal(Reason.ONE_TRY)

    async def ended(self, transaction: Queries, session: Session) -> None:
        user = session.table.seats[0].user
        if user and (result := result_of(session)):
            await dailies.finish(transaction, user, result)
            await reminders.look_again(transaction, user)

    async def _par(self, day: date, seed: str) -> int:
        """Worked out once, so that neither a restart nor a stronger computer changes it."""
        database = self._host.database
        async with self._working_out:
            if (par := await dailies.par_of(database, day)) is None:
                par = await dailies.keep_par(database, day, await self._play_par(day, seed))
        return par

    async def _play_par(self, day: date, seed: str) -> int:
        setup = _setup(day)
        levels = (PAR, RIVAL)
        game = GAMES[setup.mode](shipped_deck(), setup.options, len(levels), SeededShuffler(seed))
        return margin(await self._host.thinker.play_out(game, levels, seed))


def _setup(day: date) -> Setup:
    return Setup(MODES[day.toordinal() % len(MODES)])
