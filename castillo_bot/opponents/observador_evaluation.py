"""What an Observador move is worth, in points of final lead: a weighted sum of its prospects.

The chances are exact for draws with replacement from the counted cards. `scripts/fit_weights.py` prints the weights.
"""

from collections.abc import Iterable
from math import exp
from typing import NamedTuple

from castillo_bot.engine.cards import Monster, Tool
from castillo_bot.engine.observador import HAND_SIZE, NO_STEALING_FROM, ObservadorView, cost

from .integers import CANDADO, LLAVE, MOCHILA, MONSTERS_DEALT, POCION, Standings, counts
from .observador_counting import Census
from .worth import worth

# The columns: two seats, with and then without a monster pile; more seats, with and then without.
WEIGHTS = {
    "points gained": (0.96, 1.07, 1.02, 0.98),
    "monster gone from the table": (-0.30, -0.21, -0.10, 0.10),
    "colours to come": (0.16, 0.24, 0.14, 0.19),
    "best catch next turn": (0.66, -0.03, 0.52, 0.16),
    "best catch in two turns": (-0.20, 0.05, -0.28, -0.18),
    "best catch in four turns": (0.62, 0.74, 0.60, 0.85),
    "every catch in two turns": (0.04, 0.33, 0.09, 0.26),
    "fit with the monster pile": (0.59, 0.00, 0.65, 0.00),
    "fit with the monster turned up": (0.20, 0.00, 0.19, 0.00),
    "open to theft": (-1.19, 0.00, -0.83, -0.35),
    "rivals' best catch": (-0.69, -1.16, -0.31, -0.80),
    "best for a candado": (-0.21, -0.49, -0.14, -0.40),
    "candado for the table": (0.42, 0.60, 0.17, 0.37),
    "candado for the pile": (0.38, 0.00, 0.62, 0.00),
    "second candado": (-0.23, 0.08, -0.33, 0.08),
    "candado not needed": (-0.07, -0.43, -0.22, -0.16),
    "llave": (-0.08, 0.00, -0.07, -0.27),
    "cards kept": (-0.13, -0.11, -0.08, -0.11),
    "gift to a gancho": (-0.44, -0.67, -0.27, -0.15),
}
# The chance of winning that an average monster of evaluation is worth.
TRUST = 0.11
# A rival who could catch a monster may prefer another.
_RIVAL_TAKES_IT = 0.7
# With fewer cards than this in the pile, the discards are about to come round.
_SHORT_PILE = 8


class Action(NamedTuple):
    """Paying or discarding `spent`, the last of it on top. Without a monster it is a discard."""

    monster: Monster | None
    spent: tuple[int, ...]


class Evaluation:
    def __init__(self, view: ObservadorView, seat: int, census: Census, standings: Standings) -> None:
        self._view, self._seat, self._census, self._average = view, seat, census, standings.average
        seats = range(len(view.caught))
        self._table = [monster for monster in view.table if monster]
        self._owner = {monster.id: owner for owner in seats for monster in view.caught[owner]}
        located = {*self._owner, *(monster.id for monster in self._table)}
        self._pile = [monster for monster in view.deck.monsters if monster.id not in located][:MONSTERS_DEALT]
        loot = [monster for caught in view.caught for monster in caught if not monster.no_llave]
        self.loot = loot[-MONSTERS_DEALT:]
        monsters = (*self._table, *self._pile, *self.loot)
        self._costs = [{each.id: counts(cost(each, view.tool(who))) for each in monsters} for who in seats]
        self._worths = [
            {each.id: worth(each, caught, view.options.scoring) for each in monsters} for caught in view.caught
        ]

        reshuffle = max(0.0, 1 - view.objects_in_pile / _SHORT_PILE)
        copies = [unseen + reshuffle * spent for unseen, spent in zip(census.unseen, census.discards, strict=True)]
        self.draws = [number / sum(copies) for number in copies]
        self._chances: dict[tuple[tuple[int, ...], int, int], float] = {}

        # The better a rival stands, the more its gains and losses matter.
        rivals = [who for who in seats if who != seat]
        top = max(standings.scores[rival] for rival in rivals)
        threat = {rival: exp((standings.scores[rival] - top) / (2 * self._average)) for rival in rivals}
        self._shares = {rival: each / sum(threat.values()) for rival, each in threat.items()}
        self._to_rivals = {
            each.id: sum(share * self._worths[rival][each.id] for rival, share in self._shares.items())
            for each in monsters
        }
        self._reach = {rival: {each.id: self._rival_chance(rival, each) for each in self._table} for rival in rivals}
        self.column = 2 * (len(rivals) > 1) + (not self._pile)
        self._weights = [weights[self.column] for weights in WEIGHTS.values()]

    def value(self, hand: list[int], action: Action) -> float:
        return sum(weight * size for weight, size in zip(self._weights, self.prospects(hand, action), strict=True))

    def prospects(self, hand: list[int], action: Action) -> tuple[float, ...]:
        """In the order of `WEIGHTS`."""
        view, seat, average, taken = self._view, self._seat, self._average, action.monster
        kept = hand[:]
        for card in action.spent:
            kept[card] -= 1
        draws = HAND_SIZE + (view.tool(seat) is Tool.MOCHILA_GRANDE) + 1 - sum(kept)
        table = [monster for monster in self._table if monster is not taken]
        from_table = len(table) < len(self._table)
        thefts_left = view.monsters_in_pile + len(table) - NO_STEALING_FROM
        window = min(1.0, max(0, thefts_left) / 6)

        mine = self._worths[seat]
        if taken:
            caught = (*view.caught[seat], taken)
            mine = mine | {
                each.id: worth(each, caught, view.options.scoring)
                for each in (*table, *self._pile, *self.loot)
                if each.colour == taken.colour
            }

        def stake(monster: Monster) -> float:
            return (mine[monster.id] + self._to_rivals[monster.id]) / 2

        def chance(monster: Monster, later: int) -> float:
            return self._chance(seat, monster, kept, draws + later, steal=monster.id in self._owner)

        catches = []
        for monster in table:
            stays = 1.0
            for reach in self._reach.values():
                stays *= 1 - _RIVAL_TAKES_IT * reach[monster.id]
            odds = stays * chance(monster, 0), stays * chance(monster, 1), stays**2 * chance(monster, 3)
            catches.append((stake(monster), odds))
        exposed = 0.0
        for monster in (*self.loot, *([taken] if taken and from_table else [])) if thefts_left > 0 else ():
            owner = seat if monster is taken else self._owner[monster.id]
            if owner != seat:
                swing = mine[monster.id] + self._shares[owner] * self._worths[owner][monster.id]
                catches.append((swing, (chance(monster, 0), chance(monster, 1), window * chance(monster, 3))))
            elif not monster.no_llave:
                exposed += sum(
                    (mine[monster.id] + share * self._worths[rival][monster.id])
                    * self._rival_chance(rival, monster, later=1, steal=True)
                    for rival, share in self._shares.items()
                )
        best = [_expected_best((value, odds[when]) for value, odds in catches) for when in range(3)]

        pile_size = len(self._pile) or 1
        pile_fit = sum(stake(monster) * chance(monster, 1) for monster in self._pile) / pile_size
        on_table = max((stake(monster) for monster in table if not monster.no_candado), default=0)
        in_pile = sum(stake(monster) for monster in self._pile if not monster.no_candado) / pile_size
        candados = kept[CANDADO]
        return (
            self._gain(taken) if taken else 0,
            average * from_table,
            sum(mine[monster.id] - self._to_rivals[monster.id] for monster in (*table, *self._pile)),
            *best,
            sum(stake(monster) * chance(monster, 1) for monster in table),
            pile_fit,
            pile_fit * from_table,
            exposed * (0.3 + window),
            sum(share * self._rival_best(rival, table) for rival, share in self._shares.items()),
            on_table,
            on_table * (candados > 0),
            in_pile * candados,
            average * (candados > 1 and on_table + in_pile > 0),
            best[0] * (candados > 0 and on_table > 0),
            average * window * (kept[LLAVE] > 0),
            average * sum(kept),
            self._gift(table, action.spent[-1]) if action.spent else 0,
        )

    def _gain(self, monster: Monster) -> float:
        victim = self._owner.get(monster.id)
        loss = 0 if victim is None else self._shares[victim] * self._worths[victim][monster.id]
        return self._worths[self._seat][monster.id] + loss

    def _rival_best(self, rival: int, table: list[Monster]) -> float:
        return _expected_best((self._worths[rival][each.id], self._reach[rival][each.id]) for each in table)

    def _gift(self, table: list[Monster], card: int) -> float:
        """How much better the next seat would do by hooking `card`."""
        rival = (self._seat + 1) % len(self._view.caught)
        if self._view.tool(rival) is not Tool.GANCHO:
            return 0
        held = self._census.shown[rival][:]
        held[card] += 1
        unknown = HAND_SIZE + 1 - sum(held)
        hooking = _expected_best(
            (
                self._worths[rival][each.id],
                1 if card == CANDADO and not each.no_candado else self._chance(rival, each, held, unknown),
            )
            for each in table
        )
        return max(0.0, hooking - self._rival_best(rival, table))

    def _rival_chance(self, rival: int, monster: Monster, later: int = 0, *, steal: bool = False) -> float:
        shown = self._census.shown[rival]
        return self._chance(rival, monster, shown, self._view.hand_sizes[rival] + 1 - sum(shown) + later, steal=steal)

    def _chance(self, seat: int, monster: Monster, held: list[int], draws: int, *, steal: bool = False) -> float:
        """That `held` and `draws` more cards pay for the monster, a candado aside."""
        missing = [
            need - have if need > have else 0 for need, have in zip(self._costs[seat][monster.id], held, strict=True)
        ]
        missing[LLAVE] = int(steal and not held[LLAVE])
        return self._chance_to_draw(tuple(missing), held[MOCHILA], draws)

    def _chance_to_draw(self, missing: tuple[int, ...], mochilas: int, draws: int) -> float:
        if (known := self._chances.get((missing, mochilas, draws))) is not None:
            return known
        basics = max(0, sum(missing[:POCION]) - mochilas)
        short = basics + missing[POCION] + missing[LLAVE]
        chance = float(not short)
        if 0 < short <= draws:
            useless = 1.0
            for kind, odds in enumerate(self.draws):
                if missing[kind]:
                    fewer = (*missing[:kind], missing[kind] - 1, *missing[kind + 1 :])
                    chance += odds * self._chance_to_draw(fewer, mochilas, draws - 1)
                    useless -= odds
                elif kind == MOCHILA and basics:
                    chance += odds * self._chance_to_draw(missing, mochilas + 1, draws - 1)
                    useless -= odds
            chance += useless * self._chance_to_draw(missing, mochilas, draws - 1)
        self._chances[missing, mochilas, draws] = chance
        return chance


def _expected_best(prizes: Iterable[tuple[float, float]]) -> float:
    """The mean of the largest value won, if each is won with its own chance."""
    expected = 0.0
    for value, chance in sorted(prizes):
        expected += chance * (value - expected)
    return expected
