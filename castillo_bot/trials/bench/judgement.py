"""Whether the coach is right: about its mistakes, about who plays better, and about the odds."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement, pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

from castillo_bot.coach.judging import MISTAKE, duel, judge_each
from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import Options
from castillo_bot.engine.history import History
from castillo_bot.engine.modes import MODES
from castillo_bot.opponents.chances.estimate import share_of_win
from castillo_bot.opponents.levels import Level
from castillo_bot.trials import simulation

from .figures import Figure, Report

# Nothing in the evaluation may be tuned on the games of this seed.
_SEED = 1000
_PAIRINGS = tuple(combinations_with_replacement(Level, 2))
_MORE_DEALS = 10
_HOLDING_TARGET = 90
_GIVEN = (30, 50, 70)
# In points: how near a position's chance must be to one of those, and how near their result.
_NEAR = 5
_TOLERANCE = 10
# A race takes a twentieth of the time, and its levels differ less.
_RACES_A_GAME = 10


class _Decision(NamedTuple):
    level: Level
    loss: float
    # None unless it was named as a mistake.
    holds: bool | None
    # None unless it began a turn.
    given: float | None
    won: float


async def measure(games: int = 180, modes: Iterable[str] = tuple(MODES)) -> Report:
    figures: list[Figure] = []
    for mode in modes:
        count = games * (_RACES_A_GAME if MODES[mode].is_race else 1)
        with simulation.in_parallel(partial(_judged_game, mode), count, os.cpu_count() or 1) as judged:
            decisions = [decision for game in judged for decision in game]
        found = (*_holding(decisions), *_ordering(decisions), *_calibration(decisions))
        figures += [replace(each, name=f"{mode}: {each.name}") for each in found]
    return Report(
        f"{games} games of two computers in each mode ({_RACES_A_GAME} times as many in a race), with every pair of "
        f"levels equally often. A mistake holds if it still loses {MISTAKE:.0%} in {_MORE_DEALS} times as many fresh "
        f"deals. A position is the start of a turn, and is given a chance if it is within {_NEAR} points of it.",
        figures,
    )


def _judged_game(mode: str, number: int) -> list[_Decision]:
    round_, pairing = divmod(number, len(_PAIRINGS))
    match = simulation.Match(mode, shipped_deck(), Options(), _PAIRINGS[pairing], _SEED + pairing)
    end = simulation.play(match, round_)
    scores = [score.total for score in end.scores]
    history = History.of(end)
    judged = judge_each(history, range(1, len(history.moves) + 1), "0")
    decisions = []
    for (game, move), each in zip(history.positions(), judged, strict=True):
        view = game.view(move.seat)
        if len(view.moves) < 2:
            continue
        holds = None
        if each.mistake:
            holds = duel(view, game.events, move, each.best, Random(number), _MORE_DEALS * each.deals).gap >= MISTAKE
        level = match.players[match.seating(round_)[move.seat]]
        given = each.win if game.between_turns else None
        decisions.append(_Decision(level, each.loss, holds, given, share_of_win(scores, move.seat)))
    return decisions


def _holding(decisions: Sequence[_Decision]) -> Iterator[Figure]:
    if named := [each.holds for each in decisions if each.holds is not None]:
        basis = f"{sum(named)} of {len(named)}, in {len(decisions):,} decisions"
        yield Figure("mistakes that hold", 100 * fmean(named), "%", basis, at_least=_HOLDING_TARGET)


def _ordering(decisions: Sequence[_Decision]) -> Iterator[Figure]:
    losses = {level: [each.loss for each in decisions if each.level is level] for level in Level}
    means = {level: 100 * fmean(each) for level, each in losses.items() if each}
    for weaker, stronger in pairwise(means):
        if means[stronger]:
            basis = f"{means[weaker]:.2f} against {means[stronger]:.2f} points a decision"
            yield Figure(f"mean loss, {weaker} to {stronger}", means[weaker] / means[stronger], "×", basis, at_least=1)


def _calibration(decisions: Sequence[_Decision]) -> Iterator[Figure]:
    for given in _GIVEN:
        won = [each.won for each in decisions if each.given is not None and abs(100 * each.given - given) <= _NEAR]
        if won:
            share = 100 * fmean(won)
            basis = f"{share:.0f}% of {len(won):,} positions were won"
            yield Figure(f"given {given}%, off by", abs(share - given), " pts", basis, at_most=_TOLERANCE)
