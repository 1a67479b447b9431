"""Opening, finding, leaving and stopping a table, and what any interaction with one tells us."""

from collections.abc import Sequence

from castillo_bot.host import presence
from castillo_bot.host.host import Host
from castillo_bot.host.refusals import ChannelTaken, No, Refusal
from castillo_bot.host.session import Session
from castillo_bot.host.table import BOARD, NO_GUILD, Place, Setup, Status
from castillo_bot.opponents.levels import Level
from castillo_bot.screens import dialogs, setups, tabletop
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import Press
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Screen

from .courier import Courier
from .reply import Reply
from .tips import Tips


class Seating:
    def __init__(self, host: Host, courier: Courier, tips: Tips) -> None:
        self._host, self._courier, self._tips = host, courier, tips

    async def open(
        self, reply: Reply, setup: Setup, computers: Sequence[Level] = (), rematch_of: int | None = None
    ) -> None:
        missing = reply.missing_permissions
        if needed := tabletop.permissions_needed(reply.t, missing):
            await reply.privately(Screen(needed))
            return
        game = reply.incoming.id
        try:
            with self._courier.answering(game):
                session = await self._host.open(
                    game, reply.guild, reply.channel, reply.person, setup, computers, rematch_of, missing
                )
                await self._courier.post(reply, session, BOARD)
        except ChannelTaken as taken:
            session = await self._host.tables.current(taken.game)
            table = session.table
            if not (rematch_of and table.rematch_of == rematch_of and table.status is Status.LOBBY):
                self._courier.check(session)
                await reply.privately(dialogs.channel_taken(Scene(table, reply.t), setup))
                return
            session = await self._host.join(table.id, reply.person)
            await reply.acknowledge()
        await self.see_off(reply, session)

    async def rematch(self, reply: Reply, press: Press) -> None:
        await self.open(reply, *setups.unpack(press.detail), rematch_of=press.game)

    async def replace(self, reply: Reply, press: Press) -> None:
        setup, _ = setups.unpack(press.detail)
        await self._of_this_channel(reply, press.game)
        await self._host.library.choose(reply.guild, setup.deck_name)
        await self._host.replace_paused(press.game)
        await reply.replace(Screen(reply.t("replaced")))
        await self.open(reply, setup)

    async def bring_board(self, reply: Reply) -> None:
        session = await self._here(reply)
        with self._courier.answering(session.table.id):
            session = await self.greet(reply, session)
            await self._courier.post(reply, session, BOARD)
        await self.see_off(reply, session)

    async def bring_hand(self, reply: Reply) -> None:
        session = await self._here_or_theirs(reply)
        with self._courier.answering(session.table.id):
            session = await self.greet(reply, session)
            await self.show_hand(reply, session, Place.DM if reply.guild == NO_GUILD else Place.PANEL)
        await self.see_off(reply, session, tips=True)

    async def show_hand(self, reply: Reply, session: Session, place: Place) -> None:
        presence.playing_seat(session.table, reply.user)
        if not session.game.has_hands:
            raise Refusal(No.NO_HANDS)
        await self._courier.post(reply, session, (place, reply.user))

    async def leave(self, reply: Reply) -> None:
        session = await self._host.leave((await self._here_or_theirs(reply, only_one=True)).table.id, reply.user)
        table = session.table
        await reply.privately(Screen(reply.t("left-game" if table.started and table.open else "left-table")))

    async def ask_to_stop(self, reply: Reply) -> None:
        table = (await self._here(reply)).table
        presence.may_stop(table, reply.user, moderator=reply.may("manage_messages"))
        await reply.privately(dialogs.ask_to_stop(Scene(table, reply.t), reply.user))

    async def stop(self, reply: Reply, press: Press) -> None:
        await self._of_this_channel(reply, press.game)
        await self._host.stop_game(press.game, reply.user, moderator=reply.may("manage_messages"))
        await reply.replace(Screen(reply.t("stopped")))

    async def greet(self, reply: Reply, session: Session) -> Session:
        """Any interaction shows that its person is there, and what the bot may do in the channel now."""
        table = session.table
        reply.fallback_language = table.language
        if (
            reply.channel == table.channel
            and table.open
            and (missing := reply.missing_permissions) != table.missing_permissions
        ):
            session = await self._host.tables.change(
                table.id, lambda draft: setattr(draft.table, "missing_permissions", missing)
            )
            self._courier.check(session)
        if presence.is_missed(session.table, reply.user):
            session = await self._host.attend(table.id, reply.user)
            if table.status is Status.PAUSED:
                self._courier.check(session)
        return session

    async def see_off(self, reply: Reply, session: Session, *, tips: bool = False) -> None:
        """After the answer: whatever private word this person is owed. `tips` if they have just seen their cards."""
        table, number = session.table, session.table.seat_of(reply.user)
        if number is None or not table.open or table.seats[number].left:
            return
        mode = table.setup.mode
        if reply.channel == table.channel:
            await self._courier.remember_token(reply, table.id)
        if not table.started:
            await self._tips.offer(reply, [f"tip-{mode}"])
        elif tips:
            await self._tips.offer(reply, SCREENS[mode].tips(session.game.view(number)))

    async def _here(self, reply: Reply) -> Session:
        session = await self._host.in_channel(reply.channel)
        if session is None:
            raise Refusal(No.NO_GAME)
        return session

    async def _here_or_theirs(self, reply: Reply, *, only_one: bool = False) -> Session:
        """In a DM with no game of its own, a command is about the newest game that the person is in."""
        if session := await self._host.in_channel(reply.channel):
            return session
        theirs = await self._host.of_user(reply.user) if reply.guild == NO_GUILD else []
        if not theirs or (only_one and len(theirs) > 1):
            raise Refusal(No.WHICH_GAME if theirs else No.NO_GAME)
        return theirs[0]

    async def _of_this_channel(self, reply: Reply, game: int) -> None:
        if (await self._host.tables.get(game)).table.channel != reply.channel:
            raise Refusal(No.BAD_BUTTON)
