"""`/castillo torneo`: opening a tournament or a league, once its start is beyond doubt."""

from datetime import datetime

import discord
from discord import Interaction, app_commands

from castillo_bot.discord_api import permissions
from castillo_bot.discord_api.reply import Reply
from castillo_bot.engine.cards import Options
from castillo_bot.engine.modes import MODES
from castillo_bot.host.table import Setup
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import obstacles
from castillo_bot.screens.dates import moment_name
from castillo_bot.screens.escaping import plain
from castillo_bot.screens.presses import Press, dialog
from castillo_bot.screens.screen import Screen, paragraphs
from castillo_bot.screens.tournament import dialogs, organiser
from castillo_bot.store import servers
from castillo_bot.tournaments.league import MAX_WEEKS, MIN_WEEKS, League
from castillo_bot.tournaments.start.reading import exactly, read_start
from castillo_bot.tournaments.state import BREAK_SECONDS, LONGEST_NAME, MAX_ROUNDS, Tournament, new_id

from .decks import deck_names
from .feature import Feature, choices, reply_to, require_organiser, text
from .opening import SCORINGS
from .suggestions import asker_of, start_suggestions
from .verbs import verb

_OPTIONS = ("modo", "rondas", "inicio", "repetir", "minutos", "habilidades", "llave", "puntuacion", "mazo")


class NewTournament(Feature):
    @app_commands.command(description=text("command-torneo.about"))
    @app_commands.describe(
        nombre=text("option-nombre.torneo"), **{name: text(f"option-{name}.about") for name in _OPTIONS}
    )
    @app_commands.choices(modo=choices(MODES), puntuacion=choices(SCORINGS))
    async def torneo(
        self,
        interaction: Interaction,
        modo: str,
        nombre: app_commands.Range[str, 1, LONGEST_NAME] = "",
        inicio: str = "",
        repetir: app_commands.Range[int, MIN_WEEKS, MAX_WEEKS] = 0,
        rondas: app_commands.Range[int, 1, MAX_ROUNDS] = 3,
        minutos: app_commands.Range[int, 5, 120] = 20,
        habilidades: bool = True,
        llave: bool = True,
        puntuacion: str = "puntos",
        mazo: str = "",
    ) -> None:
        reply = reply_to(interaction)
        require_organiser(reply)
        if not interaction.channel or interaction.channel.type is not discord.ChannelType.text:
            raise Refusal(Reason.TEXT_CHANNEL_ONLY)
        if missing := permissions.missing_for_tournament(interaction.app_permissions):
            await reply.privately(Screen(obstacles.explain(reply.t, missing)))
            return
        now = await self.time_of(reply)
        start = read_start(inicio, now, weekly=bool(repetir))
        chosen = await servers.preferences(self.host.database, reply.pool)
        deck_name, _ = await self.library.choose(reply.pool, mazo or chosen.default_deck)
        tournament = Tournament(
            id=interaction.id,
            guild=reply.pool,
            channel=reply.channel,
            language=chosen.language or reply.t.language,
            setup=Setup(modo, Options(habilidades, llave, SCORINGS[puntuacion]), deck_name),
            round_count=rondas,
            round_seconds=60 * minutos,
            break_seconds=BREAK_SECONDS * self.host.timing.pace,
            name=plain(nombre) if nombre.strip() else "",
            role=chosen.lobby_role,
            league=League(new_id(self.host.clock), repetir) if repetir else None,
        )
        if start.is_certain:
            await reply.privately(await self._open(reply, tournament, next(iter(start.readings), None)))
            return

        def id_of(moment: datetime) -> str:
            return dialog("startat", exactly(moment, now), tournament.id)

        await self.director.register.keep_draft(tournament)
        await reply.privately(organiser.which_start(reply.t, inicio, start.readings, id_of))

    @torneo.autocomplete("mazo")
    async def _decks(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await deck_names(self.library, interaction, typed)

    @torneo.autocomplete("inicio")
    async def _starts(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return start_suggestions(await asker_of(self, interaction), typed, offers_now=True)

    @verb("startat")
    async def start_at(self, reply: Reply, press: Press) -> None:
        require_organiser(reply)
        tournament = await self.director.register.draft(press.game)
        readings = read_start(press.detail, await self.time_of(reply)).readings
        if tournament.channel != reply.channel or not readings:
            raise Refusal(Reason.BAD_BUTTON)
        await reply.replace(await self._open(reply, tournament, readings[0]))

    async def _open(self, reply: Reply, tournament: Tournament, start: datetime | None) -> Screen:
        """With no `start`, it waits for its organiser."""
        t = reply.t
        register = self.director.register
        _, deck = await self.library.choose(tournament.guild, tournament.setup.deck_name)
        tournament.schedule(start.timestamp() if start else None, self.host.clock)
        if tournament.league:
            tournament.league.begin_at(start or await self.time_of(reply))
        number = await register.create(tournament, deck)
        if number != tournament.id:
            # They may be asking because its message was deleted.
            self.tournament_delivery.check(number)
            return dialogs.channel_taken(t, await register.get(number))
        when = t("tournament-opened.for", when=moment_name(t, start)) if start else ""
        return Screen(paragraphs([t("tournament-opened"), when]))
