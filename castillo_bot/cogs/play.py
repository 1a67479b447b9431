"""A game under way: its moves, its hands, its hints, and bringing its board down."""

from functools import partial

from discord import Interaction, app_commands

from castillo_bot.delivery.addresses import Kind
from castillo_bot.discord_api.reply import Reply
from castillo_bot.host import presence
from castillo_bot.host.refusals import Reason, Refusal
from castillo_bot.host.session import Session
from castillo_bot.opponents.renewal import Renewal
from castillo_bot.screens import gathering, leaving, tabletop
from castillo_bot.screens.framing import Hint
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.observador import renewal as observador_renewal
from castillo_bot.screens.presses import Press, Surface

from .feature import Feature, reply_to, text
from .verbs import ANY_MOVE, IN_GAME, verb


class Play(Feature):
    @verb(ANY_MOVE, *IN_GAME)
    async def move(self, reply: Reply, press: Press) -> None:
        tips_shown: set[str] = set()
        async with self.redrawing(reply, press) as (session, worker):
            screens = SCREENS[session.table.setup.mode]
            pick = partial(screens.move, press=press)
            if press.surface is Surface.HAND and press.verb in screens.page_verbs:
                session = await self.host.tables.current(press.game)
                presence.playing_seat(session.table, reply.user)
                if press.stamp != session.game.stamp:
                    raise Refusal(Reason.TOO_LATE)
                worker.note(page=press)
                worker.aside = None
                return
            if worker.address.kind is not Kind.DM:
                worker.game.note_play_in_channel(reply.user)
            tips_read = _new_tips(session, reply.user, f"tip-{session.table.setup.mode}")
            if session.table.race:
                await self.host.race(press.game, reply.user, press.stamp, pick, reply.at_ms)
                worker.aside = None
                # While this waits, whoever lost the race is told so on the board.
                await self.host.dismiss_tips(press.game, reply.user, tips_read)
            else:
                await self.host.play(press.game, reply.user, press.stamp, pick, tips_read)
                worker.aside = None
            tips_shown = tips_read | _new_tips(worker.game.session, reply.user)
        await self.host.note_tips(reply.user, tips_shown)

    @verb("resume", *IN_GAME)
    @verb("follow", Surface.HAND)
    async def come_back(self, reply: Reply, press: Press) -> None:
        async with self.redrawing(reply, press):
            presence.playing_seat((await self.host.attend(press.game, reply.person)).table, reply.user)

    @verb("hurry", *IN_GAME)
    async def hurry(self, reply: Reply, press: Press) -> None:
        async with self.redrawing(reply, press):
            await self.host.change(press.game, lambda draft, _: presence.hurry(draft.table, reply.user))

    @verb(observador_renewal.VERB, Surface.HAND)
    async def renewal(self, reply: Reply, press: Press) -> None:
        async with self.redrawing(reply, press) as (session, worker):
            presence.playing_seat(session.table, reply.user)
            if press.detail in list(Renewal):
                await self.host.set_renewal(press.game, reply.user, Renewal(press.detail))
                await self.host.dismiss_tips(press.game, reply.user, [observador_renewal.TIP])
            worker.note(page=None if press.detail == observador_renewal.CLOSE else press)
            worker.aside = None

    @verb("hint", *IN_GAME)
    async def hint(self, reply: Reply, press: Press) -> None:
        async with self.redrawing(reply, press) as (_, worker):
            session, seat, move = await self.host.hint(press.game, reply.user)
            worker.game.catch_up(session)
            if worker.game.session.steps != session.steps:
                raise Refusal(Reason.TOO_LATE)
            worker.aside = Hint(seat, move)

    @verb("hand", *IN_GAME)
    async def my_hand(self, reply: Reply, press: Press) -> None:
        await self.find(reply, press)
        await self._show_hand(reply, await self.host.tables.current(press.game))

    @app_commands.command(description=text("command-mano.about"))
    async def mano(self, interaction: Interaction) -> None:
        reply = reply_to(interaction)
        await self._show_hand(reply, (await self.games_for(reply))[0])

    @app_commands.command(description=text("command-mesa.about"))
    async def mesa(self, interaction: Interaction) -> None:
        reply = reply_to(interaction)
        sessions = await self.games_for(reply)
        if not self.delivery.of(sessions[0]).may_post_board(reply):
            await reply.privately(leaving.your_tables(reply.t, self.boards_of(sessions)))
            return
        messages = self.delivery.of(await self.greet(reply, sessions[0]))
        await messages.board.answer(reply, anew=True)
        messages.note_answered(reply)

    @app_commands.command(description=text("command-partidas.about"))
    async def partidas(self, interaction: Interaction) -> None:
        reply, server, listed = reply_to(interaction), interaction.guild_id, []
        for session in await self.tables_of(reply.user):
            table, board = session.table, self.delivery.of(session).board.id
            if server in (None, table.guild, table.visited_guild):
                waits = presence.waits_for(table, session.dealt.turn if session.dealt else None, reply.user)
                listed.append(gathering.Listed(table, board, waits, self.host.deadline_of(session)))
        await reply.privately(gathering.tables(reply.t, listed, everywhere=server is None))

    async def _show_hand(self, reply: Reply, session: Session) -> None:
        session = await self.greet(reply, session)
        seat, messages = presence.playing_seat(session.table, reply.user), self.delivery.of(session)
        if not tabletop.has_hand(session.table, seat):
            raise Refusal(Reason.NO_HANDS)
        if not session.table.at_home and reply.channel != session.table.channel:
            await reply.privately(leaving.your_tables(reply.t, self.boards_of([session])))
            return
        by_dm = reply.in_bot_dm and session.table.at_home
        worker = messages.board if messages.board.private else messages.worker((Kind.DM if by_dm else Kind.PANEL, seat))
        worker.note(page=None, unused=False)
        worker.aside = None
        if not by_dm:
            messages.note_play_in_channel(reply.user)
        await worker.answer(reply, anew=True)
        messages.note_answered(reply)


def _new_tips(session: Session, user: int, *others: str) -> set[str]:
    table = session.table
    if (seat := table.seat_of(user)) is None or session.dealt is None:
        return set()
    return {tabletop.tip_on_show(table, session.game.view(seat), seat), *others} - {"", *table.seats[seat].tips_seen}
