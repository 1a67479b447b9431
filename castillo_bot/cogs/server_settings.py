"""`/castillo ajustes`: a server's home channel, its zone, its language and its role."""

from contextlib import suppress

import discord
from discord import Interaction, Role, app_commands
from discord.app_commands import Choice
from discord.ext import commands

from castillo_bot.discord_api import permissions
from castillo_bot.discord_api.reply import Reply
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import obstacles
from castillo_bot.screens.catalogue import LANGUAGES, texts
from castillo_bot.screens.preferences import AUTOMATIC
from castillo_bot.screens.presses import Press, Surface
from castillo_bot.screens.renderers.prose import spoken
from castillo_bot.screens.screen import Screen
from castillo_bot.screens.server_settings import Overview, server_settings
from castillo_bot.store import homes, reminders, servers, zones
from castillo_bot.store.database import StoreError

from .feature import Feature, choices, reply_to, require_manager, text
from .suggestions import asker_of, zone_meant, zone_suggestions
from .verbs import verb

_OPTIONS = ("canal", "idioma", "rol", "sin_canal", "sin_rol")


class _TextChannel(app_commands.Transformer):
    """Its id. discord.py's own would fail, with no reason given, in a server that lacks the bot."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text]

    async def transform(self, interaction: Interaction, value: app_commands.AppCommandChannel, /) -> int:
        return value.id


class ServerSettings(Feature):
    @app_commands.command(description=text("command-ajustes.about"))
    @app_commands.describe(
        zona=text("option-zona.ajustes"), **{name: text(f"option-{name}.about") for name in _OPTIONS}
    )
    @app_commands.choices(
        idioma=[*(Choice(name=texts(code)("language-name"), value=code) for code in LANGUAGES), *choices([AUTOMATIC])]
    )
    async def ajustes(
        self,
        interaction: Interaction,
        idioma: str | None = None,
        canal: app_commands.Transform[int, _TextChannel] = 0,
        zona: str = "",
        rol: Role | None = None,
        sin_canal: bool = False,
        sin_rol: bool = False,
    ) -> None:
        reply, database = reply_to(interaction), self.host.database
        if any((idioma, canal, zona, rol, sin_canal, sin_rol)) or not reply.is_member:
            require_manager(reply)
        if rol and rol.id == reply.pool:
            raise Refusal(Reason.EVERYONE)
        zone = zone_meant(reply.t, zona) if zona else None
        if canal and not await self._can_be_home(reply, canal):
            return
        if idioma:
            await servers.set_language(database, reply.pool, idioma if idioma in LANGUAGES else None)
        if rol or sin_rol:
            await servers.set_lobby_role(database, reply.pool, rol.id if rol else None)
        if zona:
            await zones.set_for_server(database, reply.pool, zone, self.host.clock.wall())
            await reminders.look_again_in(database, reply.pool)
        if canal:
            await self.club.settle_in(reply.pool, canal, interaction.id, reply.t.language)
        elif sin_canal:
            await self.club.move_out(reply.pool)
        elif idioma or zona:
            await self.club.look_again(reply.pool)
        muted = bool(rol and not rol.mentionable and not interaction.app_permissions.mention_everyone)
        await reply.privately(await self._overview(reply, muted=muted))

    @ajustes.autocomplete("zona")
    async def _zones(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        asker = await asker_of(self, interaction)
        return zone_suggestions(asker, typed, asker.t("settings-zone.auto"))

    @verb("sethome", Surface.BOARD, Surface.DIALOG)
    async def make_this_home(self, reply: Reply, press: Press) -> None:
        require_manager(reply)
        if await self._can_be_home(reply, reply.channel):
            await self.club.settle_in(reply.pool, reply.channel, reply.interaction.id, reply.t.language)
            await self.answer(reply, press, await self._overview(reply))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.club.look_again(channel.guild.id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    async def on_permissions_changed(self, _: object, changed: discord.abc.GuildChannel | discord.Role) -> None:
        await self.club.look_again(changed.guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """If the store fails here, its next morning finds the channel gone."""
        with suppress(StoreError):
            await homes.delete(self.host.database, guild.id)

    async def _can_be_home(self, reply: Reply, channel: int) -> bool:
        """If not, they have been told why."""
        place = reply.interaction.client.get_channel(channel)
        if not isinstance(place, discord.TextChannel) or place.guild.id != reply.pool:
            raise Refusal(Reason.NOT_A_HOME)
        if missing := permissions.missing_for_home(place):
            await reply.privately(Screen(f"<#{channel}>: {obstacles.explain(reply.t, missing)}"))
        return not missing

    async def _overview(self, reply: Reply, *, muted: bool = False) -> Screen:
        database = self.host.database
        is_manager = reply.may("manage_guild")
        home = await homes.load(database, reply.pool)
        place = reply.interaction.client.get_channel(home.channel) if home else None
        overview = Overview(
            await servers.preferences(database, reply.pool),
            await self.time_in(reply.pool),
            home.channel if home else None,
            permissions.missing_for_home(place) if isinstance(place, discord.TextChannel) else (),
            await self.turnout.of_week(reply.pool) if is_manager else None,
        )
        offers_home = is_manager and home is None and reply.channel_has_threads
        return spoken(server_settings(reply.t, overview, muted=muted, offers_home=offers_home), words=reply.in_words)
