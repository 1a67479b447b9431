"""Opening a table: here, in a thread of its own, or in place of another."""

import math
import re

import discord
from discord import Interaction, app_commands

from castillo_bot.delivery.places.registry import place_of
from castillo_bot.discord_api.reply import Reply
from castillo_bot.engine.cards import Options, Scoring
from castillo_bot.engine.modes import MODES
from castillo_bot.host.table import Invitation
from castillo_bot.lobbies.choices import Choices, Rhythm
from castillo_bot.lobbies.opening import TableRequest
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import gathering, setups
from castillo_bot.screens.escaping import plain
from castillo_bot.screens.presses import Press
from castillo_bot.screens.screen import Screen

from .decks import deck_names
from .feature import Feature, choices, is_here, reply_to, text
from .new_table import open_table
from .verbs import IN_GAME, verb

SCORINGS = {"puntos": Scoring.POINTS, "monstruos": Scoring.COUNT}
_OPTIONS = (
    "modo",
    "ritmo",
    "invitar",
    "invitar2",
    "invitar3",
    "habilidades",
    "llave",
    "puntuacion",
    "amistosa",
    "mazo",
)


class Opening(Feature):
    @app_commands.command(description=text("command-nueva.about"))
    @app_commands.describe(**{name: text(f"option-{name}.about") for name in _OPTIONS})
    @app_commands.choices(modo=choices(MODES), ritmo=choices(Rhythm), puntuacion=choices(SCORINGS))
    async def nueva(
        self,
        interaction: Interaction,
        modo: str,
        ritmo: str = Rhythm.RAPIDA.value,
        invitar: discord.User | None = None,
        invitar2: discord.User | None = None,
        invitar3: discord.User | None = None,
        habilidades: bool = True,
        llave: bool = True,
        puntuacion: str = "puntos",
        amistosa: bool = False,
        mazo: str = "",
    ) -> None:
        reply = reply_to(interaction)
        guests = [each for each in (invitar, invitar2, invitar3) if each]
        if guests and (reply.in_bot_dm or any(each.bot for each in guests)):
            raise Refusal(Reason.SERVER_ONLY if reply.in_bot_dm else Reason.INVITED_BOT)
        setup = Choices(modo, Options(habilidades, llave, SCORINGS[puntuacion]), amistosa, mazo, Rhythm(ritmo))
        invited = [Invitation(each.id, name=plain(each.display_name)) for each in guests]
        # A game by days gets a thread, so that the channel stays free.
        await open_table(self, reply, TableRequest(setup, invited=invited), thread=setup.by_days)

    @nueva.autocomplete("mazo")
    async def _decks(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await deck_names(self.library, interaction, typed)

    @verb("rematch", *IN_GAME)
    async def rematch(self, reply: Reply, press: Press) -> None:
        request = TableRequest(*setups.unpack(press.detail), rematch_of=press.game)
        drawn = reply.message and reply.message.edited_at
        # As a race ends, a finger is still on its way to the last monster, where this button now is.
        on_show = reply.at_ms / 1000 - drawn.timestamp() if drawn else math.inf
        if MODES[request.choices.mode].is_race and 0 <= on_show < self.host.timing.unclaimable:
            return
        if await self.library.is_gone(reply.pool, request.choices.deck_name):
            here = await self.host.open_at(reply.channel)
            if not (here and here.table.rematch_of == press.game):
                await self.recall_language(reply)
                await reply.privately(gathering.deck_gone(reply.t, request, await self.library.default(reply.pool)))
                return
            # Someone has taken that offer already, so this press joins their lobby.
            request = request._replace(choices=Choices.at(here.table))
        await open_table(self, reply, request, alone=await self._was_private(reply, press.game))

    @verb("rematch")
    async def rematch_with_default_deck(self, reply: Reply, press: Press) -> None:
        await reply.replace(Screen(reply.t("opening")))
        request = TableRequest(*setups.unpack(press.detail), rematch_of=press.game)
        await open_table(self, reply, request, alone=await self._was_private(reply, press.game))

    @verb("alone")
    async def play_alone(self, reply: Reply, press: Press) -> None:
        await open_table(self, reply, TableRequest(*setups.unpack(press.detail)), alone=True)

    @verb("replace")
    @verb("thread")
    async def take_offer(self, reply: Reply, press: Press) -> None:
        """The offer's own text names the guests, for whom its id has no room."""
        mentioned = re.findall(r"<@(\d+)>", reply.message.content if reply.message else "")
        invited = [Invitation(int(user)) for user in mentioned]
        request = TableRequest(setups.unpack(press.detail)[0], invited=invited)
        if press.verb == "replace":
            if not is_here(reply, await self.host.tables.current(press.game)):
                raise Refusal(Reason.BAD_BUTTON)
            request = request._replace(replaces=press.game)
        await open_table(self, reply, request, thread=press.verb == "thread")

    async def _was_private(self, reply: Reply, game: int) -> bool:
        """A rematch is as private as the game before it. If that is no longer kept, its message tells."""
        if last := await self.host.tables.readable(game):
            return place_of(last).board_is_private
        return reply.on_private_message and not reply.is_member
