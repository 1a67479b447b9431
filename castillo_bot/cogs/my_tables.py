"""Getting back to one's games: `mano`, `mesa` and `partidas`."""

from discord import Interaction, app_commands

from castillo_bot.daily.terms import is_daily
from castillo_bot.delivery.places.registry import place_of
from castillo_bot.discord_api.reply import Reply
from castillo_bot.host import presence
from castillo_bot.host.session import Session
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import my_tables
from castillo_bot.screens.presses import Press
from castillo_bot.screens.screen import Screen
from castillo_bot.screens.tools import has_hand
from castillo_bot.screens.tournament import dialogs
from castillo_bot.tournaments.matches import tournament_of

from .daily import show_daily
from .feature import Feature, is_here, reply_to, text
from .verbs import IN_GAME, verb


class MyTables(Feature):
    @verb("hand", *IN_GAME)
    async def my_hand(self, reply: Reply, press: Press) -> None:
        await self.find(reply, press)
        await self._show_hand(reply, await self.host.tables.current(press.game))

    @verb("hand")
    async def choose_hand(self, reply: Reply, press: Press) -> None:
        await self._show_hand(reply, await self.host.tables.current(press.game))

    @app_commands.command(description=text("command-mano.about"))
    async def mano(self, interaction: Interaction) -> None:
        reply = reply_to(interaction)
        sessions = await self._in_reach(reply)
        if not reply.in_bot_dm:
            sessions = [each for each in sessions if _is_played_here(reply, each)] or sessions
        if not sessions:
            raise Refusal(Reason.NOT_SEATED if await self.host.open_at(reply.channel) else Reason.NO_GAME)
        if len(sessions) > 1:
            listed = [self.listed(reply, each)._replace(has_hand_here=_has_hand_here(reply, each)) for each in sessions]
            await reply.privately(my_tables.choice(reply.t, listed, reply.t("tables-hand")))
        elif is_daily(sessions[0].table):
            await show_daily(self, reply)
        else:
            await self._show_hand(reply, sessions[0])

    @app_commands.command(description=text("command-mesa.about"))
    async def mesa(self, interaction: Interaction) -> None:
        reply = reply_to(interaction)
        theirs = await self._in_reach(reply)
        here = next((each for each in theirs if _is_played_here(reply, each)), None)
        if session := here or await self.host.open_at(reply.channel):
            session = await self.greet(reply, session)
            await self.delivery.show_board(reply, session)
            await reply.retract(self._elsewhere(reply, [session]))
        elif not theirs:
            raise Refusal(Reason.NO_GAME)
        elif len(theirs) == 1 and is_daily(theirs[0].table):
            await show_daily(self, reply)
        else:
            await reply.privately(self._elsewhere(reply, theirs))

    @app_commands.command(description=text("command-partidas.about"))
    async def partidas(self, interaction: Interaction) -> None:
        reply = reply_to(interaction)
        sessions = await self._in_reach(reply)
        seated_in = {tournament_of(each.table) for each in sessions}
        between_tables = [
            dialogs.listed_line(reply.t, each, self.host.clock.as_wall(each.due))
            for each in await self.director.register.of_user(reply.user)
            if each.id not in seated_in and reply.server in (None, each.guild)
        ]
        listed = [self.listed(reply, each) for each in sessions]
        await reply.privately(my_tables.tables(reply.t, listed, between_tables, everywhere=reply.server is None))

    async def _in_reach(self, reply: Reply) -> list[Session]:
        """With invitations and the castle of the day. In a server, no other server's."""
        sessions = await self.host.of_user(reply.user, invited=True)
        return [each for each in sessions if is_daily(each.table) or reply.server in (None, place_of(each).server)]

    def _elsewhere(self, reply: Reply, sessions: list[Session]) -> Screen:
        listed = [self.listed(reply, each) for each in sessions]
        return my_tables.choice(reply.t, listed, reply.t("tables-yours", count=len(listed)))

    async def _show_hand(self, reply: Reply, session: Session) -> None:
        if is_here(reply, session) or _has_hand_here(reply, session):
            session = await self.greet(reply, session)
            if await self.delivery.show_hand(reply, session, presence.playing_seat(session.table, reply.user)):
                return
        elif not session.table.open or reply.user not in session.table.named:
            raise Refusal(Reason.NOT_SEATED if session.table.open else Reason.OVER)
        await reply.privately(self._elsewhere(reply, [session]))


def _is_played_here(reply: Reply, session: Session) -> bool:
    return is_here(reply, session) and not is_daily(session.table)


def _has_hand_here(reply: Reply, session: Session) -> bool:
    table = session.table
    seat = table.seat_of(reply.user)
    if seat is None or not table.started or place_of(session).hand_for(reply, seat) is None:
        return False
    return has_hand(table, seat) or is_here(reply, session)
