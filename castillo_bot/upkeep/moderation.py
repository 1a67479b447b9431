"""What a server's moderators can do. Each deed is noted with who did it."""

from contextlib import suppress
from dataclasses import dataclass

from castillo_bot.host import lobby, presence
from castillo_bot.host.host import Host
from castillo_bot.host.result import Uncounted
from castillo_bot.host.session import Session
from castillo_bot.host.table import Table
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.standings import figures
from castillo_bot.store import dailies, homes, marks, moderation, players, seasons, servers, wishes
from castillo_bot.store.database import Queries
from castillo_bot.store.moderation import Action, Deed
from castillo_bot.tournaments.matches import tournament_of
from castillo_bot.tournaments.register import Register

from .recount import mend_records


def can_be_voided(table: Table) -> bool:
    """Whether it has changed anything. A game that was stored without its result has."""
    if table.open or not table.started:
        return False
    if table.result is None:
        return True
    if table.result.uncounted is Uncounted.VOID:
        return False
    return tournament_of(table) is not None or any(finish.counts for finish in table.result.seats)


@dataclass(frozen=True)
class Moderator:
    """One person's powers in one server, for the length of one request."""

    host: Host
    register: Register
    guild: int
    user: int
    # The request's, which its line in the list takes.
    request: int

    async def tables_of(self, user: int) -> list[Session]:
        return [each for each in await self.host.of_user(user) if each.table.terms.pool == self.guild]

    async def own_game(self, game: int) -> Session:
        """A refusal unless it is this server's."""
        session = await self.host.tables.current(game)
        if session.table.terms.pool != self.guild:
            raise Refusal(Reason.BAD_BUTTON)
        return session

    async def unseat(self, game: int, user: int, *, started: bool) -> None:
        """`started` is how the table was when they were asked."""
        table = (await self.own_game(game)).table
        await self._unseat(game, user, started=started)
        await self.note(self.host.database, Action.UNSEAT, user, table)

    async def bar(self, user: int, seconds: float) -> None:
        """It also takes them off the server's tables, and out of its tournaments."""
        until = self.host.clock.wall() + seconds
        async with self.host.database.transaction() as transaction:
            await moderation.bar(transaction, self.guild, user, until)
            await wishes.take(transaction, self.guild, user)
            await homes.touch(transaction, self.guild)
            await self.note(transaction, Action.BAR, user, until=until)
        for tournament in await self.register.in_server(self.guild):
            if tournament.number_of(user):
                await self.register.withdraw(tournament.id, user)
        for session in await self.tables_of(user):
            with suppress(Refusal):
                await self._unseat(session.table.id, user)

    async def lift_bar(self, user: int) -> None:
        async with self.host.database.transaction() as transaction:
            if not await moderation.barred_until(transaction, self.guild, user, self.host.clock.wall()):
                raise Refusal(Reason.NOT_BARRED)
            await moderation.lift_bar(transaction, self.guild, user)
            await self.note(transaction, Action.LIFT, user)

    async def void(self, game: int) -> None:
        """The bookkeepers give back what it changed."""

        def edit(draft: Session, _: float) -> None:
            table = draft.table
            if not can_be_voided(table):
                raise Refusal(Reason.NOTHING_TO_VOID)
            table.result = table.outcome.annulled(Uncounted.VOID)
            for number in table.people:
                table.edit_seat(number, skill_before=None, skill_after=None, provisional=False)

        counted = await self.own_game(game)
        await self.host.change(game, edit)
        await self.note(self.host.database, Action.VOID, table=counted.table)
        for number, seat in enumerate(counted.table.seats):
            if seat.user and await self._has_lost_a_record(seat.user, figures.from_game(counted, number)):
                await mend_records(self.host.database, self.guild, seat.user)

    async def unrank(self, user: int) -> None:
        """Their statistics stay. If they play again, it is as a newcomer."""
        async with self.host.database.transaction() as transaction:
            await servers.lock(transaction, self.guild)
            await seasons.unrank(transaction, user, self.guild)
            await players.delete_ratings(transaction, user, self.guild)
            await dailies.unlist(transaction, self.guild, user)
            await self.note(transaction, Action.UNRANK, user)

    async def note(
        self, queries: Queries, action: Action, user: int = 0, table: Table | None = None, until: float = 0
    ) -> None:
        deed = Deed(self.request, self.guild, self.host.clock.wall(), action, self.user, user, until=until)
        await moderation.note(queries, deed._replace(game=table.id, channel=table.spot) if table else deed)

    async def _unseat(self, game: int, user: int, *, started: bool | None = None) -> None:
        hasher = await marks.hasher(self.host.database)

        def edit(draft: Session, now: float) -> None:
            table = draft.table
            number = table.seat_of(user)
            if number is None or not (table.open and table.seats[number].present):
                raise Refusal(Reason.NOT_AT_TABLE)
            if started not in (None, table.started):
                raise Refusal(Reason.STAKES_CHANGED)
            if not table.started:
                lobby.expel(table, number, hasher)
                return
            # Nobody wins by taking their own rival off, and to take off the last person is to end the game.
            is_a_rival = self.user != user and self.user in table.users
            table.moderated = table.moderated or is_a_rival or (table.has_one_person and self.user != user)
            presence.unseat(table, number, now)

        session = await self.host.change(game, edit)
        if number := tournament_of(session.table):
            await self.register.withdraw(number, user)

    async def _has_lost_a_record(self, user: int, voided: figures.Figures) -> bool:
        left = await figures.figures_of(self.host.database, user, self.guild)
        lost_score = left.best_score is None and voided.best_score is not None
        return lost_score or (left.closest_race_ms is None and voided.closest_race_ms is not None)
