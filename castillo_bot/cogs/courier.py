"""Keeps every game's messages up to date: the pressed one first, the rest after it, newest state only."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from castillo_bot.host.clock import Timer
from castillo_bot.host.host import Host
from castillo_bot.host.refusals import Refusal
from castillo_bot.host.session import Session
from castillo_bot.host.table import BOARD, Dms, Place, SpotKey, Status
from castillo_bot.screens import tabletop
from castillo_bot.screens.screen import Screen
from castillo_bot.store.database import StoreError
from castillo_bot.store.games import Stage

from .backlog import Backlog
from .outbox import Outbox, Slot
from .payloads import controls_of
from .receipts import Receipts
from .reply import Reply
from .wire import Answer
from .writer import Writer

# The other messages wait this long, at most, for a press to be answered.
_HEAD_START_SECONDS = 0.25
# An answer waits this long, at most, for an edit of the same message to finish.
_LOCK_SECONDS = 0.8
# A DM that only a rate-limited call can edit waits this long, so that a run of quick moves costs it one.
# It waits as long again for each press that is being answered, since those cannot wait.
IDLE_DM_SECONDS, _LONGEST_IDLE_DM_SECONDS = 0.025, 1
_IDLE_SECONDS = 20 * 60


class Courier:
    def __init__(self, host: Host, writer: Writer, *, shared: bool) -> None:
        """`shared` if other processes may draw the same messages."""
        self._host, self._clock, self.writer, self._shared = host, host.clock, writer, shared
        self._boxes: dict[int, Outbox] = {}
        self._answering: Counter[int] = Counter()
        self._held: dict[int, Timer] = {}
        self._backlog = Backlog(host.tasks, self._kick_game)
        self.receipts = Receipts(host, shared=shared)
        self._pruned_at = self._clock.now()
        host.tables.listeners.append(self._on_commit)

    def __len__(self) -> int:
        return len(self._boxes)

    def box(self, session: Session) -> Outbox:
        box = self._boxes.get(session.table.id)
        if box is None:
            box = Outbox(session, self._clock.now())
            if not session.table.settled:
                self._boxes[session.table.id] = box
        box.catch_up(session)
        box.used_at = self._clock.now()
        return box

    @contextmanager
    def answering(self, game: int) -> Iterator[None]:
        """Around a change that an interaction's own answer is about to show."""
        self._answering[game] += 1
        try:
            yield
        finally:
            self._answering[game] -= 1
            if not self._answering[game]:
                del self._answering[game]
            self._release(game)

    async def redraw(self, reply: Reply, session: Session, key: SpotKey) -> None:
        """Answers a press by bringing its message up to date."""
        box = self.box(session)
        slot = box.slot(key)
        if await _acquire(slot):
            try:
                # The move is saved, whatever the store says now; the message then follows when it can.
                with suppress(StoreError, Refusal):
                    async with self.writer.pens.holding(box, key, _LOCK_SECONDS) as held:
                        if held:
                            await self._answer_with(reply, box, key)
            finally:
                slot.lock.release()
        await reply.acknowledge()

    async def _answer_with(self, reply: Reply, box: Outbox, key: SpotKey) -> None:
        slot, pressed = box.slot(key), reply.message.id if reply.message else 0
        spot, screen = box.session.table.spot(key), box.screen(key)
        if screen is None:
            return
        if spot and spot.message > pressed:
            await reply.replace(
                tabletop.old_board(box.session.table) if key == BOARD else Screen(reply.t("hand-moved"))
            )
            return
        if box.session.stage is Stage.ENDING:
            # The podium is never in the cache, so it follows the answer rather than hold it up.
            screen = screen if slot.shows(pressed) == screen else screen._replace(art=None)
        payload = await self.writer.payload(screen, slot.shows(pressed))
        slot.message, slot.shown, slot.in_doubt = pressed, None, False
        box.unconfirmed.add(key)
        if await reply.update(payload):
            slot.shown = screen
        slot.stop_waiting()

    async def remember_token(self, reply: Reply, game: int) -> None:
        """Keeps a way to tell this person, privately, that their DMs are closed; or tells them now."""
        if box := self._boxes.get(game):
            box.tokens[reply.user] = reply.incoming.token
            if any(seat.user == reply.user and seat.dms is Dms.CLOSED for seat in box.session.table.seats):
                await self.writer.tell_dms_closed(box, reply.user, reply.incoming.token)

    def is_out_of_date(self, reply: Reply, session: Session, key: SpotKey) -> bool:
        """Whether the pressed message offers other buttons than it should, with no edit on its way."""
        box = self.box(session)
        slot, screen = box.slot(key), box.screen(key)
        if screen is None or reply.message is None or slot.lock.locked():
            return False
        return slot.shows(reply.message.id) != screen and reply.message.controls != controls_of(screen)

    async def post(self, reply: Reply, session: Session, key: SpotKey) -> None:
        """Answers with a new message, which takes the place of the old one."""
        box, private = self.box(session), key[0] is Place.PANEL
        slot = box.slot(key)
        async with slot.lock:
            box.turn_page(key, None)
            if (screen := box.screen(key)) is None:
                return
            payload = await self.writer.payload(screen, None)
            if reply.answer is Answer.THINKING and not private:
                # The deferral was private, and the first message after it will be too.
                await reply.acknowledge()
            followup = reply.answer is not None
            if message := await reply.send(payload.private() if private else payload):
                self.writer.remove_panel(box, key)
                slot.message, slot.shown, slot.unsaved = message, screen, reply.spot(key, message, followup=followup)
                box.unconfirmed.add(key)
                # The writer tries again if the store cannot take it now.
                with suppress(StoreError, Refusal):
                    await self.writer.save(box, slot)
                slot.stop_waiting()

    def check(self, session: Session) -> None:
        """Draws the board again now, in case it has gone or may be drawn once more."""
        box = self.box(session)
        box.slot(BOARD).in_doubt = True
        for slot in box.slots.values():
            if slot.failures:
                slot.stop_waiting()
        self._kick_soon(session.table.id)

    async def mend(self, game: int) -> bool:
        """For a game that the store says is undrawn. False if it is being seen to already."""
        if (box := self._boxes.get(game)) and (box.busy or game in self.receipts):
            return False
        try:
            self.box(await self._host.tables.current(game))
        except (Refusal, StoreError):
            return False
        self._kick_soon(game)
        return True

    def _on_commit(self, before: Session | None, after: Session) -> None:
        if after.table.settled and after.table.id not in self._boxes:
            return
        box = self.box(before or after)
        box.step_to(after)
        if before and _nudged(after) > _nudged(before):
            # A player may be quiet because the board was deleted. Hearing of that would take every server's chat.
            box.slot(BOARD).in_doubt = True
        self._kick_soon(after.table.id)

    def _kick_soon(self, game: int) -> None:
        if game not in self._answering:
            self._release(game)
        elif game not in self._held:
            self._held[game] = self._clock.call_at(self._clock.now() + _HEAD_START_SECONDS, lambda: self._release(game))

    def _release(self, game: int) -> None:
        if timer := self._held.pop(game, None):
            timer.cancel()
        if len(self._answering) > (game in self._answering):
            self._backlog.add(game)
        else:
            self._kick_game(game)

    def _kick_game(self, game: int) -> None:
        if box := self._boxes.get(game):
            self._kick(box)

    def _kick(self, box: Outbox, *, idle_too: bool = False) -> None:
        """Starts a worker for each message that is behind. Whoever finishes one kicks again."""
        now, keys = self._clock.now(), box.keys()
        for key in dict.fromkeys([*keys, *box.slots]):
            slot = box.slot(key)
            if slot.among_idle_dms and not box.is_idle_dm(key, now):
                slot.stop_waiting()
            if slot.working or slot.lock.locked():
                continue
            if not idle_too and box.is_idle_dm(key, now):
                self._look_later(box)
            elif (key in keys or slot.unsaved) and box.is_behind(key, now):
                slot.working = True
                self._host.tasks.spawn(self._work(box, key, slot))
            elif key not in keys and not slot.hung:
                del box.slots[key]
        if not box.busy:
            self._all_drawn(box)

    def _look_later(self, box: Outbox) -> None:
        def look() -> None:
            box.looking_later = False
            self._kick(box, idle_too=True)

        if not box.looking_later:
            box.looking_later = True
            wait = min(IDLE_DM_SECONDS * (1 + len(self._answering)), _LONGEST_IDLE_DM_SECONDS)
            self._clock.call_at(self._clock.now() + wait, look)

    async def _work(self, box: Outbox, key: SpotKey, slot: Slot) -> None:
        game = box.session.table.id
        try:
            await self.writer.write_once(box, key, lambda: self._kick_soon(game))
        finally:
            slot.working = False
        self._kick_soon(game)

    def _all_drawn(self, box: Outbox) -> None:
        table = box.session.table
        if table.settled:
            self._drop(box)
        elif not table.open or (self._shared and box.unconfirmed):
            box.wrapping_up = True
            self._host.tasks.spawn(self._wrap_up(box))
        else:
            box.unconfirmed.clear()
            self.receipts.note(table.id, box.session.version)
            self._drop_idle()
            if table.status is Status.PAUSED and table.id not in self._answering:
                self._drop(box)

    async def _wrap_up(self, box: Outbox) -> None:
        """Makes sure that no other process moved on while we drew, and lets a game that is over rest."""
        drawn, written = box.session, set(box.unconfirmed)
        box.unconfirmed.clear()

        def settle(draft: Session) -> None:
            if draft.version == drawn.version + 1 and not draft.table.open:
                draft.table.settled, draft.table.spots = True, ()

        try:
            latest = await self._host.tables.change(drawn.table.id, settle)
        except (Refusal, StoreError):
            # The sweeper finds whatever is still owed.
            self._drop(box)
            return
        finally:
            box.wrapping_up = False
        box.catch_up(latest)
        if box.jumped_to > drawn.version:
            for key in written:
                box.slot(key).shown = None
        self._kick_soon(drawn.table.id)

    def _drop_idle(self) -> None:
        if (now := self._clock.now()) - self._pruned_at > _IDLE_SECONDS / 10:
            self._pruned_at = now
            for box in list(self._boxes.values()):
                if now - box.used_at > _IDLE_SECONDS and not box.busy:
                    self._drop(box)

    def _drop(self, box: Outbox) -> None:
        if self._boxes.get(box.session.table.id) is box:
            del self._boxes[box.session.table.id]


def _nudged(session: Session) -> int:
    return sum(seat.nudged for seat in session.table.seats)


async def _acquire(slot: Slot) -> bool:
    if not slot.lock.locked():
        return await slot.lock.acquire()
    try:
        async with asyncio.timeout(_LOCK_SECONDS):
            return await slot.lock.acquire()
    except TimeoutError:
        return False
