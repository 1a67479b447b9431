"""Rankings, figures and a person's control of their own data."""

import discord

from castillo_bot.engine.modes import MODES
from castillo_bot.host import ledger, privacy
from castillo_bot.host.host import Host
from castillo_bot.host.refusals import No, Refusal
from castillo_bot.host.table import NO_GUILD
from castillo_bot.screens import standings
from castillo_bot.screens.dialogs import question
from castillo_bot.screens.presses import Press, dialog
from castillo_bot.screens.privacy import privacy as privacy_screen
from castillo_bot.screens.screen import File, Screen
from castillo_bot.settings import Settings
from castillo_bot.store import players

from .reply import Reply
from .tips import Tips


class People:
    def __init__(self, host: Host, tips: Tips, settings: Settings) -> None:
        self._host, self._database, self._tips, self._settings = host, host.database, tips, settings
        self._exporting: set[int] = set()

    async def ranking(self, reply: Reply, mode: str | None) -> None:
        if reply.guild == NO_GUILD:
            raise Refusal(No.SERVER_ONLY)
        modes = [mode] if mode else list(MODES)
        best = {
            each: await players.ranking(self._database, reply.guild, each, standings.RANKING_LENGTH) for each in modes
        }
        own = {each: await players.rating(self._database, reply.user, reply.guild, each) for each in modes}
        await reply.privately(standings.ranking(reply.t, best, own))

    async def statistics(self, reply: Reply, player: discord.User | discord.Member | None) -> None:
        user, name = (player.id, player.display_name) if player else (reply.user, reply.incoming.name)
        # What someone plays in their own DMs is theirs alone.
        if reply.guild == NO_GUILD and user != reply.user:
            raise Refusal(No.SERVER_ONLY)
        figures = await ledger.figures(self._database, user, reply.guild)
        _, deck = await self._host.library.choose(reply.guild, await self._host.library.default(reply.guild))
        await reply.privately(standings.statistics(reply.t, name, figures, deck))

    async def privacy(self, reply: Reply) -> None:
        await reply.privately(privacy_screen(reply.t, self._settings.keep_days, self._settings.privacy_url))

    async def export(self, reply: Reply, press: Press) -> None:
        if reply.user in self._exporting:
            raise Refusal(No.TOO_FAST)
        self._exporting.add(reply.user)
        try:
            files = [File(*file) for file in await privacy.export(self._host, reply.user)]
        finally:
            self._exporting.discard(reply.user)
        await reply.privately(Screen(reply.t("privacy-exported"), files=tuple(files[:2])))
        for file in files[2:]:
            await reply.privately(Screen(files=(file,)))

    async def ask_to_erase(self, reply: Reply, press: Press) -> None:
        await reply.replace(question(reply.t, reply.t("privacy-question"), dialog("forget"), reply.t("privacy-yes")))

    async def erase(self, reply: Reply, press: Press) -> None:
        await privacy.erase(self._host, reply.user)
        self._tips.forget(reply.user)
        await reply.replace(Screen(reply.t("privacy-erased")))
