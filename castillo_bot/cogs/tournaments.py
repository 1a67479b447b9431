"""Entering a tournament, and following it."""

import asyncio

from castillo_bot.discord_api.reply import Reply
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens.presses import Press, Surface
from castillo_bot.screens.screen import Screen
from castillo_bot.screens.tournament import dialogs, league, results
from castillo_bot.tournaments.state import Tournament

from .feature import Feature
from .verbs import verb


class TournamentFeature(Feature):
    async def _find(self, reply: Reply, press: Press) -> Tournament:
        tournament = await self.director.register.get(press.game)
        if not tournament.is_played_in(reply.channel):
            raise Refusal(Reason.BAD_BUTTON)
        reply.table_language = tournament.language
        if press.surface is Surface.BOARD:
            await self.recall_language(reply)
        return tournament


class Tournaments(TournamentFeature):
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

    @verb("league", Surface.BOARD, Surface.DIALOG)
    async def league_standings(self, reply: Reply, press: Press) -> None:
        latest = await self.director.register.latest_evening(await self._find(reply, press))
        if press.surface is Surface.BOARD:
            await reply.privately(league.standings(reply.t, latest, reply.user, words=reply.in_words))
        else:
            await reply.replace(league.standings(reply.t, latest, reply.user, press.number(), words=reply.in_words))

    @verb("results")
    async def download(self, reply: Reply, press: Press) -> None:
        register = self.director.register
        latest = await register.latest_evening(await self._find(reply, press))
        season = await register.season_of(latest)
        await reply.privately(await asyncio.to_thread(results.workbook, reply.t, latest, season))
