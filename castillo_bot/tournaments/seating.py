"""Who sits with whom in a round, and in what order. Entrants are known by their numbers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, combinations, islice, permutations, product
from random import Random

from castillo_bot.engine.cards import MAX_SEATS

from . import strangers

# More than the square of any gap in points, so that meeting again is the greater evil.
_REPEAT = 10_000
_ROUNDS_FORESEEN = 2

# In their order of play.
Seated = tuple[int, ...]


def sizes(entrants: int) -> list[int]:
    """As few tables as can be, and as even; the larger first."""
    tables = -(-entrants // MAX_SEATS)
    return [entrants // tables + (number < entrants % tables) for number in range(tables)]


def seat(points: Mapping[int, int], earlier: Sequence[Seated], rng: Random, rounds_after: int = 0) -> list[Seated]:
    """`points` has those who play, and `earlier` the tables of past rounds. Whatever they leave open goes by lot."""
    ranked = sorted(rng.sample(sorted(points), len(points)), key=points.__getitem__, reverse=True)
    in_order = iter(ranked)
    tables = [list(islice(in_order, size)) for size in sizes(len(points))]
    met = Counter(pair for table in earlier for pair in permutations(table, 2))
    costs = {a: {b: (points[a] - points[b]) ** 2 + _REPEAT * met[a, b] ** 2 for b in points} for a in points}
    while sum(_swap(one, other, costs) for one, other in combinations(tables, 2)):
        pass
    tables = _without_repeats(ranked, tables, earlier, rounds_after) or tables
    tables.sort(key=lambda table: sum(points[each] for each in table) / len(table), reverse=True)
    return [_order_of_play(table, earlier, rng) for table in tables]


def _without_repeats(
    ranked: Sequence[int], liked: Sequence[Sequence[int]], earlier: Sequence[Seated], rounds_after: int
) -> list[list[int]] | None:
    """A seating of strangers that leaves another for as many of the later rounds as can be: `liked`, if it is one."""
    if not earlier:
        return None
    place = {entrant: number for number, entrant in enumerate(ranked)}
    past = [[place[each] for each in table if each in place] for table in earlier]
    met = strangers.after((0,) * len(ranked), past)
    own = tuple(tuple(place[each] for each in table) for table in liked)
    repeats = any(met[one] >> other & 1 for table in own for one, other in combinations(table, 2))
    for rounds in range(min(rounds_after, _ROUNDS_FORESEEN), -1, -1):
        search = strangers.Search(sizes(len(ranked)))
        for tables in chain([] if repeats else [own], search.seatings(met)):
            if search.can_go_on(strangers.after(met, tables), rounds):
                return [[ranked[each] for each in table] for table in tables]
    return None


def _swap(one: list[int], other: list[int], costs: Mapping[int, Mapping[int, int]]) -> bool:
    """Makes the first exchange between two tables that suits them better, if there is one."""
    for a, b in product(one, other):
        gain = sum(costs[a][mate] - costs[b][mate] for mate in one if mate != a)
        gain += sum(costs[b][mate] - costs[a][mate] for mate in other if mate != b)
        if gain > 0:
            one[one.index(a)], other[other.index(b)] = b, a
            return True
    return False


def _order_of_play(table: Sequence[int], earlier: Sequence[Seated], rng: Random) -> Seated:
    """Whoever has started least starts, and those who have played latest come soonest."""

    def earliness(entrant: int) -> float:
        return sum(0.5 - each.index(entrant) / (len(each) - 1) for each in earlier if entrant in each)

    order = sorted(rng.sample(table, len(table)), key=earliness)
    first = min(order, key=lambda entrant: sum(each[0] == entrant for each in earlier))
    return first, *(entrant for entrant in order if entrant != first)
