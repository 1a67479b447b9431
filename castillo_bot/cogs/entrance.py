"""Every interaction comes in here: once, within the flood guard, and with one place that turns errors into replies."""

import asyncio
import logging
import secrets

import discord
import orjson
from cachetools import LRUCache
from discord import app_commands
from discord.ext import commands

from castillo_bot import metrics
from castillo_bot.discord_api.permissions import invite_link
from castillo_bot.discord_api.reply import Reply
from castillo_bot.discord_api.throttle import Throttle
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens.dialogs import needs_bot, refused
from castillo_bot.screens.hosting import DOCTORS_IDS
from castillo_bot.screens.presses import ANYONES, Press, Surface
from castillo_bot.screens.screen import Screen
from castillo_bot.store.database import StoreError

from .feature import Feature, reply_to
from .parts import Parts
from .second_taps import SecondTaps
from .verbs import ANY_MOVE, Handler

log = logging.getLogger(__name__)
PRESSES_A_SECOND, PRESS_BURST = 4, 20
_REMEMBERED = 20_000
_FOR_WANT_OF_THE_BOT = (Reason.SERVER_ONLY, Reason.DAYS_NEED_BOT)
_OUTCOMES = {outcome: metrics.INTERACTIONS.labels(outcome) for outcome in ("done", "refused", "unsaved", "fault")}


class Entrance(Feature):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self.verbs: dict[tuple[Surface, str], Handler] = {}
        self._seen: LRUCache[int, None] = LRUCache(_REMEMBERED)
        # By interaction, until it is admitted.
        self._last_messages: LRUCache[int, int] = LRUCache(_REMEMBERED)
        self._guards: LRUCache[int, Throttle] = LRUCache(_REMEMBERED)
        self._second_taps = SecondTaps(self.host.timing.second_tap_ms)

    @commands.Cog.listener()
    async def on_socket_raw_receive(self, frame: str) -> None:
        """An interaction says which message is its channel's last, but discord.py gives its own stale copy instead."""
        if "INTERACTION_CREATE" not in frame:
            return
        event = orjson.loads(frame)
        if event["t"] == "INTERACTION_CREATE" and (last := (event["d"].get("channel") or {}).get("last_message_id")):
            self._last_messages[int(event["d"]["id"])] = int(last)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if str(dict(interaction.data or {}).get("custom_id")).startswith(DOCTORS_IDS):
            return
        if interaction.type is discord.InteractionType.component and (reply := self.admit(interaction)):
            try:
                await self._press(reply)
            except Exception as error:
                await self.see_out(reply, error)
            else:
                await self.see_out(reply)

    @commands.Cog.listener()
    async def on_app_command_completion(self, interaction: discord.Interaction, _: object) -> None:
        await self.see_out(reply_to(interaction))

    def admit(self, interaction: discord.Interaction) -> Reply | None:
        """None for a repeated event; and while no answer could be given, since the move would then be made blind."""
        if interaction.id in self._seen or self.rest.traffic.banned:
            return None
        self._seen[interaction.id] = None
        self.host.tasks.adopt(asyncio.current_task())
        reply = Reply(interaction, self.rest, self.host.clock)
        reply.last_message = self._last_messages.pop(interaction.id, None)
        self.host.referee.note_press(reply.at_ms)
        return reply

    def guard(self, reply: Reply) -> None:
        if pace := self.host.timing.pace:
            fresh = Throttle(pace / PRESSES_A_SECOND, PRESS_BURST)
            if not self._guards.setdefault(reply.user, fresh).allow(self.host.clock.now()):
                raise Refusal(Reason.TOO_FAST)

    async def see_out(self, reply: Reply, error: BaseException | None = None) -> None:
        outcome, screen = "done", None
        match error:
            case Refusal():
                if reply.message and error.reason is not Reason.TOO_FAST:
                    await self.recall_language(reply)
                outcome, screen = "refused", _refused(reply, error)
            case StoreError():
                log.warning("channel=%d a request was not saved: %s", reply.channel, error)
                outcome, screen = "unsaved", Screen(reply.t("store-failed"))
            case app_commands.AppCommandError():
                log.info("channel=%d a command was not understood: %s", reply.channel, type(error).__name__)
                outcome, screen = "refused", Screen(reply.t("unknown-command"))
            case BaseException():
                reference = secrets.token_hex(4)
                log.error("channel=%d reference=%s a request failed", reply.channel, reference, exc_info=error)
                outcome, screen = "fault", Screen(reply.t("apology", reference=reference))
        _OUTCOMES[outcome].inc()
        await (reply.privately(screen) if screen else reply.acknowledge())
        self.delivery.note_answered(reply)

    async def _press(self, reply: Reply) -> None:
        custom_id, value = reply.pressed
        press = Press.parse(custom_id, value)
        if self._second_taps.is_one(reply, press):
            return
        self.guard(reply)
        handler = self.verbs.get((press.surface, press.verb)) or self.verbs.get((press.surface, ANY_MOVE))
        # A dialog's answer replaces its message, which must never be a public one.
        if not handler or (press.surface is Surface.DIALOG and not reply.on_private_message):
            raise Refusal(Reason.BAD_BUTTON)
        # A move in a game is spared this read: its seat knows the language.
        if press.surface is Surface.DIALOG or press.game == ANYONES.game:
            await self.recall_language(reply)
        await handler(reply, press)


def _refused(reply: Reply, refusal: Refusal) -> Screen:
    if refusal.reason in _FOR_WANT_OF_THE_BOT and reply.server and not reply.is_member:
        return needs_bot(reply.t, refusal.reason, invite_link(reply.interaction.application_id))
    return refused(reply.t, refusal)


class Tree(app_commands.CommandTree[commands.AutoShardedBot]):
    """Takes commands through the same entrance."""

    entrance: Entrance

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return not self.entrance.rest.traffic.banned
        if (reply := self.entrance.admit(interaction)) is None:
            return False
        interaction.extras["reply"] = reply
        try:
            self.entrance.guard(reply)
        except Refusal as refusal:
            await self.entrance.see_out(reply, refusal)
            return False
        await self.entrance.recall_language(reply)
        return True

    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError, /) -> None:
        if "reply" in interaction.extras:
            cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
            await self.entrance.see_out(reply_to(interaction), cause)
