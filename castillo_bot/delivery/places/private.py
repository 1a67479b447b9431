"""One message that one person alone sees, board and hand together. It leaves its channel free."""

from castillo_bot.delivery.keys import BOARD
from castillo_bot.delivery.writing.address import Key
from castillo_bot.discord_api.reply import Reply
from castillo_bot.host.session import Session, view_of
from castillo_bot.host.table import Site, Table
from castillo_bot.screens import tabletop
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.presses import Surface
from castillo_bot.screens.screen import Screen

from .place import Place


class PrivatePlace(Place):
    kind = "private"
    by_channel = False
    board_is_private = True

    def site(self, game: int) -> Site:
        # A game's id is no channel's.
        return Site(game, solo=True, lasting=False, place=self.stored)

    def board(self, session: Session, framing: Framing) -> Screen:
        table = session.table
        if session.dealt is None:
            return super().board(session, framing)
        seat = next(number for number, each in enumerate(table.seats) if each.level is None)
        view = view_of(table, session.dealt, seat) if table.open else session.dealt.view(None)
        return tabletop.private_table(table, view, seat, framing)

    def pressed(self, reply: Reply, surface: Surface, seat: int | None) -> Key | None:
        return BOARD if reply.on_private_message and seat is not None else None

    def hand_for(self, reply: Reply, seat: int) -> Key | None:
        return BOARD if reply.channel == self.channel else None

    def is_seen_by(self, reply: Reply, table: Table) -> bool:
        return super().is_seen_by(reply, table) and reply.user in table.users
