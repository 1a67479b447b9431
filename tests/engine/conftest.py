import pytest

from castillo_bot.engine.modes import MODES
from tests.fourth_mode.engine import Almoneda


@pytest.fixture(autouse=True)
def _with_the_toy_mode(monkeypatch):
    monkeypatch.setitem(MODES, Almoneda.mode, MODES.get(Almoneda.mode, Almoneda))
