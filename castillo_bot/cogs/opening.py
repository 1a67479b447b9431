"""Opening a table: here, in a thread of its own, or in place of another."""

import math
import re

import discord
from discord import Interaction, app_commands

from castillo_bot.discord_api.failures import CallFailed, Failure
from castillo_bot.discord_api.payloads import payload_of
from castillo_bot.discord_api.reply import Reply
from castillo_bot.discord_api.rest import Rest
from castillo_bot.engine.cards import Options, Scoring
from castillo_bot.engine.modes import MODES
from castillo_bot.host.refusals import ChannelTaken, Reason, Refusal
from castillo_bot.host.table import NO_GUILD, Site, Status, Venue
from castillo_bot.lobbies.choices import Choices, Rhythm
from castillo_bot.lobbies.opening import TableRequest
from castillo_bot.screens import gathering, obstacles, setups
from castillo_bot.screens.presses import Press
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Screen

from .decks import deck_names
from .feature import Feature, choices, reply_to, text
from .verbs import IN_GAME, verb

SCORINGS = {"puntos": Scoring.POINTS, "monstruos": Scoring.COUNT}
_THREAD_TRIES = 3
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
        reply, guests = reply_to(interaction), [each for each in (invitar, invitar2, invitar3) if each]
        if guests and (reply.in_bot_dm or any(each.bot for each in guests)):
            raise Refusal(Reason.SERVER_ONLY if reply.in_bot_dm else Reason.INVITED_BOT)
        setup = Choices(modo, Options(habilidades, llave, SCORINGS[puntuacion]), amistosa, mazo, Rhythm(ritmo))
        # A game by days gets a thread, so that the channel stays free.
        await open_table(self, reply, TableRequest(setup, invited=[each.id for each in guests]), thread=setup.by_days)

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
        if await self.library.is_gone(reply.guild, request.choices.deck_name):
            here = await self.host.in_channel(reply.channel)
            if not (here and here.table.rematch_of == press.game):
                await self.recall_language(reply)
                await reply.privately(gathering.deck_gone(reply.t, request, await self.library.default(reply.guild)))
                return
            # Someone has taken that offer already, so this press joins their lobby.
            request = request._replace(choices=Choices.at(here.table))
        await open_table(self, reply, request, thread=False)

    @verb("rematch")
    async def rematch_with_default_deck(self, reply: Reply, press: Press) -> None:
        await reply.replace(Screen(reply.t("opening")))
        await open_table(self, reply, TableRequest(*setups.unpack(press.detail), rematch_of=press.game), thread=False)

    @verb("alone")
    async def play_alone(self, reply: Reply, press: Press) -> None:
        await open_table(self, reply, TableRequest(*setups.unpack(press.detail)), thread=False)

    @verb("replace")
    @verb("thread")
    async def take_offer(self, reply: Reply, press: Press) -> None:
        """The offer's own text names the guests, for whom its id has no room."""
        invited = list(map(int, re.findall(r"<@(\d+)>", reply.message.content if reply.message else "")))
        request = TableRequest(setups.unpack(press.detail)[0], invited=invited)
        if press.verb == "replace":
            if (await self.host.tables.current(press.game)).table.channel != reply.channel:
                raise Refusal(Reason.BAD_BUTTON)
            request = request._replace(replaces=press.game)
        await open_table(self, reply, request, thread=press.verb == "thread")


async def open_table(cog: Feature, reply: Reply, request: TableRequest, *, thread: bool) -> None:
    delivery, channel, why_not = cog.delivery, reply.channel, ""
    site = Site(reply.guild, channel, reply.venue, None if reply.venue is Venue.HOME else reply.interaction.guild_id)
    if needed := obstacles.explain(reply.t, reply.missing_permissions):
        await reply.privately(Screen(needed))
        return
    if thread or request.closes:
        await cog.lobbies.check(site, reply.user, request)
    if reply.forced_private and not reply.message:
        await reply.privately(gathering.only_private(reply.t, request.choices))
        return
    if reply.message and not request.rematch_of:
        await reply.replace(Screen(reply.t("opening")))
    if thread and reply.guild != NO_GUILD and not reply.in_thread:
        channel, why_not = await _new_thread(delivery.rest, reply, request.choices)
    try:
        messages = delivery.of(
            await cog.lobbies.open(reply.interaction.id, site._replace(channel=channel), reply.person, request)
        )
    except ChannelTaken as taken:
        messages = delivery.of(await delivery.host.tables.current(taken.game))
        table = messages.table
        if request.rematch_of and table.rematch_of == request.rematch_of and table.status is Status.LOBBY:
            await delivery.host.join(table.id, reply.person)
            await reply.acknowledge()
        else:
            messages.board.check()
            scene, offer = Scene(table, reply.t), reply.may_open_thread and not why_not
            await reply.privately(gathering.channel_taken(scene, request, messages.board.id, why_not, thread=offer))
    else:
        # Nothing is awaited before the board's worker is asked, or it would post the board by itself.
        if channel == reply.channel:
            messages.board.note_permissions(reply.missing_permissions)
            await messages.board.answer(reply, anew=True)
        if why_not:
            await reply.privately(Screen(f"{why_not} {reply.t('thread-here-instead')}"))
    messages.note_answered(reply)


async def _new_thread(rest: Rest, reply: Reply, setup: Choices) -> tuple[int, str]:
    """Or else this channel, and why."""
    if not reply.may_open_thread:
        return reply.channel, reply.t("thread-forbidden")
    (notice, name), message, failure = gathering.thread_for(reply.t, reply.person.name, setup), 0, Failure.PASSING
    for _ in range(_THREAD_TRIES):
        try:
            message = message or int((await reply.send(payload_of(notice)))["id"])
            await rest.traffic.take_turn()
            return await rest.open_thread(reply.channel, name, message), ""
        except CallFailed as error:
            if (failure := error.failure) is Failure.HAS_THREAD:
                return message, ""
            if failure is not Failure.PASSING:
                break
    return reply.channel, reply.t("thread-too-many" if failure is Failure.TOO_MANY_THREADS else "thread-failed")
