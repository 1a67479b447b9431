"""Leaving a table or a tournament, and ending a game for everyone."""

from discord import Interaction, app_commands

from castillo_bot.discord_api.reply import Reply
from castillo_bot.host import presence
from castillo_bot.host.exits import Exit
from castillo_bot.host.session import Session
from castillo_bot.host.table import Status, Table
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import leaving, my_tables
from castillo_bot.screens.presses import Press
from castillo_bot.screens.screen import Screen
from castillo_bot.screens.tournament import dialogs
from castillo_bot.standings import cap
from castillo_bot.standings.stakes import stakes_of
from castillo_bot.store.moderation import Action
from castillo_bot.tournaments.matches import tournament_of
from castillo_bot.tournaments.state import Tournament

from .feature import Feature, is_here, is_moderator, is_organiser, reply_to, text
from .verbs import IN_GAME, verb


class Leaving(Feature):
    @app_commands.command(description=text("command-salir.about"))
    async def salir(self, interaction: Interaction) -> None:
        reply = reply_to(interaction)
        if tournament := await self._tournament_to_leave(reply):
            await reply.privately(dialogs.ask_to_withdraw(reply.t, tournament, reply.user))
            return
        session, *others = await self.games_for(reply)
        table = session.table
        if others:
            await reply.privately(self._which(reply, [session, *others]))
        elif table.started and (table.rated or tournament_of(table)):
            await reply.privately(await self._question(reply, session, Exit(reply.user)))
        else:
            await reply.privately(leaving.left(reply.t, (await self.host.leave(table.id, reply.user)).table))

    @app_commands.command(description=text("command-terminar.about"))
    async def terminar(self, interaction: Interaction) -> None:
        reply = reply_to(interaction)
        sessions = await self.games_for(reply)
        if is_here(reply, sessions[0]):
            await reply.privately(await self._question(reply, sessions[0], _stopping(reply, sessions[0].table)))
        else:
            await reply.privately(self._which(reply, sessions))

    @verb("win", *IN_GAME)
    async def ask_to_win(self, reply: Reply, press: Press) -> None:
        await self.find(reply, press)
        session = await self.greet(reply, await self.host.tables.current(press.game))
        presence.playing_seat(session.table, reply.user)
        if not presence.is_last_standing(session.table, reply.user):
            raise Refusal(Reason.RIVALS_REMAIN)
        await reply.privately(await self._question(reply, session, Exit(reply.user)))

    @verb("askquit")
    @verb("askstop")
    async def ask_from_menu(self, reply: Reply, press: Press) -> None:
        session = await self.host.tables.current(press.game)
        way_out = Exit(reply.user) if press.verb == "askquit" else _stopping(reply, session.table)
        await reply.replace(await self._question(reply, session, way_out))

    @verb("quit")
    async def leave(self, reply: Reply, press: Press) -> None:
        if table := await self._confirm(reply, press, Exit(reply.user)):
            await reply.replace(leaving.left(reply.t, table))

    @verb("stop")
    async def stop(self, reply: Reply, press: Press) -> None:
        session = await self.host.tables.get(press.game)
        if not is_here(reply, session):
            raise Refusal(Reason.BAD_BUTTON)
        if table := await self._confirm(reply, press, _stopping(reply, session.table)):
            if reply.is_member and table.status is Status.STOPPED and reply.user != table.opener and table.started:
                await self.moderator(reply).note(self.host.database, Action.STOP, table=table)
            await reply.replace(Screen(reply.t("stopped")))

    @verb("cancel")
    async def cancel(self, reply: Reply, press: Press) -> None:
        await reply.replace(Screen(reply.t("cancelled")))

    def _which(self, reply: Reply, sessions: list[Session]) -> Screen:
        listed = [self.listed(reply, each) for each in sessions]
        return my_tables.choice(reply.t, listed, reply.t("tables-which", count=len(listed)))

    async def _tournament_to_leave(self, reply: Reply) -> Tournament | None:
        """The one that is played here, unless they sit at a table here."""
        if not reply.is_member:
            return None
        here = [each for each in await self.director.register.of_user(reply.user) if each.is_played_in(reply.channel)]
        if not here or any(is_here(reply, each) for each in await self.tables_of(reply.user)):
            return None
        return here[0]

    async def _question(self, reply: Reply, session: Session, way_out: Exit, *, again: bool = False) -> Screen:
        stakes = stakes_of(session, way_out, capped=await self._is_capped(session.table))
        return leaving.ask(reply.t, session.table, way_out, stakes, again=again)

    async def _confirm(self, reply: Reply, press: Press, way_out: Exit) -> Table | None:
        """None if its stakes are not those that they were told, so that they have been asked again."""
        capped = await self._is_capped((await self.host.tables.get(press.game)).table)

        def edit(draft: Session, now: float) -> None:
            if stakes_of(draft, way_out, capped=capped) != press.detail:
                raise Refusal(Reason.STAKES_CHANGED)
            way_out.take(draft.table, now)

        try:
            table = (await self.host.change(press.game, edit)).table
        except Refusal as refusal:
            if refusal.reason is not Reason.STAKES_CHANGED:
                raise
            session = await self.host.tables.current(press.game)
            await reply.replace(await self._question(reply, session, way_out, again=True))
            return None
        if (number := tournament_of(table)) and reply.user in table.users:
            await self.director.register.withdraw(number, reply.user)
        return table

    async def _is_capped(self, table: Table) -> bool:
        return await cap.is_reached(self.host.database, table, await self.time_in(table.terms.pool))


def _stopping(reply: Reply, table: Table) -> Exit:
    if tournament_of(table) is None:
        return Exit(reply.user, for_everyone=True, moderator=is_moderator(reply))
    if not is_organiser(reply):
        raise Refusal(Reason.ORGANISERS_END_IT)
    return Exit(reply.user, for_everyone=True, moderator=True)
