"""A tournament's one message in its channel, kept equal to its state."""

from contextlib import suppress

from cachetools import LRUCache

from castillo_bot.delivery.service import Delivery
from castillo_bot.discord_api import permissions
from castillo_bot.discord_api.failures import CallFailed, Failure
from castillo_bot.discord_api.payloads import Payload, payload_of, shows
from castillo_bot.screens.screen import Screen

from . import screens
from .calls import Calls, NotNow
from .register import Register
from .state import Tournament


class Notice:
    def __init__(self, delivery: Delivery, register: Register, calls: Calls) -> None:
        self._delivery, self._rest, self._register, self._calls = delivery, delivery.rest, register, calls
        # For each tournament, what its message is known to show.
        self._shown: LRUCache[int, Screen] = LRUCache(1000)

    def doubt(self, tournament: int) -> None:
        self._shown.pop(tournament, None)

    async def draw(self, tournament: Tournament) -> None:
        """Raises `NotNow` or `CallFailed` unless it ends up on show."""
        clock = self._delivery.host.clock
        screen = screens.notice(tournament, round(tournament.due + round(clock.wall() - clock.now())))
        if self._shown.get(tournament.id) == screen:
            return
        self.doubt(tournament.id)
        missing = permissions.missing_in_channel(self._delivery.client, tournament.channel) or ()
        try:
            await self._write(tournament, screen._replace(art=None) if "attach_files" in missing else screen)
        except CallFailed as error:
            if error.failure is not Failure.UPLOADS_LIMITED:
                raise
            await self._write(tournament, screen._replace(art=None))
        self._shown[tournament.id] = screen

    async def _write(self, tournament: Tournament, screen: Screen) -> None:
        payload = payload_of(screen, await self._delivery.pictures.png(screen.art.picture) if screen.art else None)
        try:
            await (
                self._change(tournament, "PATCH", payload) if tournament.message else self._post(tournament, payload)
            )
        except CallFailed as error:
            if error.failure not in (Failure.MESSAGE_GONE, Failure.UNEDITABLE):
                raise
            if error.failure is Failure.UNEDITABLE:
                with suppress(CallFailed):
                    await self._change(tournament, "DELETE")
            await self._post(await self._move(tournament, 0), payload)

    async def _change(self, tournament: Tournament, method: str, payload: Payload | None = None) -> None:
        await self._calls.make(
            f"tournament={tournament.id} its message",
            tournament.channel,
            lambda: self._rest.by_channel(method, tournament.channel, tournament.message, payload),
        )

    async def _post(self, tournament: Tournament, payload: Payload) -> None:
        # The same at every try, so that a post which landed unheard is not made twice.
        nonce = f"t{tournament.previous_message or tournament.id}"
        message = await self._calls.make(
            f"tournament={tournament.id} its message",
            tournament.channel,
            lambda: self._rest.post(tournament.channel, payload, nonce),
        )
        await self._move(tournament, int(message["id"]))
        if not shows(message, payload):
            raise NotNow

    async def _move(self, tournament: Tournament, message: int) -> Tournament:
        def edit(draft: Tournament) -> None:
            draft.previous_message, draft.message = draft.message or draft.previous_message, message

        return await self._register.change(tournament.id, edit)
