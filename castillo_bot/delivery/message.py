"""One message of a game: where it is, what it should show, and the calls that change it. `kinds.py` has the kinds."""

from __future__ import annotations

import hashlib
import logging
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from castillo_bot.discord_api.failures import Failure
from castillo_bot.discord_api.payloads import Json, Payload, attachment_of, digest, payload_of, shows
from castillo_bot.discord_api.reply import Reply
from castillo_bot.discord_api.rest import Answer
from castillo_bot.screens.framing import Framing, Hint, Refused
from castillo_bot.screens.screen import Screen

from .addresses import TOKEN_SECONDS, Address, Token

if TYPE_CHECKING:
    from .messages import GameMessages

log = logging.getLogger(__name__)


class Message:
    private = False

    def __init__(self, game: GameMessages, address: Address, *, in_doubt: bool = False) -> None:
        self.game, self._rest = game, game.delivery.rest
        # As it is, and as the store last had it.
        self.address = self.stored = address
        # It may have been deleted or drawn over, which only a write will settle.
        self.in_doubt = in_doubt
        self.aside: Refused | Hint | None = None
        self._drawn: tuple[object, Screen | None, int] = None, None, 0

    # What a kind decides

    def draw(self, framing: Framing) -> Screen | None:
        """None if it should not be there."""
        return None

    def is_due(self) -> bool:
        """Whether a new one should be posted now."""
        return False

    async def where(self) -> int | None:
        """The channel to post it in; None if this turn was spent on finding that out."""
        return self.game.table.channel

    def occasion(self) -> int:
        """What a new one would notify its readers of, as a number; 0 for nothing, or nothing new."""
        return 0

    def posted(self, occasion: int) -> None:
        """After a new one has taken its place."""
        self.note(notified=occasion or self.address.notified)

    def may_write(self) -> bool:
        return self.may_use_channel() or (bool(self.live_tokens()) and not self.is_due())

    def may_use_channel(self) -> bool:
        return self.game.table.at_home and not self.address.private

    def is_hindered(self) -> bool:
        """Whether Discord has refused it something, which only a call to the channel can show to be over."""
        return False

    def reached_channel(self) -> None:
        """After such a call has worked."""

    async def refused(self, failure: Failure) -> bool:
        """After such a call was refused. True if it should rest before the next."""
        self.forget()
        return False

    # The rest is common

    def framing(self) -> Framing:
        board = self.game.board
        return Framing(
            board.id, board.address.obstacles, self.game.has_pictures(self), self.private, self.address.page, self.aside
        )

    @property
    def id(self) -> int | None:
        return self.address.message or None

    def screen(self) -> tuple[Screen | None, int]:
        """And its digest."""
        if self._drawn[0] != (given := (self.game.session.version, framing := self.framing())):
            screen = self.draw(framing)
            self._drawn = given, screen, digest(screen)
        return self._drawn[1:]

    def differs(self) -> bool:
        screen, wanted = self.screen()
        if screen and self.is_due():
            return True
        return bool(self.id) and (screen is None or wanted != self.address.shows or self.in_doubt)

    def live_tokens(self) -> list[Token]:
        return [token for token in self.address.tokens if self.game.host.clock.now() - token.at < TOKEN_SECONDS]

    def note(self, **changes: Any) -> None:
        self.address = replace(self.address, **changes)

    def note_obstacles(self, *found: str) -> None:
        self.note(obstacles=tuple(dict.fromkeys((*self.address.obstacles, *found))))

    def drop_token(self, token: Token) -> None:
        self.note(tokens=tuple(each for each in self.address.tokens if each != token))

    def forget(self) -> None:
        self.note(message=0, previous=self.id or self.address.previous, tokens=(), shows=0, picture=0, attachment=0)

    def adopt(self, message: int, channel: int) -> bool:
        """Of two messages for one place the newer stays, and the older is cleared away. False if this is the older."""
        if message > (old := self.address).message:
            self.forget()
            self.note(channel=channel, message=message, private=self.private)
            self.in_doubt = False
            self.game.clear_away(old)
        elif message < old.message:
            self.game.clear_away(Address(old.kind, old.owner, channel, message, private=self.private))
        return message == self.id

    async def by_answer(self, reply: Reply, *, anew: bool) -> None:
        screen, wanted = self.screen()
        if screen and anew:
            occasion, payload = self.occasion(), await self._payload(screen, anew=True)
            message = await reply.send(payload.private() if self.private else payload if occasion else payload.silent())
            if self.adopt(int(message["id"]), reply.channel):
                self.note(tokens=(token_of(reply, followup="followup" in message),), in_thread=reply.in_thread)
                self._note_shown(screen, wanted, message)
                self.posted(occasion)
        elif screen and reply.message and reply.message.id != self.id:
            await reply.replace(self.game.signpost(self, reply))
        elif screen:
            if wanted == self.address.shows and not self.in_doubt:
                await reply.acknowledge()
            else:
                self._note_shown(screen, wanted, await reply.update(await self._payload(screen, anew=False)))
            if reply.accepted and reply.answer in (Answer.UPDATE, Answer.NOTHING):
                self.note(tokens=(token_of(reply),), in_thread=reply.in_thread)

    async def by_token_or_channel(self, token: Token | None) -> None:
        (screen, wanted), address = self.screen(), self.address
        if screen and self.is_due():
            await self.post(screen, wanted)
            return
        method, payload = ("PATCH", await self._payload(screen, anew=False)) if screen else ("DELETE", None)
        if token:
            message = await self._rest.by_token(method, token.value, self.id if token.followup else None, payload)
        else:
            message = await self._rest.by_channel(method, address.channel, address.message, payload)
            self.reached_channel()
        if token and message and int(message["id"]) != address.message:
            # Stored with its move, it was then spent on another message.
            self.drop_token(token)
        elif address.message == self.id:
            self._note_shown(screen, wanted, message) if screen else self.forget()

    async def post(self, screen: Screen, wanted: int) -> None:
        # The same at every try and in every process, so that a post which landed unheard is not made twice.
        name = f"{self.game.id}:{self.address.kind}:{self.address.owner}:{self.id or self.address.previous}"
        if channel := await self.where():
            occasion, payload = self.occasion(), await self._payload(screen, anew=True)
            nonce = hashlib.sha256(name.encode()).hexdigest()[:24]
            message = await self._rest.post(channel, payload if occasion else payload.silent(), nonce)
            if self.adopt(int(message["id"]), channel) and shows(message, payload):
                self._note_shown(screen, wanted, message)
            self.posted(occasion)
            self.reached_channel()

    async def _payload(self, screen: Screen, *, anew: bool) -> Payload:
        """A picture is uploaded only when the message lacks it. An edit is in doubt until its call returns."""
        address = self.address
        # Another process may have uploaded the same picture again, under an id that we have yet to hear of.
        sure = not (anew or self.in_doubt or self.game.delivery.leases)
        kept = sure and digest(screen.art) == address.picture and address.attachment
        if not anew:
            self.in_doubt = False
            self.note(shows=0, picture=address.picture if kept else 0, attachment=kept or 0)
        if kept or not screen.art:
            return payload_of(screen, keep=[kept] if kept else [])
        try:
            return payload_of(screen, await self.game.delivery.pictures.png(screen.art.picture))
        except Exception:
            log.exception("%s: a picture could not be drawn, so its game goes on in words", self)
            self.game.pictures_fail = True
            return payload_of(screen)

    def _note_shown(self, screen: Screen, wanted: int, message: Json) -> None:
        attachment = attachment_of(message) if message else self.address.attachment
        self.in_doubt |= bool(screen.art and self.address.attachment and not attachment)
        self.note(shows=wanted, picture=digest(screen.art), attachment=attachment if screen.art else 0)

    def __str__(self) -> str:
        return f"game={self.game.id} channel={self.game.table.channel} its {self.address.kind}"


def token_of(reply: Reply, *, followup: bool = False) -> Token:
    return Token(reply.interaction.token, reply.heard_at, followup)
