"""Positions of Observador in which one move is clearly best. `scripts/make_problems.py` writes them."""

from collections.abc import Collection
from enum import IntEnum
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import BaseModel

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import Options
from castillo_bot.engine.moves import Move
from castillo_bot.engine.observador import Observador
from castillo_bot.engine.records import move_from_json
from castillo_bot.engine.shuffles import SeededShuffler


class Grade(IntEnum):
    EASY = 0
    MEDIUM = 1
    HARD = 2


class Problem(BaseModel, frozen=True):
    # That of its game, which gives its deal. People's progress is stored by it.
    number: int
    grade: Grade
    seats: int
    # The game so far: each move's place among the legal ones, with spaces between.
    moves: str
    answer: dict[str, Any]

    @property
    def best(self) -> Move:
        return move_from_json(self.answer)

    @property
    def item(self) -> str:
        return f"problem-{self.number}"

    def position(self) -> Observador:
        game = deal(self.number, self.seats)
        for place in self.moves.split():
            game.play(game.legal_moves(game.turn or 0)[int(place)])
        return game


def deal(number: int, seats: int) -> Observador:
    return Observador(shipped_deck(), Options(), seats, SeededShuffler(f"problem {number}"))


@cache
def problems() -> dict[int, Problem]:
    """By number, the easiest first."""
    lines = (files(__package__) / "problems.jsonl").read_text(encoding="utf-8").splitlines()
    return {problem.number: problem for problem in map(Problem.model_validate_json, lines)}


def next_problem(done: Collection[str], grade: int) -> Problem | None:
    """The easiest that is left, of that grade or a harder one. When none is, the hardest of the rest."""
    left = [problem for problem in problems().values() if problem.item not in done]
    return next((problem for problem in left if problem.grade >= grade), left[-1] if left else None)
