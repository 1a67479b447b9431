"""What Discord tells us of the places where games are played."""

from contextlib import suppress

import discord
from discord.ext import commands

from castillo_bot.refusals import Refusal
from castillo_bot.store import games
from castillo_bot.store.database import StoreError

from .feature import Feature


class Channels(Feature):
    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        await self._deleted([channel.id, *threads])

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._deleted([event.thread_id])

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(StoreError, Refusal):
            for game in await games.open_in_pool(self.host.database, guild.id):
                await self.host.close_unreachable(game)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_thread_update")
    async def on_permissions_changed(self, _: object, changed: discord.abc.GuildChannel | discord.Role) -> None:
        self.delivery.check_server(changed.guild.id)
        self.tournament_delivery.check_server(changed.guild.id)

    async def _deleted(self, channels: list[int]) -> None:
        """If the store fails here, the game's next message finds its channel gone."""
        with suppress(StoreError, Refusal):
            for channel in channels:
                if game := await games.open_at(self.host.database, channel):
                    await self.host.close_unreachable(game)
