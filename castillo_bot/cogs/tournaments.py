"""Opening a tournament, entering it, and organising it."""

from contextlib import suppress
from datetime import datetime

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from castillo_bot.discord_api import permissions
from castillo_bot.discord_api.reply import Reply
from castillo_bot.engine.cards import Options
from castillo_bot.engine.modes import MODES
from castillo_bot.host.table import Setup
from castillo_bot.opponents.levels import NAMES, Level
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import obstacles
from castillo_bot.screens.presses import Press, Surface
from castillo_bot.screens.screen import Screen
from castillo_bot.screens.tournament import dialogs
from castillo_bot.store import servers, tournaments
from castillo_bot.store.database import StoreError
from castillo_bot.tournaments.start import read_start
from castillo_bot.tournaments.state import BREAK_SECONDS, MAX_ROUNDS, Tournament

from .decks import deck_names
from .feature import Feature, choices, is_organiser, reply_to, text
from .opening import SCORINGS
from .verbs import verb

_COMPUTERS = [f"{name}{numeral}" for numeral in ("", " II", " III", " IV") for name in NAMES[Level.NORMAL]]


class Tournaments(Feature):
    @app_commands.command(description=text("command-torneo.about"))
    @app_commands.describe(
        modo=text("option-modo.about"),
        rondas=text("option-rondas.about"),
        inicio=text("option-inicio.about"),
        minutos=text("option-minutos.about"),
        habilidades=text("option-habilidades.about"),
        llave=text("option-llave.about"),
        puntuacion=text("option-puntuacion.about"),
        mazo=text("option-mazo.about"),
    )
    @app_commands.choices(modo=choices(MODES), puntuacion=choices(SCORINGS))
    async def torneo(
        self,
        interaction: Interaction,
        modo: str,
        rondas: app_commands.Range[int, 1, MAX_ROUNDS] = 3,
        inicio: str = "",
        minutos: app_commands.Range[int, 5, 120] = 20,
        habilidades: bool = True,
        llave: bool = True,
        puntuacion: str = "puntos",
        mazo: str = "",
    ) -> None:
        reply, host = reply_to(interaction), self.host
        _require_organiser(reply)
        if not interaction.channel or interaction.channel.type is not discord.ChannelType.text:
            raise Refusal(Reason.TEXT_CHANNEL_ONLY)
        if missing := permissions.missing_for_tournament(interaction.app_permissions):
            await reply.privately(Screen(obstacles.explain(reply.t, missing)))
            return
        starts_at = read_start(inicio, datetime.fromtimestamp(host.clock.wall(), self.settings.zone))
        chosen = await servers.preferences(host.database, reply.pool)
        deck_name, deck = await self.library.choose(reply.pool, mazo or chosen.default_deck)
        setup = Setup(modo, Options(habilidades, llave, SCORINGS[puntuacion]), deck_name)
        tournament = Tournament(
            id=interaction.id,
            guild=reply.pool,
            channel=reply.channel,
            language=chosen.language or reply.t.language,
            setup=setup,
            round_count=rondas,
            round_seconds=60 * minutos,
            break_seconds=BREAK_SECONDS * host.timing.pace,
        )
        tournament.schedule(starts_at, host.clock)
        number = await self.director.register.create(tournament, deck)
        if number == tournament.id:
            await reply.privately(Screen(reply.t("tournament-opened")))
        else:
            # They may be asking because its message was deleted.
            self.tournament_delivery.check(number)
            await reply.privately(dialogs.channel_taken(reply.t, await self.director.register.get(number)))

    @torneo.autocomplete("mazo")
    async def _decks(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await deck_names(self.library, interaction, typed)

    @verb("enter", Surface.BOARD)
    async def enter(self, reply: Reply, press: Press) -> None:
        await self._find(reply, press)
        await self.require_unbarred(reply)
        tournament = await self.director.register.enter(press.game, reply.person)
        await reply.privately(dialogs.entered(reply.t, tournament))

    @verb("withdraw", Surface.BOARD)
    async def withdraw(self, reply: Reply, press: Press) -> None:
        await self._find(reply, press)
        await self.director.register.change(press.game, lambda draft: draft.leave(reply.user))
        await reply.privately(Screen(reply.t("tournament-left")))

    @verb("withdraw")
    async def confirm_withdrawal(self, reply: Reply, press: Press) -> None:
        await self._find(reply, press)
        await self.director.register.change(press.game, lambda draft: draft.leave(reply.user))
        await reply.replace(Screen(reply.t("tournament-left")))

    @verb("mytable", Surface.BOARD)
    async def my_table(self, reply: Reply, press: Press) -> None:
        await reply.privately(dialogs.own_table(reply.t, await self._find(reply, press), reply.user))

    @verb("standings", Surface.BOARD, Surface.DIALOG)
    async def standings(self, reply: Reply, press: Press) -> None:
        tournament = await self._find(reply, press)
        if press.surface is Surface.BOARD:
            await reply.privately(dialogs.standings(reply.t, tournament, reply.user, words=reply.in_words))
        else:
            page = press.number()
            await reply.replace(dialogs.standings(reply.t, tournament, reply.user, page, words=reply.in_words))

    @verb("fill", Surface.BOARD)
    async def add_computer(self, reply: Reply, press: Press) -> None:
        await self._organised(reply, press)
        await self.director.register.change(press.game, lambda draft: draft.add_computer(_COMPUTERS))

    @verb("begin", Surface.BOARD)
    async def begin(self, reply: Reply, press: Press) -> None:
        await self._organised(reply, press)
        await self.director.register.change(
            press.game, lambda draft: draft.start_now(press.stamp, self.host.clock.now())
        )

    @verb("organise", Surface.BOARD)
    async def organise(self, reply: Reply, press: Press) -> None:
        await reply.privately(dialogs.organiser(reply.t, await self._organised(reply, press)))

    @verb("askremove")
    @verb("askcut")
    @verb("askcancel")
    async def ask(self, reply: Reply, press: Press) -> None:
        tournament = await self._organised(reply, press)
        match press.verb:
            case "askremove" if press.number() in tournament.entrants:
                await reply.replace(dialogs.ask_to_remove(reply.t, tournament, press.number()))
            case "askcut":
                await reply.replace(dialogs.ask_to_end_round(reply.t, press.game, press.number()))
            case "askcancel":
                await reply.replace(dialogs.ask_to_cancel(reply.t, press.game))
            case _:
                raise Refusal(Reason.TOO_LATE)

    @verb("expel")
    @verb("cut")
    @verb("calloff")
    async def confirm(self, reply: Reply, press: Press) -> None:
        def edit(draft: Tournament) -> None:
            match press.verb:
                case "expel":
                    draft.remove(press.number())
                case "cut":
                    draft.end_round(press.number())
                case "calloff":
                    draft.cancel(self.host.clock.now())

        await self._organised(reply, press)
        await self.director.register.change(press.game, edit)
        await reply.replace(Screen(reply.t("done")))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """If the store fails here, the tournament's next message finds its channel gone."""
        with suppress(StoreError, Refusal):
            if number := await tournaments.open_in_channel(self.host.database, channel.id):
                await self.director.register.change(number, lambda draft: draft.cancel(self.host.clock.now()))

    async def _find(self, reply: Reply, press: Press) -> Tournament:
        tournament = await self.director.register.get(press.game)
        if not tournament.is_played_in(reply.channel):
            raise Refusal(Reason.BAD_BUTTON)
        reply.table_language = tournament.language
        if press.surface is Surface.BOARD:
            await self.recall_language(reply)
        return tournament

    async def _organised(self, reply: Reply, press: Press) -> Tournament:
        tournament = await self._find(reply, press)
        _require_organiser(reply)
        tournament.require_open()
        return tournament


def _require_organiser(reply: Reply) -> None:
    if not reply.is_member:
        raise Refusal(Reason.SERVER_ONLY)
    if not is_organiser(reply):
        raise Refusal(Reason.ORGANISERS_ONLY)
