"""Getting back to one's games: `mano`, `mesa` and `partidas`."""

from discord import Interaction, app_commands

from castillo_bot.daily.terms import is_daily
from castillo_bot.discord_api.reply import Reply
from castillo_bot.host import presence
from castillo_bot.host.session import Session
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import my_tables
from castillo_bot.screens.presses import Press
from castillo_bot.screens.screen import Screen

from .daily import show_daily
from .feature import Feature, has_hand_here, is_here, reply_to, text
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
        sessions = await self.tables_in_reach(reply)
        if not reply.in_bot_dm:
            sessions = [each for each in sessions if _is_played_here(reply, each)] or sessions
        if not sessions:
            raise Refusal(Reason.NOT_SEATED if await self.host.open_at(reply.channel) else Reason.NO_GAME)
        if len(sessions) > 1:
            listed = [self.offered(reply, each) for each in sessions]
            await reply.privately(my_tables.choice(reply.t, listed, reply.t("tables-hand")))
        elif is_daily(sessions[0].table):
            await show_daily(self, reply)
        else:
            await self._show_hand(reply, sessions[0])

    @app_commands.command(description=text("command-mesa.about"))
    async def mesa(self, interaction: Interaction) -> None:
        reply = reply_to(interaction)
        theirs = await self.tables_in_reach(reply)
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
        sessions = await self.tables_in_reach(reply)
        between_tables = await self.tournaments_in_reach(reply, sessions)
        listed = [self.listed(reply, each) for each in sessions]
        await reply.privately(my_tables.tables(reply.t, listed, between_tables, everywhere=reply.server is None))

    def _elsewhere(self, reply: Reply, sessions: list[Session]) -> Screen:
        listed = [self.listed(reply, each) for each in sessions]
        return my_tables.choice(reply.t, listed, reply.t("tables-yours", count=len(listed)))

    async def _show_hand(self, reply: Reply, session: Session) -> None:
        if is_here(reply, session) or has_hand_here(reply, session):
            session = await self.greet(reply, session)
            if await self.delivery.show_hand(reply, session, presence.playing_seat(session.table, reply.user)):
                return
        elif not session.table.open or reply.user not in session.table.named:
            raise Refusal(Reason.NOT_SEATED if session.table.open else Reason.OVER)
        await reply.privately(self._elsewhere(reply, [session]))


def _is_played_here(reply: Reply, session: Session) -> bool:
    return is_here(reply, session) and not is_daily(session.table)
