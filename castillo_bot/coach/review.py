"""One seat's review of a game: its chances turn by turn, its worst mistakes, and what its mode adds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from castillo_bot.engine.history import History, MoveNote
from castillo_bot.engine.moves import Choose, Move, Reveal
from castillo_bot.engine.records import move_from_json, move_to_json
from castillo_bot.opponents.chances.estimate import share_of_win

from .habits import Recall, Reflexes, recall_of, reflexes_of
from .judging import Judgement

MOST_MISTAKES = 3


@dataclass(frozen=True, slots=True)
class Point:
    # The seat's own, from 1. The choice of a character is turn 0.
    turn: int
    win: float


@dataclass(frozen=True, slots=True)
class Mistake:
    number: int
    turn: int
    # Both as records write them.
    played_form: dict[str, Any]
    best_form: dict[str, Any]
    # The chance of winning that the move left, and how much it gave up.
    win: float
    loss: float

    @property
    def played(self) -> Move:
        return move_from_json(self.played_form)

    @property
    def best(self) -> Move:
        return move_from_json(self.best_form)


@dataclass(frozen=True, slots=True)
class Review:
    """It is stored as JSON, so a new field needs a default."""

    seat: int
    fair_share: float
    curve: tuple[Point, ...]
    # The seat's share of the win. None if the game was not played to its end.
    result: float | None
    # The chance of winning that all its own moves together gave up.
    given_up: float
    # The worst, one a turn at most, in the order of play.
    mistakes: tuple[Mistake, ...]
    # The turns in which the computer moved for its person.
    stand_in_turns: int
    recall: Recall | None
    reflexes: Reflexes | None

    @property
    def outcome(self) -> float:
        """The result, or else the chance that the seat last had."""
        if self.result is not None:
            return self.result
        return self.curve[-1].win if self.curve else self.fair_share

    @property
    def luck(self) -> float:
        """All that took it from a fair share to its outcome and was not its own doing."""
        return self.outcome - self.fair_share + self.given_up

    @property
    def share_of_luck(self) -> float:
        """Of all that moved its chance of winning, for better or worse."""
        return abs(self.luck) / (abs(self.luck) + self.given_up) if self.given_up else 1


def numbers_of(history: History, seat: int) -> list[int]:
    return [number for number, move in enumerate(history.moves, 1) if move.seat == seat]


def review_of(history: History, notes: Sequence[MoveNote], seat: int, judged: Sequence[Judgement]) -> Review:
    """`judged` holds every move of the seat."""
    by_number = {each.number: each for each in judged}
    curve = []
    mistakes: list[Mistake] = []
    stand_in_turns = set()
    given_up = 0.0
    turn = 0
    for number, ((game, move), note) in enumerate(zip(history.positions(), notes, strict=True), 1):
        if move.seat != seat:
            continue
        judgement = by_number[number]
        if game.between_turns:
            turn += not isinstance(move, Choose)
            curve.append(Point(turn, judgement.win or 0))
        if note.stand_in and not (game.at_secret_choice or isinstance(move, Reveal)):
            stand_in_turns.add(turn)
        if not _was_theirs(move, note):
            continue
        mistake = _mistake(judgement, turn)
        # In a race, one monster that goes unnoticed is passed over again and again.
        if game.is_race and mistakes and (mistakes[-1].played, mistakes[-1].best) == (move, judgement.best):
            continue
        given_up += judgement.gap
        if judgement.mistake:
            mistakes.append(mistake)
    worst_by_turn = {each.turn: each for each in sorted(mistakes, key=lambda each: each.loss)}
    worst = sorted(worst_by_turn.values(), key=lambda each: -each.loss)[:MOST_MISTAKES]
    end = history.after(len(history.moves))
    return Review(
        seat=seat,
        fair_share=1 / history.seats,
        curve=tuple(curve),
        result=share_of_win([score.total for score in end.scores], seat) if end.finished else None,
        # Noise in the small losses must not hide those that are sure.
        given_up=max(given_up, sum(each.loss for each in mistakes)),
        mistakes=tuple(each for each in mistakes if each in worst),
        stand_in_turns=len(stand_in_turns),
        recall=recall_of(history, notes, seat),
        reflexes=reflexes_of(history, notes, seat),
    )


def _was_theirs(move: Move, note: MoveNote) -> bool:
    """The bot makes many of a person's reveals, and a game that was stored with no notes does not say which."""
    return not note.stand_in and not (isinstance(move, Reveal) and note.ms is None)


def _mistake(judgement: Judgement, turn: int) -> Mistake:
    forms = move_to_json(judgement.played), move_to_json(judgement.best)
    return Mistake(judgement.number, turn, *forms, judgement.win or 0, judgement.loss)
