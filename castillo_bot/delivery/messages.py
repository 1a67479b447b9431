"""One game's messages: a worker for each, their column in the store, and the word to the host of what is on show."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, cast

from castillo_bot.discord_api.reply import Reply
from castillo_bot.host.clock import Timer
from castillo_bot.host.refusals import Refusal
from castillo_bot.host.session import Session
from castillo_bot.host.table import Status, Table
from castillo_bot.screens import obstacles, tabletop
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.screen import Screen
from castillo_bot.store.database import StoreError
from castillo_bot.store.games import Stage

from . import addresses
from .addresses import BOARD, Address, Key, Kind, Token
from .kinds import KINDS, Board, Dm, Leftover
from .message import Message
from .worker import Worker

if TYPE_CHECKING:
    from .service import Delivery

# Messages that are drawn side by side finish about together, and can share one write to the store.
_GATHER_SECONDS, _RETRY_SECONDS = 0.05, 1


class GameMessages:
    def __init__(self, delivery: Delivery, session: Session) -> None:
        self.delivery, self.host, self.id = delivery, delivery.host, session.table.id
        self.session, self.table, self.used_at = session, session.table, self.host.clock.now()
        stored = addresses.parse(self.id, session.delivery)
        self.workers = {key: KINDS[key[0]](self, each, in_doubt=not session.drawn) for key, each in stored.items()}
        self.board = cast(Board, self.worker(BOARD))
        self.pictures_fail = self._reporting = False
        self._being_stored: dict[Key, Address] = {}
        self._gathering: Timer | None = None

    @property
    def busy(self) -> bool:
        return self._reporting or any(each.running or each.expected or each.hung for each in self.workers.values())

    def worker(self, key: Key) -> Worker:
        return self.workers.get(key) or self.workers.setdefault(key, KINDS[key[0]](self, Address(*key)))

    def dm(self, seat: int | None) -> Dm | None:
        return None if seat is None else cast(Dm | None, self.workers.get((Kind.DM, seat)))

    def kick(self) -> None:
        """Sets to work whatever is behind, side by side."""
        for number, seat in enumerate(self.table.seats) if self.table.started and not self.board.private else ():
            if seat.present and self.table.at_home and tabletop.has_hand(self.table, number):
                self.worker((Kind.DM, number))
            if (not self.table.terms.waits.watched) and seat.present:
                self.worker((Kind.CALL, number))
            if seat.nudged:
                self.worker((Kind.REMINDER, number))
        for key, worker in list(self.workers.items()):
            worker.kick()
            if isinstance(worker, Leftover) and self.board.id and not (worker.running or worker.hung):
                del self.workers[key]
        self.report()

    def clear_away(self, address: Address, kind: Kind | None = None) -> None:
        if address.message:
            kind = kind or (Kind.OLD_BOARD if address.kind is Kind.BOARD else Kind.LEFTOVER)
            self.worker((kind, address.message)).note(
                channel=address.channel, message=address.message, private=address.private, tokens=address.tokens
            )

    def may_write(self, worker: Worker) -> bool:
        reachable = self.table.status is not Status.UNREACHABLE or isinstance(worker, Dm)
        return reachable and self.session.stage is not Stage.ENDED and worker.may_write()

    def place_of(self, message: Message) -> Message:
        """What keeps the obstacles of the channel that it is in."""
        return message if isinstance(message, Dm) else self.board

    def has_pictures(self, message: Message) -> bool:
        return not self.pictures_fail and obstacles.ONLY_PICTURES.isdisjoint(self.place_of(message).address.obstacles)

    def signpost(self, message: Message, reply: Reply) -> Screen:
        """For one that a newer one has replaced."""
        return tabletop.old_board(self.table) if message is self.board else Screen(reply.t("hand-moved"))

    def note_answered(self, reply: Reply) -> None:
        if reply.accepted and reply.channel == self.table.channel and (dm := self.dm(self.table.seat_of(reply.user))):
            dm.owners_token = reply.interaction.token
            dm.tell_owner()
        if reply.accepted and self.may_post_board(reply) and self.board.needs_renewal():
            self.host.tasks.spawn(self.board.answer(reply, anew=True))
        self.kick()

    def newest_token(self) -> Token | None:
        tokens = (token for worker in self.workers.values() for token in worker.live_tokens())
        return max(tokens, key=lambda token: token.at, default=None)

    def may_post_board(self, reply: Reply) -> bool:
        """Not elsewhere, nor where Discord would hide everyone's board from all but one."""
        return reply.channel == self.table.channel and (self.board.private or not reply.forced_private)

    def note_play_in_channel(self, user: int) -> None:
        if dm := self.dm(self.table.seat_of(user)):
            dm.note(unused=True)

    # Keeping step with the store

    def to_store(self, session: Session, table: Table) -> str:
        self.catch_up(session)
        self._being_stored = {key: worker.to_store() for key, worker in self.workers.items()}
        return addresses.dump(addresses.storable(self._being_stored.values(), table))

    def note_stored(self, session: Session) -> None:
        """After a write by this process."""
        for key in self._being_stored.keys() & self.workers.keys():
            self.workers[key].stored = self._being_stored[key]
        self._being_stored = {}
        if session.revision > self.session.revision:
            self._step_to(session)

    def catch_up(self, session: Session) -> None:
        """Takes in what another process has written."""
        if session.revision > self.session.revision:
            stored = addresses.parse(self.id, session.delivery)
            # The store forgets an ended game's messages, but they are still there, and a late press may be on one.
            for key in () if session.stage is Stage.ENDED else dict.fromkeys([*stored, *self.workers]):
                worker, theirs = self.worker(key), stored.get(key) or Address(*key)
                (worker.address, older), worker.stored = addresses.merge(worker.stored, worker.address, theirs), theirs
                if older:
                    self.clear_away(older)
            self._step_to(session)

    def _step_to(self, session: Session) -> None:
        before, self.session, self.table = self.session, session, session.table
        for worker in self.workers.values() if session.steps != before.steps else ():
            worker.aside = None
        if sum(seat.nudged for seat in self.table.seats) > sum(seat.nudged for seat in before.table.seats):
            # A player may be quiet because the board was deleted. Hearing of that would take every server's chat.
            self.board.in_doubt = True

    @asynccontextmanager
    async def lease(self, worker: Worker) -> AsyncIterator[bool]:
        """Where other processes may write the same message. False if one of them kept it for too long."""
        if (leases := self.delivery.leases) is None:
            yield True
            return
        async with leases.holding(f"{self.id}:{worker.address.kind}:{worker.address.owner}") as held:
            self.catch_up(await self.host.tables.current(self.id))
            yield held
            await self._save()

    # What is on show

    def report(self, *, at_once: bool = False) -> None:
        """Tells the host, and stores what has changed."""
        if at_once:
            self._gathering = None
        if self._reporting or not self._has_news():
            if self.session.stage is Stage.ENDED and not self.busy:
                self.delivery.drop(self)
        elif not at_once and any(worker.writing for worker in self.workers.values()):
            at = self.host.clock.now() + _GATHER_SECONDS
            self._gathering = self._gathering or self.host.clock.call_at(at, lambda: self.report(at_once=True))
        else:
            if self._gathering:
                self._gathering.cancel()
            self._reporting, self._gathering = True, None
            self.host.tasks.spawn(self._report())

    def _needed(self) -> Iterator[Key]:
        """The screens that the table's clock waits for."""
        table, playing = self.table, self.table.status is Status.PLAYING
        if not playing or all(seat.automatic for seat in table.seats):
            yield BOARD
        for number, seat in enumerate(table.seats) if playing else ():
            by_dm = (dm := self.dm(number)) and dm.follows
            if not seat.automatic:
                yield (Kind.DM, number) if by_dm and not SCREENS[table.setup.mode].played_on_board else BOARD
                if number == self.session.game.turn or seat.words:
                    yield Kind.DM if by_dm else Kind.PANEL, number
                    yield Kind.CALL, number

    def _progress(self) -> tuple[bool, bool]:
        """Whether the screens that the players need are on show, and whether all are."""
        behind = {key for key, worker in self.workers.items() if worker.is_behind()}
        everything = not behind and not any(worker.hung for worker in self.workers.values())
        # A stranded board stops the clock, yet leaves nothing for a worker or the sweeper to do.
        return (not behind or behind.isdisjoint(self._needed())) and not self.board.is_stranded(), everything

    def _has_news(self) -> bool:
        if (session := self.session).stage is Stage.ENDED:
            return False
        if any(each.address != each.stored and not (each.writing or each.expected) for each in self.workers.values()):
            return True
        needed, everything = self._progress()
        if not self.table.open:
            return everything
        return (needed and not session.watch.running) or (everything and not session.drawn)

    async def _report(self) -> None:
        try:
            # A press's answer may have begun since this was asked for, and its news is then still to come.
            if self._has_news():
                await self._save()
        except StoreError:
            await self.host.clock.sleep(_RETRY_SECONDS)
        except Refusal:
            self.delivery.drop(self)
            return
        finally:
            self._reporting = False
        self.report()

    async def _save(self) -> None:
        if self.session.stage is not Stage.ENDED:
            (needed, everything), version = self._progress(), self.session.version
            self.note_stored(await self.host.tables.mark_shown(self.id, version, needed=needed, everything=everything))
