"""`/castillo diario`: playing the castle of the day, sharing the result, and a server's table of the day."""

from dataclasses import replace
from datetime import date

from discord import Interaction, app_commands

from castillo_bot.daily.terms import daily_of, is_daily, takers
from castillo_bot.delivery.places.registry import place_for
from castillo_bot.discord_api.reply import Reply
from castillo_bot.host.host import as_seat
from castillo_bot.host.session import Session
from castillo_bot.host.table import Table
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import daily, tabletop
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.presses import Press, Surface
from castillo_bot.store import dailies, players

from .feature import Feature, reply_to, text
from .verbs import verb


class Daily(Feature):
    @app_commands.command(description=text("command-diario.about"))
    async def diario(self, interaction: Interaction) -> None:
        await show_daily(self, reply_to(interaction))

    @verb("daily", Surface.BOARD, Surface.DIALOG)
    async def play(self, reply: Reply, press: Press) -> None:
        await show_daily(self, reply)

    @verb("share", Surface.HAND)
    async def share(self, reply: Reply, press: Press) -> None:
        session = await self.host.tables.current(press.game)
        if not (is_daily(session.table) and session.game.finished and reply.user in session.table.users):
            raise Refusal(Reason.BAD_BUTTON)
        await self.require_unbarred(reply)
        await _list_here(self, reply, session)
        table = await _as_seen_by(self, reply, session)
        post = daily.shared(table, session.game.view(None), takers(session.game), in_server=reply.server is not None)
        await self.recall_language(reply)
        await self.post_once(reply, f"daily={table.id}", post)

    @verb("day", Surface.BOARD, Surface.DIALOG)
    async def table_of_day(self, reply: Reply, press: Press) -> None:
        if not (guild := reply.server):
            raise Refusal(Reason.SERVER_ONLY)
        day = date.fromordinal(max(1, min(press.number(), date.max.toordinal())))
        listed = await dailies.listed_in(self.host.database, guild, day)
        screen = daily.table_of_day(reply.t, day, listed, reply.user, press.number(1), words=reply.in_words)
        await self.answer(reply, press, screen)


async def show_daily(cog: Feature, reply: Reply) -> None:
    """Their unfinished one, or today's: begun, or as it ended."""
    game = reply.interaction.id
    site = place_for(reply, alone=True).site(game)
    calendar = await cog.calendar_of(reply)
    with cog.delivery.board_reserved(game, reply):
        if found := await cog.dailies.find(reply.user, calendar):
            session = await cog.greet(reply, await cog.dailies.move_to(found.table.id, site.place))
        else:
            session = await cog.dailies.open(game, site, reply.person, calendar)
        if session.table.open:
            await _list_here(cog, reply, session)
            await cog.delivery.show_board(reply, session)
            return
    table = await _as_seen_by(cog, reply, session)
    framing = Framing(pictures=False, in_server=reply.server is not None)
    await reply.privately(tabletop.private_table(table, session.game.view(None), 0, framing))


async def _list_here(cog: Feature, reply: Reply, session: Session) -> None:
    if (guild := reply.server) and not await cog.barred_until(reply):
        await dailies.list_in(cog.host.database, guild, daily_of(session.table).day, reply.user, reply.person.name)


async def _as_seen_by(cog: Feature, reply: Reply, session: Session) -> Table:
    """A game that is over, with the name, the preferences and the calendar that its player has now."""
    table = session.table.copy()
    chosen = await players.preferences(cog.host.database, reply.user)
    table.edit_seat(0, name=reply.person.name, **as_seat(reply.person, chosen))
    calendar = await cog.calendar_of(reply)
    latest = max([daily_of(table).day, *(each.day for each in await dailies.tries_of(cog.host.database, reply.user))])
    table.terms = replace(table.terms, details=table.terms.details | {"day_ends_at": int(calendar.end_of(latest))})
    return table
