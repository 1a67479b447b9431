import pytest

from castillo_bot.opponents import memorion_search, observador_search


@pytest.fixture
def short_searches(monkeypatch):
    """For tests of whole games, in which the quality of a move is not the point."""
    for search in (memorion_search, observador_search):
        monkeypatch.setattr(search, "_TURNS", 100)
