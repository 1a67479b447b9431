"""The modes, by the name that commands and records use."""

from .game import Game
from .memorion import Memorion
from .observador import Observador
from .veloz import Veloz

MODES: dict[str, type[Game]] = {game.mode: game for game in (Observador, Veloz, Memorion)}
