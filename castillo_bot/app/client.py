"""The bot: its parts put together, and starting and stopping."""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress
from random import Random

import discord
from discord import app_commands
from discord.ext import commands

from castillo_bot import metrics
from castillo_bot.club.turnout import Turnout
from castillo_bot.coach.lessons.tables import Lessons
from castillo_bot.coach.reviews import Reviews
from castillo_bot.cogs.channels import Channels
from castillo_bot.cogs.daily import Daily
from castillo_bot.cogs.decks import Decks
from castillo_bot.cogs.door import Door
from castillo_bot.cogs.entrance import Entrance, Tree
from castillo_bot.cogs.feature import Feature, text
from castillo_bot.cogs.greeting import Greeting
from castillo_bot.cogs.learning import Learning
from castillo_bot.cogs.leaving import Leaving
from castillo_bot.cogs.lobby import Lobby
from castillo_bot.cogs.moderation import Moderation
from castillo_bot.cogs.my_tables import MyTables
from castillo_bot.cogs.new_tournament import NewTournament
from castillo_bot.cogs.opening import Opening
from castillo_bot.cogs.organising import Organising
from castillo_bot.cogs.parts import Parts
from castillo_bot.cogs.play import Play
from castillo_bot.cogs.preferences import Preferences
from castillo_bot.cogs.privacy import Privacy
from castillo_bot.cogs.replays import Replays
from castillo_bot.cogs.reviews import Reviewing
from castillo_bot.cogs.rules import Rules
from castillo_bot.cogs.server_settings import ServerSettings
from castillo_bot.cogs.standings import Standings
from castillo_bot.cogs.tournaments import Tournaments
from castillo_bot.cogs.verbs import table_of
from castillo_bot.daily.dailies import Dailies
from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.delivery.club.service import ClubDelivery
from castillo_bot.delivery.places.registry import place_of
from castillo_bot.delivery.service import Delivery
from castillo_bot.delivery.tournaments.service import TournamentDelivery
from castillo_bot.delivery.uptime import Uptime
from castillo_bot.delivery.writing.leases import Leases
from castillo_bot.delivery.writing.outlet import Outlet
from castillo_bot.discord_api import proxy
from castillo_bot.discord_api.failures import CALL_ERRORS
from castillo_bot.discord_api.permissions import install_link, invite_link
from castillo_bot.discord_api.rest import Rest, watcher
from castillo_bot.discord_api.traffic import Traffic
from castillo_bot.host.clock import Clock
from castillo_bot.host.host import Host
from castillo_bot.host.limits import Limits
from castillo_bot.host.session import Session
from castillo_bot.host.sweeper import Sweeper
from castillo_bot.host.timekeeper import Timekeeper
from castillo_bot.host.timing import Timing
from castillo_bot.library import Library
from castillo_bot.lobbies.opening import Lobbies
from castillo_bot.pictures.cache import PictureCache
from castillo_bot.pictures.specs import Spread
from castillo_bot.screens import vocabulary
from castillo_bot.screens.catalogue import BASE_LANGUAGE, texts
from castillo_bot.settings import Settings
from castillo_bot.standings.counter import GameCounter
from castillo_bot.store.database import Database, StoreError
from castillo_bot.tournaments.director import Director
from castillo_bot.upkeep.purging import keep_purging
from castillo_bot.zones.calendars import Calendars

from . import login, shards
from .login import CannotStart
from .registration import register

log = logging.getLogger(__name__)
FEATURES: tuple[type[Feature], ...] = (
    *(Opening, Door, Lobby, Play, MyTables, Leaving, Rules, Replays, Standings, Preferences, Privacy, Decks),
    *(ServerSettings, Channels, Greeting, Daily, NewTournament, Tournaments, Organising, Moderation),
    *(Learning, Reviewing),
)
_GRACE_SECONDS, _CLOSE_SECONDS = 1.5, 1
_STORE_TROUBLE_SECONDS = 5


class Castillo(commands.AutoShardedBot):
    def __init__(
        self, settings: Settings, database: Database, clock: Clock | None = None, rng: Random | None = None
    ) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            # It reads no chat, so it has no prefix commands.
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            # For `on_socket_raw_receive`.
            enable_debug_events=True,
            connector=proxy.connector(),
            http_trace=watcher(),
            shard_count=settings.shard_count,
            shard_ids=list(settings.shard_ids) if settings.shard_ids else None,  # type: ignore[arg-type]
        )
        clock = clock or Clock()
        share = settings.share_of_shards
        timing = Timing(settings.pace, settings.turn_seconds, settings.reveal_seconds, settings.race_window_ms)
        self.settings = settings
        self._pictures = PictureCache()
        calls_a_second = settings.call_limit * share
        self.rest = Rest(self, Traffic(clock, calls_a_second))
        self.host = host = Host(database, timing, clock, Limits(settings.max_tables, settings.max_tables_by_days), rng)
        self.calendars = Calendars(settings.zone)
        GameCounter(host, self.calendars)
        self.library = Library(database)
        self.lobbies = Lobbies(host, self.library)
        self.dailies = Dailies(host, self.calendars)
        self.director = Director(host)
        self.lessons = Lessons(host)
        self.reviews = Reviews(host)
        shared = share < 1
        leases = Leases(database, clock, host.tasks) if shared else None
        outlet = Outlet(self.rest, clock, host.tasks, self._pictures, leases)
        self.delivery = Delivery(self, host, outlet)
        self.tournament_delivery = TournamentDelivery(self, host, outlet, self.director)
        self.club = ClubDelivery(self, host, outlet, self.director, self.dailies, self.calendars, calls_a_second)
        self.timekeeper = Timekeeper(host)
        self.sweeper = Sweeper(host, self.timekeeper, shared=shared)
        self.sweeper.listeners.append(self.delivery.mend)
        if shared:
            # A tournament's game may have ended in another process.
            self.sweeper.listeners.append(lambda _: self.director.catch_up())
        self.uptime = Uptime(database, clock, self.rest)
        self.uptime.listeners += [self.sweeper.hurry, self.director.resume]
        host.pools_heard = self.uptime
        self.chores: list[asyncio.Task[None]] = []
        self._logins = shards.LoginQueue(clock, database if shared else None)
        host.tables.listeners += [_log_status, _count]
        metrics.TABLES.set_function(lambda: len(host.tables))

    @property
    def allows_user_installs(self) -> bool:
        """Discord refuses commands that ask for a kind of install which is off in the Developer Portal."""
        return bool(self.application and self.application.user_integration_config)

    async def add_features(self) -> None:
        """Each Cog's commands go under /castillo, and its verbs into the entrance's table."""
        personal = self.allows_user_installs
        group = app_commands.Group(
            name="castillo",
            description=text("command-castillo"),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=personal),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=personal),
        )
        parts = Parts(
            self.settings,
            self.host,
            self.library,
            self.calendars,
            self.lobbies,
            self.dailies,
            self.director,
            self.lessons,
            self.reviews,
            self.rest,
            self.delivery,
            self.tournament_delivery,
            self.club,
            Turnout(self.host),
        )
        entrance = Entrance(parts)
        for cog in (entrance, *(feature(parts) for feature in FEATURES)):
            await self.add_cog(cog)
            for command in cog.get_app_commands():
                self.tree.remove_command(command.name)
                group.add_command(command)
        assert isinstance(self.tree, Tree)
        entrance.verbs, self.tree.entrance = table_of(self.cogs.values()), entrance
        self.tree.add_command(group)

    async def setup_hook(self) -> None:
        await self.add_features()
        await register(self.tree, self.rest, writes=self.shard_ids is None or 0 in self.shard_ids)

    async def serve_until(self, stop: asyncio.Event) -> None:
        login.point_at(self.settings)
        async with AsyncExitStack() as stack:
            if port := self.settings.metrics_port:
                try:
                    runner = await metrics.serve(self.settings.metrics_host, port, self.trouble)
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
        with suppress(StoreError):
            await self.uptime.keep_step()
        warming_up = self.host.tasks.spawn(self._warm_up())
        await login.log_in(self, self.settings)
        log.info("Invite the bot with %s", invite_link(self.application_id or 0))
        if self.allows_user_installs:
            log.info("People can add it to their own account with %s", install_link(self.application_id or 0))
        for fault in login.portal_faults(self.application):
            log.warning("In the application's settings, %s", fault)
        advice = await shards.ask_discord(self, self.settings, self.host.clock)
        self.shard_count, self._logins.concurrency = advice.shards, advice.concurrency
        await shards.spare_logins(advice, len(self.shard_ids or ()) or advice.shards, self.host.clock)
        await asyncio.wait([warming_up])
        purging = keep_purging(self.host.database, self.host.clock, self.settings.keep_days, self.settings.zone)
        chores = [self.uptime.run(), self.uptime.watch_calls(), self.sweeper.run(), self.club.run(), purging]
        self.chores = list(map(asyncio.create_task, chores))
        try:
            await self.connect()
        except discord.ConnectionClosed as error:
            raise CannotStart(
                login.TOKEN_REFUSED if error.code == 4004 else f"Discord closed the connection: {error}."
            ) from None
        except (*CALL_ERRORS, discord.GatewayNotFound) as error:
            raise login.unreachable(self.settings.gateway_url, error) from None

    async def close(self) -> None:
        """Everything is saved as it happens, so this only gives answers under way a moment to arrive."""
        self.timekeeper.stop()
        self.director.stop()
        for chore in self.chores:
            chore.cancel()
        await self.host.stop(_GRACE_SECONDS)
        for step in (self.rest.close, super().close):
            with suppress(TimeoutError):
                await asyncio.wait_for(step(), _CLOSE_SECONDS)
        self._pictures.close()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self._logins.wait_turn(shard_id or 0)

    async def on_shard_connect(self, shard: int) -> None:
        self.uptime.connect(shard, self.shard_count or 1)

    on_shard_resumed = on_shard_connect

    async def on_shard_ready(self, shard: int) -> None:
        """No sooner, so that starting a process takes nothing from the bot's own start."""
        self.host.thinker.start()

    async def on_shard_disconnect(self, shard: int) -> None:
        self.uptime.disconnect(shard)

    async def _warm_up(self) -> None:
        """The first picture loads the drawing libraries, which no press should wait for."""
        for monster in shipped_deck().monsters:
            await self._pictures.png(Spread((vocabulary.monster_card(texts(BASE_LANGUAGE), monster),)))

    def trouble(self) -> str | None:
        if len(self.uptime.connected) < len(self.shard_ids or range(self.shard_count or 1)):
            return "a shard is not connected to Discord"
        if (seconds := self.host.clock.now() - self.uptime.store_failing_since) > _STORE_TROUBLE_SECONDS:
            return f"the database cannot be read or written, and has been failing for {int(seconds)} s"
        return self.rest.traffic.trouble()


def _log_status(before: Session | None, after: Session) -> None:
    table = after.table
    if before is None or before.table.status is not table.status:
        log.info("game=%d channel=%d %s: %s", table.id, place_of(after).channel, table.setup.mode, table.status)


def _count(before: Session | None, after: Session) -> None:
    table = after.table
    if before and after.moves_made > before.moves_made:
        metrics.MOVES.labels(table.setup.mode).inc(after.moves_made - before.moves_made)
    if before and before.table.open and not table.open:
        metrics.GAMES.labels(table.setup.mode, table.status).inc()
