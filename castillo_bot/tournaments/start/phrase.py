"""A typed phrase, from which each part is taken out as it is understood."""

import re

from castillo_bot.decks.spelling import plain

_NUMBERS = {
    1: "un una uno one",
    2: "dos two",
    3: "tres three",
    4: "cuatro four",
    5: "cinco five",
    6: "seis six",
    7: "siete seven",
    8: "ocho eight",
    9: "nueve nine",
    10: "diez ten",
    11: "once eleven",
    12: "doce twelve",
    15: "quince fifteen",
    20: "veinte twenty",
    25: "veinticinco",
    30: "treinta thirty",
    40: "cuarenta forty",
}
_DIGITS = {word: str(number) for number, words in _NUMBERS.items() for word in words.split()}
# What may be left over, and adds nothing.
_FILLER = re.compile("a|al|at|de|del|el|la|las|on|the|of|para|for|por|sobre|around|hacia|en|dia")


class Unreadable(ValueError):
    pass


class Phrase:
    def __init__(self, typed: str) -> None:
        """In lower case, without accents, and with its numbers in digits."""
        text = re.sub(r"(?<![a-z])([ap])\.? ?m\b\.?", r"\1m", plain(typed))
        text = re.sub(r"(?<=\d),(?=\d{1,2} ?h)", ".", text)
        text = re.sub(r"(?<=\d)t(?=\d)|[,;·()¡!¿?]|\.(?!\d)| [-–—] ", " ", text)
        self.text = " ".join(_DIGITS.get(word, word) for word in text.split())

    def take(self, pattern: str) -> re.Match[str] | None:
        """The first match, of whole words."""
        found = re.search(rf"(?<!\S)(?:{pattern})(?!\S)", self.text)
        if found:
            self.text = " ".join(f"{self.text[: found.start()]} {self.text[found.end() :]}".split())
        return found

    @property
    def is_spent(self) -> bool:
        return all(map(_FILLER.fullmatch, self.text.split()))
