"""Opening a lobby, changing what it is to play, and starting it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from castillo_bot.engine.cards import MAX_SEATS, Deck
from castillo_bot.engine.modes import MODES
from castillo_bot.host import lobby, presence
from castillo_bot.host.host import Host
from castillo_bot.host.session import Session
from castillo_bot.host.table import Invitation, Person, Seat, Site, Status, Table
from castillo_bot.host.terms import NO_POOL, Terms
from castillo_bot.library import Library
from castillo_bot.opponents.levels import Level
from castillo_bot.refusals import Reason, Refusal, SpotTaken
from castillo_bot.store import homes, servers, wishes
from castillo_bot.store.database import StoreError
from castillo_bot.store.wishes import Wish

from .choices import Choices, called_role, is_lasting, rhythms_of

ROLE_CALL_SECONDS = 15 * 60


class TableRequest(NamedTuple):
    choices: Choices
    computers: Sequence[Level] = ()
    invited: Sequence[Invitation] = ()
    rematch_of: int | None = None
    # A paused game whose spot it takes.
    replaces: int | None = None
    # A lobby elsewhere whose people it takes over.
    moved_from: int | None = None
    # Those who are up for such a game and can see where it will be, longest waiting first.
    waiting: Sequence[Wish] = ()
    # It is dealt with no wait for anyone.
    at_once: bool = False

    @property
    def closes(self) -> int | None:
        return self.replaces or self.moved_from


class Lobbies:
    def __init__(self, host: Host, library: Library) -> None:
        self._host = host
        self._library = library
        self._database = host.database

    async def check(self, site: Site, user: int, request: TableRequest) -> None:
        """Raises what opening it would, so that nothing is closed or made for a table that is then refused."""
        await self._with_deck(request.choices, site.pool, lasting=site.lasting)
        await self._host.limits.check_person(self._database, user, besides=request.closes)
        await self._host.limits.check_table(self._database, _terms(request.choices, site), besides=request.closes)

    async def open(self, game: int, site: Site, opener: Person, request: TableRequest) -> Session:
        choices, deck = await self._with_deck(request.choices, site.pool, lasting=site.lasting)
        seat = await self._host.seat_for(opener)
        server = await servers.preferences(self._database, site.pool)
        language = server.language or seat.language
        table = Table(game, site.spot, language, choices.setup, opener.user, (), self._host.clock.now())
        table.terms = _terms(choices, site)
        _fill_seats(table, seat, request)
        if request.replaces:
            await self._host.tables.change(request.replaces, lambda draft, _: presence.make_way(draft.table))
        if request.moved_from:
            await self._host.tables.change(request.moved_from, lambda draft, _: _move(draft.table, table, opener.user))
        there = await self._host.open_at(table.spot)
        if there and there.table.open:
            raise SpotTaken(there.table.id)
        if request.rematch_of:
            await self._call_again(table, request.rematch_of)
        elif server.lobby_role and not request.closes and len(table.seats) + len(table.invited) < MAX_SEATS:
            await self.check(site, opener.user, request)
            if await servers.take_role_call(self._database, site.pool, self._host.clock.wall(), ROLE_CALL_SECONDS):
                table.terms = _terms(choices, site, server.lobby_role)
        session = await self._create(Session(table, deck, place=site.place), request.waiting)
        await self._note_seated(table, opener.user)
        return await self.start(game, opener.user) if request.at_once else session

    async def _create(self, session: Session, waiting: Sequence[Wish]) -> Session:
        """Each wish is taken before its person is called, so that no other lobby calls them too."""
        table = session.table
        taken: list[Wish] = []
        for wish in waiting:
            has_room = len(table.seats) + len(table.invited) + len(taken) < MAX_SEATS
            if has_room and wish.user not in table.named and await wishes.take(self._database, wish.guild, wish.user):
                taken.append(wish)
        table.called = tuple(wish.user for wish in taken)
        try:
            return await self._host.tables.create(session)
        except (Refusal, SpotTaken):
            for wish in taken:
                await wishes.put(self._database, wish)
            raise

    async def _note_seated(self, table: Table, user: int) -> None:
        """Someone who has found a game of the kind that they wanted is not called to another."""
        if table.terms.pool == NO_POOL:
            return
        # The seat has been saved by now, and must not be reported as lost.
        with suppress(StoreError):
            for wish in await wishes.in_server(self._database, table.terms.pool, self._host.clock.wall()):
                if wish.user == user and wish.by_days == Choices.at(table).by_days:
                    await wishes.take(self._database, wish.guild, user)
                    await homes.touch(self._database, wish.guild)

    async def choose(self, game: int, user: int, choices: Choices) -> Session:
        return await self._set_up(game, choices, lambda table: lobby.require_opener(table, user))

    async def _set_up(self, game: int, choices: Choices, check: Callable[[Table], object]) -> Session:
        table = (await self._host.tables.get(game)).table
        pool = table.terms.pool
        lasting = is_lasting(table)
        if choices.deck_name == table.setup.deck_name and await self._library.is_gone(pool, choices.deck_name):
            choices = replace(choices, deck_name="")
        choices, deck = await self._with_deck(choices, pool, lasting=lasting)
        terms = choices.terms(pool=pool, solo=table.terms.solo, lasting=lasting, called_role=called_role(table))

        def edit(draft: Session, now: float) -> None:
            check(draft.table)
            draft.table.setup = choices.setup
            draft.table.terms = terms
            draft.table.since = now
            draft.deck = deck

        return await self._host.tables.change(game, edit)

    async def join(self, game: int, person: Person) -> Session:
        """A table that this starts plays its deck as it is now, or else the copy that it has."""
        table = (await self._host.tables.get(game)).table
        decks = {}
        if table.terms.starts_by_itself:
            with suppress(Refusal):
                decks = dict([await self._library.choose(table.terms.pool, table.setup.deck_name)])
        session = await self._host.join(game, person, decks)
        await self._note_seated(session.table, person.user)
        return session

    async def start(self, game: int, user: int, *, without_waiting: bool = False) -> Session:
        """With its deck as it is now. If that has been deleted, the lobby takes the default and waits again."""
        table = (await self._host.tables.current(game)).table
        lobby.own_seat(table, user)
        name = table.setup.deck_name
        if await self._library.is_gone(table.terms.pool, name):
            changed = await self._set_up(game, Choices.at(table), lobby.require_lobby)
            raise Refusal(Reason.DECK_GONE, name=name, default=changed.table.setup.deck_name)
        _, deck = await self._library.choose(table.terms.pool, name)
        return await self._host.start(game, user, {name: deck}, without_waiting=without_waiting)

    async def _with_deck(self, choices: Choices, pool: int, *, lasting: bool) -> tuple[Choices, Deck]:
        """Checks the choices. Returns them with their deck's own name, and that deck."""
        if choices.rhythm not in rhythms_of(choices.mode):
            raise Refusal(Reason.NOT_IN_A_RACE if MODES[choices.mode].is_race else Reason.NOT_BY_DAYS)
        if choices.by_days and not lasting:
            raise Refusal(Reason.DAYS_NEED_BOT)
        name, deck = await self._library.choose(pool, choices.deck_name or await self._library.default(pool))
        return replace(choices, deck_name=name), deck

    async def _call_again(self, table: Table, game: int) -> None:
        table.rematch_of = game
        if (last := await self._host.tables.readable(game)) is None:
            return
        if not last.table.terms.rematch:
            raise Refusal(Reason.BAD_BUTTON)
        lobby.call_again(table, last.table)


def _terms(choices: Choices, site: Site, role: int | None = None) -> Terms:
    return choices.terms(pool=site.pool, solo=site.solo, lasting=site.lasting, called_role=role)


def _fill_seats(table: Table, opener: Seat, request: TableRequest) -> None:
    computers = request.computers
    if table.terms.solo:
        computers = computers or [Level.NORMAL]
    else:
        table.invited = tuple({each.user: each for each in request.invited if each.user != opener.user}.values())
    table.seats = (opener,)
    for level in computers[: MAX_SEATS - 1]:
        table.seats = (*table.seats, lobby.computer(table, level))
    table.invited_until = table.since + table.terms.waits.invitation


def _move(old: Table, new: Table, user: int) -> None:
    lobby.require_opener(old, user)
    new.removed = old.removed
    new.seats = old.seats
    new.opener = old.opener
    new.invited = tuple(replace(each, called=True) for each in old.invited)
    new.language = old.language
    presence.close(old, Status.MOVED)
