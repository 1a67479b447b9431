"""A deck for tests, which stays put when the shipped one is tuned."""

from pathlib import Path

import pytest

from castillo_bot.decks.errors import DeckError
from castillo_bot.decks.sheet import read_deck

SAMPLE_FILE = Path(__file__).with_name("deck.csv")
SAMPLE_TEXT = SAMPLE_FILE.read_text(encoding="utf-8")
SAMPLE = read_deck(SAMPLE_TEXT.encode())


def edited(**rows):
    """The sample with some rows replaced, by their numbers: `edited(r2="amuleto,9")`."""
    lines = SAMPLE_TEXT.splitlines()
    for name, line in rows.items():
        lines[int(name[1:]) - 1] = line
    return "\n".join(lines).encode()


def refusal(data):
    with pytest.raises(DeckError) as refused:
        read_deck(data)
    return refused.value
