"""One message to a server that has just added the bot."""

from contextlib import suppress

import discord
from discord.ext import commands

from castillo_bot.screens.hosting import greeting
from castillo_bot.store import servers
from castillo_bot.store.database import StoreError

from .feature import Feature
from .parts import Parts


class Greeting(Feature):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        # Events can be repeated.
        self._greeted: set[int] = set()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if guild.id not in self._greeted and (channel := _place_to_greet(guild)):
            self._greeted.add(guild.id)
            language = None
            with suppress(StoreError):
                language = (await servers.preferences(self.host.database, guild.id)).language
            # A server that adds the bot again is greeted again.
            joined = round(guild.me.joined_at.timestamp() * 1000) if guild.me.joined_at else 0
            self.delivery.announce(f"server={guild.id} joined={joined}", "greeting", channel.id, greeting(language))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._greeted.discard(guild.id)


def _place_to_greet(guild: discord.Guild) -> discord.TextChannel | None:
    """Where the server welcomes people, or else its first channel in which both they and the bot may write."""
    everyones = (each for each in guild.text_channels if each.permissions_for(guild.default_role).send_messages)
    for channel in (guild.system_channel, *everyones):
        if channel and guild.me and not channel.is_news() and channel.permissions_for(guild.me).send_messages:
            return channel
    return None
