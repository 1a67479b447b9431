"""Chance, kept apart from the rules so that a record can stand in for it."""

from collections import deque
from collections.abc import Iterable, Sequence
from random import Random
from typing import Protocol, TypeVar

Card = TypeVar("Card", bound=str)


class Shuffler(Protocol):
    def __call__(self, cards: Sequence[Card]) -> list[Card]:
        """The same cards in a new order, top card first."""


class RandomShuffler:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def __call__(self, cards: Sequence[Card]) -> list[Card]:
        shuffled = list(cards)
        self._rng.shuffle(shuffled)
        return shuffled


class SeededShuffler:
    """Keeps no state: the same cards always come out in the same order."""

    def __init__(self, seed: str) -> None:
        self._seed = seed

    def __call__(self, cards: Sequence[Card]) -> list[Card]:
        return RandomShuffler(Random(f"{self._seed}:{','.join(cards)}"))(cards)


class StackedShuffler:
    """Keeps no state: cards come out in the given order that holds just them, or else as they went in."""

    def __init__(self, orders: Iterable[Sequence[str]]) -> None:
        self._orders = list(orders)

    def __call__(self, cards: Sequence[Card]) -> list[Card]:
        matching = [order for order in self._orders if sorted(order) == sorted(cards)]
        return RecordedShuffler(matching)(cards) if matching else list(cards)


class BadShuffle(Exception):
    pass


class RecordedShuffler:
    def __init__(self, outcomes: Iterable[Sequence[str]]) -> None:
        self._outcomes = deque(outcomes)
        self._used = 0

    def __call__(self, cards: Sequence[Card]) -> list[Card]:
        self._used += 1
        if not self._outcomes:
            raise BadShuffle(f"shuffle {self._used} is missing")
        outcome = self._outcomes.popleft()
        if sorted(outcome) != sorted(cards):
            raise BadShuffle(f"shuffle {self._used} is not a permutation of the {len(cards)} cards being shuffled")
        by_name: dict[str, Card] = {card: card for card in cards}
        return [by_name[name] for name in outcome]
