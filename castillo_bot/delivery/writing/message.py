"""One message on Discord: its address, and the single calls that change it."""

import hashlib
import logging
from contextlib import suppress
from dataclasses import replace
from typing import Any

from castillo_bot.discord_api.failures import CallFailed
from castillo_bot.discord_api.payloads import EPHEMERAL, Json, Payload, attachment_of, payload_of, shows
from castillo_bot.discord_api.reply import Reply
from castillo_bot.discord_api.rest import Answer
from castillo_bot.screens.screen import Screen

from .address import Address, Token
from .listener import Listener
from .outlet import Outlet
from .wanted import InChannel, ToPerson, Wanted

log = logging.getLogger(__name__)


class Message:
    def __init__(self, outlet: Outlet, subject: str, address: Address, listener: Listener) -> None:
        """`subject` names its owner in the log, and is the same in every process."""
        self._outlet = outlet
        self._rest = outlet.rest
        self._subject = subject
        self._listener = listener
        self.address = address
        # It may have been deleted or drawn over, which only a write will settle.
        self.in_doubt = False

    def __str__(self) -> str:
        return f"{self._subject} channel={self.address.channel} its {self.address.kind}"

    @property
    def id(self) -> int | None:
        return self.address.message or None

    @property
    def was_never_posted(self) -> bool:
        return not (self.address.message or self.address.previous)

    def has_news(self, wanted: Wanted) -> bool:
        """Whether its readers have yet to be notified of what is wanted."""
        return wanted.news not in (0, self.address.notified)

    def live_tokens(self) -> list[Token]:
        now = self._outlet.clock.now()
        return [token for token in self.address.tokens if now < token.ends_at]

    def note(self, **changes: Any) -> None:
        self.address = replace(self.address, **changes)

    def drop_token(self, token: Token) -> None:
        self.note(tokens=tuple(each for each in self.address.tokens if each != token))

    def forget(self) -> None:
        self.note(message=0, previous=self.id or self.address.previous, tokens=(), shows=0, picture=0, attachment=0)
        self.note(buried=False, covered=())

    def change_nonce(self) -> None:
        self.note(previous=self.address.previous + 1)

    def adopt(self, message: int, channel: int, *, private: bool) -> bool:
        """Of two messages for one address the newer stays, and the older is displaced. False if this is the older."""
        old = self.address
        if message > old.message:
            self.forget()
            self.note(channel=channel, message=message, private=private)
            self.in_doubt = False
            if old.message:
                self._listener.displaced(old, stuck=False)
        elif message < old.message:
            self._listener.displaced(Address(old.kind, old.owner, channel, message, private=private), stuck=False)
        return message == self.id

    async def post_by_answer(self, reply: Reply, screen: Screen, wanted: Wanted) -> None:
        payload = await self._new_payload(screen, wanted)
        message = await reply.send(payload.private() if wanted.private else payload)
        if reply.made_private and not wanted.private:
            return
        if self.adopt(int(message["id"]), reply.channel, private=wanted.private):
            self.note(tokens=(token_of(reply, followup="followup" in message),), in_thread=reply.in_thread)
            self._note_shown(screen, wanted, message)
            self.note_notified(wanted)

    async def edit_by_answer(self, reply: Reply, screen: Screen, wanted: Wanted) -> None:
        if wanted.digest.screen == self.address.shows and not self.in_doubt:
            await reply.acknowledge()
        else:
            self._note_shown(screen, wanted, await reply.update(await self._edit_payload(screen, wanted)))
        if reply.accepted and reply.answer in (Answer.UPDATE, Answer.NOTHING):
            self.note(tokens=(token_of(reply),), in_thread=reply.in_thread)

    async def edit_or_delete(self, wanted: Wanted, token: Token | None) -> None:
        address = self.address
        screen = wanted.screen
        method = "PATCH" if screen else "DELETE"
        payload = await self._edit_payload(screen, wanted) if screen else None
        if token:
            target = address.message if token.followup else None
            message = await self._rest.by_token(method, token.value, target, payload)
            if message and int(message["id"]) != address.message:
                # Stored with its move, the token was then spent on another message.
                self.drop_token(token)
                return
        else:
            message = await self._rest.by_channel(method, address.channel, address.message, payload)
        self._listener.written(address.key, token)
        if address.message != self.id:
            # A newer message took its place during the call.
            return
        if screen:
            self._note_shown(screen, wanted, message)
        else:
            self.forget()

    async def step_towards_posting(self, screen: Screen, wanted: Wanted, token: Token | None) -> None:
        """One call: the post itself, or what must come before it."""
        match wanted.destination:
            case InChannel(channel) if token:
                await self._follow_up(token, channel, screen, wanted)
            case InChannel(channel):
                await self._post(channel, screen, wanted)
            case ToPerson(user):
                if channel := self.dm_channel(user):
                    await self._post(channel, screen, wanted)
                else:
                    self.note(channel=await self._rest.open_dm(user))

    def dm_channel(self, user: int) -> int:
        """0 if it has yet to be opened."""
        return self.address.channel or self._rest.dm_channels.get(user, 0)

    def note_notified(self, wanted: Wanted) -> None:
        if wanted.news:
            self.note(notified=wanted.news)

    async def _post(self, channel: int, screen: Screen, wanted: Wanted) -> None:
        nonce = self._nonce(channel)
        payload = await self._new_payload(screen, wanted)
        message = await self._rest.post(channel, payload, nonce)
        if self.adopt(int(message["id"]), channel, private=False) and shows(message, payload):
            self._note_shown(screen, wanted, message)
        self.note_notified(wanted)
        self._listener.written(self.address.key, None)

    async def _follow_up(self, token: Token, channel: int, screen: Screen, wanted: Wanted) -> None:
        payload = await self._new_payload(screen, wanted)
        message = await self._rest.follow_up(token.value, payload.private() if wanted.private else payload)
        if (message.get("flags") or 0) & EPHEMERAL and not wanted.private:
            with suppress(CallFailed):
                await self._rest.by_token("DELETE", token.value, int(message["id"]))
            raise CallFailed(400, cause="a message that Discord showed to one person alone")
        if self.adopt(int(message["id"]), channel, private=wanted.private):
            self.note(tokens=(replace(token, followup=True),))
            self._note_shown(screen, wanted, message)
        self.note_notified(wanted)
        self._listener.written(self.address.key, token)

    def _nonce(self, channel: int) -> str:
        """The same at every try and in every process, so that a post which landed unheard is not made twice.

        Discord remembers a nonce across channels, so the channel is part of it.
        """
        address = self.address
        name = f"{self._subject}:{address.kind}:{address.owner}:{channel}:{self.id or address.previous}"
        return hashlib.sha256(name.encode()).hexdigest()[:24]

    async def _new_payload(self, screen: Screen, wanted: Wanted) -> Payload:
        has_news = self.has_news(wanted)
        payload = await self._with_picture(screen)
        return payload if has_news or wanted.private else payload.silent()

    async def _edit_payload(self, screen: Screen, wanted: Wanted) -> Payload:
        """A picture is uploaded only when the message lacks it. What it shows is in doubt until the call returns."""
        address = self.address
        # Another process may have uploaded the same picture again, under an id that we have yet to hear of.
        sure = not (self.in_doubt or self._outlet.shared)
        self.in_doubt = False
        if sure and address.attachment and wanted.digest.picture == address.picture:
            self.note(shows=0)
            return payload_of(screen, keep=[address.attachment])
        self.note(shows=0, picture=0, attachment=0)
        return await self._with_picture(screen)

    async def _with_picture(self, screen: Screen) -> Payload:
        if screen.art is None:
            return payload_of(screen)
        try:
            return payload_of(screen, await self._outlet.pictures.png(screen.art.picture))
        except Exception:
            log.exception("%s: a picture could not be drawn, so it goes on in words", self)
            self._listener.picture_failed()
            return payload_of(screen)

    def _note_shown(self, screen: Screen, wanted: Wanted, message: Json) -> None:
        """`message` is empty if Discord was not asked for its copy."""
        attachment = attachment_of(message) if message else self.address.attachment
        if screen.art and self.address.attachment and not attachment:
            # Discord has dropped a picture that was to be kept.
            self.in_doubt = True
        self.note(shows=wanted.digest.screen, picture=wanted.digest.picture, attachment=attachment if screen.art else 0)


def token_of(reply: Reply, *, followup: bool = False) -> Token:
    return Token(reply.interaction.token, reply.heard_at, followup)
