"""What a person prefers, and what a server does."""

from discord import Interaction, Role, app_commands
from discord.app_commands import Choice

from castillo_bot.discord_api.reply import Reply
from castillo_bot.host import lobby, presence
from castillo_bot.host.table import Status
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens.catalogue import LANGUAGES, texts
from castillo_bot.screens.preferences import AUTOMATIC, preferences, server_settings
from castillo_bot.screens.presses import Press
from castillo_bot.screens.screen import Screen
from castillo_bot.screens.seat_menu import seat_menu
from castillo_bot.store import players, servers

from .feature import Feature, choices, reply_to, require_manager, text
from .verbs import IN_GAME, verb


class Preferences(Feature):
    @app_commands.command(description=text("command-preferencias.about"))
    async def preferencias(self, interaction: Interaction) -> None:
        reply = reply_to(interaction)
        await reply.privately(preferences(reply.t, await players.preferences(self.host.database, reply.user)))

    @verb("prefer")
    async def prefer(self, reply: Reply, press: Press) -> None:
        chosen = await players.preferences(self.host.database, reply.user)
        match press.detail.split("."):
            case "language", code if code in (*LANGUAGES, AUTOMATIC):
                chosen = chosen._replace(language=None if code == AUTOMATIC else code)
            case "dm", "0" | "1" as on:
                chosen = chosen._replace(hand_sent=on == "1")
            case "words", "0" | "1" as on:
                chosen = chosen._replace(words=on == "1")
            case _:
                raise Refusal(Reason.BAD_BUTTON)
        await self.host.prefer(reply.person, chosen)
        reply.chosen_language = chosen.language
        await reply.replace(preferences(reply.t, chosen))

    @verb("menu", *IN_GAME)
    async def open_seat_menu(self, reply: Reply, press: Press) -> None:
        await self.greet(reply, await self.find(reply, press))
        await reply.privately(await self._seat_menu(reply, press))

    @verb("menu")
    async def turn_to_seat_menu(self, reply: Reply, press: Press) -> None:
        await reply.replace(await self._seat_menu(reply, press))

    @verb("words")
    async def switch_words(self, reply: Reply, press: Press) -> None:
        chosen = await players.preferences(self.host.database, reply.user)
        await self.host.prefer(reply.person, chosen._replace(words=bool(press.number())))
        await reply.replace(await self._seat_menu(reply, press))

    async def _seat_menu(self, reply: Reply, press: Press) -> Screen:
        table = (await self.host.tables.current(press.game)).table
        if table.status is Status.LOBBY:
            lobby.own_seat(table, reply.user)
        else:
            presence.playing_seat(table, reply.user)
        return seat_menu(reply.t, table, reply.user)

    @app_commands.command(description=text("command-ajustes.about"))
    @app_commands.describe(
        idioma=text("option-idioma.about"), rol=text("option-rol.about"), sin_rol=text("option-sin_rol.about")
    )
    @app_commands.choices(
        idioma=[*(Choice(name=texts(code)("language-name"), value=code) for code in LANGUAGES), *choices([AUTOMATIC])]
    )
    async def ajustes(
        self, interaction: Interaction, idioma: str | None = None, rol: Role | None = None, sin_rol: bool = False
    ) -> None:
        reply, database = reply_to(interaction), self.host.database
        if idioma or rol or sin_rol or not reply.is_member:
            require_manager(reply)
        if rol and rol.id == reply.pool:
            raise Refusal(Reason.EVERYONE)
        if idioma:
            await servers.set_language(database, reply.pool, idioma if idioma in LANGUAGES else None)
        if rol or sin_rol:
            await servers.set_lobby_role(database, reply.pool, rol.id if rol else None)
        muted = bool(rol and not rol.mentionable and not interaction.app_permissions.mention_everyone)
        await reply.privately(server_settings(reply.t, await servers.preferences(database, reply.pool), muted=muted))
