"""Brings one message up to date outside any interaction, whatever Discord makes of that."""

import asyncio
import base64
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import discord

from castillo_bot.host.host import Host
from castillo_bot.host.refusals import Refusal
from castillo_bot.host.table import BOARD, Dms, Place, Spot, SpotKey, Status, Table
from castillo_bot.pictures.studio import Studio
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.screen import Screen
from castillo_bot.store.database import StoreError

from . import metrics, permissions
from .failures import CALL_ERRORS, Failure, TryAgain, failure_of, is_refusal, summary
from .outbox import Outbox, Slot
from .payloads import Payload, payload_of
from .pens import HUNG_SECONDS, Pens
from .throttle import Throttle
from .wire import Wire

log = logging.getLogger(__name__)
# Discord allows 50 a second in all.
_CALLS_A_SECOND, _BURST = 40, 8
# Over any length of time, and at any pace, DMs that nobody presses leave room for boards and new hands.
_IDLE_DMS_A_SECOND, _IDLE_DM_BURST = 30, 200
_QUICK_RETRY, _SLOWEST_QUICK_RETRY = 0.2, 30
# Discord bans an address for many 403s. A press, or a permission given back, cuts these waits short.
_SLOW_RETRY, _SLOWEST_RETRY = 15, 600
_TRIES_ONCE_OVER = {_QUICK_RETRY: 30, _SLOW_RETRY: 5}
_BLANK_PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII="
)


class Writer:
    def __init__(self, client: discord.Client, wire: Wire, host: Host, studio: Studio, share: float) -> None:
        """`share` is this process's part of the global rate limit."""
        self._client, self._wire, self._host, self._studio = client, wire, host, studio
        self._clock, self.pens = host.clock, Pens(host, shared=share < 1)
        self._throttle = Throttle(host.timing.pace / (_CALLS_A_SECOND * share), max(1, round(_BURST * share)))
        self._idle_dms = Throttle(1 / (_IDLE_DMS_A_SECOND * share), _IDLE_DM_BURST)

    async def payload(self, screen: Screen, shown: Screen | None) -> Payload:
        """A picture is uploaded only when it differs from the one that the message has."""
        if shown is not None and shown.art == screen.art:
            return payload_of(screen, keep_attachments=True)
        try:
            return payload_of(screen, await self._studio.png(screen.art.picture) if screen.art else None)
        except Exception:
            log.exception("A picture could not be drawn; its message says the same in words")
            return payload_of(screen, _BLANK_PNG)

    async def write_once(self, box: Outbox, key: SpotKey, on_late_landing: Callable[[], None]) -> None:
        """One try, and after a failure the wait that is due before the next."""
        slot = box.slot(key)
        if box.is_idle_dm(key, now := self._clock.now()):
            slot.among_idle_dms = True
            await self._wait(slot, self._idle_dms.reserve(now))
            slot.among_idle_dms = False
        await self._wait(slot, self._throttle_for(box, key))
        async with slot.lock:
            # The state to send is read only now, after all the waiting.
            if not box.is_behind(key, self._clock.now()):
                return
            attempt = await self._try_patiently(box, key, slot)
        if not attempt.done():
            await _leave_behind(attempt, slot, on_late_landing)
        else:
            await self._wait(slot, attempt.result())

    async def save(self, box: Outbox, slot: Slot) -> None:
        if spot := slot.unsaved:
            await self._edit_table(box, lambda table: _take_note(table, spot))
            slot.unsaved = None

    def remove_panel(self, box: Outbox, key: SpotKey) -> None:
        """One try is enough: only its owner sees it, and can dismiss it."""

        async def delete(spot: Spot) -> None:
            with suppress(*CALL_ERRORS):
                await self._wire.by_token("DELETE", spot)

        if (spot := box.session.table.spot(key)) and spot.private and box.has_token(spot, self._clock.now()):
            self._host.tasks.spawn(delete(spot))

    async def _wait(self, slot: Slot, seconds: float) -> None:
        if seconds:
            slot.retry = asyncio.Event()
            await self._clock.sleep(seconds, unless=slot.retry)
            slot.retry = None

    def _throttle_for(self, box: Outbox, key: SpotKey) -> float:
        spot, now = box.session.table.spot(key), self._clock.now()
        if spot and (spot.private or box.has_token(spot, now)):
            return 0
        if spot is None and key[0] is Place.DM and not self._wire.knows_dm(key[1]):
            self._throttle.reserve(now)
        return self._throttle.reserve(now)

    async def _try_patiently(self, box: Outbox, key: SpotKey, slot: Slot) -> asyncio.Task[float]:
        """Returns when the try is over or has hung. A post is always waited for, or it would be made twice."""
        attempt, done = self._host.tasks.spawn(self._try(box, key, slot)), asyncio.Event()
        attempt.add_done_callback(lambda _: done.set())
        await self._clock.sleep(HUNG_SECONDS, unless=done)
        if slot.message is None:
            await done.wait()
        return attempt

    async def _try(self, box: Outbox, key: SpotKey, slot: Slot) -> float:
        """Returns how long to wait before the next try."""
        table = box.session.table
        try:
            async with self.pens.holding(box, key) as held:
                # Another process may have posted it, or ended the game, while we waited.
                if not held or not box.is_behind(key, self._clock.now()):
                    return 0
                spot = box.session.table.spot(key)
                try:
                    await self._write(box, key, slot)
                except CALL_ERRORS as error:
                    return await self._recover(box, key, spot, error)
        except Refusal:
            slot.given_up = True
        except StoreError as error:
            log.warning("game=%d channel=%d a message waits for the database: %s", table.id, table.channel, error)
            return _back_off(box, slot, _QUICK_RETRY, _SLOWEST_QUICK_RETRY)
        except Exception:
            log.exception("game=%d channel=%d its %s could not be drawn", table.id, table.channel, key[0])
            return _back_off(box, slot, _SLOW_RETRY, _SLOWEST_RETRY)
        slot.failures = 0
        return 0

    async def _write(self, box: Outbox, key: SpotKey, slot: Slot) -> None:
        if slot.unsaved:
            await self.save(box, slot)
            return
        table, screen, (place, owner) = box.session.table, box.screen(key), key
        spot = table.spot(key)
        box.unconfirmed.add(key)
        if spot is None and screen is not None:
            slot.message = None
            channel = await self._wire.dm_channel(owner) if place is Place.DM else table.channel
            message = await self._wire.post(channel, await self.payload(screen, None))
            slot.message, slot.shown, slot.unsaved = message, screen, Spot(place, owner, channel, message)
            await self.save(box, slot)
        elif spot is not None and screen is not None:
            payload = await self.payload(screen, slot.shows(spot.message))
            slot.message, slot.shown, slot.in_doubt = spot.message, None, False
            if await self._send(box, "PATCH", spot, payload):
                slot.shown = screen
                if place is Place.OLD_BOARD:
                    await self._forget(box, spot)
        elif spot is not None and await self._send(box, "DELETE", spot):
            await self._forget(box, spot)

    async def _send(self, box: Outbox, method: str, spot: Spot, payload: Payload | None = None) -> bool:
        """False if its token proved dead, so that the next try goes through the channel, under its rate limit."""
        if box.has_token(spot, self._clock.now()):
            try:
                if await self._wire.by_token(method, spot, payload):
                    return True
            except CALL_ERRORS as error:
                if not is_refusal(error) or failure_of(error) is Failure.REJECTED:
                    raise
            box.slot(spot.key).dead_token = spot.token
            return False
        if not spot.private:
            await self._wire.by_channel(method, spot, payload)
        return True

    async def _recover(self, box: Outbox, key: SpotKey, spot: Spot | None, error: BaseException) -> float:
        table, slot, (place, owner), failure = box.session.table, box.slot(key), key, failure_of(error)
        metrics.FAILED_CALLS.labels(failure.name.lower()).inc()
        level = logging.ERROR if failure is Failure.REJECTED else logging.INFO
        log.log(
            level, "game=%d channel=%d drawing its %s failed with %s", table.id, table.channel, place, summary(error)
        )
        if failure is Failure.PASSING:
            asked = error.seconds if isinstance(error, TryAgain) else 0
            return max(asked, _back_off(box, slot, _QUICK_RETRY, _SLOWEST_QUICK_RETRY))
        if spot and (failure is Failure.MESSAGE_GONE or place not in (Place.BOARD, Place.DM, Place.PANEL)):
            await self._forget(box, spot)
        elif spot and failure is Failure.UNEDITABLE and table.status not in (Status.PAUSED, Status.EXPIRED):
            await self._edit_table(box, lambda table: _abandon(table, spot))
        elif place is Place.DM and failure is not Failure.REJECTED:
            await self._close_dms(box, owner)
        elif failure is Failure.CHANNEL_GONE:
            slot.given_up = True
            await self._host.close_unreachable(table.id)
        else:
            if failure in (Failure.HIDDEN, Failure.FORBIDDEN):
                await self._note_missing(box, failure)
            return _back_off(box, slot, _SLOW_RETRY, _SLOWEST_RETRY)
        return 0

    async def _note_missing(self, box: Outbox, failure: Failure) -> None:
        hidden = failure is Failure.HIDDEN
        missing = (
            ("view_channel",) if hidden else permissions.missing_in_channel(self._client, box.session.table.channel)
        )
        await self._edit_table(box, lambda table: setattr(table, "missing_permissions", missing))

    async def _close_dms(self, box: Outbox, user: int) -> None:
        await self._edit_table(box, lambda table: _set_dms(table, user, Dms.CLOSED, was=Dms.OPEN))
        if token := box.tokens.get(user):
            self._host.tasks.spawn(self.tell_dms_closed(box, user, token))

    async def tell_dms_closed(self, box: Outbox, user: int, token: str) -> None:
        """Once: whoever marks them as told does the telling, and takes the mark back if that fails."""
        language = ""

        def mark(table: Table) -> None:
            nonlocal language
            language = _set_dms(table, user, Dms.TOLD_CLOSED, was=Dms.CLOSED)

        try:
            await self._edit_table(box, mark)
            try:
                if language:
                    notice = payload_of(Screen(texts(language)("dms-closed")))
                    await self._wire.follow_up(token, notice.private())
            except CALL_ERRORS:
                await self._edit_table(box, lambda table: _set_dms(table, user, Dms.CLOSED, was=Dms.TOLD_CLOSED))
        except (StoreError, Refusal) as error:
            log.info("game=%d a player was not told of their closed DMs: %s", box.session.table.id, error)

    async def _forget(self, box: Outbox, spot: Spot) -> None:
        await self._edit_table(box, lambda table: table.forget_spot(spot.message))

    async def _edit_table(self, box: Outbox, edit: Callable[[Table], object]) -> None:
        box.catch_up(await self._host.tables.change(box.session.table.id, lambda draft: edit(draft.table)))


async def _leave_behind(attempt: asyncio.Task[float], slot: Slot, on_landing: Callable[[], None]) -> None:
    """A hung edit is not cancelled, since it may yet land and must then be drawn over. Two are the most."""

    def landed(_: object) -> None:
        slot.hung.discard(attempt)
        slot.shown = None
        on_landing()

    slot.hung.add(attempt)
    attempt.add_done_callback(landed)
    if len(slot.hung) > 1:
        await asyncio.wait(slot.hung, return_when=asyncio.FIRST_COMPLETED)


def _back_off(box: Outbox, slot: Slot, first: float, longest: float) -> float:
    slot.failures += 1
    slot.given_up = not box.session.table.open and slot.failures >= _TRIES_ONCE_OVER[first]
    return 0 if slot.given_up else min(longest, first * float(1 << min(slot.failures - 1, 16)))


def _take_note(table: Table, spot: Spot) -> None:
    if not table.settled:
        table.put_spot(spot)
    if spot.place is not Place.DM:
        return
    if spot.token:
        _set_dms(table, spot.owner, Dms.OPEN)
    elif spot.channel == table.channel and SCREENS[table.setup.mode].played_on_board and (board := table.spot(BOARD)):
        # In a game inside a DM, the hand would push the buttons that matter off a phone's screen.
        _abandon(table, board)


def _abandon(table: Table, spot: Spot) -> None:
    """The message is deleted, and a new one takes its place."""
    table.put_spot(replace(spot, place=Place.LITTER, owner=spot.message, token=""))


def _set_dms(table: Table, user: int, state: Dms, was: Dms | None = None) -> str:
    """Returns their language if it was changed."""
    number = table.seat_of(user)
    if number is None or was not in (None, table.seats[number].dms):
        return ""
    table.edit_seat(number, dms=state)
    return table.seats[number].language
