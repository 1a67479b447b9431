"""What each mode must be able to show of its view."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from castillo_bot.engine.game import View
from castillo_bot.engine.moves import Move

from .framing import Framing
from .presses import Ids, Press
from .scene import Scene
from .screen import Art, Button, Row

ModeView = TypeVar("ModeView", bound=View)


class Section(NamedTuple):
    """A mode's share of a message, from the top down."""

    lines: Sequence[str]
    # A small line, which gives way to a tip, a reminder or the answer to a press. With None, the prompt gives way.
    note: str | None
    # What to do now.
    prompt: str
    art: Art | None = None
    # Four at most.
    rows: Sequence[Row] = ()
    # Buttons that open the last row, before the hint and the rules.
    last_row: tuple[Button, ...] = ()
    # Small ones that follow them, for the reader's own settings.
    settings: tuple[Button, ...] = ()


class ModeScreens(ABC, Generic[ModeView]):
    emoji: ClassVar[str]
    # The verbs that turn a hand to another page rather than move.
    page_verbs: ClassVar[frozenset[str]] = frozenset()
    # Whether players watch the board, rather than their hands, while they play.
    played_on_board: ClassVar[bool] = True

    def watches_board(self, scene: Scene) -> bool:
        """Whether this reader plays with their eyes on the board. In words, the hand holds the whole game."""
        return self.played_on_board and not scene.in_words

    @abstractmethod
    def position(self, scene: Scene, view: ModeView) -> list[str]:
        """All that the public can see, with no picture and no buttons: for replays."""

    @abstractmethod
    def board(self, scene: Scene, view: ModeView, ids: Ids) -> Section: ...

    @abstractmethod
    def hand(self, scene: Scene, view: ModeView, ids: Ids, framing: Framing) -> Section:
        """A seat's private message. In words, it holds the whole game and offers every move."""

    def alone(self, scene: Scene, view: ModeView, ids: Ids, framing: Framing) -> Section:
        """The whole game in one private message. A mode whose hand is not enough to play with says what is."""
        return self.hand(scene, view, ids, framing)

    def whole(self, scene: Scene, view: ModeView, ids: Ids, framing: Framing) -> Section:
        """The same, for its reader's look."""
        return (self.hand if scene.in_words else self.alone)(scene, view, ids, framing)

    @abstractmethod
    def move(self, view: ModeView, seat: int, press: Press) -> Move:
        """What a press means for this seat. The engine still judges it."""

    @abstractmethod
    def advice(self, scene: Scene, view: ModeView, move: Move) -> str | None:
        """A move, as a hint. None if the view is the public's, and the move or its reasons would give a card away."""

    @abstractmethod
    def last_move(self, scene: Scene, view: ModeView) -> str:
        """Who did what."""

    def replayed_move(self, scene: Scene, view: ModeView, move: Move | None) -> str:
        """Who did what, once the game is over, when even a move that the view keeps secret may be told."""
        return self.last_move(scene, view)

    @abstractmethod
    def tips(self, view: ModeView) -> list[str]:
        """The ids of the tips that are of use to this seat now, the most pressing first."""
