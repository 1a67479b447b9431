"""The deck that ships with the bot."""

from functools import cache
from importlib.resources import files

from castillo_bot.engine.cards import Deck

from .sheet import read_deck


@cache
def shipped_deck() -> Deck:
    return read_deck((files(__package__) / "castillo.csv").read_bytes())
