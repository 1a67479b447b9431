"""Memorión's options, for a seat that remembers every card that has been shown."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from castillo_bot.engine.cards import NEEDABLE, Monster, Obj, lacking
from castillo_bot.engine.events import Event
from castillo_bot.engine.memorion import Attempt, Effect, MemorionView
from castillo_bot.engine.moves import Flip, Hunt, Move, Swap
from castillo_bot.opponents.integers import MOCHILA, counts
from castillo_bot.opponents.memorion_playout import Playout
from castillo_bot.opponents.memorion_search import Search
from castillo_bot.opponents.memory import shown_cards
from castillo_bot.opponents.worth import ends_in_defeat

from .trial import Trial


class Way(Enum):
    # The candados that it can place, then guesses, and the cards that it can place last.
    HUNT = auto()
    # The same, after one guess with no pardon.
    GUESS = auto()
    SWAP = auto()
    # To see one new card and miss on purpose.
    LOOK = auto()
    MISS = auto()


class Plan(NamedTuple):
    way: Way
    monster: Monster | None = None
    counted: tuple[int, ...] = (0,) * len(Obj)
    pardoned: int = 0


class MemorionTrial(Trial[Plan, Playout]):
    def __init__(self, view: MemorionView, seat: int, events: Sequence[Event], rng: Random) -> None:
        self._view = view
        self._seat = seat
        self._rng = rng
        self._shown = shown_cards(events)
        self._search = Search(view, seat, events, self._shown)
        self.average = self._search.standings.average
        up = {card.cell for card in view.attempt.upturned} if view.attempt and view.hunting else set()
        self._placed = [card for cell, card in self._shown.items() if cell not in up]
        can_reach_llave = Obj.LLAVE in self._placed and view.monsters_in_pile
        self._swaps = [Plan(Way.SWAP, monster) for monster in view.hand if monster and can_reach_llave]
        self.options = view.moves

    def plans_of(self, move: Move) -> Sequence[Plan]:
        view = self._view
        match move:
            case Hunt():
                monster = view.deck.by_id[move.monster]
                return [Plan(Way.HUNT, monster), *self._giving_up(monster), *self._swaps]
            case Swap():
                return [Plan(Way.SWAP, view.deck.by_id[move.monster])]
        assert isinstance(move, Flip)
        assert view.attempt
        card = self._shown.get(move.cell)
        return self._after_seen(view.attempt, card) if card else self._after_unseen(view.attempt)

    def deal(self) -> Playout:
        return self._search.deal(self._rng)

    def play(self, deal: Playout, plan: Plan) -> list[int]:
        playout = deal.copy()
        quarry = self._search.quarry[plan.monster.id] if plan.monster else None
        is_over = plan.way is Way.MISS
        if plan.way is Way.GUESS and quarry:
            card = playout.objects[-1]
            if is_over := card < MOCHILA and plan.counted[card] >= quarry.needs[card]:
                playout.look()
        if is_over:
            playout.play_from((self._seat + 1) % len(playout.hands))
        else:
            playout.play(self._seat, quarry, plan.way is Way.SWAP, list(plan.counted), plan.pardoned)
        return playout.scores

    def liking(self, plan: Plan) -> float:
        """A game in which everyone waited for a better moment would never end."""
        return {Way.HUNT: 0.02, Way.GUESS: 0, Way.SWAP: 0.01, Way.LOOK: 0.01, Way.MISS: -0.02}[plan.way]

    def detour(self, move: Move, plan: Plan) -> int:
        attempt = self._view.attempt
        if not (isinstance(move, Flip) and attempt):
            return 0
        # None is a cell that has not been shown.
        order: list[Obj | None] = [Obj.CANDADO, None]
        if plan.way is Way.SWAP:
            order = [Obj.LLAVE]
        elif plan.way is Way.LOOK:
            order = [None]
        elif self._is_sure(attempt):
            order = [*attempt.missing, Obj.MOCHILA]
        card = self._shown.get(move.cell)
        return order.index(card) if card in order else len(order)

    def _after_unseen(self, attempt: Attempt) -> list[Plan]:
        hunt = _hunt(attempt)
        if not attempt.pardons and (Obj.CANDADO in self._placed or self._is_sure(attempt)):
            hunt = hunt._replace(way=Way.GUESS)
        return [hunt] if attempt.to_go == 1 else [hunt, *self._giving_up(attempt.monster)]

    def _after_seen(self, attempt: Attempt, card: Obj) -> list[Plan]:
        hunt = _hunt(attempt)
        is_of_use = card in attempt.missing or card is Obj.MOCHILA
        if is_of_use and attempt.to_go == 1:
            return [hunt]
        if card in attempt.missing and not self._is_sure(attempt):
            hunt = _hunt(attempt, card)
        elif card in NEEDABLE and not is_of_use:
            if not attempt.pardons:
                return [Plan(Way.MISS)]
            hunt = hunt._replace(pardoned=hunt.pardoned + 1)
        return [hunt, *self._giving_up(attempt.monster), *self._swaps]

    def _giving_up(self, monster: Monster) -> list[Plan]:
        return [Plan(Way.LOOK)] if ends_in_defeat(self._view, self._seat, monster) else []

    def _is_sure(self, attempt: Attempt) -> bool:
        return len(lacking(attempt.missing, self._placed)) <= attempt.mochilas + self._placed.count(Obj.MOCHILA)


def _hunt(attempt: Attempt, *found: Obj) -> Plan:
    counted = [card.object for card in attempt.upturned if card.effect is Effect.COUNTS]
    pardoned = sum(card.effect is Effect.PARDONED for card in attempt.upturned)
    return Plan(Way.HUNT, attempt.monster, tuple(counts([*counted, *found])), pardoned)
