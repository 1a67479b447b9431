"""The bot: its parts put together, Discord's events, and starting and stopping."""

import asyncio
import logging
import math
from contextlib import AsyncExitStack, suppress
from random import Random

import discord
from discord import app_commands

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.host.clock import Clock
from castillo_bot.host.host import Host
from castillo_bot.host.refusals import Refusal
from castillo_bot.host.session import Session
from castillo_bot.host.sweeper import Sweeper
from castillo_bot.host.timekeeper import Timekeeper
from castillo_bot.host.timing import Timing
from castillo_bot.pictures.specs import Spread
from castillo_bot.pictures.studio import Studio
from castillo_bot.screens import words
from castillo_bot.screens.catalogue import BASE_LANGUAGE, texts
from castillo_bot.screens.screen import Screen
from castillo_bot.settings import Settings
from castillo_bot.store import games
from castillo_bot.store.database import Database, StoreError

from . import login, metrics
from .buttons import Buttons
from .commands import CastilloCommands, Handlers
from .courier import Courier
from .desk import Desk
from .failures import CALL_ERRORS, edits_fail_fast
from .login import CannotStart
from .people import People
from .permissions import invite_link
from .registration import register
from .replays import Replays
from .router import Router
from .seating import Seating
from .server_admin import ServerAdmin
from .tips import Tips
from .wire import Wire, incoming_of
from .writer import Writer

log = logging.getLogger(__name__)
_GRACE_SECONDS, _CLOSE_SECONDS = 1.5, 1


class Castillo(discord.AutoShardedClient):
    def __init__(
        self, settings: Settings, database: Database, clock: Clock | None = None, rng: Random | None = None
    ) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=edits_fail_fast(),
            shard_count=settings.shard_count,
            shard_ids=list(settings.shard_ids) if settings.shard_ids else None,  # type: ignore[arg-type]
        )
        self.settings, self.wire, self._studio = settings, Wire(self), Studio()
        self._connected_at: dict[int, float] = {}
        timing = Timing(settings.pace, settings.turn_seconds, settings.reveal_seconds, settings.race_window_ms)
        self.host = host = Host(database, timing, clock or Clock(), settings.max_tables, rng)
        shared = settings.share_of_shards < 1
        self.courier = Courier(
            host, Writer(self, self.wire, host, self._studio, settings.share_of_shards), shared=shared
        )
        self.timekeeper = Timekeeper(host, self._reachable_since)
        self.sweeper = Sweeper(
            host, self.timekeeper, self._reachable_since, self.courier.mend, shared=shared, keep_days=settings.keep_days
        )
        self._sweeping: asyncio.Task[None] | None = None
        tips = Tips(database)
        to = Handlers(
            Desk(host, self.wire),
            Seating(host, self.courier, tips),
            Replays(host),
            People(host, tips, settings),
            ServerAdmin(host),
        )
        self._desk, self._route = to.desk, Router(to, Buttons(host, self.courier, to.seating))
        self.tree = app_commands.CommandTree(self)
        self.tree.add_command(CastilloCommands(to))
        self.tree.error(self._on_command_error)
        host.tables.listeners.append(_count)
        metrics.TABLES.set_function(lambda: len(host.tables))

    async def serve_until(self, stop: asyncio.Event) -> None:
        login.point_at(self.settings)
        async with AsyncExitStack() as stack:
            if port := self.settings.metrics_port:
                try:
                    runner = await metrics.serve(self.settings.metrics_host, port, self.ailment)
                except OSError as error:
                    raise CannotStart(f"Cannot listen on metrics_port {port}: {error.strerror}.") from None
                stack.push_async_callback(runner.cleanup)
            await stack.enter_async_context(self)
            running, stopping = asyncio.create_task(self._run()), asyncio.create_task(stop.wait())
            stack.callback(stopping.cancel)
            stack.callback(running.cancel)
            stack.push_async_callback(self.close)
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()

    async def _run(self) -> None:
        warming_up = self.host.tasks.spawn(self._warm_up())
        await login.log_in(self, self.settings)
        log.info("Invite the bot with %s", invite_link(self.application_id or 0))
        await login.spare_logins(self.wire, self.host.clock, len(self.shard_ids or ()) or self.shard_count or 1)
        await asyncio.wait([warming_up])
        self._sweeping = asyncio.create_task(self.sweeper.run())
        try:
            await self.connect()
        except discord.ConnectionClosed as error:
            raise CannotStart(
                login.TOKEN_REFUSED if error.code == 4004 else f"Discord closed the connection: {error}."
            ) from None
        except (*CALL_ERRORS, discord.GatewayNotFound) as error:
            raise login.unreachable(self.settings.gateway_url, error) from None

    async def setup_hook(self) -> None:
        self.wire.listen(lambda press: self._desk.take(press, self._route))
        if self.shard_ids is None or 0 in self.shard_ids:
            await register(self.tree, self.wire)

    async def close(self) -> None:
        """Everything is saved as it happens, so this only gives answers under way a moment to arrive."""
        self.timekeeper.stop()
        if self._sweeping:
            self._sweeping.cancel()
        await self.host.stop(_GRACE_SECONDS)
        for step in (self.courier.receipts.flush, super().close):
            with suppress(TimeoutError):
                await asyncio.wait_for(step(), _CLOSE_SECONDS)
        self._studio.close()

    async def on_shard_connect(self, shard: int) -> None:
        self._connected_at[shard] = self.host.clock.now()
        self.sweeper.note_connection()

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected_at.pop(shard, None)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        await self._channels_deleted([channel.id, *threads])

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channels_deleted([event.thread_id])

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(StoreError, Refusal):
            for game in await games.open_in_guild(self.host.database, guild.id):
                await self.host.close_unreachable(game)

    async def _channels_deleted(self, channels: list[int]) -> None:
        """If the store fails here, the game's next message finds its channel gone."""
        with suppress(StoreError, Refusal):
            for channel in channels:
                if game := await games.open_in_channel(self.host.database, channel):
                    await self.host.close_unreachable(game)

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Our commands catch their own errors, so this is a command or an option that Discord should not have sent."""
        log.info("channel=%s a command was not understood: %s", interaction.channel_id, type(error).__name__)
        if interaction.type is discord.InteractionType.application_command:
            self._desk.take(incoming_of(interaction), lambda reply: reply.privately(Screen(reply.t("unknown-command"))))

    async def _warm_up(self) -> None:
        """The first picture loads the drawing libraries, which no press should wait for."""
        for monster in shipped_deck().monsters:
            await self._studio.png(Spread((words.monster_card(texts(BASE_LANGUAGE), monster),)))

    def _reachable_since(self, guild: int) -> float:
        return self._connected_at.get((guild >> 22) % (self.shard_count or 1), math.inf)

    def ailment(self) -> str | None:
        if len(self._connected_at) < len(self.shard_ids or range(self.shard_count or 1)):
            return "a shard is not connected to Discord"
        return None if self.sweeper.healthy else "the database cannot be read"


def _count(before: Session | None, after: Session) -> None:
    table = after.table
    if before and after.moves_made > before.moves_made:
        metrics.MOVES.labels(table.setup.mode).inc()
    if before and before.table.open and not table.open:
        metrics.GAMES.labels(table.setup.mode, table.status).inc()
