"""Keeps a tournament's one message in its channel equal to its state."""

from contextlib import suppress
from dataclasses import replace

import discord

from castillo_bot.delivery.writing.address import Address, Key
from castillo_bot.delivery.writing.announcement import take_down
from castillo_bot.delivery.writing.listener import Listener, Way
from castillo_bot.delivery.writing.outlet import Outlet
from castillo_bot.delivery.writing.wanted import InChannel, Wanted
from castillo_bot.delivery.writing.writer import Writer
from castillo_bot.discord_api import permissions
from castillo_bot.discord_api.failures import Failure
from castillo_bot.discord_api.payloads import digest
from castillo_bot.refusals import Refusal
from castillo_bot.screens.tournament.notice import notice
from castillo_bot.store.database import StoreError
from castillo_bot.tournaments.register import Register
from castillo_bot.tournaments.state import Tournament

from .herald import has_news

_STORE_RETRY_SECONDS = 1
# For a last message that Discord keeps refusing.
_PATIENCE_SECONDS = 3600


class TournamentPresenter(Listener):
    def __init__(self, client: discord.Client, outlet: Outlet, register: Register, tournament: Tournament) -> None:
        self._client = client
        self._outlet = outlet
        self._register = register
        self.tournament = tournament
        self._subject = f"tournament={tournament.id}"
        address = Address("notice", 0, tournament.channel, tournament.message, tournament.previous_message)
        address = replace(address, notified=tournament.notified)
        self._writer = Writer(outlet, self._subject, address, self)
        self._without_pictures = False
        self._storing = False
        self._settled_revision = 0

    @property
    def is_finished(self) -> bool:
        return not self.tournament.open and self._settled_revision == self.tournament.revision

    def show(self, tournament: Tournament) -> None:
        if tournament.revision >= self.tournament.revision:
            self.tournament = tournament
        self._refresh()

    def check(self) -> None:
        """Draws it again now, in case it has gone."""
        self._writer.message.in_doubt = True
        self.retry_now()

    def retry_now(self) -> None:
        self._writer.retry_now()
        self._refresh()

    def stop(self) -> None:
        self._writer.given_up = True
        self._writer.kick()

    def _refresh(self) -> None:
        tournament = self.tournament
        clock = self._outlet.clock
        screen = notice(tournament, clock.as_wall(tournament.due))
        missing = permissions.missing_in_channel(self._client, tournament.channel) or ()
        if self._without_pictures or "attach_files" in missing:
            screen = screen._replace(art=None)
        self._writer.wanted = Wanted(
            screen,
            digest(screen),
            InChannel(tournament.channel),
            # Its first post notifies, as any message in the channel does, and then only a call to its people.
            news=1 + tournament.calls if tournament.calls else int(self._writer.message.was_never_posted),
            last=not tournament.open and clock.now() > tournament.due + _PATIENCE_SECONDS,
        )
        self._writer.kick()
        self._store_later()

    # What the store is told

    def _is_address_stored(self) -> bool:
        address = self._writer.message.address
        stored = self.tournament.message, self.tournament.previous_message, self.tournament.notified
        return (address.message, address.previous, address.notified) == stored

    def _may_settle(self) -> bool:
        owed = self.tournament.to_be_seated() or has_news(self.tournament)
        done = not (self._writer.is_behind() or self._writer.hung or owed)
        return done and self._settled_revision != self.tournament.revision

    def _store_later(self) -> None:
        if not self._storing and (not self._is_address_stored() or self._may_settle()):
            self._storing = True
            self._outlet.tasks.spawn(self._store())

    async def _store(self) -> None:
        tournament = self.tournament
        try:
            if not self._is_address_stored():
                self.show(await self._register.change(tournament.id, self._note_address))
            elif self._may_settle():
                await self._register.settle(tournament)
                self._settled_revision = tournament.revision
        except StoreError:
            await self._outlet.clock.sleep(_STORE_RETRY_SECONDS)
        except (Refusal, ValueError):
            # It is gone or damaged, as the director will find.
            return
        finally:
            self._storing = False
        self._store_later()

    def _note_address(self, draft: Tournament) -> None:
        address = self._writer.message.address
        draft.message = address.message
        draft.previous_message = address.previous
        draft.notified = address.notified

    async def _cancel(self) -> None:
        try:
            with suppress(Refusal):
                await self._register.change(self.tournament.id, lambda draft: draft.cancel(self._outlet.clock.now()))
        except StoreError:
            # Its next try will find the channel gone again.
            self._writer.given_up = False
            self._writer.kick()

    # What the writer announces

    def tried(self, key: Key) -> None:
        self._refresh()

    def idle(self) -> None:
        self._store_later()

    def refused(self, key: Key, failure: Failure, way: Way) -> None:
        expelled = self._client.is_ready() and not self._client.get_guild(self.tournament.guild)
        if expelled or failure is Failure.CHANNEL_GONE:
            self.stop()
            if self.tournament.open:
                self._outlet.tasks.spawn(self._cancel())
        elif failure is Failure.UPLOADS_LIMITED and not self._without_pictures:
            self._without_pictures = True
            self._writer.retry_now()

    def displaced(self, address: Address, *, stuck: bool) -> None:
        take_down(self._outlet, self._subject, address)

    def picture_failed(self) -> None:
        self._without_pictures = True
