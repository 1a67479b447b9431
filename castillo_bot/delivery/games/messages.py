"""All that is known of one game's messages. Their roles read it, and the presenter keeps it up to date."""

import discord

from castillo_bot.delivery.keys import BOARD, Kind
from castillo_bot.delivery.places.registry import place_of
from castillo_bot.delivery.writing.address import Address, Key, Token
from castillo_bot.delivery.writing.listener import Listener
from castillo_bot.delivery.writing.message import Message
from castillo_bot.delivery.writing.outlet import Outlet
from castillo_bot.delivery.writing.writer import Writer
from castillo_bot.host.host import Host
from castillo_bot.host.session import Session
from castillo_bot.host.table import Status
from castillo_bot.screens import obstacles
from castillo_bot.screens.framing import Hint, Refused


class GameMessages:
    def __init__(
        self, client: discord.Client, host: Host, outlet: Outlet, session: Session, listener: Listener
    ) -> None:
        self.client = client
        self.host = host
        self.outlet = outlet
        self._listener = listener
        self.id = session.table.id
        self.session = session
        self.table = session.table
        self.place = place_of(session)
        self.writers: dict[Key, Writer] = {}
        self.board = self.writer(BOARD)
        # On each message, a word in answer to the last press on it, until the next move.
        self.remarks: dict[Key, Refused | Hint] = {}
        # By seat, the newest token from the table's channel: for a private word that answers no press.
        self.players_tokens: dict[int, str] = {}
        self.pictures_fail = False

    def writer(self, key: Key) -> Writer:
        if key not in self.writers:
            self.writers[key] = Writer(self.outlet, f"game={self.id}", Address(*key), self._listener)
        return self.writers[key]

    def step_to(self, session: Session) -> None:
        before = self.session
        self.session = session
        self.table = session.table
        if session.place != before.place:
            self.place = place_of(session)
        if session.steps != before.steps:
            self.remarks.clear()
        if _reminded(session) > _reminded(before):
            # A player may be quiet because the board was deleted. Hearing of that would take every server's chat.
            self.board.message.in_doubt = True

    @property
    def link(self) -> str:
        return self.place.link(self.board.message.id)

    def dm(self, seat: int | None) -> Message | None:
        writer = None if seat is None else self.writers.get((Kind.DM, seat))
        return writer.message if writer else None

    def keeper(self, message: Message) -> Message:
        """The message whose address has the obstacles of the channel that this one is in."""
        return message if message.address.kind == Kind.DM else self.board.message

    def note_obstacles(self, message: Message, *found: str) -> None:
        keeper = self.keeper(message)
        keeper.note(obstacles=tuple(dict.fromkeys((*keeper.address.obstacles, *found))))

    def has_pictures(self, message: Message) -> bool:
        return not self.pictures_fail and obstacles.ONLY_PICTURES.isdisjoint(self.keeper(message).address.obstacles)

    def newest_token(self) -> Token | None:
        tokens = (token for writer in self.writers.values() for token in writer.message.live_tokens())
        return max(tokens, key=lambda token: token.at, default=None)

    def slow_turn(self, seat: int) -> int:
        """Its number, if the game waits for this person and they are not expected to be watching; else 0."""
        table = self.table
        if table.terms.waits.watched or table.status is not Status.PLAYING or table.seats[seat].automatic:
            return 0
        return table.turns if self.session.game.turn == seat else 0


def _reminded(session: Session) -> int:
    return sum(seat.nudged for seat in session.table.seats)
