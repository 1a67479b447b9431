"""What people can ask of the tables."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random, SystemRandom

from castillo_bot.engine.cards import MAX_SEATS
from castillo_bot.engine.game import View
from castillo_bot.engine.moves import Claim, Move
from castillo_bot.engine.shuffles import RandomShuffler
from castillo_bot.opponents.levels import Level
from castillo_bot.store import games, servers
from castillo_bot.store.database import Database

from . import lobby, presence, race
from .clock import Clock
from .library import Library
from .play import Dealer
from .race import Entry
from .referee import Referee
from .refusals import ChannelTaken, No, Refusal
from .session import Session, table_from
from .table import NO_GUILD, Person, Seat, Setup, Spot, Status, Table
from .tables import Tables
from .tasks import Tasks
from .thinker import Thinker
from .timing import Timing

MAX_TABLES_IN_SERVER = 100
MAX_TABLES_OF_USER = 10

# Turns what a person pressed into a move, given their seat and its view.
Pick = Callable[[View, int], Move]


class Host:
    def __init__(
        self, database: Database, timing: Timing, clock: Clock, max_tables: int, rng: Random | None = None
    ) -> None:
        """`rng` is for tests: real games use the system's randomness."""
        rng = rng or SystemRandom()
        self.database, self.timing, self.clock, self._max_tables = database, timing, clock, max_tables
        self.tasks = Tasks()
        self.dealer = Dealer(timing, rng, RandomShuffler(rng))
        self.tables = Tables(database, clock, timing, self.dealer.shuffler, max_tables)
        self.referee = Referee(self._judge, timing.race_window_ms, clock, rng, self.tasks)
        self.library = Library(database)
        self.thinker = Thinker()

    async def stop(self, grace_seconds: float = 0) -> None:
        await self.tasks.stop(grace_seconds)
        self.thinker.close()

    async def open(
        self,
        game: int,
        guild: int,
        channel: int,
        opener: Person,
        setup: Setup,
        computers: Sequence[Level] = (),
        rematch_of: int | None = None,
        missing_permissions: tuple[str, ...] = (),
    ) -> Session:
        if taken := await self.in_channel(channel):
            raise ChannelTaken(taken.table.id)
        await self._check_room(guild, opener.user)
        preferences = await servers.preferences(self.database, guild)
        deck_name, deck = await self.library.choose(guild, setup.deck_name or preferences.default_deck)
        if guild == NO_GUILD:
            computers = computers or [Level.NORMAL]
        table = Table(
            id=game,
            guild=guild,
            channel=channel,
            language=preferences.language or opener.language,
            setup=replace(setup, deck_name=deck_name),
            opener=opener.user,
            seats=(lobby.seat_for(opener), *(Seat(level=level) for level in computers))[:MAX_SEATS],
            since=self.clock.now(),
            rematch_of=rematch_of,
            missing_permissions=missing_permissions,
        )
        return await self.tables.create(Session(table, deck))

    async def in_channel(self, channel: int) -> Session | None:
        game = await games.open_in_channel(self.database, channel)
        return None if game is None else await self._readable(game)

    async def of_user(self, user: int) -> list[Session]:
        """The open games at which they still sit, newest first."""
        sessions = [await self._readable(game) for game in await games.open_of_user(self.database, user)]
        return [
            session
            for session in sessions
            if session and any(seat.user == user and seat.present for seat in session.table.seats)
        ]

    async def recent(self, channel: int, limit: int) -> list[Table]:
        """The channel's games that are over, newest first."""
        tables = []
        for state in await games.recent_in_channel(self.database, channel, limit):
            with suppress(ValueError):
                tables.append(table_from(state))
        return tables

    async def change(self, game: int, edit: Callable[[Session, float], object], spot: Spot | None = None) -> Session:
        """The computers of a race notice the change. `spot`, the message pressed, is saved in the same write."""

        def edit_and_react(draft: Session) -> None:
            now = self.clock.now()
            edit(draft, now)
            self.dealer.react(draft, now)
            if spot:
                draft.table.put_spot(spot)

        return await self.tables.change(game, edit_and_react)

    async def in_lobby(self, game: int, edit: Callable[[Table, float], object], spot: Spot | None = None) -> Session:
        def edit_and_keep_alive(draft: Session, now: float) -> None:
            edit(draft.table, now)
            draft.table.since = now

        return await self.change(game, edit_and_keep_alive, spot)

    async def join(self, game: int, person: Person, spot: Spot | None = None) -> Session:
        if len(await self.of_user(person.user)) >= MAX_TABLES_OF_USER:
            raise Refusal(No.USER_FULL, limit=MAX_TABLES_OF_USER)
        return await self.in_lobby(game, lambda table, _: lobby.join(table, person), spot)

    async def start(self, game: int, user: int, spot: Spot | None = None) -> Session:
        return await self.change(game, lambda draft, now: self.dealer.start(draft, user, now), spot)

    async def play(self, game: int, user: int, stamp: int, pick: Pick, spot: Spot | None = None) -> Session:
        """A move in turn."""

        def edit(draft: Session, now: float) -> None:
            table = draft.table
            seat = presence.playing_seat(table, user)
            if stamp != draft.game.stamp:
                raise Refusal(No.TOO_LATE)
            if seat != draft.game.turn:
                raise Refusal(No.NOT_YOUR_TURN)
            if presence.is_missed(table, user):
                presence.attend(table, seat, seat, now)
            self.dealer.move_or_queue(draft, pick(draft.game.view(seat), seat), now)

        return await self.change(game, edit, spot)

    async def race(self, game: int, user: int, stamp: int, pick: Pick, at_ms: int, spot: Spot | None = None) -> None:
        """A press in a race, made at `at_ms` by Discord's clock."""
        session = await self.tables.get(game)
        if not session.table.open:
            raise Refusal(No.TOO_LATE)
        seat = presence.playing_seat(session.table, user)
        move = pick(session.game.view(seat), seat)
        self.referee.note_press(at_ms)
        if not isinstance(move, Claim) and stamp == session.game.stamp and seat != session.game.turn:
            # No earlier press could make it their turn at this stamp, so it need not wait for one.
            raise Refusal(No.NOT_YOUR_TURN)
        await self.referee.enter(game, Entry(move, at_ms, stamp, user, spot))

    async def attend(self, game: int, user: int) -> Session:
        def edit(draft: Session, now: float) -> None:
            presence.attend(draft.table, presence.playing_seat(draft.table, user), draft.game.turn, now)

        return await self.change(game, edit)

    async def hint(self, game: int, user: int) -> tuple[Session, View, Move | None]:
        session = await self.tables.current(game)
        seat = presence.playing_seat(session.table, user)
        if session.table.rated:
            raise Refusal(No.RATED)
        if not session.game.legal_moves(seat):
            raise Refusal(No.NOT_YOUR_TURN)
        return session, session.game.view(seat), await self.thinker.choose(session, seat, Level.DIFICIL)

    async def leave(self, game: int, user: int) -> Session:
        def edit(draft: Session, now: float) -> None:
            if draft.table.status is Status.LOBBY:
                lobby.leave(draft.table, user, now)
            else:
                presence.leave(draft.table, presence.playing_seat(draft.table, user), now)

        return await self.change(game, edit)

    async def stop_game(self, game: int, user: int, *, moderator: bool) -> Session:
        return await self.change(game, lambda draft, now: presence.stop(draft.table, user, now, moderator=moderator))

    async def replace_paused(self, game: int) -> Session:
        def edit(draft: Session, now: float) -> None:
            if draft.table.open and draft.table.status is not Status.PAUSED:
                raise Refusal(No.NOT_PAUSED)
            presence.close(draft.table, Status.REPLACED, now)

        return await self.change(game, edit)

    async def close_unreachable(self, game: int) -> None:
        """Its channel is gone, or the bot is no longer in its server."""
        if await self._readable(game):
            await self.change(game, lambda draft, now: presence.close(draft.table, Status.UNREACHABLE, now))

    async def _judge(self, game: int, entry: Entry, behind: list[Entry]) -> None:
        refusal: Refusal | None = None

        def edit(draft: Session, now: float) -> None:
            nonlocal refusal
            refusal = race.judge(draft, entry, behind, self.dealer, now)

        await self.change(game, edit)
        if refusal:
            raise refusal

    async def _readable(self, game: int) -> Session | None:
        try:
            return await self.tables.current(game)
        except Refusal:
            return None

    async def _check_room(self, guild: int, user: int) -> None:
        if await games.count_open(self.database) >= self._max_tables:
            raise Refusal(No.BOT_FULL, limit=self._max_tables)
        if guild != NO_GUILD and len(await games.open_in_guild(self.database, guild)) >= MAX_TABLES_IN_SERVER:
            raise Refusal(No.SERVER_FULL, limit=MAX_TABLES_IN_SERVER)
        if len(await self.of_user(user)) >= MAX_TABLES_OF_USER:
            raise Refusal(No.USER_FULL, limit=MAX_TABLES_OF_USER)
