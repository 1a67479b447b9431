"""What every way of writing a game down must offer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from castillo_bot.engine.cards import Monster, Obj
from castillo_bot.screens import vocabulary
from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.escaping import escaped
from castillo_bot.screens.screen import Button, Screen, Style


class SeatScore(NamedTuple):
    # Escaped.
    name: str
    points: int
    caught: int
    # Why the seat is not playing, or "".
    absence: str


@dataclass(frozen=True)
class Renderer(ABC):
    """Writes the things that all modes share: names, scores, cards and buttons."""

    t: Texts
    # Whether points and colours matter.
    scored: bool

    @abstractmethod
    def brief_name(self, name: str) -> str:
        """A player's name, unescaped, for a line that must not wrap."""

    @abstractmethod
    def points(self, points: int) -> str: ...

    @abstractmethod
    def scores(self, seats: Sequence[SeatScore], facts: Sequence[str], goal: int | None) -> str:
        """One line with every seat's score and then the `facts`. `goal` is the number of catches that ends the game."""

    @abstractmethod
    def objects(self, cards: Iterable[Obj], *, spaced: bool = False) -> str: ...

    def cost(self, cards: Iterable[Obj]) -> str:
        """Objects that are read as one price, in a line that may wrap."""
        return self.objects(cards)

    @abstractmethod
    def one_object(self, kind: Obj) -> str:
        """An object with its article, to go in a sentence."""

    @abstractmethod
    def worth(self, monster: Monster) -> str:
        """A monster's points and colour, unescaped. Empty if every monster is worth the same."""

    @abstractmethod
    def monster_line(self, monster: Monster, bans: tuple[Obj, ...] = ()) -> str:
        """All that a monster's card says. `bans` are those that matter in the mode."""

    @abstractmethod
    def catches(self, monsters: Sequence[Monster]) -> str:
        """A seat's monsters, grouped by colour, since that is what earns the bonus."""

    @abstractmethod
    def icon_button(self, id: str, label: str, emoji: str, style: Style = Style.PLAIN, enabled: bool = True) -> Button:
        """A button that shows either its emoji or its label."""

    @abstractmethod
    def has_room(self, buttons: int, most: int) -> bool:
        """Whether a row may have this many buttons, when a phone shows `most` of them side by side."""

    @abstractmethod
    def finished(self, screen: Screen) -> Screen:
        """A whole message, as it is to be sent."""

    def _by_colour(self, monsters: Sequence[Monster]) -> dict[str, list[Monster]]:
        """Groups monsters by their colour's escaped name, or all under "" if colours do not matter."""
        groups: dict[str, list[Monster]] = {}
        for monster in monsters:
            colour = escaped(vocabulary.colour_of(self.t, monster)) if self.scored else ""
            groups.setdefault(colour, []).append(monster)
        return groups

    def _variant(self) -> str:
        return "" if self.scored else self.t("variant-count")
