"""Notes in a tournament that one of its tables has opened or ended, within that very write."""

from collections.abc import Callable

from castillo_bot.host.bookkeeper import Bookkeeper
from castillo_bot.host.clock import Clock
from castillo_bot.host.refusals import Refusal
from castillo_bot.host.session import Session
from castillo_bot.store.database import Queries

from . import matches
from .register import Register
from .state import Match, Tournament


class Scorer(Bookkeeper):
    def __init__(self, register: Register, clock: Clock) -> None:
        self._register = register
        self._clock = clock

    async def opened(self, transaction: Queries, session: Session) -> None:
        await self._note(transaction, session, lambda draft, match: draft.note_open(match, self._clock.now()))

    async def ended(self, transaction: Queries, session: Session) -> None:
        def record(draft: Tournament, match: Match) -> None:
            draft.record(match, matches.scores_of(session, match))

        await self._note(transaction, session, record)

    async def _note(self, transaction: Queries, session: Session, edit: Callable[[Tournament, Match], None]) -> None:
        if (number := matches.tournament_of(session.table)) is None:
            return

        def edit_its_match(draft: Tournament) -> None:
            for match in draft.matches:
                if match.game == session.table.id and match.scores is None:
                    edit(draft, match)

        try:
            await self._register.change_within(transaction, number, edit_its_match)
        except (Refusal, ValueError):
            # The tournament is gone or damaged, and its games go on as any others.
            return
