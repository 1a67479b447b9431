"""A game under way: its moves and its hints."""

from functools import partial

from castillo_bot.coach.hints import hint_for
from castillo_bot.discord_api.reply import Reply
from castillo_bot.host import presence
from castillo_bot.host.session import Session
from castillo_bot.opponents.renewal import Renewal
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import tabletop
from castillo_bot.screens.framing import Hint
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.observador import renewal as observador_renewal
from castillo_bot.screens.presses import Press, Surface

from .feature import Feature
from .verbs import ANY_MOVE, IN_GAME, verb


class Play(Feature):
    @verb(ANY_MOVE, *IN_GAME)
    async def move(self, reply: Reply, press: Press) -> None:
        tips_shown: set[str] = set()
        async with self.answering(reply, press) as pressed:
            session = pressed.session
            screens = SCREENS[session.table.setup.mode]
            if press.surface is Surface.HAND and press.verb in screens.page_verbs:
                await self._check_page(reply, press)
                pressed.turn_to(press)
                return
            pressed.note_move()
            pick = partial(screens.move, press=press)
            tips_read = _new_tips(session, reply.user, f"tip-{session.table.setup.mode}")
            if session.table.race:
                await self.host.race(press.game, reply.user, press.stamp, pick, reply.at_ms, reply.posted_ms)
                pressed.clear_remark()
                # While this waits, whoever lost the race is told so on the board.
                await self.host.dismiss_tips(press.game, reply.user, tips_read)
            else:
                await self.host.play(press.game, reply.user, press.stamp, pick, tips_read)
                pressed.clear_remark()
            tips_shown = tips_read | _new_tips(pressed.session, reply.user)
        await self.host.note_tips(reply.user, tips_shown)
        if reply.user in session.table.users:
            await self.turnout.note_move(session.table.terms.pool or reply.pool, reply.user)

    @verb("resume", *IN_GAME)
    @verb("follow", Surface.HAND)
    async def come_back(self, reply: Reply, press: Press) -> None:
        async with self.answering(reply, press):
            presence.playing_seat((await self.host.attend(press.game, reply.person)).table, reply.user)

    @verb("hurry", *IN_GAME)
    async def hurry(self, reply: Reply, press: Press) -> None:
        async with self.answering(reply, press):
            await self.host.change(press.game, lambda draft, _: presence.hurry(draft.table, reply.user))

    @verb(observador_renewal.VERB, Surface.HAND)
    async def renewal(self, reply: Reply, press: Press) -> None:
        async with self.answering(reply, press) as pressed:
            presence.playing_seat(pressed.session.table, reply.user)
            if press.detail in list(Renewal):
                await self.host.set_renewal(press.game, reply.user, Renewal(press.detail))
                await self.host.dismiss_tips(press.game, reply.user, [observador_renewal.TIP])
            pressed.turn_to(None if press.detail == observador_renewal.CLOSE else press)

    @verb("hint", *IN_GAME)
    async def hint(self, reply: Reply, press: Press) -> None:
        async with self.answering(reply, press) as pressed:
            session, seat, advice = await hint_for(self.host, press.game, reply.user)
            pressed.show_hint(session, Hint(seat, *advice))

    async def _check_page(self, reply: Reply, press: Press) -> None:
        session = await self.host.tables.current(press.game)
        presence.playing_seat(session.table, reply.user)
        if press.stamp != session.game.stamp:
            raise Refusal(Reason.TOO_LATE)


def _new_tips(session: Session, user: int, *others: str) -> set[str]:
    table = session.table
    if (seat := table.seat_of(user)) is None or session.dealt is None:
        return set()
    return {tabletop.tip_on_show(table, session.game.view(seat), seat), *others} - {"", *table.seats[seat].tips_seen}
