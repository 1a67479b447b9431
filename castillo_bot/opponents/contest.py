"""Monte Carlo choice among a few options, within a fixed amount of work."""

from collections.abc import Callable, Sequence
from math import sqrt, tanh
from typing import TypeVar

Deal = TypeVar("Deal")

_DEALS_A_ROUND = 32
# Dealing the unseen cards takes about as long as playing this many turns.
_TURNS_A_DEAL = 6
# An option is dropped once it trails the best by this many standard errors.
_CLEARLY_WORSE = 2.2


def best_option(
    head_starts: Sequence[float], deal: Callable[[], Deal], play: Callable[[Deal, int], tuple[float, int]], turns: int
) -> int:
    """The number of the option that does best, on top of its head start, in about `turns` simulated turns.

    `play` gives an option's merit in a deal and the turns that it took. Every option meets the same deals, so
    that luck cancels out of their differences.
    """
    merits: dict[int, list[float]] = {option: [] for option in range(len(head_starts))}
    while len(merits) > 1 and turns > 0:
        for _ in range(_DEALS_A_ROUND):
            cards = deal()
            turns -= _TURNS_A_DEAL
            for option, results in merits.items():
                result, played = play(cards, option)
                results.append(result)
                turns -= played
            if turns <= 0:
                break
        merits = _still_in_the_running(merits, head_starts)
    return next(iter(merits))


def merit(scores: list[int], seat: int, close: float) -> float:
    """Near 1 for a win and 0 for a loss, softened for leads within `close`, which say less."""
    lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
    return 0.5 + 0.5 * tanh(lead / close)


def _still_in_the_running(merits: dict[int, list[float]], head_starts: Sequence[float]) -> dict[int, list[float]]:
    """The best first."""
    means = {option: sum(results) / len(results) + head_starts[option] for option, results in merits.items()}
    best, *others = sorted(merits, key=means.__getitem__, reverse=True)
    kept = {best: merits[best]}
    for option in others:
        gaps = [ours - theirs for ours, theirs in zip(merits[best], merits[option], strict=True)]
        # The 1 stands for an upset that a short run of equal results has yet to show.
        error = sqrt(1 + sum(gap * gap for gap in gaps) - sum(gaps) ** 2 / len(gaps)) / len(gaps)
        if means[best] - means[option] < _CLEARLY_WORSE * error:
            kept[option] = merits[option]
    return kept
