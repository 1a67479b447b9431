"""The one scheduler: it serves every table's stored deadline."""

import logging
import math
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from castillo_bot.engine.moves import Claim, Move, Reveal
from castillo_bot.engine.records import move_from_json
from castillo_bot.store.database import StoreError

from . import presence
from .alarms import Alarm, Duty, next_alarm
from .clock import Timer
from .host import Host
from .play import level_of
from .race import Entry
from .refusals import Refusal
from .session import Session
from .table import Status

log = logging.getLogger(__name__)
_RETRY_SECONDS = 3

# Since when this process has been able to hear a server's presses; infinity if it cannot now.
Reachable = Callable[[int], float]


class _Wakeup(NamedTuple):
    at: float
    timer: Timer


class Timekeeper:
    def __init__(self, host: Host, reachable_since: Reachable) -> None:
        self._host, self._clock, self._reachable_since = host, host.clock, reachable_since
        self._wakeups: dict[int, _Wakeup] = {}
        self._versions: dict[int, int] = {}
        # The games being served now, and whether each was asked for again meanwhile.
        self._serving: dict[int, bool] = {}
        self._stopped = False
        host.tables.listeners.append(lambda _, session: self._follow(session))

    def __len__(self) -> int:
        return len(self._wakeups)

    def knows(self, game: int, version: int) -> bool:
        return self._versions.get(game, 0) >= version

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
        return next_alarm(session, self._host.timing, self._reachable_since(session.table.guild))

    def _follow(self, session: Session) -> None:
        game, alarm = session.table.id, self._alarm(session)
        if alarm:
            self._versions[game] = session.version
            self.wake(game, alarm.at)
        else:
            self._forget(game)

    def _forget(self, game: int) -> None:
        self._versions.pop(game, None)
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
                if session.version == before.version:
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
                await self._commit(session, alarm, await self._host.thinker.choose(session, alarm.seat, level_of(seat)))
            case _:
                await self._commit(session, alarm, None)

    async def _commit(self, session: Session, alarm: Alarm, move: Move | None) -> None:
        def edit(draft: Session, now: float) -> None:
            # Anything may have happened while we waited for the table.
            if self._alarm(draft) == alarm and draft.moves_made == session.moves_made:
                self._apply(draft, alarm, move, now)

        await self._host.change(session.table.id, edit)

    async def _press(self, session: Session, move: Move) -> None:
        """The bot's presses in a race go through the same referee as people's."""
        referee = self._host.referee
        await referee.enter(session.table.id, Entry(move, referee.now_ms(), session.game.stamp))

    async def _claim(self, session: Session, claim: Claim) -> None:
        try:
            await self._press(session, claim)
        except Refusal:
            await self._host.change(session.table.id, lambda draft, _: draft.table.edit_seat(claim.seat, plan=None))

    def _apply(self, draft: Session, alarm: Alarm, move: Move | None, now: float) -> None:
        table = draft.table
        match alarm.duty:
            case Duty.EXPIRE:
                presence.close(table, Status.EXPIRED, now)
            case Duty.PAUSE:
                presence.pause(table, now)
            case Duty.NUDGE:
                table.edit_seat(alarm.seat, nudged=True)
            case Duty.TIME_OUT:
                presence.time_out(table, alarm.seat, now)
            case Duty.PLAY_QUEUED if table.queued:
                self._host.dealer.move(draft, move_from_json(table.queued), now)
            case Duty.THINK if move:
                self._host.dealer.move(draft, move, now)
