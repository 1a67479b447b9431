"""Keeps each writer of one game supplied with what its role wants, and passes on what the writers announce."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import NamedTuple

import discord

from castillo_bot.delivery.keys import Kind
from castillo_bot.delivery.writing.address import Address, Key, Token
from castillo_bot.delivery.writing.leases import Leases
from castillo_bot.delivery.writing.listener import Listener, Way
from castillo_bot.delivery.writing.message import Message
from castillo_bot.delivery.writing.outlet import Outlet
from castillo_bot.delivery.writing.wanted import Wanted
from castillo_bot.discord_api.failures import Failure
from castillo_bot.discord_api.payloads import Digest, digest
from castillo_bot.discord_api.reply import Reply
from castillo_bot.host.clock import Timer
from castillo_bot.host.host import Host
from castillo_bot.host.session import Session
from castillo_bot.host.table import Status, Table
from castillo_bot.refusals import Refusal
from castillo_bot.screens import obstacles, tabletop
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.screen import Screen
from castillo_bot.store.database import StoreError
from castillo_bot.store.games import Stage

from . import calls, hands, reminders, talk
from .messages import GameMessages
from .reporter import Reporter
from .role import CAUSES, Role
from .roles import ROLES

# Messages that are drawn side by side finish about together, and can share one write to the store.
_GATHER_SECONDS = 0.05
_STORE_RETRY_SECONDS = 1
_NOTHING = Digest()


class _Drawing(NamedTuple):
    version: int
    framing: Framing
    screen: Screen | None
    digest: Digest


class GamePresenter(Listener):
    def __init__(
        self, client: discord.Client, host: Host, outlet: Outlet, session: Session, roster: dict[int, "GamePresenter"]
    ) -> None:
        """It takes itself off the `roster` when its game has ended and nothing is left to draw."""
        self._host = host
        self._roster = roster
        self._leases = outlet.leases
        self.game = GameMessages(client, host, outlet, session, self)
        self.used_at = host.clock.now()
        self._reporter = Reporter(self.game)
        self._drawings: dict[Key, _Drawing] = {}
        self._reporting = False
        self._gathering: Timer | None = None
        # The store no longer has the game.
        self._lost = False

    @property
    def busy(self) -> bool:
        return self._reporting or any(writer.busy for writer in self.game.writers.values())

    def refresh(self) -> None:
        """Sets to work whatever is behind, side by side."""
        game = self.game
        self._add_writers()
        self.present()
        for key, writer in list(game.writers.items()):
            writer.kick()
            if key[0] == Kind.LEFTOVER and game.board.message.id and not writer.busy:
                del game.writers[key]
                self._drawings.pop(key, None)
        if not self._lost and talk.take_look(game):
            self._host.tasks.spawn(self._look())
        self._report()

    def present(self) -> None:
        """Tells each writer what is wanted now. The board comes first, since the others may wait for it."""
        game = self.game
        table = game.table
        over = self._lost or game.session.stage is Stage.ENDED
        unreachable = table.status is Status.UNREACHABLE
        is_pressed = game.is_pressed
        for key, writer in game.writers.items():
            role = ROLES[key[0]]
            screen = None
            screen_digest = _NOTHING
            fault = None
            try:
                _, _, screen, screen_digest = self._draw(role, key, writer.message)
            except Exception as error:
                # A screen that cannot be made must not undo the move that was saved. Its writer reports it.
                fault = error
            drawn = Wanted(
                screen,
                screen_digest,
                private=role.is_private(game),
                by_channel=game.place.by_channel,
                yields=is_pressed,
                paused=over or (unreachable and key[0] != Kind.DM),
                last=not table.open,
                fault=fault,
            )
            writer.wanted = role.wanted(game, writer.message, drawn)

    async def _look(self) -> None:
        await talk.look(self.game)
        self.refresh()

    def _draw(self, role: Role, key: Key, message: Message) -> _Drawing:
        version = self.game.session.version
        framing = role.framing(self.game, message)
        last = self._drawings.get(key)
        if last and last.version == version and last.framing == framing:
            return last
        screen = role.draw(self.game, key[1], framing)
        self._drawings[key] = _Drawing(version, framing, screen, digest(screen))
        return self._drawings[key]

    def _add_writers(self) -> None:
        game = self.game
        table = game.table
        if not table.started:
            return
        for number, seat in enumerate(table.seats):
            if not seat.present:
                continue
            if game.place.sends_dms and (tabletop.has_hand(table, number) or calls.by_dm(game, number)):
                game.writer((Kind.DM, number))
            if hands.is_owed_a_panel(game, number):
                game.writer((Kind.PANEL, number))
            if reminders.number_for(game, number):
                game.writer((Kind.REMINDER, number))

    # Keeping step with the store

    def to_store(self, session: Session, table: Table) -> str:
        self.catch_up(session)
        return self._reporter.to_store(table)

    def note_stored(self, session: Session) -> None:
        """After a write by this process."""
        before = self.game.session
        self._reporter.note_stored()
        if session.revision > before.revision:
            self.game.step_to(session)
        if session is not before and (session.version, session.stage) == (before.version, before.stage):
            # That was the word of what has been seen, which changes no screen.
            self._report()
        else:
            self.refresh()

    def catch_up(self, session: Session) -> None:
        """Takes in what another process has written."""
        if session.revision > self.game.session.revision:
            for address in self._reporter.take_in(session):
                self.displaced(address, stuck=False)
            self.game.step_to(session)
            self.present()

    def _report(self, *, at_once: bool = False) -> None:
        if at_once:
            self._gathering = None
        if self._reporting or self._lost or not self._reporter.has_news():
            if (self._lost or self.game.session.stage is Stage.ENDED) and not self.busy:
                self.leave_roster()
        elif not at_once and any(writer.writing for writer in self.game.writers.values()):
            if self._gathering is None:
                clock = self._host.clock
                self._gathering = clock.call_at(clock.now() + _GATHER_SECONDS, lambda: self._report(at_once=True))
        else:
            if self._gathering:
                self._gathering.cancel()
            self._gathering = None
            self._reporting = True
            self._host.tasks.spawn(self._report_now())

    async def _report_now(self) -> None:
        try:
            # A press's answer may have begun since this was asked for, and its news is then still to come.
            if self._reporter.has_news():
                await self._save()
        except StoreError:
            await self._host.clock.sleep(_STORE_RETRY_SECONDS)
        except Refusal:
            self._lose()
        finally:
            self._reporting = False
        self._report()

    async def _save(self) -> None:
        session = await self._reporter.save()
        # If there was nothing to write, no listener has been told.
        self._reporter.note_stored()
        self.catch_up(session)

    def _lose(self) -> None:
        self._lost = True
        self.leave_roster()
        self.present()

    def leave_roster(self) -> None:
        if self._roster.get(self.game.id) is self:
            del self._roster[self.game.id]

    # What the writers announce

    def turn(self, key: Key) -> AbstractAsyncContextManager[bool]:
        if self.game.writer(key).wanted.fault:
            # Its screen may be possible by now.
            self.present()
        return self._turn_among_processes(self._leases, key) if self._leases else super().turn(key)

    @asynccontextmanager
    async def _turn_among_processes(self, leases: Leases, key: Key) -> AsyncIterator[bool]:
        kind, number = key
        async with leases.holding(f"{self.game.id}:{kind}:{number}") as held:
            try:
                self.catch_up(await self._host.tables.current(self.game.id))
            except Refusal:
                self._lose()
            yield held and not self._lost
            with suppress(Refusal):
                await self._save()

    def tried(self, key: Key) -> None:
        self.refresh()

    def idle(self) -> None:
        self._report()

    def written(self, key: Key, way: Token | None) -> None:
        if way is None:
            talk.note_call(self.game)
        if writer := self.game.writers.get(key):
            ROLES[key[0]].written(self.game, writer.message, by_channel=way is None)

    def refused(self, key: Key, failure: Failure, way: Way) -> None:
        game = self.game
        writer = game.writer(key)
        if way is None:
            talk.note_call(game)
        had_pictures = game.has_pictures(writer.message)
        ROLES[key[0]].refused(game, writer.message, failure, way)
        if had_pictures and not game.has_pictures(writer.message):
            writer.retry_now()
        elif isinstance(way, Reply):
            self._explain(way, failure)

    def _explain(self, reply: Reply, failure: Failure) -> None:
        cause = obstacles.REFUSED if failure is Failure.REFUSED else CAUSES.get(failure)
        if cause and cause not in obstacles.ONLY_PICTURES:
            self._host.tasks.spawn(reply.privately(Screen(obstacles.explain(reply.t, (cause,)))))

    def displaced(self, address: Address, *, stuck: bool) -> None:
        if kind := ROLES[address.kind].cleared_as(stuck=stuck):
            self.game.writer((kind, address.message)).message.note(
                channel=address.channel, message=address.message, private=address.private, tokens=address.tokens
            )

    def picture_failed(self) -> None:
        self.game.pictures_fail = True
