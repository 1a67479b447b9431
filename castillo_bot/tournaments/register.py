"""The one way to change a tournament: under its row's lock, and committed before anything follows from it."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress

from pydantic import TypeAdapter

from castillo_bot import library
from castillo_bot.engine.cards import Deck
from castillo_bot.engine.modes import MODES
from castillo_bot.host.clock import Clock
from castillo_bot.host.session import deck_from_text, deck_to_text
from castillo_bot.host.table import Person
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.store import marks, servers, tournaments
from castillo_bot.store.database import Database, Queries
from castillo_bot.store.games import Stage
from castillo_bot.store.tournaments import StoredEntrant, StoredTournament, Trophy

from . import weekly
from .parts import Phase, Presence
from .state import Tournament

log = logging.getLogger(__name__)
MAX_IN_SERVER = 10
_REMEMBERED_IN_CHANNEL = 3
_WEEK_SECONDS = 7 * 86_400
_DRAFT_SECONDS = 3600
_STATE = TypeAdapter(Tournament)


class Register:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        # Told the number of each tournament that `create` or `change` has committed.
        self.listeners: list[Callable[[int], None]] = []

    async def create(self, tournament: Tournament, deck: Deck) -> int:
        """Returns its id, or that of the channel's tournament which has the same start, or like it has none."""
        # This sets aside any that is damaged.
        await self.in_channel(tournament.channel)
        async with self._database.transaction() as queries:
            await servers.lock(queries, tournament.guild)
            for earlier in await tournaments.open_in_channel(queries, tournament.channel):
                if earlier == tournament.id or (await read(queries, earlier)).starts_at == tournament.starts_at:
                    return earlier
            if len(await tournaments.open_in_guild(queries, tournament.guild)) >= MAX_IN_SERVER:
                raise Refusal(Reason.TOURNAMENTS_FULL, limit=MAX_IN_SERVER)
            await tournaments.insert(queries, _row(tournament, deck_to_text(deck)), self._clock.now())
        self._announce(tournament.id)
        return tournament.id

    async def keep_draft(self, tournament: Tournament) -> None:
        """While its organiser is asked which start they meant."""
        state = _STATE.dump_json(tournament).decode()
        await tournaments.keep_draft(self._database, tournament.id, state, self._clock.wall() + _DRAFT_SECONDS)

    async def draft(self, number: int) -> Tournament:
        try:
            return _STATE.validate_json(await tournaments.draft(self._database, number, self._clock.wall()))
        except ValueError:
            raise Refusal(Reason.QUESTION_LAPSED) from None

    async def get(self, number: int) -> Tournament:
        """One that is damaged is set aside, which frees its channel. Its games go on as any others."""
        try:
            return await read(self._database, number)
        except ValueError as error:
            log.warning("tournament=%d is damaged (%s) and has been set aside", number, type(error).__name__)
            await tournaments.set_aside(self._database, number)
            raise Refusal(Reason.TOURNAMENT_OVER) from None

    async def deck(self, number: int) -> Deck:
        """As it was when the first round began."""
        return deck_from_text((await _load(self._database, number)).deck)

    async def change(self, number: int, edit: Callable[[Tournament], object]) -> Tournament:
        async with self._database.transaction() as transaction:
            tournament = await self.change_within(transaction, number, edit)
        self._announce(number)
        return tournament

    async def change_within(
        self, transaction: Queries, number: int, edit: Callable[[Tournament], object]
    ) -> Tournament:
        """The trophy is given in the very write that ends the tournament, and so exactly once."""
        await tournaments.touch(transaction, number)
        draft = await read(transaction, number)
        phase = draft.phase
        entrants = _entrants(draft)
        had_begun = bool(draft.rounds)
        was_open = draft.open
        champions = _champions(draft)
        evenings = draft.evenings
        edit(draft)
        if was_open and not draft.open:
            draft.end_untold = bool(draft.people)
            await self._open_next_evening(transaction, draft)
            if not draft.goes_on:
                await marks.lift_for(transaction, draft.series)
        await tournaments.save(transaction, _row(draft), self._clock.now())
        await tournaments.change_entrants(transaction, number, entrants, _entrants(draft))
        if draft.rounds and not had_begun:
            await _take_deck_again(transaction, draft)
        await self._hand_out_trophies(transaction, draft, champions)
        if not was_open and draft.evenings != evenings:
            await self._pass_on_points(transaction, draft)
        if draft.phase is not phase:
            log.info("tournament=%d channel=%d round=%d: %s", number, draft.channel, len(draft.rounds), draft.phase)
        return draft

    async def _open_next_evening(self, transaction: Queries, last: Tournament) -> None:
        if evening := weekly.following(last, self._clock):
            deck = (await _load(transaction, last.id)).deck
            await tournaments.insert(transaction, _row(evening, deck), self._clock.now())
            await tournaments.change_entrants(transaction, evening.id, set(), _entrants(evening))

    async def _hand_out_trophies(self, transaction: Queries, draft: Tournament, before: dict[int, set[int]]) -> None:
        """A game that is voided can change who won."""
        for number, champions in _champions(draft).items():
            if champions == before[number]:
                continue
            await tournaments.take_back_trophies(transaction, before[number] - champions, number)
            trophy = Trophy(draft.guild, draft.setup.mode, self._clock.wall(), league=int(number != draft.id))
            await tournaments.award(transaction, champions - before[number], number, trophy)

    async def _pass_on_points(self, transaction: Queries, draft: Tournament) -> None:
        """To the later evenings, after a game of this one has been voided."""

        def edit(following: Tournament) -> None:
            if following.league:
                following.league.earlier = draft.evenings

        if draft.league and draft.league.next_evening:
            with suppress(Refusal, ValueError):
                await self.change_within(transaction, draft.league.next_evening, edit)

    async def of_user(self, user: int) -> list[Tournament]:
        """The open ones that will seat them again: those under way first, and then the soonest."""
        theirs = await self._readable(await tournaments.open_of_user(self._database, user))
        return [each for each in theirs if each.number_of(user) in each.active]

    async def in_channel(self, channel: int) -> list[Tournament]:
        return await self._readable(await tournaments.open_in_channel(self._database, channel))

    async def in_server(self, guild: int) -> list[Tournament]:
        return await self._readable(await tournaments.open_in_guild(self._database, guild))

    async def _readable(self, numbers: Iterable[int]) -> list[Tournament]:
        found = []
        for number in numbers:
            with suppress(Refusal):
                found.append(await self.get(number))
        return sorted(found, key=lambda each: each.starts_at or 0)

    async def latest_evening(self, tournament: Tournament) -> Tournament:
        """Of its league. Any other tournament is its own."""
        with suppress(Refusal):
            while tournament.league and tournament.league.next_evening:
                tournament = await self.get(tournament.league.next_evening)
        return tournament

    async def season_of(self, latest: Tournament) -> list[Tournament]:
        """The evenings up to this one that have had games and are still kept, in their order."""
        earlier = await self._readable(each.tournament for each in (latest.league.earlier if latest.league else ()))
        return [each for each in (*earlier, latest) if each.rounds]

    async def enter(self, number: int, person: Person) -> Tournament:
        mark = await _removal_mark(self._database, (await self.get(number)).series, person.user)
        if await marks.lasts_until(self._database, mark, self._clock.wall()):
            raise Refusal(Reason.REMOVED)
        return await self.change(number, lambda draft: draft.join(person))

    async def withdraw(self, number: int, user: int) -> None:
        """If they are still in it."""
        with suppress(Refusal):
            await self.change(number, lambda draft: draft.leave(user))

    async def games_in(self, channel: int, user: int) -> list[int]:
        """Of the channel's latest tournaments, newest first; but this person's own before any other."""
        own: list[int] = []
        others: list[int] = []
        for number in await tournaments.latest_in_channel(self._database, channel, _REMEMBERED_IN_CHANNEL):
            with suppress(Refusal):
                tournament = await self.get(number)
                for match in reversed(tournament.all_matches):
                    if match.opened and match.scores:
                        (own if tournament.number_of(user) in match.seats else others).append(match.game)
        return [*own, *others]

    async def settle(self, tournament: Tournament) -> None:
        """All that follows from this revision has been done, so that a restart need not look at it."""
        await tournaments.settle(self._database, tournament.id, tournament.revision)

    def _announce(self, number: int) -> None:
        for listener in self.listeners:
            listener(number)


async def read(queries: Queries, number: int) -> Tournament:
    """Raises `ValueError` if it is damaged."""
    row = await _load(queries, number)
    tournament = _STATE.validate_json(row.state)
    deck_from_text(row.deck)
    if tournament.id != number or tournament.setup.mode not in MODES or not isinstance(row.due, float):
        raise ValueError("its state is not this tournament's")
    tournament.due, tournament.revision = row.due, row.revision
    for each in await tournaments.entrants(queries, number):
        if each.number in tournament.entrants:
            tournament.people[each.number] = Person(each.user, str(each.name), str(each.language))
    return tournament


async def remember_removals(transaction: Queries, user: int, wall: float) -> None:
    """For someone who is erasing their data, so that it is no way back in."""
    for number in await tournaments.open_of_user(transaction, user):
        with suppress(Refusal, ValueError):
            tournament = await read(transaction, number)
            entrant = tournament.entrants.get(tournament.number_of(user) or 0)
            if entrant and entrant.presence is Presence.REMOVED:
                # It is lifted when the tournament ends. This is in case it is set aside instead.
                weeks = tournament.league.weeks if tournament.league else 1
                until = (tournament.starts_at or wall) + weeks * _WEEK_SECONDS
                mark = await _removal_mark(transaction, tournament.series, user)
                await marks.put(transaction, mark, until, tournament.series)


async def _removal_mark(queries: Queries, tournament: int, user: int) -> str:
    return (await marks.hasher(queries))("removed", tournament, user)


def _champions(tournament: Tournament) -> dict[int, set[int]]:
    """By the id of what they have won: this tournament, or its league."""
    winners = {
        tournament.series: tournament.league_winners,
        tournament.id: tournament.winners if tournament.phase is Phase.FINISHED else [],
    }
    people = tournament.people
    return {number: {people[each].user for each in won if each in people} for number, won in winners.items()}


async def damaged(queries: Queries) -> list[int]:
    """Of those that have not been set aside."""
    found = []
    for number in await tournaments.not_set_aside(queries):
        try:
            await read(queries, number)
        except ValueError:
            found.append(number)
    return found


async def _take_deck_again(transaction: Queries, tournament: Tournament) -> None:
    """If it has been deleted since sign-up opened, the tournament's own copy is played: nobody is there to ask."""
    if deck := await library.uploaded(transaction, tournament.guild, tournament.setup.deck_name):
        await tournaments.set_deck(transaction, tournament.id, deck_to_text(deck))


async def _load(queries: Queries, number: int) -> StoredTournament:
    if (row := await tournaments.load(queries, number)) is None:
        raise Refusal(Reason.TOURNAMENT_OVER)
    return row


def _row(tournament: Tournament, deck: str = "") -> StoredTournament:
    return StoredTournament(
        id=tournament.id,
        guild=tournament.guild,
        channel=tournament.channel,
        stage=(Stage.OPEN if tournament.open else Stage.ENDING).value,
        revision=tournament.revision,
        due=tournament.due,
        due_is_a_date=int(tournament.starts_at is not None and not tournament.unconfirmed),
        state=_STATE.dump_json(tournament, exclude={"people", "due", "revision"}).decode(),
        deck=deck,
    )


def _entrants(tournament: Tournament) -> set[StoredEntrant]:
    return {StoredEntrant(each.user, number, each.name, each.language) for number, each in tournament.people.items()}
