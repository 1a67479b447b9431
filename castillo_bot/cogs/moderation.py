"""`/castillo moderar`: one private panel, which asks before each deed."""

import discord
from discord import Interaction, app_commands

from castillo_bot.discord_api.reply import Reply
from castillo_bot.host.session import tables_from
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import moderation as panel
from castillo_bot.screens.presses import Press
from castillo_bot.screens.screen import Screen
from castillo_bot.screens.standings import page_of
from castillo_bot.store import games, moderation
from castillo_bot.upkeep.moderation import Moderator, can_be_voided

from .feature import RECENT_GAMES, Feature, is_moderator, reply_to, text
from .verbs import verb


class Moderation(Feature):
    @app_commands.command(description=text("command-moderar.about"))
    @app_commands.describe(jugador=text("option-jugador.moderar"))
    async def moderar(self, interaction: Interaction, jugador: discord.User | None = None) -> None:
        reply = reply_to(interaction)
        await reply.privately(await (self._person(reply, jugador.id) if jugador else self._overview(reply)))

    @verb("deeds")
    async def turn_page(self, reply: Reply, press: Press) -> None:
        await reply.replace(await self._overview(reply, press.number()))

    @verb("person")
    async def choose_person(self, reply: Reply, press: Press) -> None:
        await reply.replace(await self._person(reply, press.number()))

    @verb("askunseat")
    async def ask_to_unseat(self, reply: Reply, press: Press) -> None:
        session = await self._acting(reply).own_game(press.number(1))
        await reply.replace(panel.ask_to_unseat(reply.t, session.table, press.number(), reply.user))

    @verb("unseat")
    async def unseat(self, reply: Reply, press: Press) -> None:
        moderator = self._acting(reply)
        try:
            await moderator.unseat(press.game, press.number(), started=bool(press.number(1)))
        except Refusal as refusal:
            if refusal.reason is not Reason.STAKES_CHANGED:
                raise
            table = (await moderator.own_game(press.game)).table
            await reply.replace(panel.ask_to_unseat(reply.t, table, press.number(), reply.user, again=True))
        else:
            await self._done(reply)

    @verb("askbar")
    async def ask_to_bar(self, reply: Reply, press: Press) -> None:
        self._acting(reply)
        await reply.replace(panel.ask_to_bar(reply.t, press.number(), _hours(press)))

    @verb("bar")
    async def bar(self, reply: Reply, press: Press) -> None:
        await self._acting(reply).bar(press.number(), 3600 * _hours(press))
        await self._done(reply)

    @verb("asklift")
    async def ask_to_lift(self, reply: Reply, press: Press) -> None:
        self._acting(reply)
        await reply.replace(panel.ask_to_lift(reply.t, press.number()))

    @verb("lift")
    async def lift(self, reply: Reply, press: Press) -> None:
        await self._acting(reply).lift_bar(press.number())
        await self._done(reply)

    @verb("askvoid")
    async def ask_to_void(self, reply: Reply, press: Press) -> None:
        table = (await self._acting(reply).own_game(press.number())).table
        if not can_be_voided(table):
            raise Refusal(Reason.NOTHING_TO_VOID)
        await reply.replace(panel.ask_to_void(reply.t, table))

    @verb("void")
    async def void(self, reply: Reply, press: Press) -> None:
        await self._acting(reply).void(press.game)
        await self._done(reply)

    @verb("askunrank")
    async def ask_to_unrank(self, reply: Reply, press: Press) -> None:
        self._acting(reply)
        await reply.replace(panel.ask_to_unrank(reply.t, press.number()))

    @verb("unrank")
    async def unrank(self, reply: Reply, press: Press) -> None:
        await self._acting(reply).unrank(press.number())
        await self._done(reply)

    def _acting(self, reply: Reply) -> Moderator:
        """Checked at every press, since the panel can outlast their permission."""
        if not reply.is_member:
            raise Refusal(Reason.SERVER_ONLY)
        if not is_moderator(reply):
            raise Refusal(Reason.MODERATORS_ONLY)
        return self.moderator(reply)

    async def _done(self, reply: Reply) -> None:
        await reply.replace(await self._overview(reply, done=True))

    async def _overview(self, reply: Reply, page: int = 0, *, done: bool = False) -> Screen:
        guild = self._acting(reply).guild
        database = self.host.database
        page, last = page_of(page, await moderation.count_in(database, guild), panel.PAGE_LENGTH)
        lines = slice(page * panel.PAGE_LENGTH, (page + 1) * panel.PAGE_LENGTH)
        deeds = panel.Deeds(await moderation.done_in(database, guild, lines), page, last)
        here = await self.host.open_at(reply.channel)
        voidable = list(filter(can_be_voided, await self.recent_games(reply)))
        return panel.overview(reply.t, deeds, here.table if here else None, voidable, done=done)

    async def _person(self, reply: Reply, user: int) -> Screen:
        moderator = self._acting(reply)
        database = self.host.database
        until = await moderation.barred_until(database, moderator.guild, user, self.host.clock.wall())
        seated = [session.table for session in await moderator.tables_of(user)]
        latest = (await games.counted_of_user(database, user, moderator.guild))[:RECENT_GAMES]
        voidable = list(filter(can_be_voided, tables_from(await games.states_if_over(database, latest))))
        return panel.person(reply.t, user, until, seated, voidable)


def _hours(press: Press) -> int:
    if (hours := press.number(1)) not in panel.BAR_HOURS:
        raise Refusal(Reason.BAD_BUTTON)
    return hours
