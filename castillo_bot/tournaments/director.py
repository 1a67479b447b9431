"""Takes each tournament from one phase to the next.

It is woken by a change to the tournament, by one of its tables, or by its deadline. Each time it starts from the store
and does what is missing, so a crash loses nothing.
"""

import logging
import sys
from collections.abc import Callable
from contextlib import suppress

from castillo_bot.host import presence
from castillo_bot.host.clock import Timer
from castillo_bot.host.host import Host
from castillo_bot.host.session import Session
from castillo_bot.host.table import Status
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.store import tournaments
from castillo_bot.store.database import StoreError

from . import matches
from .parts import Match, Presence, Scores
from .register import Register
from .scorer import Scorer
from .state import Tournament, new_id

log = logging.getLogger(__name__)
_AFTER_STORE_ERROR = 1
_AFTER_FAULT = 30
_EVER = sys.float_info.max


class Director:
    """Only the process that can hear a server's people directs its tournaments."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._clock = host.clock
        self.register = Register(host.database, host.clock)
        # Told a tournament's number and how it now stands, which is None if it is gone or damaged.
        self.listeners: list[Callable[[int, Tournament | None], None]] = []
        # The tournaments being directed now, and whether each was woken again meanwhile.
        self._directing: dict[int, bool] = {}
        self._revisions: dict[int, int] = {}
        self._timers: dict[int, Timer] = {}
        self._stopped = False
        self.register.listeners.append(self.wake)
        host.tables.bookkeepers.append(Scorer(self.register, host.clock))
        host.tables.listeners.append(self._on_table)
        host.tables.damage_listeners.append(lambda _: self._look_for_work(_EVER, wake_all=True))

    def wake(self, number: int) -> None:
        """It is directed soon, and again if that is under way."""
        if self._stopped:
            return
        if number not in self._directing:
            self._host.tasks.spawn(self._keep_directing(number))
        self._directing[number] = True

    def resume(self) -> None:
        """After a start or an outage, when no deadline can be trusted."""
        self._revisions.clear()
        self._look_for_work(_EVER)

    def catch_up(self) -> None:
        """For changes that no listener here was told of, such as another process's."""
        self._look_for_work(self._clock.now())

    def stop(self) -> None:
        self._stopped = True
        for number in list(self._timers):
            self._forget(number)

    def _on_table(self, before: Session | None, after: Session) -> None:
        opened_or_ended = before is None or before.table.open != after.table.open
        voided = before is not None and before.table.result != after.table.result
        if (opened_or_ended or voided) and (number := matches.tournament_of(after.table)):
            self.wake(number)

    def _look_for_work(self, due_by: float, *, wake_all: bool = False) -> None:
        if not self._stopped:
            self._host.tasks.spawn(self._look(due_by, wake_all=wake_all))

    async def _look(self, due_by: float, *, wake_all: bool) -> None:
        try:
            waiting = await tournaments.waiting(self._host.database, due_by)
        except StoreError:
            retry_at = self._clock.now() + _AFTER_STORE_ERROR
            self._clock.call_at(retry_at, lambda: self._look_for_work(due_by, wake_all=wake_all))
            return
        for each in waiting:
            if not self._host.hears(each.guild):
                continue
            if wake_all:
                self.wake(each.id)
            elif self._revisions.get(each.id) != each.revision:
                self._wake_at(each.id, 0 if each.busy or each.due is None else each.due)

    def _wake_at(self, number: int, at: float) -> None:
        if timer := self._timers.pop(number, None):
            timer.cancel()
        if at <= self._clock.now():
            self.wake(number)
        elif not self._stopped:
            self._timers[number] = self._clock.call_at(at, lambda: self.wake(number))

    def _forget(self, number: int) -> None:
        self._revisions.pop(number, None)
        if timer := self._timers.pop(number, None):
            timer.cancel()

    async def _keep_directing(self, number: int) -> None:
        retry_in = 0
        try:
            while self._directing[number]:
                self._directing[number] = False
                await self._direct(number)
        except Refusal:
            self._forget(number)
            self._announce(number, None)
        except StoreError as error:
            log.warning("tournament=%d waits for the database: %s", number, error)
            retry_in = _AFTER_STORE_ERROR
        except Exception:
            log.exception("tournament=%d could not go on", number)
            retry_in = _AFTER_FAULT
        finally:
            del self._directing[number]
        if retry_in:
            self._wake_at(number, self._clock.now() + retry_in)

    async def _direct(self, number: int) -> None:
        tournament = await self.register.get(number)
        if not self._host.hears(tournament.guild):
            self._forget(number)
            return
        tournament = await self._collect_results(tournament)
        while tournament.is_ready(self._clock.now()):
            tournament = await self.register.change(number, self._advance)
            tournament = await self._collect_results(tournament)
        if tournament.open:
            self._revisions[number] = tournament.revision
            self._wake_at(number, tournament.due)
        else:
            self._forget(number)
        self._announce(number, tournament)
        # So that the next evening's message comes after the word of this one's end.
        if tournament.league and tournament.league.next_evening and not tournament.end_untold:
            self.wake(tournament.league.next_evening)

    def _announce(self, number: int, tournament: Tournament | None) -> None:
        for listener in self.listeners:
            listener(number, tournament)

    async def _collect_results(self, tournament: Tournament) -> Tournament:
        """Time runs out first for the tables in play, so that any which waited for their place then get their game."""
        ended = tournament.cut_short or not tournament.open
        overdue = self._clock.now() >= tournament.due and self._host.hears(tournament.guild)
        any_in_play = any(match.playing for match in tournament.matches)
        results: list[tuple[Match, Scores]] = []
        for match in tournament.matches:
            if match.scores is None:
                time_is_up = ended or (overdue and (match.opened or not any_in_play))
                if scores := await self._look_in(tournament, match, time_is_up=time_is_up, overruled=ended):
                    results.append((match, scores))

        def record(draft: Tournament) -> None:
            for seen, scores in results:
                match = draft.match_of(seen.game)
                # Its table may have opened, or been scored, since it was looked at.
                if match and match.scores is None and match.opened == seen.opened:
                    draft.record(match, scores)
            if overdue and any(match.waiting for match in draft.matches):
                draft.due = self._clock.now() + draft.round_seconds

        return await self.register.change(tournament.id, record) if results else tournament

    async def _look_in(
        self, tournament: Tournament, match: Match, *, time_is_up: bool, overruled: bool
    ) -> Scores | None:
        """Its scores, if it is over. A game that was never opened, or is lost, is a tie."""

        def stop(draft: Session, _: float) -> None:
            if overruled:
                presence.overrule(draft.table)
            presence.close(draft.table, Status.STOPPED)

        try:
            session = await self._host.tables.current(match.game)
        except Refusal as refusal:
            if match.opened or refusal.reason is Reason.DAMAGED or time_is_up:
                return (0,) * len(match.seats)
            return matches.walkover(tournament, match, self._host.dealer.rng)
        for seat, entrant in zip(session.table.seats, matches.entrants_at(session.table), strict=True):
            if seat.user and seat.present and tournament.entrants[entrant].presence is Presence.REMOVED:
                with suppress(Refusal):
                    session = await self._host.leave(match.game, seat.user)
        if session.table.open and time_is_up:
            session = await self._host.change(match.game, stop)
        return None if session.table.open else matches.scores_of(session, match)

    def _advance(self, draft: Tournament) -> None:
        draft.advance(self._clock.now(), self._host.dealer.rng, lambda: new_id(self._clock))
