"""Monte Carlo search for Memorión: deals the unseen cards at random and plays each option to the end."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt, tanh
from random import Random
from statistics import fmean
from typing import NamedTuple

from castillo_bot.engine.cards import Monster, Obj, Scoring
from castillo_bot.engine.events import Caught, Event, Hunted, Relaid, Reshuffled, Swapped
from castillo_bot.engine.memorion import CELLS, Effect, MemorionView
from castillo_bot.engine.scoring import COLOUR_BONUS

from .memorion_playout import KINDS, Playout, Quarry

# The whole budget of one decision, in simulated turns.
_TURNS = 12_000
_TURNS_A_DEAL = 6
_DEALS_A_ROUND = 32
# An option is dropped once it trails the best by this many standard errors.
_CLEARLY_WORSE = 2.2
# The rule of thumb is overruled only for this much more chance of winning, since small leads are mostly noise.
_BENEFIT_OF_THE_DOUBT = 0.02
# No game gets deeper into the piles than this, however large the deck.
_OBJECTS_DEALT, _MONSTERS_DEALT = 80, 30


class Option(NamedTuple):
    monster: Monster
    swap: bool


class Search:
    def __init__(self, view: MemorionView, seat: int, events: Sequence[Event], known: dict[int, Obj]) -> None:
        self._view, self._seat = view, seat
        by_count, monsters = view.options.scoring is Scoring.COUNT, view.deck.monsters
        self._bonus = 0 if by_count else COLOUR_BONUS
        self._average = 1 if by_count else max(1, fmean(monster.points for monster in monsters))
        colours = {colour: number for number, colour in enumerate(dict.fromkeys(each.colour for each in monsters))}
        self._quarry = {
            each.id: Quarry.of(each, 1 if by_count else each.points, colours[each.colour]) for each in monsters
        }
        self._colours = [[0] * len(colours) for _ in view.caught]
        for counts, caught in zip(self._colours, view.caught, strict=True):
            for monster in caught:
                counts[colours[monster.colour]] += 1
        self._scores = [score.total for score in view.scores]

        held = _monsters_shown(events, len(view.caught))
        held[seat] = [monster for monster in view.hand if monster]
        self._hands = [[self._quarry[monster.id] for monster in hand] for hand in held]
        located = {monster.id for group in (*held, *view.caught) for monster in group}
        self._unseen_monsters = [quarry for name, quarry in self._quarry.items() if name not in located]

        placed, removed = Counter(known.values()), Counter(_removed(events))
        unseen = Counter(view.deck.object_cards(keys=view.options.keys)) - placed - removed
        self._placed = [placed[kind] for kind in KINDS]
        self._unseen = [KINDS.index(card) for card in unseen.elements()]
        self._removed = [KINDS.index(card) for card in removed.elements()]
        self._unplaced = CELLS - len(known)

    def best(self, hunts: Sequence[Monster], swaps: Sequence[Monster], rng: Random) -> Option:
        """Every option meets the same deals, so that luck cancels out of their differences."""
        options = [Option(monster, False) for monster in hunts] + [Option(monster, True) for monster in swaps]
        usual = self._deal(rng).rule_of_thumb(self._seat)
        outcomes: dict[Option, list[float]] = {option: [] for option in options}
        head_start = {
            option: _BENEFIT_OF_THE_DOUBT * (usual == (self._quarry[option.monster.id], option.swap))
            for option in options
        }
        turns = 0
        while len(outcomes) > 1 and turns < _TURNS:
            contenders = [(self._quarry[monster.id], swap, results) for (monster, swap), results in outcomes.items()]
            for _ in range(_DEALS_A_ROUND):
                deal = self._deal(rng)
                turns += _TURNS_A_DEAL
                for quarry, swap, results in contenders:
                    playout = deal.copy()
                    turns += playout.play(self._seat, quarry, swap, *self._progress())
                    results.append(self._merit(playout.scores))
                if turns >= _TURNS:
                    break
            outcomes = _still_in_the_running(outcomes, head_start)
        return next(iter(outcomes))

    def _progress(self) -> tuple[list[int], int]:
        """The cards that count so far in the hunt under way, by kind, and the pardons that it has spent."""
        counted, pardoned = [0] * len(KINDS), 0
        if self._view.attempt and self._view.hunting:
            for card in self._view.attempt.upturned:
                counted[KINDS.index(card.object)] += card.effect is Effect.COUNTS
                pardoned += card.effect is Effect.PARDONED
        return counted, pardoned

    def _deal(self, rng: Random) -> Playout:
        objects = rng.sample(self._unseen, min(len(self._unseen), _OBJECTS_DEALT))
        monsters = rng.sample(self._unseen_monsters, min(len(self._unseen_monsters), _MONSTERS_DEALT))
        hands = [
            hand + [monsters.pop() for _ in range(sum(places) - len(hand))]
            for hand, places in zip(self._hands, self._view.filled_places, strict=True)
        ]
        catches = [len(caught) for caught in self._view.caught]
        return Playout(
            self._placed, self._unplaced, objects, self._removed, hands, monsters,
            self._scores, catches, self._colours, self._bonus, self._average, rng,
        )  # fmt: skip

    def _merit(self, scores: list[int]) -> float:
        """Near 1 for a win and 0 for a loss, softened for close games, whose result says less."""
        lead = scores[self._seat] - max(scores[: self._seat] + scores[self._seat + 1 :])
        return 0.5 + 0.5 * tanh(lead / (0.6 * self._average))


def _still_in_the_running(
    outcomes: dict[Option, list[float]], head_start: dict[Option, float]
) -> dict[Option, list[float]]:
    """The best first."""
    means = {option: fmean(results) + head_start[option] for option, results in outcomes.items()}
    best, *others = sorted(outcomes, key=means.__getitem__, reverse=True)
    kept = {best: outcomes[best]}
    for option in others:
        gaps = [ours - theirs for ours, theirs in zip(outcomes[best], outcomes[option], strict=True)]
        # The 1 stands for an upset that a short run of equal results has yet to show.
        error = sqrt(1 + sum(gap * gap for gap in gaps) - sum(gaps) ** 2 / len(gaps)) / len(gaps)
        if means[best] - means[option] < _CLEARLY_WORSE * error:
            kept[option] = outcomes[option]
    return kept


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
