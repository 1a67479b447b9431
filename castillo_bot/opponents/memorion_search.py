"""Monte Carlo search for Memorión: deals the unseen cards at random and plays each option to the end."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from castillo_bot.engine.cards import Monster, Obj
from castillo_bot.engine.events import Caught, Event, Hunted, Relaid, Reshuffled, Swapped
from castillo_bot.engine.memorion import CELLS, Effect, MemorionView

from .contest import best_option, merit
from .integers import MONSTERS_DEALT, NUMBER, OBJECTS_DEALT, Standings, counts
from .memorion_playout import Playout, Quarry

# The whole budget of one decision, in simulated turns.
_TURNS = 8_000
# The rule of thumb is overruled only for this much more chance of winning, since small leads are mostly noise.
_BENEFIT_OF_THE_DOUBT = 0.02


class Option(NamedTuple):
    monster: Monster
    swap: bool


class Search:
    def __init__(self, view: MemorionView, seat: int, events: Sequence[Event], known: dict[int, Obj]) -> None:
        self._view, self._seat, self.standings = view, seat, Standings(view)
        self.quarry = {monster.id: Quarry.of(monster, self.standings) for monster in view.deck.monsters}

        held = _monsters_shown(events, len(view.caught))
        held[seat] = [monster for monster in view.hand if monster]
        self._hands = [[self.quarry[monster.id] for monster in hand] for hand in held]
        located = {monster.id for group in (*held, *view.caught) for monster in group}
        self._unseen_monsters = [quarry for name, quarry in self.quarry.items() if name not in located]

        removed = _removed(events)
        unseen = Counter(view.deck.object_cards(keys=view.options.keys)) - Counter([*known.values(), *removed])
        self._placed, self._unplaced = counts(known.values()), CELLS - len(known)
        self._unseen = [NUMBER[card] for card in unseen.elements()]
        self._removed = [NUMBER[card] for card in removed]

    def best(self, hunts: Sequence[Monster], swaps: Sequence[Monster], rng: Random) -> Option:
        view, seat = self._view, self._seat
        options = [Option(monster, False) for monster in hunts] + [Option(monster, True) for monster in swaps]
        openings = [(self.quarry[monster.id], swap) for monster, swap in options]
        upturned = view.attempt.upturned if view.attempt and view.hunting else ()
        counted = counts(card.object for card in upturned if card.effect is Effect.COUNTS)
        pardoned = sum(card.effect is Effect.PARDONED for card in upturned)

        def play(deal: Playout, option: int) -> tuple[float, int]:
            playout = deal.copy()
            turns = playout.play(seat, *openings[option], counted, pardoned)
            return merit(playout.scores, seat, 0.6 * playout.average), turns

        usual = self.deal(rng).rule_of_thumb(seat)
        head_starts = [_BENEFIT_OF_THE_DOUBT * (opening == usual) for opening in openings]
        return options[best_option(head_starts, lambda: self.deal(rng), play, _TURNS)]

    def deal(self, rng: Random) -> Playout:
        objects = rng.sample(self._unseen, min(len(self._unseen), OBJECTS_DEALT))
        monsters = rng.sample(self._unseen_monsters, min(len(self._unseen_monsters), MONSTERS_DEALT))
        hands = [
            hand + [monsters.pop() for _ in range(sum(places) - len(hand))]
            for hand, places in zip(self._hands, self._view.filled_places, strict=True)
        ]
        catches, standings = [len(caught) for caught in self._view.caught], self.standings
        return Playout(
            self._placed, self._unplaced, objects, self._removed, hands, monsters,
            standings.scores, catches, standings.alike, standings.bonus, standings.average, rng,
        )  # fmt: skip


def _monsters_shown(events: Sequence[Event], seats: int) -> list[list[Monster]]:
    """What each seat is known to hold, from its hunts. After a swap any of them may be gone."""
    held: list[list[Monster]] = [[] for _ in range(seats)]
    for event in events:
        match event:
            case Hunted(seat, monster) if monster not in held[seat]:
                held[seat].append(monster)
            case Caught(seat, monster):
                held[seat].remove(monster)
            case Swapped(seat):
                held[seat].clear()
    return held


def _removed(events: Sequence[Event]) -> list[Obj]:
    cards: list[Obj] = []
    for event in reversed(events):
        match event:
            case Caught(pay=pay):
                cards += pay
            case Reshuffled() | Relaid():
                break
    return cards
