"""One interaction, answered once and in time."""

import asyncio
import logging
import time
from contextlib import suppress

import discord

from castillo_bot.host.clock import Clock
from castillo_bot.host.table import NO_GUILD, Person, Place, Spot, SpotKey
from castillo_bot.screens.catalogue import BASE_LANGUAGE, Texts, language_of, texts
from castillo_bot.screens.escaping import plain
from castillo_bot.screens.screen import Screen

from . import metrics, permissions
from .failures import CALL_ERRORS, Failure, failure_of, summary
from .incoming import Incoming
from .payloads import Payload, payload_of
from .wire import Answer, Wire

log = logging.getLogger(__name__)
# Half of Discord's three seconds; the rest is for the way here and back.
DEFER_SECONDS = 1.5


class Reply:
    """A failed call is logged and reported as None or False: there is nobody else to tell."""

    def __init__(self, incoming: Incoming, wire: Wire, clock: Clock) -> None:
        self.incoming, self._wire = incoming, wire
        self.user, self.guild, self.channel = incoming.user, incoming.guild, incoming.channel
        self.message = incoming.pressed
        # For a client whose language has no catalogue; a table replaces it with its own.
        self.fallback_language = BASE_LANGUAGE
        self.answer: Answer | None = None
        self._received, self._began = clock.now(), time.perf_counter()
        self._accepted = False
        self._deferral: asyncio.Task[object] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_SECONDS, self._defer)

    @property
    def t(self) -> Texts:
        return texts(language_of(self.incoming.locale, self.fallback_language))

    @property
    def person(self) -> Person:
        return Person(self.user, plain(self.incoming.name), self.t.language)

    @property
    def missing_permissions(self) -> tuple[str, ...]:
        if self.guild == NO_GUILD:
            return ()
        return permissions.missing(self.incoming.our_permissions, thread=self.incoming.in_thread)

    def may(self, permission: str) -> bool:
        theirs = discord.Permissions(self.incoming.their_permissions)
        return theirs.administrator or bool(getattr(theirs, permission))

    def spot(self, key: SpotKey, message: int, *, followup: bool = False) -> Spot:
        """A message that this interaction's token can edit."""
        private = key[0] is Place.PANEL
        return Spot(*key, self.channel, message, self.incoming.token, self._received, followup, private)

    async def privately(self, screen: Screen) -> None:
        await self.send(payload_of(screen).private())

    async def send(self, payload: Payload) -> int | None:
        """A new message, as the answer or after it. Returns its id."""
        if self.answer is None:
            return await self._first(Answer.MESSAGE, payload)
        if not await self._token_works():
            return None
        try:
            message = await self._wire.follow_up(self.incoming.token, payload)
        except CALL_ERRORS as error:
            self._report(error)
            return None
        self.answer = Answer.MESSAGE if self.answer is Answer.THINKING else self.answer
        return message

    async def update(self, payload: Payload) -> bool:
        """Redraws the message that was pressed."""
        if self.answer is None:
            await self._first(Answer.UPDATE, payload)
            return self._accepted
        if not (self.message and await self._token_works()):
            return False
        try:
            return await self._wire.by_token("PATCH", self.spot((Place.LITTER, 0), self.message.id), payload)
        except CALL_ERRORS as error:
            self._report(error)
            return False

    async def replace(self, screen: Screen) -> None:
        await self.update(payload_of(screen))

    async def acknowledge(self) -> None:
        """Makes sure of an answer: a press needs no words, but a command would be left thinking."""
        if self.message and self.answer is None:
            await self._first(Answer.NOTHING)
        elif not self.message and self.answer in (None, Answer.THINKING):
            await self.privately(Screen(self.t("done")))
        await self._token_works()

    def abandon(self) -> None:
        self._timer.cancel()

    def _defer(self) -> None:
        if self.answer is None:
            self.answer = kind = Answer.NOTHING if self.message else Answer.THINKING
            payload = None if self.message else Payload({}).private()
            self._deferral = asyncio.create_task(self._first(kind, payload))

    async def _token_works(self) -> bool:
        if self._deferral:
            await self._deferral
        return self._accepted

    async def _first(self, kind: Answer, payload: Payload | None = None) -> int | None:
        self.answer = kind
        self._timer.cancel()
        try:
            message = await self._wire.answer(self.incoming.id, self.incoming.token, kind, payload)
        except CALL_ERRORS as error:
            self._report(error)
            if failure_of(error) is Failure.ANSWERED:
                return await self._after_retry(kind)
            if kind is Answer.UPDATE and failure_of(error) not in (Failure.PASSING, Failure.REJECTED):
                # The message cannot be edited, but the press can still be answered.
                await self._first(Answer.NOTHING)
                self._accepted = False
            return None
        self._accepted = True
        metrics.ANSWER_SECONDS.observe(time.perf_counter() - self._began)
        return message

    async def _after_retry(self, kind: Answer) -> int | None:
        """The answer did arrive, though Discord first said that it had failed and discord.py sent it again."""
        self._accepted = True
        with suppress(*CALL_ERRORS):
            return await self._wire.original(self.incoming.token) if kind is Answer.MESSAGE else None
        return None

    def _report(self, error: BaseException) -> None:
        failure = failure_of(error)
        metrics.FAILED_CALLS.labels(failure.name.lower()).inc()
        level = logging.ERROR if failure is Failure.REJECTED else logging.INFO
        log.log(level, "channel=%d an answer failed with %s", self.channel, summary(error))
