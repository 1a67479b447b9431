"""The search for tables at which nobody has met before, now and in the rounds to come.

People are known by their places in a list, and a set of them by the bits of a number.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

# Past this many tables tried, the search gives up. It counts steps, so that the same draw gives the same seating.
_MOST_STEPS = 30_000

Tables = tuple[tuple[int, ...], ...]
# For each person, those whom they have met.
Met = tuple[int, ...]


def after(met: Met, tables: Sequence[Sequence[int]]) -> Met:
    now = list(met)
    for table in tables:
        for one, other in combinations(table, 2):
            now[one] |= 1 << other
            now[other] |= 1 << one
    return tuple(now)


class Search:
    def __init__(self, sizes: Sequence[int]) -> None:
        self._sizes = tuple(sizes)
        self._steps = 0

    def seatings(self, met: Met) -> Iterator[Tables]:
        """Each seating with no repeat. The first ones put together those who are near each other in the list."""
        return self._fill(met, (1 << len(met)) - 1, self._sizes)

    def can_go_on(self, met: Met, rounds: int) -> bool:
        """Whether that many more rounds are found with no repeat."""
        return rounds <= 0 or any(self.can_go_on(after(met, each), rounds - 1) for each in self.seatings(met))

    def _fill(self, met: Met, unseated: int, sizes: tuple[int, ...]) -> Iterator[Tables]:
        if not unseated:
            yield ()
            return
        first = (unseated & -unseated).bit_length() - 1
        for size in dict.fromkeys(sizes):
            at = sizes.index(size)
            for table in _tables(met, (first,), unseated & ~met[first] & ~(1 << first), size):
                self._steps += 1
                if self._steps > _MOST_STEPS:
                    return
                rest = unseated & ~sum(1 << each for each in table)
                for others in self._fill(met, rest, sizes[:at] + sizes[at + 1 :]):
                    yield table, *others


def _tables(met: Met, seated: tuple[int, ...], strangers: int, size: int) -> Iterator[tuple[int, ...]]:
    """Each way to fill a table from those who have met nobody at it."""
    if len(seated) == size:
        yield seated
        return
    while strangers.bit_count() >= size - len(seated):
        person = (strangers & -strangers).bit_length() - 1
        strangers &= strangers - 1
        yield from _tables(met, (*seated, person), strangers & ~met[person], size)
