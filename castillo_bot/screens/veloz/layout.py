"""What Veloz lays out in one way in symbols and in another in words."""

from typing import Protocol

from castillo_bot.engine.veloz import VelozView
from castillo_bot.screens.presses import Ids
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Row

from . import symbols, words


class Layout(Protocol):
    def face_up(self, scene: Scene, view: VelozView) -> list[str]:
        """The lines that show the objects turned over so far."""

    def claims(self, scene: Scene, view: VelozView, ids: Ids) -> list[Row]:
        """A button for each monster on the table, in a row of its own."""


def layout_of(scene: Scene) -> Layout:
    return words if scene.in_words else symbols
