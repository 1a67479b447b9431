"""The rules, a page at a time."""

from discord import Interaction, app_commands

from castillo_bot.discord_api.reply import Reply
from castillo_bot.engine.modes import MODES
from castillo_bot.screens.presses import Press
from castillo_bot.screens.rules import rules

from .feature import Feature, choices, reply_to, text
from .verbs import IN_GAME, verb


class Rules(Feature):
    @app_commands.command(description=text("command-reglas.about"))
    @app_commands.describe(modo=text("option-modo.about"))
    @app_commands.choices(modo=choices(MODES))
    async def reglas(self, interaction: Interaction, modo: str = "") -> None:
        reply = reply_to(interaction)
        await reply.privately(rules(reply.t, modo, words=reply.in_words))

    @verb("rules", *IN_GAME)
    async def of_table(self, reply: Reply, press: Press) -> None:
        await self.recall_language(reply)
        session = await self.greet(reply, await self.find(reply, press))
        await reply.privately(rules(reply.t, session.table.setup.mode, words=reply.in_words))

    @verb("page")
    async def turn_page(self, reply: Reply, press: Press) -> None:
        await reply.replace(rules(reply.t, press.detail, words=reply.in_words))
