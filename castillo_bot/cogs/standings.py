"""A server's ranking, and a person's figures."""

from contextlib import suppress
from functools import cached_property

import discord
from cachetools import LRUCache
from discord import Interaction, app_commands
from discord.ext import commands

from castillo_bot.discord_api.reply import Reply
from castillo_bot.engine.modes import MODES
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import standings
from castillo_bot.screens.presses import Press, Surface
from castillo_bot.screens.screen import Screen
from castillo_bot.screens.standings import Period, Selection
from castillo_bot.screens.statistics import statistics
from castillo_bot.standings.figures import figures_of, total_figures
from castillo_bot.store import seasons, tournaments
from castillo_bot.store.database import StoreError
from castillo_bot.store.seasons import Excerpt

from .feature import Feature, choices, reply_to, text
from .verbs import verb

# As many as a menu holds.
_PAST_MONTHS = 25


class Standings(Feature):
    @cached_property
    def _names(self) -> LRUCache[tuple[int, int], str]:
        """By person and server, the name that the store is known to have."""
        return LRUCache(20_000)

    @app_commands.command(description=text("command-clasificacion.about"))
    @app_commands.describe(modo=text("option-modo.about"), periodo=text("option-periodo.about"))
    @app_commands.choices(modo=choices(MODES), periodo=choices(Period))
    async def clasificacion(self, interaction: Interaction, modo: str | None = None, periodo: str = "siempre") -> None:
        reply = reply_to(interaction)
        await self._note_name(reply)
        await reply.privately(await self._ranking(reply, Selection(Period(periodo), modo), reply.user))

    @verb("ranking", Surface.BOARD, Surface.DIALOG)
    async def turn(self, reply: Reply, press: Press) -> None:
        await self.answer(reply, press, await self._ranking(reply, Selection.parse(press), reply.user))

    @verb("publish")
    async def publish(self, reply: Reply, press: Press) -> None:
        screen = await self._ranking(reply, Selection.parse(press), None)
        await self.post_once(reply, f"ranking={reply.message and reply.message.id}:{screen.text}", screen)

    @app_commands.command(description=text("command-estadisticas.about"))
    @app_commands.describe(jugador=text("option-jugador.about"))
    async def estadisticas(self, interaction: Interaction, jugador: discord.User | None = None) -> None:
        reply, player, library = reply_to(interaction), jugador or interaction.user, self.library
        # Someone's totals from everywhere are theirs alone.
        if not reply.is_member and player.id != reply.user:
            raise Refusal(Reason.SERVER_ONLY)
        if everywhere := not reply.is_member:
            figures = await total_figures(self.host.database, player.id)
        else:
            figures = await figures_of(self.host.database, player.id, reply.pool)
        won = [
            each
            for each in await tournaments.trophies_of(self.host.database, player.id)
            if everywhere or each.guild == reply.pool
        ]
        deck = await library.default_or_shipped(reply.pool)
        only_in = None if player.id == reply.user else reply.pool
        daily = await self.dailies.tally(player.id, await self.calendar_of(reply), only_in=only_in)
        await reply.privately(statistics(reply.t, player.display_name, figures, deck, won, daily, words=reply.in_words))

    @commands.Cog.listener()
    async def on_app_command_completion(self, interaction: Interaction, _: object) -> None:
        await self._note_name(reply_to(interaction))

    async def _note_name(self, reply: Reply) -> None:
        """Discord tells of a new name only with what its owner does."""
        if reply.is_member and self._names.get((reply.user, reply.pool)) != (name := reply.person.name):
            with suppress(StoreError):
                await seasons.rename(self.host.database, reply.user, reply.pool, name)
                self._names[reply.user, reply.pool] = name

    async def _ranking(self, reply: Reply, selection: Selection, reader: int | None) -> Screen:
        """`reader` is None if it is for everyone."""
        if not reply.is_member:
            raise Refusal(Reason.SERVER_ONLY)
        database, guild, modes = self.host.database, reply.pool, [selection.mode] if selection.mode else list(MODES)
        words = reply.in_words and reader is not None
        this_month = seasons.month_of(await self.time_in(guild))
        month = selection.month or this_month
        is_by_month = selection.period is not Period.ALL_TIME
        months = await seasons.months_before(database, guild, this_month, _PAST_MONTHS) if is_by_month else []
        match selection.period:
            case Period.CHAMPIONS:
                past = {mode: await seasons.champions_before(database, guild, mode, month) for mode in modes}
                return standings.champions(reply.t, selection, past, reader, months=months, words=words)
            case Period.MONTH:
                everyone = {mode: await seasons.of_month(database, guild, mode, month) for mode in modes}
                selection = selection.within(longest := max(map(len, everyone.values())))
                excerpts = {
                    mode: Excerpt(ranked[selection.lines], next((each for each in ranked if each.user == reader), None))
                    for mode, ranked in everyone.items()
                }
            case Period.ALL_TIME:
                # This one grows for as long as the server plays, so only a page of it is read.
                past_page = selection.lines.stop + 1
                longest = max([await seasons.count_rated(database, guild, mode, past_page) for mode in modes])
                selection = selection.within(longest)
                excerpts = {
                    mode: Excerpt(
                        await seasons.of_all_time(database, guild, mode, selection.lines),
                        await seasons.rated(database, guild, mode, reader) if reader else None,
                    )
                    for mode in modes
                }
        return standings.ranking(reply.t, selection, month, excerpts, longest, reader, months=months, words=words)
