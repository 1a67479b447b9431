"""What a place is worth, and the order of the standings. Entrants are known by their numbers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

# For a win. It divides into whole points at tables of two, three and four, ties included.
MOST_POINTS = 12

# One table's game: each entrant's score, in their order of play. None for one who forfeited.
Result = Mapping[int, int | None]


class Merit(NamedTuple):
    """The points, and then the tie-breaks in their order."""

    points: int = 0
    has_played: bool = False
    # The number of their forfeits, below zero.
    turnout: int = 0
    wins: int = 0
    rivals_mean: Fraction = Fraction()
    score: int = 0


class Standing(NamedTuple):
    place: int
    entrant: int
    merit: Merit


def points_at(result: Result) -> dict[int, int]:
    """By the share of one's rivals beaten, with half for a tie, so that the mean is the same at every table."""

    def points(entrant: int, score: int) -> int:
        rivals = [theirs for rival, theirs in result.items() if rival != entrant]
        halves = sum(2 if theirs is None or theirs < score else theirs == score for theirs in rivals)
        return MOST_POINTS * halves // (2 * len(rivals))

    return {entrant: 0 if score is None else points(entrant, score) for entrant, score in result.items()}


def merits(results: Sequence[Result]) -> dict[int, Merit]:
    earned, scores, rivals = (defaultdict[int, list[int]](list) for _ in range(3))
    forfeits: Counter[int] = Counter()
    for result in results:
        for entrant, points in points_at(result).items():
            forfeits[entrant] += result[entrant] is None
            earned[entrant].append(points)
            scores[entrant].append(result[entrant] or 0)
            rivals[entrant] += [rival for rival in result if rival != entrant]
    return {
        entrant: Merit(
            sum(own),
            len(own) > forfeits[entrant],
            -forfeits[entrant],
            own.count(MOST_POINTS),
            Fraction(sum(sum(earned[rival]) for rival in rivals[entrant]), len(rivals[entrant])),
            sum(scores[entrant]),
        )
        for entrant, own in earned.items()
    }


def standings(entrants: Iterable[int], results: Sequence[Result]) -> list[Standing]:
    """Best first. Those whom no tie-break parts share a place."""
    known, lines = merits(results), list[Standing]()
    for entrant in sorted(entrants, key=lambda each: known.get(each, Merit()), reverse=True):
        merit = known.get(entrant, Merit())
        lines.append(
            Standing(lines[-1].place if lines and lines[-1].merit == merit else len(lines) + 1, entrant, merit)
        )
    return lines
