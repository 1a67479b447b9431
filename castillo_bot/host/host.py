"""What people can ask of the tables."""

from collections.abc import Callable, Collection, Container, Mapping
from contextlib import suppress
from random import Random, SystemRandom
from typing import Any

from castillo_bot.engine.cards import MAX_SEATS, Deck
from castillo_bot.engine.game import View
from castillo_bot.engine.moves import Claim, Move
from castillo_bot.engine.shuffles import RandomShuffler
from castillo_bot.opponents.renewal import Renewal
from castillo_bot.opponents.thinker import Thinker
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.store import games, marks, players
from castillo_bot.store.database import Database, StoreError
from castillo_bot.store.players import Preferences

from . import alarms, lobby, presence, race
from .clock import Clock
from .exits import Exit
from .limits import Limits
from .play import Dealer
from .race import Entry
from .referee import Referee
from .session import Session, tables_from
from .table import Person, Seat, Status, Table
from .tables import Edit, Tables
from .tasks import Tasks
from .timing import Timing

# What the stopwatch of a table with no lobby reads at the deal.
DEAL_TIME = 0
# Turns what a person pressed into a move, given their seat and its view.
Pick = Callable[[View, int], Move]


class Host:
    def __init__(
        self, database: Database, timing: Timing, clock: Clock, limits: Limits, rng: Random | None = None
    ) -> None:
        """`rng` is for tests: real games use the system's randomness."""
        rng = rng or SystemRandom()
        self.database = database
        self.timing = timing
        self.clock = clock
        self.limits = limits
        self.tasks = Tasks()
        # The pools whose players can be heard now, and have had any lost time back. None for all of them.
        self.pools_heard: Container[int] | None = None
        self.dealer = Dealer(timing, rng, RandomShuffler(rng))
        self.tables = Tables(database, clock, timing, self.dealer.shuffler, limits)
        self.referee = Referee(self._judge, timing.race_window_ms, clock, rng, self.tasks)
        self.thinker = Thinker()

    async def stop(self, grace_seconds: float = 0) -> None:
        await self.tasks.stop(grace_seconds)
        self.thinker.close()

    def hears(self, pool: int) -> bool:
        return self.pools_heard is None or pool in self.pools_heard

    async def open_at(self, spot: int) -> Session | None:
        game = await games.open_at(self.database, spot)
        return None if game is None else await self.tables.readable(game)

    async def of_user(self, user: int, *, invited: bool = False) -> list[Session]:
        """The open games at which they still sit, newest first. With `invited`, also those that keep them a seat."""

        def is_theirs(table: Table) -> bool:
            seated = any(seat.user == user and seat.present for seat in table.seats)
            return seated or (invited and lobby.is_invited(table, user))

        sessions = [await self.tables.readable(game) for game in await games.open_of_user(self.database, user)]
        return [session for session in sessions if session and is_theirs(session.table)]

    def deadline_of(self, session: Session, *, invitation: bool = False) -> int | None:
        """As a Unix time, with any outage since its last change given back."""
        deadline = session.table.invited_until if invitation else alarms.deadline(session, self.timing)
        now = alarms.table_time(session, self.timing, self.clock.now())
        return None if deadline is None else round(self.clock.wall() + deadline - now)

    async def recent(self, spot: int, limit: int) -> list[Table]:
        """The spot's games that are over, newest first."""
        return tables_from(await games.recent_at(self.database, spot, limit))

    async def change(self, game: int, edit: Edit) -> Session:
        """The computers of a race notice the change."""

        def edit_and_react(draft: Session, now: float) -> None:
            edit(draft, now)
            self.dealer.react(draft, now)

        return await self.tables.change(game, edit_and_react)

    async def seat_for(self, person: Person) -> Seat:
        chosen = await players.preferences(self.database, person.user)
        tips = await players.tips_seen(self.database, person.user)
        return Seat(person.user, person.name, tips_seen=tuple(sorted(tips)), **as_seat(person, chosen))

    async def open_and_deal(self, session: Session) -> Session:
        """For a table with no lobby, whose seats are given in their order of play."""
        self.dealer.deal(session, DEAL_TIME)
        self.dealer.react(session, DEAL_TIME)
        return await self.tables.create(session)

    async def in_lobby(self, game: int, edit: Callable[[Table], object]) -> Session:
        def edit_and_keep_alive(draft: Session, now: float) -> None:
            edit(draft.table)
            draft.table.since = now

        return await self.change(game, edit_and_keep_alive)

    async def join(self, game: int, person: Person, decks: Mapping[str, Deck] | None = None) -> Session:
        """`decks` is for a table that this fills, and that then starts."""
        seat = await self.seat_for(person)
        hasher = await marks.hasher(self.database)

        def edit(draft: Session, now: float) -> None:
            table = draft.table
            lobby.join(table, seat, hasher)
            table.since = now
            if table.terms.starts_by_itself and len(table.seats) == MAX_SEATS:
                self._start(draft, decks or {}, now)

        return await self.change(game, edit)

    async def start(self, game: int, user: int, decks: Mapping[str, Deck], *, without_waiting: bool = False) -> Session:
        def edit(draft: Session, now: float) -> None:
            lobby.require_start(draft.table, user, without_waiting=without_waiting)
            self._start(draft, decks, now)

        return await self.change(game, edit)

    def _start(self, draft: Session, decks: Mapping[str, Deck], now: float) -> None:
        """If `decks` has the table's own deck by name, that newer copy is the one dealt."""
        deck = decks.get(draft.table.setup.deck_name, draft.deck)
        if deck != draft.deck:
            draft.deck = deck
        self.dealer.start(draft, now)

    async def play(self, game: int, user: int, stamp: int, pick: Pick, tips_read: Collection[str] = ()) -> Session:
        """A move in turn. The tips that its player has moved on from share its write."""

        def edit(draft: Session, now: float) -> None:
            table = draft.table
            seat = presence.playing_seat(table, user)
            if stamp != draft.game.stamp:
                raise Refusal(Reason.TOO_LATE)
            if seat != draft.game.turn:
                raise Refusal(Reason.NOT_YOUR_TURN)
            if table.seats[seat].out_of_time:
                raise Refusal(Reason.OUT_OF_TIME)
            if presence.is_missed(table, user):
                presence.attend(table, seat, now)
            self.dealer.move_or_queue(draft, pick(draft.game.view(seat), seat), now)
            _dismiss_tips(table, user, tips_read)

        return await self.change(game, edit)

    async def race(self, game: int, user: int, stamp: int, pick: Pick, at_ms: int, posted_ms: int = 0) -> None:
        """A press in a race, made at `at_ms` on a message of `posted_ms`, by the clock that stamps everyone's."""
        session = await self.tables.get(game)
        if not session.table.open:
            raise Refusal(Reason.TOO_LATE)
        seat = presence.playing_seat(session.table, user)
        move = pick(session.game.view(seat), seat)
        if not isinstance(move, Claim) and stamp == session.game.stamp and seat != session.game.turn:
            # No earlier press could make it their turn at this stamp, so it need not wait for one.
            raise Refusal(Reason.NOT_YOUR_TURN)
        table_time = alarms.table_time(session, self.timing, self.referee.moment_of(at_ms))
        entry = Entry(move, at_ms, table_time, stamp, user, just_moved=0 <= at_ms - posted_ms < self.timing.settling_ms)
        await self.referee.enter(game, entry, unrivalled=session.table.has_one_person)

    async def attend(self, game: int, person: Person) -> Session:
        """Any press of a player's wins back their seat, wakes the table, and tells what language their app is in."""

        def edit(draft: Session, now: float) -> None:
            table = draft.table
            if (number := table.seat_of(person.user)) is None or not table.open:
                return
            if presence.is_missed(table, person.user):
                presence.attend(table, number, now)
            if not table.seats[number].chose_language:
                table.edit_seat(number, language=person.language)

        return await self.change(game, edit)

    async def prefer(self, person: Person, chosen: Preferences) -> None:
        await players.save_preferences(self.database, person.user, chosen, self.clock.wall())

        def edit(draft: Session, _: float) -> None:
            if (number := draft.table.seat_of(person.user)) is not None:
                draft.table.edit_seat(number, **as_seat(person, chosen))

        for session in await self.of_user(person.user):
            with suppress(Refusal):
                await self.change(session.table.id, edit)

    async def dismiss_tips(self, game: int, user: int, tips: Collection[str]) -> None:
        """For the rest of this game."""
        if not tips:
            return
        # A move has been saved by now, and must not be reported as lost.
        with suppress(StoreError, Refusal):
            await self.tables.change(game, lambda draft, _: _dismiss_tips(draft.table, user, tips))

    async def note_tips(self, user: int, tips: Collection[str]) -> None:
        """None of them comes in a later game."""
        with suppress(StoreError):
            for tip in tips:
                await players.note_tip(self.database.unsynced, user, tip)

    async def set_renewal(self, game: int, user: int, choice: Renewal) -> Session:
        def edit(draft: Session, _: float) -> None:
            if draft.table.terms.script:
                raise Refusal(Reason.OFF_SCRIPT)
            draft.table.edit_seat(presence.playing_seat(draft.table, user), renewal=choice)

        return await self.change(game, edit)

    async def leave(self, game: int, user: int) -> Session:
        return await self.change(game, lambda draft, now: Exit(user).take(draft.table, now))

    async def close_unreachable(self, game: int) -> None:
        """Its place is gone, or can no longer be reached."""
        if await self.tables.readable(game):
            await self.change(game, lambda draft, _: presence.close(draft.table, Status.UNREACHABLE))

    async def _judge(self, game: int, entry: Entry, behind: list[Entry]) -> None:
        refusal: Refusal | None = None

        def edit(draft: Session, now: float) -> None:
            nonlocal refusal
            refusal = race.judge(draft, entry, behind, self.dealer, now)

        await self.change(game, edit)
        if refusal:
            raise refusal


def as_seat(person: Person, chosen: Preferences) -> dict[str, Any]:
    """The fields of a seat that follow its person's preferences."""
    return {
        "language": chosen.language or person.language,
        "chose_language": bool(chosen.language),
        "hand_sent": chosen.hand_sent,
        "words": chosen.words,
    }


def _dismiss_tips(table: Table, user: int, tips: Collection[str]) -> None:
    if tips and table.open and (number := table.seat_of(user)) is not None:
        table.edit_seat(number, tips_seen=tuple(sorted({*table.seats[number].tips_seen, *tips})))
