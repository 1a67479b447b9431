"""The ways in which objects pay for a monster in Observador and Veloz."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from .cards import BASIC, Monster, Obj, in_order, lacking

Payment = tuple[Obj, ...]
BY_CANDADO: Payment = (Obj.CANDADO,)


def without_linterna(needs: tuple[Obj, ...]) -> tuple[Obj, ...]:
    return lacking(needs, (Obj.LINTERNA,))


def shortfall(needs: Sequence[Obj], cards: Sequence[Obj]) -> tuple[Obj, ...]:
    """What is still missing after each mochila has stood in for a basic object. Ruling: never for a pocion."""
    missing = lacking(needs, cards)
    if Obj.MOCHILA not in cards:
        return missing
    covered = [need for need in missing if need in BASIC][: cards.count(Obj.MOCHILA)]
    return lacking(missing, covered)


@lru_cache(maxsize=1 << 14)
def ways_to_meet(needs: tuple[Obj, ...], hand: tuple[Obj, ...]) -> tuple[Payment, ...]:
    """Every way to meet `needs` from `hand`, fewest mochilas first.

    The best cards come first in a payment, so that the one left on top for a gancho is the least useful.
    """
    if shortfall(needs, hand):
        return ()
    basics = [need for need in in_order(needs) if need in BASIC]
    ways: dict[Payment, None] = {}
    for mochilas in range(hand.count(Obj.MOCHILA) + 1):
        for replaced in combinations(basics, mochilas):
            kept = lacking(needs, replaced)
            if not lacking(kept, hand):
                ways[in_order((*kept, *[Obj.MOCHILA] * mochilas))[::-1]] = None
    return tuple(ways)


def sensible(payments: Sequence[Payment]) -> list[Payment]:
    """Those of one monster's payments, listed cheapest first, that waste no special card."""
    cheapest = payments[0]
    if Obj.MOCHILA in cheapest and BY_CANDADO in payments:
        return [cheapest, BY_CANDADO]
    return [cheapest]


def automatic_payment(monster: Monster, cards: Sequence[Obj]) -> Payment | None:
    """Ruling for Veloz: the needed objects first, then mochilas, and a candado only if those fail."""
    if not shortfall(monster.needs, cards):
        missing = lacking(monster.needs, cards)
        return (*lacking(monster.needs, missing), *[Obj.MOCHILA] * len(missing))
    return BY_CANDADO if Obj.CANDADO in cards and not monster.no_candado else None
