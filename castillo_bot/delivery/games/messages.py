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
        # By person, the token of their newest interaction in the table's channel.
        self.players_tokens: dict[int, Token] = {}
        # The `moment` at which the channel's last message was last known.
        self.looked_at = (0, 0)
        # The step at which a hunt was chosen in a hand, and the buried board that its hunter has yet to go to.
        self.unflipped: tuple[int, int | None] | None = None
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
            self.players_tokens.clear()
        if session.steps != before.steps:
            self.remarks.clear()
        if session.table.turns != before.table.turns and session.game.turn in self.board.message.address.covered:
            self.board.message.note(buried=True)
        if _reminded(session) > _reminded(before):
            # A player may be quiet because the board was deleted. Hearing of that would take every server's chat.
            self.board.message.in_doubt = True

    @property
    def link(self) -> str:
        return self.place.link(self.board.message.id)

    @property
    def moment(self) -> tuple[int, int]:
        """It changes with each move and each reminder."""
        return self.session.steps, _reminded(self.session)

    @property
    def is_pressed(self) -> bool:
        return any(writer.expected for writer in self.writers.values())

    @property
    def is_hindered(self) -> bool:
        """Whether Discord is refusing more than pictures in the table's channel."""
        return not obstacles.ONLY_PICTURES.issuperset(self.board.message.address.obstacles)

    @property
    def holds_still(self) -> bool:
        """Whether fingers are on the board, in mid-hunt or in mid-race, so that nothing may move it."""
        table = self.table
        playing = table.status is Status.PLAYING and not table.gathering
        return playing and (self.session.game.in_a_rush or table.queued is not None)

    @property
    def between_turns(self) -> bool:
        return not self.holds_still and (self.table.status is not Status.PLAYING or self.session.game.between_turns)

    def panel(self, seat: int | None) -> Message | None:
        writer = None if seat is None else self.writers.get((Kind.PANEL, seat))
        return writer.message if writer else None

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

    def tokens(self) -> tuple[Token, ...]:
        """Every one from the table's channel that is still alive, newest first."""
        found = [*self.players_tokens.values(), *self.board.message.address.spares]
        for writer in self.writers.values():
            if writer.message.address.channel == self.place.channel:
                found += writer.message.address.tokens
        now = self.host.clock.now()
        alive = {token.value: Token(token.value, token.at) for token in found if now < token.ends_at}
        return tuple(sorted(alive.values(), key=lambda token: -token.at))

    def own_messages(self) -> set[int]:
        addresses = [writer.message.address for writer in self.writers.values()]
        return {number for address in addresses for number in (address.message, address.previous)}

    def waits_for(self, seat: int) -> bool:
        return self.table.awaits(seat, self.session.turn)


def _reminded(session: Session) -> int:
    return sum(seat.nudged for seat in session.table.seats)
