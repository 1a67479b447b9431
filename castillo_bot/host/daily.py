"""The castle of the day: one deal for everyone, one try each, at an ordinary private table."""

import asyncio
import hmac
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.opponents.levels import Level
from castillo_bot.store import dailies
from castillo_bot.store.dailies import Try

from . import arranged
from .host import Host
from .refusals import Reason, Refusal
from .session import SYSTEM_SHUFFLER, Session, shuffler_of
from .table import NO_GUILD, Daily, Person, Seat, Setup, Table, Venue, margin

MODES = ("observador", "memorion")
RIVAL, PAR = Level.NORMAL, Level.DIFICIL
_DAY = timedelta(days=1)


def streak_until(day: date, tries: Sequence[Try]) -> int:
    """How many days in a row were finished, ending with this one."""
    finished, days = {each.day for each in tries if each.margin is not None}, 0
    while day - days * _DAY in finished:
        days += 1
    return days


class Dailies:
    def __init__(self, host: Host) -> None:
        self._host, self._zone = host, host.timing.zone
        self._newest: Daily | None = None
        self._working_out = asyncio.Lock()

    def today(self) -> date:
        return datetime.fromtimestamp(self._host.clock.wall(), self._zone).date()

    async def find(self, user: int) -> Session | None:
        """Their unfinished game, of whatever day; or else today's, if they have had their try."""
        for last in (await dailies.tries_of(self._host.database, user))[:1]:
            session = await self._host.tables.readable(last.game)
            if session and (session.table.open or last.day >= self.today()):
                return session
        return None

    async def open(self, game: int, channel: int, guild: int | None, person: Person) -> Session:
        day = self.today()
        daily, tries = await self._deal_of(day), await dailies.tries_of(self._host.database, person.user)
        best = max((each.margin for each in tries if each.margin is not None), default=None)
        own = replace(daily, streak=1 + streak_until(day - _DAY, tries), best=best)
        table = replace(_table(own), id=game, channel=channel, language=person.language, opener=person.user)
        table.visited_guild = guild
        try:
            return await arranged.open_table(self._host, table, shipped_deck(), [person, Seat(level=RIVAL)])
        except Refusal as refusal:
            # They asked twice at once.
            if refusal.reason is Reason.ONE_TRY and (first := await self.find(person.user)):
                return first
            raise

    async def move_to(self, game: int, channel: int, guild: int | None) -> Session:
        def edit(draft: Session, _: float) -> None:
            if draft.table.open:
                draft.table.channel, draft.table.visited_guild = channel, guild

        return await self._host.change(game, edit)

    async def _deal_of(self, day: date) -> Daily:
        async with self._working_out:
            if self._newest is None or self._newest.day != day:
                secret = await dailies.secret(self._host.database)
                seed = hmac.new(secret.encode(), str(day).encode(), "sha256").hexdigest()
                daily = Daily(day, int(datetime.combine(day + _DAY, time(), self._zone).timestamp()), seed)
                self._newest = replace(daily, par=await self._par(daily))
            return self._newest

    async def _par(self, daily: Daily) -> int:
        session = Session(replace(_table(daily), seats=(Seat(level=PAR), Seat(level=RIVAL))), shipped_deck())
        session.deal(shuffler_of(session.table, SYSTEM_SHUFFLER))
        game = session.game
        while game.turn is not None:
            move = await self._host.thinker.choose(session, game.turn, (PAR, RIVAL)[game.turn])
            assert move, "a game in turns always has a move"
            game.play(move)
        return margin(game.scores)


def _table(daily: Daily) -> Table:
    setup = Setup(MODES[daily.day.toordinal() % len(MODES)])
    return Table(0, NO_GUILD, 0, "", setup, None, (), arranged.START, venue=Venue.PRIVATE, daily=daily)
