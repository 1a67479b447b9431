"""Each mode's screens, by the mode's name."""

from typing import Any

from .memorion.screens import MemorionScreens
from .mode_screens import ModeScreens
from .observador.screens import ObservadorScreens
from .veloz.screens import VelozScreens

SCREENS: dict[str, ModeScreens[Any]] = {
    "observador": ObservadorScreens(),
    "veloz": VelozScreens(),
    "memorion": MemorionScreens(),
}
