"""Ways in which the cards that a seat of Observador has not seen could lie."""

from collections.abc import Sequence
from functools import cache
from random import Random

from castillo_bot.engine.cards import Tool
from castillo_bot.engine.observador import ObservadorView

from .integers import MONSTERS_DEALT, NUMBER, OBJECTS_DEALT, Standings, cards_of, counts
from .observador_counting import Census
from .observador_evaluation import Action
from .observador_playout import Playout, Prey, packed


class Deals:
    def __init__(self, view: ObservadorView, seat: int, census: Census, standings: Standings) -> None:
        self._view = view
        self._standings = standings
        self.tools = tuple(map(view.tool, range(len(view.caught))))
        self.hand = counts(view.hand)
        self._prey_for = cache(self._all_prey)
        self._prey = self._prey_for(self.tools)
        self._owners = {monster.id: owner for owner, caught in enumerate(view.caught) for monster in caught}
        loot = [(self._prey[name], owner) for name, owner in self._owners.items() if not self._prey[name].no_llave]
        self._loot = loot[-MONSTERS_DEALT:]
        self._table = [self._prey[monster.id] for monster in view.table if monster]
        self._hidden = [each for each in self._prey.values() if each.id not in self._owners and each not in self._table]
        self._held = [self.hand if each == seat else shown for each, shown in enumerate(census.shown)]
        self._unseen = cards_of(census.unseen)
        if view.peek:
            self._unseen.remove(NUMBER[view.peek])
        self._discards = cards_of(census.discards)
        if view.top_discard:
            self._discards.remove(NUMBER[view.top_discard])
            self._discards.append(NUMBER[view.top_discard])

    def deal(self, rng: Random) -> Playout:
        """A card that the lupa has seen is left out of the pile. It must be copied before it is played."""
        standings = self._standings
        pile = rng.sample(self._unseen, min(len(self._unseen), OBJECTS_DEALT))
        hands = []
        for known, size in zip(self._held, self._view.hand_sizes, strict=True):
            hand = known[:]
            for _ in range(size - sum(known)):
                hand[pile.pop()] += 1
            hands.append(packed(hand))
        monsters = rng.sample(self._hidden, min(len(self._hidden), MONSTERS_DEALT))
        return Playout(
            hands, pile, self._discards, self._table, monsters, self._loot,
            standings.scores, standings.alike, self.tools, standings, rng,
        )  # fmt: skip

    def opening(self, action: Action) -> tuple[Prey | None, int | None, Sequence[int]]:
        """An action as a playout takes it."""
        if action.monster is None:
            return None, None, action.spent
        return self._prey[action.monster.id], self._owners.get(action.monster.id), action.spent

    def equip(self, playout: Playout, tools: Sequence[Tool | None]) -> None:
        """Ends the choice of characters."""
        prey = self._prey_for(tuple(tool if tool is Tool.LINTERNA else None for tool in tools))
        playout.tools = tools
        playout.table = [prey[each.id] for each in playout.table]
        playout.monsters = [prey[each.id] for each in playout.monsters]
        if Tool.MOCHILA_GRANDE in tools and Tool.MOCHILA_GRANDE not in self.tools:
            playout.draw_from_below(tools.index(Tool.MOCHILA_GRANDE))

    def _all_prey(self, tools: tuple[Tool | None, ...]) -> dict[str, Prey]:
        return {monster.id: Prey.of(monster, tools, self._standings) for monster in self._view.deck.monsters}
