"""Presses on a game's own messages: its board and its hands."""

from functools import partial

from castillo_bot.engine.modes import MODES
from castillo_bot.host import lobby, presence
from castillo_bot.host.host import Host
from castillo_bot.host.refusals import No, Refusal
from castillo_bot.host.session import Session
from castillo_bot.host.table import BOARD, NO_GUILD, Place, Spot, SpotKey, Table
from castillo_bot.opponents.levels import Level
from castillo_bot.screens import dialogs
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import Press, Surface
from castillo_bot.screens.rules import rules
from castillo_bot.screens.scene import Scene

from .courier import Courier
from .reply import Reply
from .seating import Seating

_LOBBY_VERBS = frozenset({"join", "start", "leave", "computer", "ride", "seat"})
# These come of a race that was just run, whose winner's answer redraws the board.
_VERDICTS = frozenset({No.OUTRUN, No.TOO_SOON, No.LOCKED})


class Buttons:
    def __init__(self, host: Host, courier: Courier, seating: Seating) -> None:
        self._host, self._courier, self._seating = host, courier, seating

    async def press(self, reply: Reply, press: Press) -> None:
        session = await self._host.tables.get(press.game)
        spot = _pressed_spot(reply, press, session.table)
        with self._courier.answering(press.game):
            try:
                session = await self._act(reply, press, await self._seating.greet(reply, session), spot)
            except Refusal as refusal:
                if refusal.reason not in _VERDICTS:
                    await self._catch_up(reply, press.game, spot)
                raise
        await self._seating.see_off(reply, session, tips=press.verb not in ("rules", "hint", "start"))

    async def _act(self, reply: Reply, press: Press, session: Session, spot: Spot) -> Session:
        host, game, mode = self._host, press.game, session.table.setup.mode
        screens = SCREENS[mode]
        pick = partial(screens.move, press=press)
        if press.verb == "rules":
            await reply.privately(rules(reply.t, mode))
        elif press.verb == "hint":
            session, view, move = await host.hint(game, reply.user)
            await reply.privately(dialogs.hint(Scene(session.table, reply.t), view, move))
        elif press.verb == "hand":
            session = await self._seating.greet(reply, await host.tables.current(game))
            await self._seating.show_hand(reply, session, Place.PANEL)
        else:
            if press.verb in _LOBBY_VERBS and spot.key == BOARD:
                session = await self._in_lobby(reply, press, spot)
            elif press.verb == "resume":
                await host.attend(game, reply.user)
                session = await self._adopt(game, spot)
            elif press.verb in screens.page_verbs and spot.key != BOARD:
                session = await self._turn_page(reply, press, spot)
            elif MODES[mode].is_race:
                await host.race(game, reply.user, press.stamp, pick, reply.incoming.at_ms, spot)
                session = await host.tables.get(game)
            else:
                session = await host.play(game, reply.user, press.stamp, pick, spot)
            await self._courier.redraw(reply, session, spot.key)
        return session

    async def _in_lobby(self, reply: Reply, press: Press, spot: Spot) -> Session:
        host, user = self._host, reply.user
        if press.verb == "join":
            return await host.join(press.game, reply.person, spot)
        if press.verb == "start":
            return await host.start(press.game, user, spot)

        def edit(table: Table, now: float) -> None:
            match press.verb, press.detail.split("."):
                case "leave", _:
                    lobby.leave(table, user, now)
                case "computer", _:
                    lobby.add_computer(table, user, Level.NORMAL, press.stamp)
                case "ride", _:
                    lobby.claim_last_ride(table, user)
                case "seat", [_, seen, ""]:
                    lobby.remove(table, user, press.number(), seen, now)
                case "seat", [_, seen, level] if level in list(Level):
                    lobby.set_level(table, user, press.number(), seen, Level(level))
                case _:
                    raise Refusal(No.BAD_BUTTON)

        return await host.in_lobby(press.game, edit, spot)

    async def _turn_page(self, reply: Reply, press: Press, spot: Spot) -> Session:
        session = await self._host.tables.current(press.game)
        presence.playing_seat(session.table, reply.user)
        if press.stamp != session.game.stamp:
            raise Refusal(No.TOO_LATE)
        session = await self._adopt(press.game, spot)
        self._courier.box(session).turn_page(spot.key, press)
        return session

    async def _catch_up(self, reply: Reply, game: int, spot: Spot) -> None:
        """A refused press on a message that has fallen behind brings it up to date, and is told why after that."""
        if self._courier.is_out_of_date(reply, await self._host.tables.get(game), spot.key):
            await self._courier.redraw(reply, await self._adopt(game, spot), spot.key)

    async def _adopt(self, game: int, spot: Spot) -> Session:
        """Before redrawing it, notes a panel's fresh token, or a message that was posted just before a crash."""

        def edit(draft: Session) -> None:
            known = draft.table.spot(spot.key)
            if not draft.table.settled and (known is None or known.message != spot.message or spot.private):
                draft.table.put_spot(spot)

        return await self._host.tables.change(game, edit)


def _pressed_spot(reply: Reply, press: Press, table: Table) -> Spot:
    """Where a hand may be drawn is decided by the message itself, which cannot be forged, and not by the id."""
    message = reply.message
    if message is None:
        raise Refusal(No.BAD_BUTTON)
    here, private = reply.channel == table.channel, message.private
    key: SpotKey
    if press.surface is Surface.BOARD and here and not private:
        key = BOARD
    elif press.surface is Surface.HAND and here and private:
        key = (Place.PANEL, reply.user)
    elif press.surface is Surface.HAND and reply.guild == NO_GUILD and not private:
        key = (Place.DM, reply.user)
    else:
        raise Refusal(No.BAD_BUTTON)
    known = table.spot(key)
    if not (known and known.message == message.id) and not any(
        each.startswith(press.prefix) for each in message.controls
    ):
        raise Refusal(No.BAD_BUTTON if table.open else No.OVER)
    return reply.spot(key, message.id)
