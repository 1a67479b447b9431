"""A table as one reader sees it, and what each mode must be able to show of its view."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from castillo_bot.engine.game import View
from castillo_bot.engine.moves import Move
from castillo_bot.host.refusals import No, Refusal
from castillo_bot.host.table import NO_GUILD, Table

from .catalogue import Texts
from .escaping import bold, plain
from .presses import Ids, Press
from .screen import Art, Row

ModeView = TypeVar("ModeView", bound=View)


class Scene(NamedTuple):
    table: Table
    t: Texts

    def name(self, number: int) -> str:
        """Unescaped: for labels, pictures and records."""
        seats = self.table.seats
        seat = seats[number]
        if seat.level is None:
            return self.t("anonymous") if seat.user is None else plain(seat.name)
        computers = [other for other, each in enumerate(seats) if each.level]
        nth = computers.index(number) + 1 if len(computers) > 1 else 0
        return self.t("computer", nth=nth, level=self.t(f"level-{seat.level}"))

    def who(self, number: int) -> str:
        return bold(self.name(number))

    def standing(self, number: int, view: View, *details: str) -> str:
        """A seat's line: whether it is on turn, who plays it, and its score."""
        seat = self.table.seats[number]
        mark = "▶️" if number == view.turn else "🤖" if seat.automatic else "👤"
        note = self.t("seat-left") if seat.left else self.t("seat-away") if seat.away else ""
        points = self.t("points", points=view.score(number).total)
        return " · ".join(filter(None, [f"{mark} {self.who(number)}", note, points, *details]))

    def link(self, message: int | None) -> str:
        guild = "@me" if self.table.guild == NO_GUILD else self.table.guild
        return f"https://discord.com/channels/{guild}/{self.table.channel}" + (f"/{message}" if message else "")


class Part(NamedTuple):
    """A mode's share of a message: what to do now, its buttons (four rows at most) and its picture."""

    prompt: str
    rows: Sequence[Row] = ()
    art: Art | None = None
    body: str = ""


class ModeScreens(ABC, Generic[ModeView]):
    emoji: ClassVar[str]
    colour: ClassVar[int]
    # The verbs that turn a hand to another page rather than move.
    page_verbs: ClassVar[frozenset[str]] = frozenset()
    # Whether the board's own buttons make every move.
    played_on_board: ClassVar[bool] = True

    @abstractmethod
    def position(self, scene: Scene, view: ModeView) -> str:
        """All that the public can see, in words; replays show it too."""

    @abstractmethod
    def board(self, scene: Scene, view: ModeView, ids: Ids) -> Part: ...

    def hand(self, scene: Scene, view: ModeView, ids: Ids, page: Press | None) -> Part:
        raise Refusal(No.NO_HANDS)

    @abstractmethod
    def move(self, view: ModeView, seat: int, press: Press) -> Move:
        """What a press means for this seat. The engine still judges it."""

    @abstractmethod
    def advice(self, scene: Scene, view: ModeView, move: Move) -> str:
        """A move, as a hint."""

    @abstractmethod
    def last_move(self, scene: Scene, view: ModeView) -> str:
        """How a finished game ended."""

    @abstractmethod
    def tips(self, view: ModeView) -> list[str]:
        """The ids of the tips that fit what this seat has just met."""
