"""What a kind of game adds to the screens of its tables. As it stands, it is a lobby's: it ends with a rematch."""

from castillo_bot.engine.game import View

from .ending import ending, rematch_button
from .framing import Framing
from .mode_screens import Section
from .presses import Ids, Surface
from .scene import Scene
from .screen import Button, Link, Screen


class KindScreens:
    def private_section(self, scene: Scene, view: View, section: Section, framing: Framing) -> Section:
        """What a private table shows, given its mode's own."""
        return section

    def what_next(self, scene: Scene, surface: Surface) -> tuple[str, Button | Link]:
        """The last line of a game that is over, and its button."""
        return scene.t("final-prompt"), rematch_button(scene, Ids(scene.table.id, surface))

    def what_next_by_dm(self, scene: Scene) -> tuple[str, tuple[Link, ...]]:
        """That line in a hand that is far from its table, and any links besides the one to it."""
        return scene.t("hand-over"), ()

    def ending(self, scene: Scene, view: View, framing: Framing) -> Screen:
        """The board of a game that is over. `view` is the public's."""
        return ending(scene, view, *self.what_next(scene, Surface.BOARD))
