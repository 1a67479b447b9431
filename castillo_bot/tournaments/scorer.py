"""Notes in a tournament that one of its tables has opened or ended, within that very write."""

from contextlib import suppress

from castillo_bot.host.bookkeeper import Bookkeeper
from castillo_bot.host.clock import Clock
from castillo_bot.host.session import Session
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.store.database import Queries

from . import matches
from .register import Register
from .state import Tournament


class Scorer(Bookkeeper):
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

    async def ended(self, transaction: Queries, session: Session) -> None:
        def record(draft: Tournament) -> None:
            match = draft.match_of(session.table.id)
            if match and match.scores is None:
                draft.record(match, matches.scores_of(session, match))

        if number := matches.tournament_of(session.table):
            # If the tournament is gone or damaged, its games go on as any others.
            with suppress(Refusal, ValueError):
                await self._register.change_within(transaction, number, record)
