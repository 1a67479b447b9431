"""What an organiser does to a tournament that is open."""

import asyncio
from contextlib import suppress
from datetime import datetime

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from castillo_bot.discord_api.reply import Reply
from castillo_bot.opponents.levels import NAMES, Level
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens.dates import moment_name
from castillo_bot.screens.presses import Press, Surface, dialog
from castillo_bot.screens.screen import Screen, dotted, label
from castillo_bot.screens.tournament import organiser
from castillo_bot.screens.tournament.naming import plain_title
from castillo_bot.store.database import StoreError
from castillo_bot.tournaments.start.reading import MOST_DAYS_AHEAD, read_start
from castillo_bot.tournaments.state import Tournament

from .feature import reply_to, require_organiser, text
from .suggestions import asker_of, start_suggestions
from .tournaments import TournamentFeature
from .verbs import verb

_COMPUTERS = [f"{name}{numeral}" for numeral in ("", " II", " III", " IV") for name in NAMES[Level.NORMAL]]


class Organising(TournamentFeature):
    @app_commands.command(description=text("command-mover.about"))
    @app_commands.describe(
        inicio=text("option-inicio.mover"), torneo=text("option-torneo.about"), todas=text("option-todas.about")
    )
    async def mover(self, interaction: Interaction, inicio: str, torneo: str = "", todas: bool = False) -> None:
        reply = reply_to(interaction)
        require_organiser(reply)
        tournament = await self._to_move(reply, torneo)
        start = read_start(inicio, await self.time_of(reply))
        if not start.readings:
            raise Refusal(Reason.START_PASSED)
        if start.is_certain:
            at = round(start.readings[0].timestamp())
            await reply.privately(await self._move(reply, tournament.id, at, onwards=todas))
            return

        def id_of(moment: datetime) -> str:
            return dialog("moveto", f"{moment.timestamp():.0f}.{todas:d}", tournament.id)

        await reply.privately(organiser.which_start(reply.t, inicio, start.readings, id_of))

    @mover.autocomplete("inicio")
    async def _starts(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return start_suggestions(await asker_of(self, interaction), typed, offers_now=False)

    @mover.autocomplete("torneo")
    async def _movable(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        t, now = await asker_of(self, interaction)
        found = []
        with suppress(StoreError):
            for each in await self.director.register.in_channel(interaction.channel_id or 0):
                when = moment_name(t, datetime.fromtimestamp(each.starts_at, now.tzinfo)) if each.starts_at else ""
                name = label(dotted(plain_title(t, each), when))
                if each.is_to_start and typed.casefold() in name.casefold():
                    found.append(app_commands.Choice(name=name, value=str(each.id)))
        return found

    @verb("moveto")
    async def move_to(self, reply: Reply, press: Press) -> None:
        await self._organised(reply, press)
        await reply.replace(await self._move(reply, press.game, press.number(), onwards=bool(press.number(1))))

    async def _move(self, reply: Reply, number: int, at: int, *, onwards: bool) -> Screen:
        clock = self.host.clock
        if at > clock.wall() + MOST_DAYS_AHEAD * 86_400:
            raise Refusal(Reason.START_OUT_OF_REACH, limit=MOST_DAYS_AHEAD)
        moved = await self.director.register.change(number, lambda draft: draft.move(at, clock, onwards=onwards))
        return organiser.moved(reply.t, moved, at, onwards=onwards)

    async def _to_move(self, reply: Reply, named: str) -> Tournament:
        """`named` is its id, if it was picked from the suggestions."""
        here = [each for each in await self.director.register.in_channel(reply.channel) if each.is_to_start]
        if not here:
            raise Refusal(Reason.NOTHING_TO_MOVE)
        meant = [each for each in here if named.casefold() in ("", str(each.id), each.name.casefold())]
        if len(meant) != 1:
            raise Refusal(Reason.WHICH_TO_MOVE)
        return meant[0]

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
        tournament = await self._organised(reply, press)
        await reply.privately(organiser.organiser(reply.t, tournament, await self.time_of(reply)))

    @verb("askremove")
    @verb("askcut")
    @verb("askmove")
    @verb("askskip")
    @verb("askcancel")
    async def ask(self, reply: Reply, press: Press) -> None:
        tournament = await self._organised(reply, press)
        match press.verb:
            case "askremove" if press.number() in tournament.entrants:
                await reply.replace(organiser.ask_to_remove(reply.t, tournament, press.number()))
            case "askcut":
                await reply.replace(organiser.ask_to_end_round(reply.t, press.game, press.number()))
            case "askmove":
                await reply.replace(organiser.ask_to_move(reply.t, press.game, press.number()))
            case "askskip":
                await reply.replace(organiser.ask_to_skip(reply.t, press.game))
            case "askcancel":
                await reply.replace(organiser.ask_to_cancel(reply.t, tournament))
            case _:
                raise Refusal(Reason.TOO_LATE)

    @verb("expel")
    @verb("cut")
    @verb("skipweek")
    @verb("calloff")
    async def confirm(self, reply: Reply, press: Press) -> None:
        def edit(draft: Tournament) -> None:
            match press.verb:
                case "expel":
                    draft.remove(press.number())
                case "cut":
                    draft.end_round(press.number())
                case "skipweek" if draft.league:
                    draft.skip(self.host.clock.now())
                case "calloff":
                    draft.cancel(self.host.clock.now())

        await self._organised(reply, press)
        await self.director.register.change(press.game, edit)
        await reply.replace(Screen(reply.t("done")))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """If the store fails here, the tournament's next message finds its channel gone."""
        self.host.tasks.adopt(asyncio.current_task())
        with suppress(StoreError, Refusal):
            for tournament in await self.director.register.in_channel(channel.id):
                await self.director.register.change(tournament.id, lambda draft: draft.cancel(self.host.clock.now()))

    async def _organised(self, reply: Reply, press: Press) -> Tournament:
        tournament = await self._find(reply, press)
        require_organiser(reply)
        tournament.require_open()
        return tournament
