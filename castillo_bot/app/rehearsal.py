"""`castillo doctor --channel`: the calls that a game makes, tried once in a real channel and then undone."""

import asyncio
import platform
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib.metadata import version

import discord

from castillo_bot.discord_api import proxy
from castillo_bot.discord_api.failures import CALL_ERRORS, CallFailed, Failure, summary
from castillo_bot.discord_api.payloads import Json, Payload, attachment_of, payload_of
from castillo_bot.discord_api.rest import Answer, Rest, watcher
from castillo_bot.discord_api.retries import AFTER_FAILURE, BackOff
from castillo_bot.discord_api.traffic import Bucket, Traffic
from castillo_bot.host.clock import Clock
from castillo_bot.pictures.cache import PictureCache
from castillo_bot.screens import hosting
from castillo_bot.screens.screen import Art, Screen
from castillo_bot.settings import Settings

from . import login, shards
from .call_log import CallLog
from .checkup import Finding, Verdict
from .samples import Sample, samples

CALL_SECONDS = GATEWAY_SECONDS = 20
_TRIES = 3
_LONGEST_WAIT = 30
_ADVICE = {
    Failure.CHANNEL_GONE: "Turn on Developer Mode in Discord, and use “Copy Channel ID” on a server's text channel.",
    Failure.HIDDEN: "Invite the bot and let it view the channel; in a private thread, mention it.",
    Failure.FORBIDDEN: "Give the bot Send Messages and Attach Files in this channel.",
    Failure.UPLOADS_LIMITED: "Discord has limited uploads in this server, so its games will have no pictures.",
    Failure.AUTOMOD: "Exempt the bot's role from the server's AutoMod.",
    Failure.LOCKED_THREAD: "Unlock the thread.",
    Failure.ANSWERED: "Another program with this token answered first: stop it.",
    Failure.TOKEN_DEAD: "Discord allows 3 s for an answer: check this host's connection.",
    Failure.PASSING: "Check the network and try again.",
}
_OURS = "This is a fault in Castillo: please report it with these lines."
# After one of these, no other screen would fare better.
_HOPELESS = {Failure.CHANNEL_GONE, Failure.HIDDEN, Failure.FORBIDDEN, Failure.LOCKED_THREAD, Failure.PASSING}

Report = Callable[[Finding], None]


class _Stopped(Exception):
    """The cause has been reported."""


class _Listener(discord.AutoShardedClient):
    """Serves no game and leaves every press but its own to the bot, which may be running."""

    def __init__(self, calls: CallLog) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents.none(), connector=proxy.connector(), http_trace=calls.attach(watcher())
        )
        self.rest = Rest(self, Traffic(Clock(), 0), calls.attach(watcher()))
        self.button = f"{hosting.DOCTORS_IDS}{secrets.token_hex(8)}"
        self.connected = asyncio.Event()
        self.pressed: asyncio.Future[discord.Interaction] = asyncio.get_running_loop().create_future()

    async def on_shard_connect(self, _: int) -> None:
        self.connected.set()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        custom_id = str(dict(interaction.data or {}).get("custom_id"))
        if custom_id == self.button and not self.pressed.done():
            self.pressed.set_result(interaction)
        elif custom_id.startswith(f"{hosting.DOCTORS_IDS}sample"):
            with suppress(CallFailed):
                await self.rest.answer(interaction.id, interaction.token, Answer.NOTHING)


class Rehearsal:
    def __init__(self, settings: Settings, channel: int, press_seconds: float, report: Report) -> None:
        self._settings, self._channel, self._press_seconds, self._report = settings, channel, press_seconds, report
        self._calls, self._clock, self._pictures = CallLog(), Clock(), PictureCache()
        self._client = _Listener(self._calls)
        self._rest = self._client.rest
        self._posted: list[int] = []
        self._connection: asyncio.Task[None] | None = None

    async def run(self) -> None:
        versions = f"Castillo {version('castillo-bot')}, discord.py {discord.__version__}"
        self._say(Verdict.NOTE, "versions", f"{versions}, Python {platform.python_version()}, {platform.system()}.")
        async with self._client:
            try:
                await self._rehearse()
            except login.CannotStart as error:
                self._say(Verdict.FAIL, "Discord", str(error))
            except _Stopped:
                pass
            finally:
                await self._tidy_up()
        for line in self._calls.delays():
            self._say(Verdict.NOTE, "delay", f"{line}.")
        for line in self._calls.buckets():
            self._say(Verdict.NOTE, "bucket", f"{line}.")

    async def _rehearse(self) -> None:
        await login.log_in(self._client, self._settings)
        guild = await self._find_guild()
        art = None
        for sample in samples(guild, self._channel):
            if await self._show(sample):
                art = art or sample.then.art
        await self._connect(guild)
        await self._ask_for_a_press(art)

    async def _find_guild(self) -> int:
        try:
            channel = await self._client.fetch_channel(self._channel)
        except discord.HTTPException as error:
            self._refused("channel", "reading it", CallFailed(error.status, error.code), error.text)
        except (*CALL_ERRORS, discord.InvalidData) as error:
            self._refused("channel", "reading it", CallFailed(0, cause=summary(error)))
        else:
            if isinstance(channel, discord.TextChannel | discord.Thread | discord.VoiceChannel):
                return channel.guild.id
            self._say(Verdict.FAIL, "channel", f"no game can be played there. {_ADVICE[Failure.CHANNEL_GONE]}")
        raise _Stopped

    async def _show(self, sample: Sample) -> bool:
        step = "posting"
        try:
            first, then = await self._payload(sample.first), await self._payload(sample.then)
            posted = await self._post(first)
            step = "editing"
            edited = await self._call(lambda: self._rest.by_channel("PATCH", self._channel, int(posted["id"]), then))
        except CallFailed as error:
            self._refused(sample.name, step, error, self._calls.complaint)
            if error.failure in _HOPELESS:
                raise _Stopped from None
            return False
        for sent, kept, step in ((first, posted, "post"), (then, edited, "edit")):
            if (files := len(kept.get("attachments") or ())) != len(sent.uploads):
                self._say(Verdict.FAIL, sample.name, f"the {step} kept {files} of {len(sent.uploads)} files. {_OURS}")
                return False
        self._say(Verdict.OK, sample.name, "posted and edited.")
        return True

    async def _connect(self, guild: int) -> None:
        client = self._client
        client.shard_count = (await shards.ask_discord(client, self._settings, self._clock)).shards
        client.shard_ids = [(guild >> 22) % client.shard_count]
        began, connected = time.perf_counter(), asyncio.create_task(client.connected.wait())
        self._connection = asyncio.create_task(client.connect())
        await asyncio.wait([self._connection, connected], timeout=GATEWAY_SECONDS, return_when="FIRST_COMPLETED")
        connected.cancel()
        if not client.connected.is_set():
            error = self._connection.exception() if self._connection.done() else None
            cause = login.unreachable(self._settings.gateway_url, error or TimeoutError())
            self._say(Verdict.FAIL, "gateway", str(cause))
            raise _Stopped
        self._say(Verdict.OK, "gateway", f"logged in after {1000 * (time.perf_counter() - began):.0f} ms.")

    async def _ask_for_a_press(self, art: Art | None) -> None:
        try:
            question = await self._post(await self._payload(hosting.doctors_question(self._client.button, art)))
        except CallFailed as error:
            self._refused("press", "posting its button", error, self._calls.complaint)
            return
        self._say(Verdict.NOTE, "press", f"look at the channel, and press 🩺 there within {self._press_seconds:g} s.")
        try:
            press = await asyncio.wait_for(self._client.pressed, self._press_seconds)
        except TimeoutError:
            advice = "If you did press, check that the application has no Interactions Endpoint URL."
            self._say(Verdict.FAIL, "press", f"none came. {advice}")
            return
        lag = (discord.utils.utcnow() - press.created_at).total_seconds()
        self._say(
            Verdict.OK, "press", f"heard {1000 * lag:.0f} ms after Discord took it, if this host's clock is right."
        )
        keep = [picture] if (picture := attachment_of(question)) else []
        answer, last = (payload_of(each, keep=keep) for each in (hosting.doctors_answer(), hosting.doctors_last_word()))
        steps: dict[str, Callable[[], Awaitable[Json]]] = {
            "answer": lambda: self._rest.answer(press.id, press.token, Answer.UPDATE, answer),
            "token edit": lambda: self._rest.by_token("PATCH", press.token, None, last),
        }
        for subject, send in steps.items():
            if not await self._keeps_picture(subject, send, press.token, picture):
                return

    async def _keeps_picture(self, subject: str, send: Callable[[], Awaitable[Json]], token: str, picture: int) -> bool:
        step = "sending it"
        try:
            await self._call(send, token)
            step = "reading the message after it"
            message = await self._call(lambda: self._rest.by_token("GET", token, None), token)
        except CallFailed as error:
            self._refused(subject, step, error, self._calls.complaint)
            return False
        if attachment_of(message) != picture:
            self._say(Verdict.FAIL, subject, f"the picture did not survive it. {_OURS}")
            return False
        self._say(Verdict.OK, subject, "the picture survived it." if picture else "taken, with no picture to check.")
        return True

    async def _tidy_up(self) -> None:
        left = [message for message in self._posted if not await self._delete(message)]
        if left:
            self._say(
                Verdict.FAIL, "tidying", f"{len(left)} of {len(self._posted)} messages are left: delete them by hand."
            )
        elif self._posted:
            self._say(Verdict.OK, "tidying", f"deleted the {len(self._posted)} messages.")
        if self._connection:
            self._connection.cancel()
        await self._rest.close()
        self._pictures.close()

    async def _delete(self, message: int) -> bool:
        try:
            await self._call(lambda: self._rest.by_channel("DELETE", self._channel, message))
        except CallFailed as error:
            if error.failure not in (Failure.MESSAGE_GONE, Failure.CHANNEL_GONE):
                self._refused("tidying", "deleting", error, self._calls.complaint)
                return False
        return True

    async def _payload(self, screen: Screen) -> Payload:
        return payload_of(screen, await self._pictures.png(screen.art.picture) if screen.art else None)

    async def _post(self, payload: Payload) -> Json:
        nonce = secrets.token_hex(8)

        async def post() -> Json:
            message = await self._call(lambda: self._rest.post(self._channel, payload, nonce))
            self._posted.append(int(message["id"]))
            return message

        posting = asyncio.create_task(post())
        try:
            return await asyncio.shield(posting)
        except asyncio.CancelledError:
            # After Ctrl-C, a message that is on its way must be deleted too.
            with suppress(CallFailed):
                await posting
            raise

    async def _call(self, send: Callable[[], Awaitable[Json]], token: str | None = None) -> Json:
        bucket = Bucket.token(token) if token else Bucket.messages(self._channel)
        back_off = BackOff()
        while True:
            wait = self._rest.traffic.free_at(bucket) - self._clock.now()
            if wait > _LONGEST_WAIT:
                raise CallFailed(429, cause=f"429, and an order to wait {wait:.0f} s")
            await self._clock.sleep(wait)
            try:
                return await asyncio.wait_for(send(), CALL_SECONDS)
            except TimeoutError:
                raise CallFailed(0, cause=f"no answer in {CALL_SECONDS} s") from None
            except CallFailed as error:
                pause = back_off.fail(AFTER_FAILURE, self._clock.now())
                if back_off.failures == _TRIES or error.failure is not Failure.PASSING:
                    raise
                self._say(Verdict.NOTE, "Discord", f"a call failed with {error}, and is sent again.")
                await self._clock.sleep(pause)

    def _refused(self, subject: str, step: str, error: CallFailed, complaint: str = "") -> None:
        advice = _ADVICE.get(error.failure, _OURS)
        self._say(Verdict.FAIL, subject, f"{step} failed with {error}{complaint and f', “{complaint}”'}. {advice}")

    def _say(self, verdict: Verdict, subject: str, text: str) -> None:
        self._report(Finding(verdict, subject, text))
