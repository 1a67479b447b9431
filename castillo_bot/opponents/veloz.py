"""Veloz: which monster to claim, and how long a person would take to see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from castillo_bot.engine.cards import Monster, Obj
from castillo_bot.engine.events import Event, Revealed
from castillo_bot.engine.moves import Claim, Move, Reveal
from castillo_bot.engine.payments import automatic_payment, shortfall
from castillo_bot.engine.veloz import VelozView

from .levels import Level, PlannedClaim
from .worth import worth


@dataclass(frozen=True, slots=True)
class Reflexes:
    """A reaction takes `least` seconds and then a search, whose median grows with the cards face up."""

    least: float
    search: float
    search_per_card: float
    slips: float = 0.0
    takes_the_best: bool = True


REFLEXES = {
    Level.FACIL: Reflexes(least=2.0, search=2.4, search_per_card=0.14, slips=0.08, takes_the_best=False),
    Level.NORMAL: Reflexes(least=1.7, search=1.4, search_per_card=0.09),
    Level.DIFICIL: Reflexes(least=1.5, search=0.8, search_per_card=0.06),
}
_SPREAD, _LONGEST_SEARCH = 0.7, 3.0
_MOST_CARDS_SCANNED = 20
# A slip is a jump at the card just shown, so it comes before the next one.
_SLIP_SECONDS = (0.8, 1.15)


def choose(view: VelozView, seat: int, events: Sequence[Event], level: Level, rng: Random) -> Move | None:
    if right := _right_claims(view, seat, _face_up(view)):
        return Claim(seat, right[0].id)
    return Reveal(seat) if view.turn == seat else None


def replan(
    view: VelozView, seat: int, level: Level, rng: Random, plan: PlannedClaim | None, now: float, pace: float
) -> PlannedClaim | None:
    reflexes, cards = REFLEXES[level], _face_up(view)
    right = _right_claims(view, seat, cards)
    if plan and any(monster.id == plan.monster for monster in right):
        return plan
    if right:
        monster = right[0] if reflexes.takes_the_best else rng.choice(right)
        median = reflexes.search + reflexes.search_per_card * min(len(cards), _MOST_CARDS_SCANNED)
        search = median * min(rng.lognormvariate(0, _SPREAD), _LONGEST_SEARCH)
        return PlannedClaim(monster.id, now + pace * (reflexes.least + search))
    if isinstance(view.last_event, Revealed) and rng.random() < reflexes.slips:
        nearly = [monster for monster in view.table if monster and len(shortfall(monster.needs, cards)) == 1]
        if nearly:
            return PlannedClaim(rng.choice(nearly).id, now + pace * rng.uniform(*_SLIP_SECONDS))
    return None


def _face_up(view: VelozView) -> list[Obj]:
    return [card for row in view.face_up for card in row]


def _right_claims(view: VelozView, seat: int, cards: Sequence[Obj]) -> list[Monster]:
    """The best first: by what it adds to the seat's score, then by what it would add to a rival's."""
    scoring = view.options.scoring

    def merit(monster: Monster) -> tuple[int, int]:
        values = [worth(monster, caught, scoring) for caught in view.caught]
        return values[seat], sum(values)

    right = [monster for monster in view.table if monster and automatic_payment(monster, cards)]
    return sorted(right, key=merit, reverse=True)
