"""What Memorión lays out in one way in symbols and in another in words."""

from typing import Protocol

from castillo_bot.engine.memorion import MemorionView
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.mode_screens import Section
from castillo_bot.screens.presses import Ids
from castillo_bot.screens.scene import Scene

from . import symbols, words


class Layout(Protocol):
    def cells(self, scene: Scene, view: MemorionView) -> list[str]:
        """The lines that tell of the cells and of the hunt under way, with no buttons."""

    def hand(self, scene: Scene, view: MemorionView, ids: Ids, framing: Framing) -> Section:
        """A seat's private message. Its ids name places, never a monster."""


def layout_of(scene: Scene) -> Layout:
    return words if scene.in_words else symbols
