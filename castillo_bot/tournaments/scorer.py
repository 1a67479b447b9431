"""Notes in a tournament that one of its tables has opened, ended or been voided, within that very write."""

from collections.abc import Callable
from contextlib import suppress

from castillo_bot.host.bookkeeper import Bookkeeper
from castillo_bot.host.clock import Clock
from castillo_bot.host.session import Session
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.store.database import Queries

from . import matches
from .register import Register, read
from .state import Tournament


class Scorer(Bookkeeper):
    """If a tournament is gone or damaged, its games go on as any others."""

    def __init__(self, register: Register, clock: Clock) -> None:
        self._register = register
        self._clock = clock

    async def opened(self, transaction: Queries, session: Session) -> None:
        def note_open(draft: Tournament) -> None:
            match = draft.match_of(session.table.id)
            if match is None or match not in draft.to_be_seated():
                # Its round was ended while its table was being made ready.
                raise Refusal(Reason.TOO_LATE)
            draft.note_open(match, self._clock.now())

        if number := matches.tournament_of(session.table):
            await self._register.change_within(transaction, number, note_open)

    async def ending(self, transaction: Queries, draft: Session) -> None:
        if number := matches.tournament_of(draft.table):
            with suppress(Refusal, ValueError):
                tournament = await read(transaction, number)
                if match := tournament.match_of(draft.table.id):
                    matches.note_outlook(tournament, match, draft)

    async def ended(self, transaction: Queries, session: Session) -> None:
        def record(draft: Tournament) -> None:
            match = draft.match_of(session.table.id)
            if match and match.scores is None:
                matches.record(draft, match, session)

        await self._change(transaction, session, record)

    async def voided(self, transaction: Queries, session: Session) -> None:
        def take_back(draft: Tournament) -> None:
            for match in draft.all_matches:
                if match.game == session.table.id:
                    match.void = True

        await self._change(transaction, session, take_back)

    async def _change(self, transaction: Queries, session: Session, edit: Callable[[Tournament], None]) -> None:
        if number := matches.tournament_of(session.table):
            with suppress(Refusal, ValueError):
                await self._register.change_within(transaction, number, edit)
