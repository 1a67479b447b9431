"""Each mode's screens, by the mode's name."""

from typing import Any

from .memorion import MemorionScreens
from .mode_screens import ModeScreens
from .observador import ObservadorScreens
from .veloz import VelozScreens

SCREENS: dict[str, ModeScreens[Any]] = {
    "observador": ObservadorScreens(),
    "veloz": VelozScreens(),
    "memorion": MemorionScreens(),
}
