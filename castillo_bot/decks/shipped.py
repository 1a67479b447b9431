"""The deck that ships with the bot."""

from functools import cache
from importlib.resources import files

from castillo_bot.engine.cards import Deck

from .csv_file import split
from .sheet import deck_in


@cache
def shipped_deck() -> Deck:
    return deck_in(split((files(__package__) / "castillo.csv").read_text(encoding="utf-8")))
