"""The one writer of a message.

It sends the newest wanted screen, one call at a time, by the cheapest way that is open: the answer to an interaction,
a stored token, or the channel.
"""

import asyncio
import logging
import math
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from castillo_bot.discord_api.failures import CallFailed, Failure
from castillo_bot.discord_api.reply import Reply
from castillo_bot.discord_api.rest import Answer
from castillo_bot.discord_api.retries import AFTER_FAILURE, AFTER_REFUSAL, BackOff, Pace, log_failure
from castillo_bot.discord_api.traffic import Bucket
from castillo_bot.store.database import StoreError

from .address import Address, Token
from .listener import Listener, Way
from .message import Message
from .outlet import Outlet
from .wanted import InChannel, ToPerson, Wanted

log = logging.getLogger(__name__)
# A call that takes longer is left behind. It is not cancelled, since it may yet land and must then be drawn over.
HUNG_SECONDS = 2.5
_MOST_HUNG = 3
# A token is worth waiting this long for, as the channel counts against the global limit.
_TOKEN_PATIENCE = 0.3
# About what it takes to draw a picture and send it. The presser is the one who is watching.
_ANSWERS_HEAD_START = 0.005
# These are no fault of the token that they came by.
_ABOUT_THE_CHANNEL = (Failure.LOCKED_THREAD, Failure.AUTOMOD, Failure.UPLOADS_LIMITED)
_ABOUT_THE_MESSAGE = (*_ABOUT_THE_CHANNEL, Failure.REJECTED, Failure.REFUSED)


class _Request(NamedTuple):
    """An interaction that waits to draw the message with its answer."""

    reply: Reply
    anew: bool
    done: asyncio.Event


class Writer:
    """Its presenter sets `wanted`, and then calls `kick`."""

    def __init__(self, outlet: Outlet, subject: str, address: Address, listener: Listener) -> None:
        self._outlet = outlet
        self._clock = outlet.clock
        self._traffic = outlet.rest.traffic
        self._listener = listener
        self.key = address.key
        self.message = Message(outlet, subject, address, listener)
        self.wanted = Wanted(paused=True)
        self.running = False
        self.writing = False
        self.hung = 0
        self.given_up = False
        # The interactions whose answers are about to draw it, so that it need not be drawn another way.
        self.expected: list[Reply] = []
        self._requests: list[_Request] = []
        self._back_offs: dict[Token | None, BackOff] = {}
        # The tokens that will make no more follow-ups.
        self._spent: set[str] = set()
        self._posts_refused_until = -math.inf
        self._wake: asyncio.Event | None = None
        # Its turn under the global limit, once it has reserved one.
        self._turn_at: float | None = None

    @property
    def busy(self) -> bool:
        return bool(self.running or self.expected or self.hung)

    def differs(self) -> bool:
        """Whether Discord lacks what is wanted."""
        wanted = self.wanted
        message = self.message
        if wanted.fault or self._is_due():
            return True
        if not message.address.message:
            return False
        if wanted.screen is None:
            return True
        return not wanted.fixed and (wanted.digest.screen != message.address.shows or message.in_doubt)

    def is_behind(self) -> bool:
        """Whether it differs, and there is a way to put that right."""
        return self.writing or (not self.given_up and not self.wanted.paused and self.differs() and self._has_a_way())

    def kick(self) -> None:
        if self._wake:
            self._wake.set()
        if not self.running and self._has_work():
            self.running = True
            self._outlet.tasks.spawn(self._run())

    def retry_now(self) -> None:
        """For when whatever refused it may have changed."""
        self._back_offs.clear()
        self._posts_refused_until = -math.inf

    @contextmanager
    def expecting(self, reply: Reply) -> Iterator[None]:
        self.expected.append(reply)
        try:
            yield
        finally:
            self.expected.remove(reply)

    async def answer(self, reply: Reply, *, anew: bool = False) -> None:
        """Draws the message with this interaction's answer, if it can. Unless `anew`, that must be a press on it."""
        request = _Request(reply, anew, asyncio.Event())
        self._requests.append(request)
        self.kick()
        await request.done.wait()

    # When, and by which way

    def _is_due(self) -> bool:
        wanted = self.wanted
        if wanted.destination is None or wanted.screen is None:
            return False
        has_news = self.message.has_news(wanted)
        if not self.message.id:
            return has_news or not wanted.optional
        # One that cannot be posted again is still edited.
        return (has_news or wanted.moves) and (self._may_post_in_channel() or bool(self._tokens_to_post()))

    def _may_post_in_channel(self) -> bool:
        return self._may_use_channel() and self._clock.now() >= self._posts_refused_until

    def _may_use_channel(self) -> bool:
        return self.wanted.by_channel and not (self.wanted.private or self.message.address.private)

    def _tokens_to_post(self) -> list[Token]:
        now = self._clock.now()
        return [token for token in self.wanted.after if now < token.ends_at and token.value not in self._spent]

    def _tokens(self) -> list[Token]:
        return self._tokens_to_post() if self._is_due() else self.message.live_tokens()

    def _has_a_way(self) -> bool:
        return self._may_use_channel() or bool(self._tokens())

    def _is_open(self, token: Token | None) -> bool:
        return token in self._tokens() if token else self._may_use_channel()

    def _has_work(self) -> bool:
        return bool(self._requests) or (not self.expected and self.is_behind())

    async def _run(self) -> None:
        try:
            if self.wanted.yields and not self._requests:
                await asyncio.sleep(_ANSWERS_HEAD_START)
            while self._has_work():
                now = self._clock.now()
                token, at = (None, now) if self._requests else self._best_way(now)
                if at <= now:
                    await self._take_turn(token)
                else:
                    self._wake = asyncio.Event()
                    await self._clock.sleep(at - now, unless=self._wake)
        finally:
            self.running = False
            self._wake = None
            self._turn_at = None
        self._listener.idle()

    def _best_way(self, now: float) -> tuple[Token | None, float]:
        """A token, or None for the channel; and when it can be used. The screen is read only after that wait."""
        if self.hung >= _MOST_HUNG:
            return None, now + HUNG_SECONDS
        channel_at = max(now, self._free_at(None), self._traffic.free_at(self._channel_bucket()))
        probing = self.wanted.probe and channel_at == now and not self._is_due()
        for token in self._tokens():
            at = max(self._free_at(token), self._traffic.free_at(Bucket.token(token.value)))
            if not self._may_use_channel() or (at <= channel_at + _TOKEN_PATIENCE and not probing):
                return token, at
        if channel_at > now:
            return None, channel_at
        self._turn_at = self._turn_at or self._traffic.reserve_turn()
        return None, self._turn_at

    def _channel_bucket(self) -> Bucket:
        match self.wanted.destination if self._is_due() else None:
            case InChannel(channel):
                return Bucket.messages(channel)
            case ToPerson(user):
                channel = self.message.dm_channel(user)
                return Bucket.messages(channel) if channel else Bucket.dms()
        return Bucket.messages(self.message.address.channel)

    def _free_at(self, token: Token | None) -> float:
        back_off = self._back_offs.get(token)
        return back_off.free_at if back_off else -math.inf

    # One write

    async def _take_turn(self, token: Token | None) -> None:
        requests: list[_Request] | None = None
        try:
            async with self._listener.turn(self.key) as allowed:
                requests = self._take_requests()
                if allowed and requests:
                    await self._answer(requests)
                elif allowed and self._has_work() and self._is_open(token):
                    self._turn_at = None
                    await self._call(self._write(token), token, posting=self._is_due())
        except StoreError as error:
            log.warning("%s waits for the database: %s", self.message, error)
            self._back_off(AFTER_FAILURE, None, *self._tokens())
        except Exception:
            log.exception("%s could not be drawn", self.message)
            self._back_off(AFTER_REFUSAL, None, *self._tokens())
            self._listener.tried(self.key)
        finally:
            for request in self._take_requests() if requests is None else requests:
                request.done.set()

    def _take_requests(self) -> list[_Request]:
        requests = self._requests
        self._requests = []
        return requests

    async def _answer(self, requests: list[_Request]) -> None:
        """The newest draws the message, or the newest that would post it anew. The others are left unanswered."""
        *others, chosen = sorted(requests, key=lambda request: request.anew)
        for request in others:
            request.done.set()
        reply = chosen.reply
        had_picture = self._wants_a_picture()
        await self._call(self._write_by_answer(chosen), reply)
        posted = chosen.anew and reply.answer is Answer.MESSAGE
        if had_picture and not self._wants_a_picture() and not posted:
            # The picture was refused, and the same answer may yet do without it.
            await self._call(self._write_by_answer(chosen), reply)
        chosen.done.set()

    def _wants_a_picture(self) -> bool:
        return bool(self.wanted.screen and self.wanted.screen.art)

    async def _write_by_answer(self, request: _Request) -> None:
        wanted = self.wanted
        reply = request.reply
        if wanted.fault:
            raise wanted.fault
        if wanted.screen and request.anew:
            await self.message.post_by_answer(reply, wanted.screen, wanted)
        elif wanted.screen and reply.message and reply.message.id == self.message.id:
            await self.message.edit_by_answer(reply, wanted.screen, wanted)

    async def _write(self, token: Token | None) -> None:
        wanted = self.wanted
        if wanted.fault:
            raise wanted.fault
        if wanted.screen and self._is_due():
            await self.message.step_towards_posting(wanted.screen, wanted, token)
        elif self.differs():
            await self.message.edit_or_delete(wanted, token)

    async def _call(self, write: Coroutine[None, None, None], way: Way, *, posting: bool = False) -> None:
        call = asyncio.create_task(write)
        over = asyncio.Event()
        call.add_done_callback(lambda _: over.set())
        timer = self._clock.call_at(self._clock.now() + HUNG_SECONDS, over.set)
        self.writing = True
        try:
            await over.wait()
        except asyncio.CancelledError:
            call.cancel()
            raise
        finally:
            timer.cancel()
            self.writing = False
        if not call.done():
            self._leave_behind(call, way)
        elif isinstance(error := call.exception(), CallFailed):
            self._recover(way, error, posting=posting)
        elif error:
            raise error
        elif self._back_offs and not isinstance(way, Reply):
            self._back_offs.pop(way, None)
        self._listener.tried(self.key)

    # When a call goes wrong

    def _leave_behind(self, call: asyncio.Task[None], way: Way) -> None:
        self.hung += 1
        self._outlet.tasks.spawn(self._outwait(call))
        if not isinstance(way, Reply):
            has_another_way = way is not None and self._may_use_channel()
            self._back_off(AFTER_REFUSAL if has_another_way else AFTER_FAILURE, way)

    async def _outwait(self, call: asyncio.Task[None]) -> None:
        try:
            with suppress(CallFailed):
                await call
        finally:
            self.hung -= 1
        self.message.in_doubt = True
        self._listener.tried(self.key)
        self.kick()
        if not self.running:
            self._listener.idle()

    def _recover(self, way: Way, error: CallFailed, *, posting: bool) -> None:
        failure = error.failure
        if not isinstance(way, Reply):
            log_failure(self.message, error)
            if failure is Failure.PASSING:
                self._back_off(AFTER_FAILURE, way)
            elif way is None:
                self._recover_in_channel(failure)
                if posting and self.message.id:
                    self._posts_refused_until = self._free_at(None)
            elif posting and (failure not in _ABOUT_THE_CHANNEL or self.wanted.optional):
                self._spent.add(way.value)
                return
            elif failure in _ABOUT_THE_MESSAGE and not self.wanted.optional:
                self._back_off(AFTER_REFUSAL, way)
            else:
                # The channel will say what is wrong, if anything is.
                self.message.drop_token(way)
        if failure is not Failure.PASSING:
            self._listener.refused(self.key, failure, way)

    def _recover_in_channel(self, failure: Failure) -> None:
        message = self.message
        if failure is Failure.MESSAGE_GONE and not message.id:
            # An earlier try landed unheard, and has been deleted since.
            message.change_nonce()
            self._back_off(AFTER_FAILURE, None)
        elif failure is Failure.MESSAGE_GONE:
            message.forget()
        elif self.wanted.optional:
            message.note_notified(self.wanted)
            message.forget()
        elif failure is Failure.UNEDITABLE and message.id and not self.wanted.stays_put:
            stuck = message.address
            message.forget()
            self._listener.displaced(stuck, stuck=True)
        else:
            self._back_off(AFTER_REFUSAL, None)

    def _back_off(self, pace: Pace, *ways: Token | None) -> None:
        for way in ways:
            back_off = self._back_offs.setdefault(way, BackOff())
            back_off.fail(pace, self._clock.now())
            if back_off.exhausted and self.wanted.last:
                self.given_up = True
