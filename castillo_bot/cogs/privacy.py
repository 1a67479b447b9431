"""A person's control of their own data."""

from functools import cached_property

from discord import Interaction, app_commands

from castillo_bot.discord_api.reply import Reply
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens.dialogs import question
from castillo_bot.screens.presses import Press, dialog
from castillo_bot.screens.privacy import privacy as privacy_screen
from castillo_bot.screens.screen import File, Screen, paragraphs
from castillo_bot.upkeep import privacy

from .feature import Feature, reply_to, text
from .verbs import verb


class Privacy(Feature):
    @cached_property
    def _exporting(self) -> set[int]:
        return set()

    @app_commands.command(description=text("command-privacidad.about"))
    async def privacidad(self, interaction: Interaction) -> None:
        reply = reply_to(interaction)
        await reply.privately(privacy_screen(reply.t, self.settings.keep_days, self.settings.privacy_url))

    @verb("export")
    async def export(self, reply: Reply, press: Press) -> None:
        if reply.user in self._exporting:
            raise Refusal(Reason.TOO_FAST)
        self._exporting.add(reply.user)
        try:
            files = [File(*file) for file in await privacy.export(self.host, reply.user)]
        finally:
            self._exporting.discard(reply.user)
        await reply.privately(Screen(reply.t("privacy-exported"), files=tuple(files[:2])))
        for file in files[2:]:
            await reply.privately(Screen(files=(file,)))

    @verb("erase")
    async def ask_to_erase(self, reply: Reply, press: Press) -> None:
        asked = paragraphs(reply.t("privacy-question"), reply.t("privacy-limits"))
        await reply.replace(question(reply.t, asked, dialog("forget"), reply.t("privacy-yes")))

    @verb("forget")
    async def erase(self, reply: Reply, press: Press) -> None:
        await privacy.erase(self.host, reply.user)
        self.director.catch_up()
        await reply.replace(Screen(reply.t("privacy-erased")))
