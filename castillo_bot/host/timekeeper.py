"""The one scheduler: it serves every table's stored deadline."""

import logging
import math
from contextlib import suppress
from typing import NamedTuple

from castillo_bot.engine.moves import Claim, Move, Reveal
from castillo_bot.engine.records import move_from_json
from castillo_bot.refusals import Refusal
from castillo_bot.store.database import StoreError

from . import lobby, presence
from .alarms import Alarm, Duty, next_alarm, table_time
from .clock import Timer
from .host import Host
from .play import level_of
from .race import Entry
from .session import Session
from .thinking import think

log = logging.getLogger(__name__)
_RETRY_SECONDS, _NEAR_SECONDS = 3, 60


class _Wakeup(NamedTuple):
    at: float
    timer: Timer


class Timekeeper:
    def __init__(self, host: Host) -> None:
        self._host, self._clock = host, host.clock
        self._wakeups: dict[int, _Wakeup] = {}
        self._revisions: dict[int, int] = {}
        # The games being served now, and whether each was asked for again meanwhile.
        self._serving: dict[int, bool] = {}
        self._stopped = False
        host.tables.listeners.append(lambda _, session: self._follow(session))

    def __len__(self) -> int:
        return len(self._wakeups)

    def knows(self, game: int, revision: int) -> bool:
        return self._revisions.get(game, 0) >= revision

    def wake(self, game: int, at: float) -> None:
        """A wake-up that proves early only sets the next, so most moves need not touch their timer."""
        wakeup = self._wakeups.get(game)
        if self._stopped or (wakeup and wakeup.at <= at):
            return
        if wakeup:
            wakeup.timer.cancel()
        self._wakeups[game] = _Wakeup(at, self._clock.call_at(at, lambda: self._ring(game)))

    def stop(self) -> None:
        self._stopped = True
        for game in list(self._wakeups):
            self._forget(game)

    def _alarm(self, session: Session) -> Alarm | None:
        """One that counts against people is for the process that can hear them, once their time has been given back."""
        alarm = next_alarm(session, self._host.timing)
        if alarm and alarm.duty.counts_against_people and not self._host.hears(session.table.terms.pool):
            return None
        return alarm

    def _follow(self, session: Session) -> None:
        game, alarm = session.table.id, self._alarm(session)
        # A game that waits in the store keeps no timer: the sweeper finds it when its time is near.
        if alarm and not (session.table.waits_in_store and alarm.at > self._clock.now() + _NEAR_SECONDS):
            self._revisions[game] = session.revision
            self.wake(game, alarm.at)
        else:
            self._forget(game)

    def _forget(self, game: int) -> None:
        self._revisions.pop(game, None)
        if wakeup := self._wakeups.pop(game, None):
            wakeup.timer.cancel()

    def _ring(self, game: int) -> None:
        del self._wakeups[game]
        if game in self._serving:
            self._serving[game] = True
        else:
            self._serving[game] = False
            self._host.tasks.spawn(self._serve(game))

    async def _serve(self, game: int) -> None:
        retry_at = math.inf
        try:
            session = await self._host.tables.current(game)
            alarm = self._alarm(session)
            if alarm and alarm.at <= self._clock.now():
                with suppress(Refusal):
                    await self._do(session, alarm)
                before, session = session, await self._host.tables.get(game)
                if session.revision == before.revision:
                    retry_at = self._clock.now() + _RETRY_SECONDS
                    return
            self._follow(session)
        except Refusal:
            self._forget(game)
        except StoreError as error:
            log.warning("game=%d its clock waits for the database: %s", game, error)
            retry_at = self._clock.now() + _RETRY_SECONDS
        except Exception:
            log.exception("game=%d its clock failed", game)
            retry_at = self._clock.now() + 10 * _RETRY_SECONDS
        finally:
            if self._serving.pop(game):
                retry_at = 0
            if retry_at < math.inf:
                self.wake(game, retry_at)

    async def _do(self, session: Session, alarm: Alarm) -> None:
        seat = session.table.seats[alarm.seat]
        match alarm.duty:
            case Duty.REVEAL:
                await self._press(session, Reveal(alarm.seat))
            case Duty.CLAIM if seat.plan:
                await self._claim(session, Claim(alarm.seat, seat.plan.monster))
            case Duty.THINK:
                move = await think(self._host.thinker, session, alarm.seat, level_of(seat))
                await self._commit(session, alarm, move)
            case _:
                await self._commit(session, alarm, None)

    async def _commit(self, session: Session, alarm: Alarm, move: Move | None) -> None:
        def edit(draft: Session, now: float) -> None:
            # Anything may have happened while we waited for the table.
            if self._alarm(draft) == alarm and draft.steps == session.steps:
                self._apply(draft, alarm, move, now)

        await self._host.change(session.table.id, edit)

    async def _press(self, session: Session, move: Move) -> None:
        """The bot's presses in a race go through the same referee as people's."""
        referee, at = self._host.referee, table_time(session, self._host.timing, self._clock.now())
        await referee.enter(session.table.id, Entry(move, referee.now_ms(), at, session.game.stamp))

    async def _claim(self, session: Session, claim: Claim) -> None:
        try:
            await self._press(session, claim)
        except Refusal:
            await self._host.change(session.table.id, lambda draft, _: draft.table.edit_seat(claim.seat, plan=None))

    def _apply(self, draft: Session, alarm: Alarm, move: Move | None, now: float) -> None:
        table = draft.table
        match alarm.duty:
            case Duty.EXPIRE if lobby.starts_at_deadline(table):
                self._host.dealer.start(draft, now)
            case Duty.EXPIRE:
                presence.expire(table, now)
            case Duty.BEGIN:
                presence.stop_gathering(table, now)
            case Duty.UNINVITE:
                table.invited = ()
            case Duty.PAUSE:
                presence.pause(table, now)
            case Duty.NUDGE:
                table.edit_seat(alarm.seat, nudged=True)
            case Duty.TIME_OUT:
                presence.time_out(table, alarm.seat, now)
            case Duty.END_SHARE:
                presence.run_out_of_time(table, alarm.seat, now)
            case Duty.PLAY_QUEUED if table.queued:
                self._host.dealer.move(draft, move_from_json(table.queued), now)
            case Duty.THINK if move:
                self._host.dealer.move(draft, move, now, by_computer=True)
