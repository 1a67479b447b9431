"""One interaction, answered once and in time."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property
from typing import cast

import discord

from castillo_bot import metrics
from castillo_bot.host.clock import Clock
from castillo_bot.host.table import Person
from castillo_bot.host.terms import NO_POOL
from castillo_bot.screens.catalogue import BASE_LANGUAGE, Texts, language_of, texts
from castillo_bot.screens.escaping import plain
from castillo_bot.screens.screen import Screen

from . import permissions
from .failures import CallFailed, Failure
from .payloads import EPHEMERAL, Json, Payload, payload_of
from .rest import Answer, Rest
from .retries import insist

# Half of Discord's three seconds; the rest is for the way here and back.
DEFER_SECONDS = 1.5
# A larger upload might not be through in time.
_QUICK_BYTES = 256 << 10
_PATIENCE_SECONDS = 2


class Reply:
    """`send`, `update` and `amend` raise `CallFailed`. The rest only log it: there is nobody else to tell."""

    def __init__(self, interaction: discord.Interaction, rest: Rest, clock: Clock) -> None:
        self.interaction = interaction
        self._rest = rest
        self.user = interaction.user.id
        self.channel = interaction.channel_id or 0
        self.message = interaction.message
        # The newest public message in its channel. Discord does not promise to say.
        self.last_message: int | None = None
        self.in_thread = isinstance(interaction.channel, discord.Thread)
        self.in_bot_dm = not (interaction.guild_id or interaction.context.private_channel)
        self.server = interaction.guild_id
        # A server can have the bot's commands without the bot. It then has no ranking, settings or decks.
        self.is_member = self.server is not None and interaction.client.get_guild(self.server) is not None
        self.pool = self.server if self.server and self.is_member else NO_POOL
        # When Discord took it and its message, by its clock, and when we heard of it, by ours.
        self.at_ms = (interaction.id >> 22) + discord.utils.DISCORD_EPOCH
        self.posted_ms = (self.message.id >> 22) + discord.utils.DISCORD_EPOCH if self.message else 0
        self.heard_at = clock.now()
        self.chosen_language: str | None = None
        self.in_words = False
        self.table_language: str | None = None
        self.answer: Answer | None = None
        # Whether Discord took the answer, without which the token is of no use.
        self.accepted = False
        # The ids of the messages that it has made for this person alone.
        self.private_messages: list[int] = []
        # A message that was sent for everyone, and that Discord showed to this person alone.
        self._made_private: Json | None = None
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
    def made_private(self) -> bool:
        """Only Discord's answer tells: slow mode, permissions and AutoMod are among its causes."""
        return self._made_private is not None

    @property
    def on_private_message(self) -> bool:
        return bool(self.message and self.message.flags.ephemeral)

    @property
    def missing_permissions(self) -> tuple[str, ...]:
        granted = self.interaction.app_permissions.value
        return permissions.missing(granted, thread=self.in_thread) if self.is_member else ()

    @property
    def channel_has_threads(self) -> bool:
        return isinstance(self.interaction.channel, discord.TextChannel)

    @property
    def may_open_thread(self) -> bool:
        ours = self.interaction.app_permissions
        allowed = ours.administrator or (ours.create_public_threads and ours.send_messages_in_threads)
        return allowed and self.is_member and self.channel_has_threads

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
        """A new message, as the answer or after it. One that is a follow-up has the key `followup`."""
        message = await self._send(payload)
        if payload.is_private and "id" in message:
            self.private_messages.append(int(message["id"]))
        if not payload.is_private and (message.get("flags") or 0) & EPHEMERAL:
            self._made_private = message
        return message

    async def retract(self, instead: Screen | None) -> None:
        """Replaces the message that Discord made private, or with None deletes it."""
        if (message := self._made_private) is None:
            return
        target = _target(message)
        method = "PATCH" if instead else "DELETE"
        payload = payload_of(instead) if instead else None
        with suppress(CallFailed):
            await self._later(lambda: self._rest.by_token(method, self.interaction.token, target, payload))

    async def _send(self, payload: Payload) -> Json:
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

    async def amend(self, message: Json, payload: Payload) -> None:
        """Edits a message that `send` gave."""
        target = _target(message)
        await self._later(lambda: self._rest.by_token("PATCH", self.interaction.token, target, payload))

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
                await self._answer_without_words()
        elif not self.message and self.answer in (None, Answer.THINKING):
            await self.privately(Screen(self.t("done")))
        if self._deferral:
            await self._deferral

    async def _answer_without_words(self) -> None:
        try:
            await self._first(Answer.NOTHING)
        except CallFailed as error:
            if error.failure is not Failure.MESSAGE_GONE:
                raise
            # A newer message took this one's place as it was pressed. Unanswered, the press would seem to have failed.
            await self._first(Answer.THINKING, Payload({}).private())
            await self._later(lambda: self._rest.by_token("DELETE", self.interaction.token, None))

    def _defer(self) -> None:
        async def defer(kind: Answer) -> None:
            with suppress(CallFailed):
                await self._first(kind, None if self.message else Payload({}).private())

        if self.answer is None:
            self.answer = Answer.NOTHING if self.message else Answer.THINKING
            self._deferral = asyncio.create_task(defer(self.answer))

    async def _first(self, kind: Answer, payload: Payload | None = None) -> Json:
        self.answer = kind
        message = Json()
        self._timer.cancel()
        try:
            message = await self._insist(
                lambda: self._rest.answer(self.interaction.id, self.interaction.token, kind, payload)
            )
        except CallFailed as error:
            if error.failure is Failure.ANSWERED:
                # Either an earlier try did arrive, or another copy of the bot was quicker.
                if not error.resent:
                    self._rest.traffic.note_rival()
            else:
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
        return await insist(call, f"channel={self.channel} an answer", _PATIENCE_SECONDS)


def _target(message: Json) -> int | None:
    """None is the answer itself."""
    return int(message["id"]) if "followup" in message else None
