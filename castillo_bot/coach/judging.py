"""What a move gave up, by what its seat could see. It runs in a worker process, and imports nothing of the host."""

from collections.abc import Collection, Iterator, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from castillo_bot.engine.cards import in_order
from castillo_bot.engine.events import Event
from castillo_bot.engine.game import View
from castillo_bot.engine.history import History
from castillo_bot.engine.moves import Catch, Move, Steal
from castillo_bot.opponents.chances.estimate import Chance, chances

# A mistake gives up at least this much chance of winning.
MISTAKE = 0.10
# A longer game is not reviewed.
MAX_MOVES = 2000
_SURVEY_DEALS = 128
# The survey's favourite meets the move in fresh deals: in the first lot, and in the others while it is in doubt.
_DUEL_DEALS = (192, 384, 768)
_CHART_DEALS = 256


class Judgement(NamedTuple):
    # From 1, among all the game's moves.
    number: int
    played: Move
    # The move that was played, unless another did better.
    best: Move
    # The chance of winning after the move that was played. It is always known for the first of a turn.
    win: float | None
    # The survey's favourite less the move that was played. Chance can take it below 0, and so it adds up fairly.
    gap: float
    mistake: bool
    # How many deals the gap rests on.
    deals: int

    @property
    def loss(self) -> float:
        return max(0.0, self.gap)


class Duel(NamedTuple):
    win: float
    gap: float
    error: float
    deals: int

    def pooled(self, other: "Duel") -> "Duel":
        deals = self.deals + other.deals
        ours = self.deals / deals
        theirs = 1 - ours
        error = sqrt((ours * self.error) ** 2 + (theirs * other.error) ** 2)
        return Duel(ours * self.win + theirs * other.win, ours * self.gap + theirs * other.gap, error, deals)


def judge_each(history: History, numbers: Collection[int], seed: str) -> Iterator[Judgement]:
    """Each move has luck of its own, so its judgement depends on no later move, nor on which others are judged."""
    for number, (game, move) in enumerate(history.positions(), 1):
        if number in numbers:
            rng = Random(f"{seed} {number}")
            yield _judge(number, game.view(move.seat), game.events, move, rng, charted=game.between_turns)


def judge_moves(history: History, numbers: Collection[int], seed: str) -> list[Judgement]:
    return list(judge_each(history, numbers, seed))


def duel(view: View, events: Sequence[Event], played: Move, other: Move, rng: Random, deals: int) -> Duel:
    """How much better `other` does than the move that was played."""
    found = {chance.move: chance for chance in chances(view, events, rng, deals, [played, other])}
    own = found[played]
    return Duel(own.win, own.loss - found[other].loss, max(own.loss_error, found[other].loss_error), deals)


def is_same(one: Move, other: Move) -> bool:
    """A record may list a payment in any order."""
    if isinstance(one, Catch | Steal) and isinstance(other, Catch | Steal):
        return one.monster == other.monster and in_order(one.pay) == in_order(other.pay)
    return one == other


def _judge(number: int, view: View, events: Sequence[Event], played: Move, rng: Random, *, charted: bool) -> Judgement:
    survey = chances(view, events, rng, _SURVEY_DEALS)
    if _is_as_good(played, survey):
        win = chances(view, events, rng, _CHART_DEALS, [played])[0].win if charted else None
        return Judgement(number, played, played, win, 0, False, 0)
    favourite = survey[0].move
    first, *further = _DUEL_DEALS
    result = duel(view, events, played, favourite, rng, first)
    for deals in further:
        if not -result.error < result.gap - MISTAKE < 3 * result.error:
            break
        result = result.pooled(duel(view, events, played, favourite, rng, deals))
    best = favourite if result.gap > 0 else played
    return Judgement(number, played, best, result.win, result.gap, result.gap - result.error >= MISTAKE, result.deals)


def _is_as_good(played: Move, survey: Sequence[Chance]) -> bool:
    own = next(chance for chance in survey if is_same(chance.move, played))
    return own.loss <= 0
