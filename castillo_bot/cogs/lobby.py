"""Taking seats at a table, and changing its options before it starts."""

from castillo_bot.discord_api.reply import Reply
from castillo_bot.host import lobby
from castillo_bot.host.session import Session
from castillo_bot.host.table import Table
from castillo_bot.lobbies.choices import Choices
from castillo_bot.lobbies.opening import TableRequest
from castillo_bot.opponents.levels import Level
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import options
from castillo_bot.screens.lobby import ask_to_start
from castillo_bot.screens.presses import Press, Surface
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Screen
from castillo_bot.screens.seat_menu import seat_menu
from castillo_bot.store import marks
from castillo_bot.store.marks import Hasher

from .feature import Feature, is_here
from .new_table import open_table
from .verbs import verb


class Lobby(Feature):
    @verb("join", Surface.BOARD)
    async def join(self, reply: Reply, press: Press) -> None:
        async with self.answering(reply, press):
            await self.require_unbarred(reply)
            await self.lobbies.join(press.game, reply.person)

    @verb("start", Surface.BOARD)
    async def start(self, reply: Reply, press: Press) -> None:
        try:
            async with self.answering(reply, press):
                await self.lobbies.start(press.game, reply.user)
        except Refusal as refusal:
            if refusal.reason is not Reason.INVITED_MISSING:
                raise
            await self.recall_language(reply)
            await reply.privately(ask_to_start(reply.t, (await self.host.tables.get(press.game)).table, reply.user))

    @verb("start")
    async def start_without_waiting(self, reply: Reply, press: Press) -> None:
        await self.lobbies.start(press.game, reply.user, without_waiting=True)
        await reply.replace(Screen(reply.t("done")))

    @verb("leave", Surface.BOARD)
    @verb("computer", Surface.BOARD)
    @verb("ride", Surface.BOARD)
    @verb("seat", Surface.BOARD)
    async def arrange(self, reply: Reply, press: Press) -> None:
        async with self.answering(reply, press):
            await self._rearrange(reply, press)

    @verb("options", Surface.BOARD)
    async def show_options(self, reply: Reply, press: Press) -> None:
        await self.find(reply, press)
        session = await self.greet(reply, await self.host.tables.current(press.game))
        lobby.own_seat(session.table, reply.user)
        if reply.user == session.table.opener:
            await reply.privately(await self._options(reply, session))
        else:
            await reply.privately(seat_menu(reply.t, session.table, reply.user))

    @verb("seat")
    async def remove(self, reply: Reply, press: Press) -> None:
        session = await self._rearrange(reply, press)
        await reply.replace(await self._options(reply, session))

    @verb("option")
    async def set_option(self, reply: Reply, press: Press) -> None:
        session = await self.host.tables.current(press.game)
        table = session.table
        lobby.require_opener(table, reply.user)
        before = Choices.at(table)
        choices = options.changed(before, press.detail)
        if choices.by_days and not before.by_days and reply.may_open_thread and is_here(reply, session):
            await open_table(self, reply, TableRequest(choices, moved_from=table.id), thread=True)
        else:
            await reply.replace(await self._options(reply, await self.lobbies.choose(table.id, reply.user, choices)))

    async def _rearrange(self, reply: Reply, press: Press) -> Session:
        hasher = await marks.hasher(self.host.database)
        return await self.host.in_lobby(press.game, lambda table: _arrange(table, reply.user, press, hasher))

    async def _options(self, reply: Reply, session: Session) -> Screen:
        decks = await self.library.names(session.table.terms.pool)
        return options.panel(Scene(session.table, reply.t), reply.user, decks)


def _arrange(table: Table, user: int, press: Press, hasher: Hasher) -> None:
    match press.verb, press.detail.split("."):
        case "leave", _:
            lobby.leave(table, user)
        case "seat", [_, "invited"]:
            lobby.withdraw_invitation(table, user, press.number())
        case "computer", _:
            lobby.add_computer(table, user, Level.NORMAL, press.stamp)
        case "ride", _:
            lobby.claim_last_ride(table, user)
        case "seat", [_, seen, ""]:
            lobby.remove(table, user, press.number(), seen, hasher)
        case "seat", [_, seen, level] if level in list(Level):
            lobby.set_level(table, user, press.number(), seen, Level(level))
        case _:
            raise Refusal(Reason.BAD_BUTTON)
