"""What every place must say. The answers given here are those of a board that a whole channel sees."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from castillo_bot.delivery.keys import BOARD, Kind
from castillo_bot.delivery.writing.address import Key
from castillo_bot.discord_api.reply import Reply
from castillo_bot.host.session import Session
from castillo_bot.host.table import Site, Table
from castillo_bot.screens import tabletop
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.presses import Surface
from castillo_bot.screens.screen import Screen, discord_url

from .stored import StoredPlace


@dataclass(frozen=True)
class Place(ABC):
    channel: int
    # The one that the channel is in, whether or not the bot is a member.
    server: int | None = None
    # The channel is a thread that was made for this table.
    own_thread: bool = False

    # It is stored.
    kind: ClassVar[str]
    # Whether the bot may post and edit there of its own accord, or only with the tokens of people's interactions.
    by_channel: ClassVar[bool]
    board_is_private: ClassVar[bool] = False
    sends_dms: ClassVar[bool] = False
    # Whether those who play there may lack the bot's commands.
    buttons_only: ClassVar[bool] = False

    @abstractmethod
    def site(self, game: int) -> Site:
        """What the host is told of it."""

    @property
    def stored(self) -> str:
        place = StoredPlace(kind=self.kind, channel=self.channel, server=self.server, own_thread=self.own_thread)
        return place.model_dump_json(exclude_defaults=True)

    def link(self, message: int | None) -> str:
        return discord_url(self.server or "@me", self.channel, message)

    def board(self, session: Session, framing: Framing) -> Screen:
        return tabletop.board(session.table, session.dealt.view(None) if session.dealt else None, framing)

    def pressed(self, reply: Reply, surface: Surface, seat: int | None) -> Key | None:
        """Which of the game's messages a press is on; None if it can be on none."""
        here = reply.channel == self.channel
        if surface is Surface.BOARD:
            return BOARD if here and not reply.on_private_message else None
        if surface is not Surface.HAND or seat is None:
            return None
        if reply.on_private_message:
            return (Kind.PANEL, seat) if here else None
        return (Kind.DM, seat) if reply.in_bot_dm else None

    def hand_for(self, reply: Reply, seat: int) -> Key | None:
        """The message that shows a seat its hand where it has asked; None if it must go to the table."""
        return (Kind.PANEL, seat) if reply.channel == self.channel else None

    def is_seen_by(self, reply: Reply, table: Table) -> bool:
        """Whether someone could have watched the table from where they are."""
        return reply.channel == self.channel
