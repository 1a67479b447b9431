"""From a seat's view to each option's chance of winning, with its error."""

from collections.abc import Callable, Hashable, Sequence
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from castillo_bot.engine.events import Event
from castillo_bot.engine.game import View
from castillo_bot.engine.memorion import MemorionView
from castillo_bot.engine.moves import Move
from castillo_bot.engine.observador import ObservadorView
from castillo_bot.engine.veloz import VelozView
from castillo_bot.opponents.contest import merit

from .memorion import MemorionTrial
from .observador import ObservadorTrial
from .trial import Trial
from .veloz import VelozTrial

_TRIALS: dict[type[View], Callable[[Any, int, Sequence[Event], Random], Trial[Any, Any]]] = {
    ObservadorView: ObservadorTrial,
    MemorionView: MemorionTrial,
    VelozView: VelozTrial,
}
_DEALS_A_ROUND = 32
# A plan is dropped once it is this many standard errors short of beating the best by enough to matter.
_SURE = 1.8
_ENOUGH_TO_MATTER = 0.03


class Chance(NamedTuple):
    move: Move
    # A tie shares the win.
    win: float
    error: float
    # How far it trails the best. Every option meets the same deals, so much of their luck cancels out of this.
    loss: float
    loss_error: float


class _Results(NamedTuple):
    """A plan's, deal by deal."""

    wins: list[float]
    merits: list[float]


def can_be_judged(view: View) -> bool:
    return type(view) in _TRIALS


def chances(
    view: View, events: Sequence[Event], rng: Random, deals: int, only: Sequence[Move] | None = None
) -> list[Chance]:
    """Best first, for a seat that can move. In a race, to wait is given as the reveal of the seat on turn.

    An option that falls behind meets fewer deals, and has a larger error. Those named in `only` meet them all.
    """
    assert view.seat is not None
    trial = _TRIALS[type(view)](view, view.seat, events, rng)
    plans = {move: trial.plans_of(move) for move in only or trial.options}
    results = {plan: _Results([], []) for group in plans.values() for plan in group}
    contests = list(plans.values()) if only else [list(results)]
    for done in range(0, deals, _DEALS_A_ROUND):
        running = {plan: results[plan] for contest in contests for plan in contest}
        _play_round(trial, view.seat, running, min(_DEALS_A_ROUND, deals - done))
        contests = [_contenders(contest, results) for contest in contests]
        if not only and len(contests[0]) == 1:
            break
    best = _best(trial, [plan for contest in contests for plan in contest], results)
    found = [_chance(move, group, best, results) for move, group in plans.items()]
    return sorted(found, key=lambda each: (best not in plans[each.move], each.loss, trial.detour(each.move, best)))


def share_of_win(scores: Sequence[int], seat: int) -> float:
    top = max(scores)
    return 1 / scores.count(top) if scores[seat] == top else 0


def _play_round(trial: Trial[Any, Any], seat: int, running: dict[Hashable, _Results], deals: int) -> None:
    for _ in range(deals):
        deal = trial.deal()
        for plan, (wins, merits) in running.items():
            scores = trial.play(deal, plan)
            wins.append(share_of_win(scores, seat))
            merits.append(merit(scores, seat, 1.3 * trial.average))


def _gap(ours: Sequence[float], theirs: Sequence[float]) -> tuple[float, float]:
    """The mean difference over the deals that both met, and its error."""
    gaps = list(map(sub, ours, theirs))
    total = sum(gaps)
    # The 1 stands for an upset that a run of equal results has yet to show.
    spread = 1 + sum(gap * gap for gap in gaps) - total * total / len(gaps)
    return total / len(gaps), sqrt(spread) / len(gaps)


def _contenders(plans: Sequence[Hashable], results: dict[Hashable, _Results]) -> list[Hashable]:
    """The leader first."""
    leader, *others = sorted(plans, key=lambda plan: (-sum(results[plan].wins), -sum(results[plan].merits)))
    kept = [leader]
    for plan in others:
        gap, error = _gap(results[leader].wins, results[plan].wins)
        if _SURE * error - gap > _ENOUGH_TO_MATTER:
            kept.append(plan)
    return kept


def _best(trial: Trial[Any, Any], finalists: Sequence[Hashable], results: dict[Hashable, _Results]) -> Hashable:
    """Among plans that win about as often, the margins say more. So it still plays well in a game that is decided."""
    leader = results[max(finalists, key=lambda plan: sum(results[plan].wins))]
    level = []
    for plan, (wins, _) in results.items():
        gap, error = _gap(leader.wins, wins)
        if gap == 0 or (gap < error and plan in finalists):
            level.append(plan)
    if len(level) == 1:
        return level[0]
    return max(level, key=lambda plan: _gap(results[plan].merits, leader.merits)[0] + trial.liking(plan))


def _chance(move: Move, plans: Sequence[Hashable], best: Hashable, results: dict[Hashable, _Results]) -> Chance:
    top = results[best].wins
    win = fmean(top)
    error = _gap(top, [0] * len(top))[1]
    if best in plans:
        return Chance(move, win, error, 0, 0)
    loss, loss_error, met = min((*_gap(top, results[plan].wins), len(results[plan].wins)) for plan in plans)
    return Chance(move, min(1, max(0, win - loss)), error if met == len(top) else error + loss_error, loss, loss_error)
