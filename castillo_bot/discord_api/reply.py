"""One interaction, answered once and in time."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property
from typing import cast

import discord

from castillo_bot import metrics
from castillo_bot.host.clock import Clock
from castillo_bot.host.table import NO_GUILD, Person, Venue
from castillo_bot.screens.catalogue import BASE_LANGUAGE, Texts, language_of, texts
from castillo_bot.screens.escaping import plain
from castillo_bot.screens.screen import Screen

from . import permissions
from .failures import CallFailed, Failure
from .payloads import Json, Payload, payload_of
from .rest import Answer, Rest

log = logging.getLogger(__name__)
# Half of Discord's three seconds; the rest is for the way here and back.
DEFER_SECONDS = 1.5
# A larger upload might not be through in time.
_QUICK_BYTES = 256 << 10
_TRIES, _RETRY_SECONDS, _LONGEST_RETRY = 3, 0.15, 2


def _venue(interaction: discord.Interaction) -> Venue:
    guild, theirs = interaction.guild_id, interaction.permissions
    if interaction.context.private_channel:
        return Venue.VISIT
    if not guild:
        # The bot may not be allowed to write to someone who has added it to their own account.
        return Venue.PRIVATE if interaction.is_user_integration() else Venue.HOME
    if interaction.is_guild_integration() or interaction.client.get_guild(guild):
        return Venue.HOME
    return Venue.VISIT if theirs.use_external_apps or theirs.administrator else Venue.PRIVATE


class Reply:
    """`send` and `update` raise `CallFailed`. The rest only log it: there is nobody else to tell."""

    def __init__(self, interaction: discord.Interaction, rest: Rest, clock: Clock) -> None:
        self.interaction, self._rest = interaction, rest
        self.user, self.venue = interaction.user.id, _venue(interaction)
        self.in_bot_dm = not (interaction.guild_id or interaction.context.private_channel)
        # A server that lacks the bot has no ranking, settings or decks.
        self.guild = (interaction.guild_id or NO_GUILD) if self.venue is Venue.HOME else NO_GUILD
        self.channel, self.message = interaction.channel_id or 0, interaction.message
        self.in_thread = isinstance(interaction.channel, discord.Thread)
        # When Discord took it, by its clock, and when we heard of it, by ours.
        self.at_ms, self.heard_at = (interaction.id >> 22) + discord.utils.DISCORD_EPOCH, clock.now()
        self.chosen_language: str | None = None
        self.table_language: str | None = None
        self.answer: Answer | None = None
        # Whether Discord took the answer, without which the token is of no use.
        self.accepted = False
        self._began = time.perf_counter()
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_SECONDS, self._defer)

    @property
    def person(self) -> Person:
        language = language_of(self.interaction.locale.value, self.table_language or BASE_LANGUAGE)
        return Person(self.user, plain(self.interaction.user.display_name), language)

    @property
    def t(self) -> Texts:
        return texts(self.chosen_language or self.person.language, self.table_language)

    @property
    def forced_private(self) -> bool:
        """Discord shows no answer to anyone else."""
        return self.venue is Venue.PRIVATE and not self.in_bot_dm

    @property
    def missing_permissions(self) -> tuple[str, ...]:
        granted = self.interaction.app_permissions.value
        return () if self.guild == NO_GUILD else permissions.missing(granted, thread=self.in_thread)

    @property
    def may_open_thread(self) -> bool:
        ours = self.interaction.app_permissions
        allowed = ours.administrator or (ours.create_public_threads and ours.send_messages_in_threads)
        return allowed and self.venue is Venue.HOME and isinstance(self.interaction.channel, discord.TextChannel)

    @property
    def pressed(self) -> tuple[str, str | None]:
        """The `custom_id`, and for a menu the value chosen."""
        data = cast(Json, self.interaction.data)
        return data["custom_id"], next(iter(data.get("values") or ()), None)

    @cached_property
    def controls(self) -> dict[str, tuple[int, int]]:
        """What could be pressed on the message, each with its row from the bottom and its column."""
        rows = [row for row in self.message.components if isinstance(row, discord.ActionRow)] if self.message else []
        return {
            control.custom_id: (height, column)
            for height, row in enumerate(reversed(rows))
            for column, control in enumerate(row.children)
            if isinstance(control, discord.Button | discord.SelectMenu) and control.custom_id and not control.disabled
        }

    def may(self, permission: str) -> bool:
        theirs = self.interaction.permissions
        return theirs.administrator or bool(getattr(theirs, permission))

    async def send(self, payload: Payload) -> Json:
        """A new message, as the answer or after it."""
        token = self.interaction.token
        if sum(len(upload.data) for upload in payload.uploads) > _QUICK_BYTES:
            self._defer()
        if self.answer is None:
            return await self._first(Answer.MESSAGE, payload) or await self._rest.by_token("GET", token, None)
        if self.answer is Answer.THINKING:
            # "Thinking…" is private, and can only be edited; a public message must follow it.
            private = payload if payload.is_private else payload_of(Screen(self.t("done")))
            message = await self._later(lambda: self._rest.by_token("PATCH", token, None, private.as_edit()))
            self.answer = Answer.MESSAGE
            if payload.is_private:
                return message
        return await self._later(lambda: self._rest.follow_up(token, payload)) | {"followup": True}

    async def update(self, payload: Payload) -> Json:
        """Redraws the message that was pressed."""
        if self.answer is None:
            return await self._first(Answer.UPDATE, payload)
        return await self._later(lambda: self._rest.by_token("PATCH", self.interaction.token, None, payload))

    async def privately(self, screen: Screen) -> None:
        try:
            await self.send(payload_of(screen).private())
        except CallFailed as error:
            if error.failure is Failure.UPLOADS_LIMITED and screen.files:
                await self.privately(
                    screen._replace(text=f"{self.t('uploads-refused')}\n{screen.text}"[:2000], files=())
                )

    async def replace(self, screen: Screen, *, keep_files: bool = False) -> None:
        files = [each.id for each in self.message.attachments] if self.message and keep_files else []
        with suppress(CallFailed):
            await self.update(payload_of(screen, keep=files))

    async def acknowledge(self) -> None:
        """Makes sure of an answer: a press needs no words, but a command would be left thinking."""
        if self.message and self.answer is None:
            with suppress(CallFailed):
                await self._first(Answer.NOTHING)
        elif not self.message and self.answer in (None, Answer.THINKING):
            await self.privately(Screen(self.t("done")))
        if self._deferral:
            await self._deferral

    def _defer(self) -> None:
        async def defer(kind: Answer) -> None:
            with suppress(CallFailed):
                await self._first(kind, None if self.message else Payload({}).private())

        if self.answer is None:
            self.answer = Answer.NOTHING if self.message else Answer.THINKING
            self._deferral = asyncio.create_task(defer(self.answer))

    async def _first(self, kind: Answer, payload: Payload | None = None) -> Json:
        self.answer, message = kind, Json()
        self._timer.cancel()
        try:
            message = await self._insist(
                lambda: self._rest.answer(self.interaction.id, self.interaction.token, kind, payload)
            )
        except CallFailed as error:
            # If it says that we have answered, an earlier try did arrive.
            if error.failure is not Failure.ANSWERED:
                if error.failure not in (Failure.PASSING, Failure.TOKEN_DEAD) and not self._deferral:
                    # Only this answer was refused, so another may be given.
                    self.answer = None
                raise
        self.accepted = True
        metrics.ANSWER_SECONDS.observe(time.perf_counter() - self._began)
        return message

    async def _later(self, call: Callable[[], Awaitable[Json]]) -> Json:
        if self._deferral:
            await self._deferral
        if not self.accepted:
            raise CallFailed(0, cause="an answer that never arrived")
        return await self._insist(call)

    async def _insist(self, call: Callable[[], Awaitable[Json]]) -> Json:
        tries = 0
        while True:
            try:
                return await call()
            except CallFailed as error:
                level = logging.ERROR if error.failure is Failure.REJECTED else logging.INFO
                log.log(level, "channel=%d an answer failed with %s", self.channel, error)
                if error.failure is Failure.ANSWERED and not (tries or error.resent):
                    self._rest.traffic.note_rival()
                tries += 1
                if error.failure is not Failure.PASSING or tries == _TRIES or error.retry_after > _LONGEST_RETRY:
                    raise
                await asyncio.sleep(max(error.retry_after, _RETRY_SECONDS))
