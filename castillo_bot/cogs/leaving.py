"""Leaving a table, and ending its game for everyone."""

from discord import Interaction, app_commands

from castillo_bot.discord_api.reply import Reply
from castillo_bot.host import presence
from castillo_bot.host.session import Session
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import leaving
from castillo_bot.screens.presses import Press
from castillo_bot.screens.screen import Screen
from castillo_bot.standings.ratings import is_too_short

from .feature import Feature, is_here, reply_to, text
from .verbs import verb


class Leaving(Feature):
    @app_commands.command(description=text("command-salir.about"))
    async def salir(self, interaction: Interaction) -> None:
        reply = reply_to(interaction)
        session, *others = await self.games_for(reply)
        if others:
            await reply.privately(leaving.your_tables(reply.t, self.links_to([session, *others]), which=True))
        elif session.table.started and session.table.rated:
            presence.playing_seat(session.table, reply.user)
            await reply.privately(
                leaving.ask_to_leave(reply.t, session.table, reply.user, too_short=_too_short(session))
            )
        else:
            await reply.privately(await self._leave(reply, session.table.id))

    @verb("quit")
    async def leave(self, reply: Reply, press: Press) -> None:
        await reply.replace(await self._leave(reply, press.game))

    @app_commands.command(description=text("command-terminar.about"))
    async def terminar(self, interaction: Interaction) -> None:
        reply = reply_to(interaction)
        sessions = await self.games_for(reply)
        if not is_here(reply, sessions[0]):
            await reply.privately(leaving.your_tables(reply.t, self.links_to(sessions), which=True))
            return
        presence.may_stop(sessions[0].table, reply.user, moderator=reply.may("manage_messages"))
        question = leaving.ask_to_stop(reply.t, sessions[0].table, reply.user, too_short=_too_short(sessions[0]))
        await reply.privately(question)

    @verb("stop")
    async def stop(self, reply: Reply, press: Press) -> None:
        if not is_here(reply, await self.host.tables.get(press.game)):
            raise Refusal(Reason.BAD_BUTTON)
        await self.host.stop_game(press.game, reply.user, moderator=reply.may("manage_messages"))
        await reply.replace(Screen(reply.t("stopped")))

    @verb("cancel")
    async def cancel(self, reply: Reply, press: Press) -> None:
        await reply.replace(Screen(reply.t("cancelled")))

    async def _leave(self, reply: Reply, game: int) -> Screen:
        table = (await self.host.leave(game, reply.user)).table
        return Screen(reply.t("left-game" if table.started and table.open else "left-table"))


def _too_short(session: Session) -> bool:
    return session.dealt is None or is_too_short(session.game)
