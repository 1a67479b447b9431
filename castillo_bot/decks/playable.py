"""Whether a deck lets every game reach its end: each mode, 2 to 4 seats, with and without llaves."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import comb

from castillo_bot.engine.cards import MAX_SEATS, Deck, Monster, Obj, lacking
from castillo_bot.engine.memorion import CELLS, within_reach
from castillo_bot.engine.observador import HAND_SIZE
from castillo_bot.engine.payments import automatic_payment, shortfall

from .errors import DeckError
from .limits import MAX_GRIDS_PER_CATCH, MAX_MONSTERS, MAX_OBJECTS, MIN_MONSTERS, MIN_OBJECTS
from .phrases import spelt

# Observador's four hands, the mochila grande's fifth card and the opening draw. That also fills Memorión's grid.
MIN_WITHOUT_LLAVES = max(HAND_SIZE * MAX_SEATS + 2, CELLS)


def check_playable(deck: Deck, row_of: Mapping[str, int]) -> None:
    """`row_of` gives the sheet's row for each monster's id, if the deck comes from a sheet."""
    if not MIN_MONSTERS <= len(deck.monsters) <= MAX_MONSTERS:
        details = {"count": len(deck.monsters), "min": MIN_MONSTERS, "max": MAX_MONSTERS}
        raise DeckError("deck-error-monster-count", details)
    cards = deck.object_cards(keys=True)
    if not MIN_OBJECTS <= len(cards) <= MAX_OBJECTS:
        details = {"count": len(cards), "min": MIN_OBJECTS, "max": MAX_OBJECTS}
        raise DeckError("deck-error-object-count", details, column="copias")
    if (count := len(deck.object_cards(keys=False))) < MIN_WITHOUT_LLAVES:
        raise DeckError("deck-error-too-few-without-keys", {"count": count, "min": MIN_WITHOUT_LLAVES}, column="copias")
    for monster in deck.monsters:
        _check_catchable(monster, cards, row_of.get(monster.id))


def _check_catchable(monster: Monster, cards: list[Obj], row: int | None) -> None:
    def refusal(message_id: str, **details: str | int) -> DeckError:
        return DeckError(message_id, {"name": monster.name, **details}, row=row, column="objetos")

    # Used cards always come back, and any Observador hand holds five after its draw, so the whole deck can pay.
    if not automatic_payment(monster, cards):
        raise refusal("deck-error-unpayable", object=spelt(shortfall(monster.needs, cards)[0]))
    if not within_reach(monster, cards):
        raise refusal("deck-error-out-of-reach", object=spelt(lacking(monster.needs, cards)[0]))
    if chance_in_a_grid(monster, cards) * MAX_GRIDS_PER_CATCH < 1:
        raise refusal("deck-error-too-rare", grids=MAX_GRIDS_PER_CATCH)


def chance_in_a_grid(monster: Monster, cards: list[Obj]) -> Fraction:
    """The exact share of Memorión's grids from which the monster can be caught."""
    copies, needs = Counter(cards), Counter(monster.needs)
    # The ways to fill so many cells with the kinds seen so far, leaving so many needs to the mochilas.
    ways = Counter({(0, 0): 1})
    for kind, needed in needs.items():
        before, ways = ways, Counter()
        for (cells, missing), count in before.items():
            for taken in range(min(copies[kind], CELLS - cells) + 1):
                ways[cells + taken, missing + max(needed - taken, 0)] += count * comb(copies[kind], taken)
    mochilas = copies[Obj.MOCHILA]
    others = len(cards) - mochilas - sum(copies[kind] for kind in needs)
    good = sum(
        count * comb(mochilas, taken) * comb(others, CELLS - cells - taken)
        for (cells, missing), count in ways.items()
        for taken in range(missing, CELLS - cells + 1)
    )
    return Fraction(good, comb(len(cards), CELLS))
