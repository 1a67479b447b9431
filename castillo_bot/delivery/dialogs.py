"""A private message of no game that may have a picture, drawn by the answers to one interaction."""

import logging
from collections.abc import Callable
from contextlib import suppress

from castillo_bot.discord_api.failures import CallFailed, Failure
from castillo_bot.discord_api.payloads import Json, Payload, payload_of
from castillo_bot.discord_api.reply import Reply
from castillo_bot.pictures.cache import PictureCache
from castillo_bot.screens.scene import Look
from castillo_bot.screens.screen import Screen

log = logging.getLogger(__name__)


class Dialog:
    def __init__(self, reply: Reply, pictures: PictureCache, *, in_place: bool) -> None:
        """`in_place` if it is the private message that was pressed, and not a new one."""
        self._reply = reply
        self._pictures = pictures
        self._in_place = in_place
        self._sent: Json | None = None

    async def show(self, draw: Callable[[Look], Screen]) -> None:
        """Where there can be no picture, emoji take its place."""
        reply = self._reply
        if not (reply.in_words or "attach_files" in reply.missing_permissions) and await self._with_picture(draw):
            return
        with suppress(CallFailed):
            await self._write(payload_of(draw(Look.WORDS if reply.in_words else Look.EMOJI)))

    async def _with_picture(self, draw: Callable[[Look], Screen]) -> bool:
        """False if it is worth trying without."""
        screen = draw(Look.PICTURES)
        try:
            png = await self._pictures.png(screen.art.picture) if screen.art else None
        except Exception:
            log.exception("channel=%d a picture could not be drawn", self._reply.channel)
            return False
        try:
            await self._write(payload_of(screen, png))
        except CallFailed as error:
            return png is None or error.failure not in (Failure.UPLOADS_LIMITED, Failure.FORBIDDEN, Failure.REFUSED)
        return True

    async def _write(self, payload: Payload) -> None:
        if self._in_place:
            await self._reply.update(payload)
        elif self._sent is None:
            self._sent = await self._reply.send(payload.private())
        else:
            await self._reply.amend(self._sent, payload)
