"""One message to a server that has just added the bot."""

import logging
import zlib
from contextlib import suppress

import discord
from discord.ext import commands

from castillo_bot.discord_api.failures import CallFailed, Failure
from castillo_bot.discord_api.payloads import payload_of
from castillo_bot.screens.hosting import greeting
from castillo_bot.store import servers
from castillo_bot.store.database import StoreError

from .feature import Feature
from .parts import Parts

log = logging.getLogger(__name__)
_TRIES, _RETRY_SECONDS = 3, 2


class Greeting(Feature):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        # Events can be repeated.
        self._greeted: set[int] = set()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if guild.id not in self._greeted and (channel := _place_to_greet(guild)):
            self._greeted.add(guild.id)
            nonce = f"hi{zlib.crc32(f'{guild.id} {guild.me.joined_at}'.encode())}"
            self.host.tasks.spawn(self._post(guild.id, channel.id, nonce))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._greeted.discard(guild.id)

    async def _post(self, guild: int, channel: int, nonce: str) -> None:
        rest, clock, language = self.delivery.rest, self.host.clock, None
        with suppress(StoreError):
            language = (await servers.preferences(self.host.database, guild)).language
        for _ in range(_TRIES):
            await rest.traffic.take_turn(channel)
            try:
                await rest.post(channel, payload_of(greeting(language)), nonce)
            except CallFailed as error:
                log.info("channel=%d the greeting failed with %s", channel, error)
                if error.failure is Failure.PASSING:
                    await clock.sleep(_RETRY_SECONDS)
                    continue
            return


def _place_to_greet(guild: discord.Guild) -> discord.TextChannel | None:
    """Where the server welcomes people, or else its first channel in which both they and the bot may write."""
    everyones = (each for each in guild.text_channels if each.permissions_for(guild.default_role).send_messages)
    for channel in (guild.system_channel, *everyones):
        if channel and guild.me and not channel.is_news() and channel.permissions_for(guild.me).send_messages:
            return channel
    return None
