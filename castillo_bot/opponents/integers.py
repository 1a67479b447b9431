"""Cards and scores as small integers, which the searches play with many times faster than with the engine."""

from collections.abc import Iterable
from statistics import fmean

from castillo_bot.engine.cards import Monster, Obj, Scoring
from castillo_bot.engine.game import View
from castillo_bot.engine.scoring import COLOUR_BONUS

KINDS = tuple(Obj)
NUMBER = {kind: number for number, kind in enumerate(KINDS)}
LINTERNA, POCION, MOCHILA, CANDADO, LLAVE = (
    NUMBER[kind] for kind in (Obj.LINTERNA, Obj.POCION, Obj.MOCHILA, Obj.CANDADO, Obj.LLAVE)
)
# No game gets deeper into the piles than this, however large the deck.
OBJECTS_DEALT, MONSTERS_DEALT = 80, 30


def counts(cards: Iterable[Obj]) -> list[int]:
    """How many there are of each kind."""
    copies = [0] * len(KINDS)
    for card in cards:
        copies[NUMBER[card]] += 1
    return copies


def cards_of(copies: Iterable[int]) -> list[int]:
    return [kind for kind, number in enumerate(copies) for _ in range(number)]


class Standings:
    """The scores so far. `alike[seat][colour]` counts a seat's monsters of a colour."""

    def __init__(self, view: View) -> None:
        monsters = view.deck.monsters
        self.scores = [score.total for score in view.scores]
        self.bonus = 0 if view.options.scoring is Scoring.COUNT else COLOUR_BONUS
        self.average = max(1.0, fmean(map(self.points, monsters)))
        self._colours = {name: number for number, name in enumerate(dict.fromkeys(each.colour for each in monsters))}
        self.alike = [[0] * len(self._colours) for _ in view.caught]
        for alike, caught in zip(self.alike, view.caught, strict=True):
            for monster in caught:
                alike[self.colour(monster)] += 1

    def points(self, monster: Monster) -> int:
        return monster.points if self.bonus else 1

    def colour(self, monster: Monster) -> int:
        return self._colours[monster.colour]
