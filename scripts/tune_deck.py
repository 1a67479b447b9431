"""Searches for a deck in which the four character cards win equally often, and prints it as a sheet.

.venv/bin/python scripts/tune_deck.py > deck.csv

Names, points, colours and emoji are the shipped deck's. The split of the objects, the needs and the bans are bred from
a random start, so the default seed prints the shipped deck again. Standard error gets the figures of the deck that
leads halfway, and then those of the result.
"""

import argparse
import csv
import sys
from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random
from typing import NamedTuple

from castillo_bot.decks.sheet import rows_of
from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import BASIC, MAX_SEATS, NEEDABLE, TOOL_OF, Deck, Monster, Obj, Options, Tool, in_order
from castillo_bot.engine.events import Chose
from castillo_bot.engine.moves import Catch, Discard, Steal
from castillo_bot.engine.observador import HAND_SIZE
from castillo_bot.engine.payments import BY_CANDADO
from castillo_bot.opponents.integers import NUMBER, Standings, counts
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.observador_playout import Playout, Prey, packed
from castillo_bot.trials.simulation import Match, play

# The box has 33 basic cards, pociones among them, and 10 special ones. Copies move only within each group.
POCIONES, TOTALS = 5, (28, 10)
GROUPS = (in_order(BASIC), (Obj.MOCHILA, Obj.CANDADO, Obj.LLAVE))
COPIES = dict.fromkeys(BASIC, range(5, 10)) | dict.fromkeys(GROUPS[1], range(2, 5))
NEEDS_BY_POINTS = {5: (2, 3), 10: (3,), 15: (4,), 20: (4,)}
# The rulebook keeps the candado's ban for very powerful monsters: here all of 20 points, and none below 15.
# One of 15 that asks for a poción has it too, or it would seldom be caught in any other way.
ALWAYS_BANS_CANDADO, MAY_BAN_CANDADO = 20, 15
MOST_LLAVE_BANS = 6
# Scarce cards make a game long. Each turn past this many weighs as much as a card that is this far from its share.
TURNS_ALLOWED, COST_OF_A_TURN = 27, 0.01
CHILDREN, PARENTS = 40, 10
SEATINGS = list(permutations(Tool))


class Balance(NamedTuple):
    wins: dict[Tool, float]
    turns: float

    def __str__(self) -> str:
        return ", ".join(f"{tool} {share:.1%}" for tool, share in self.wins.items()) + f"; {self.turns:.1f} turns"


def match_on(deck: Deck, seed: int) -> Match:
    return Match("observador", deck, Options(), (Level.NORMAL,) * MAX_SEATS, seed, deal_characters=True)


def real_balance(deck: Deck, games: int, seed: int) -> Balance:
    """Four `normal` players on the engine."""
    match, wins, turns = match_on(deck, seed), dict.fromkeys(Tool, 0.0), 0
    by_candado: Counter[str] = Counter()
    for game in (play(match, number) for number in range(games)):
        tools = [TOOL_OF[event.character] for event in game.events if isinstance(event, Chose)]
        for seat in game.winners:
            wins[tools[seat]] += 1 / len(game.winners) / games
        turns += sum(isinstance(move, Catch | Steal | Discard) for move in game.moves)
        by_candado.update(move.monster for move in game.moves if isinstance(move, Catch) and move.pay == BY_CANDADO)
    shares = ", ".join(f"{monster} {times / games:.0%}" for monster, times in by_candado.most_common())
    print(f"{games:,} games of normal: {Balance(wins, turns / games)}\n  by candado: {shares}", file=sys.stderr)
    return Balance(wins, turns / games)


def quick_balance(deck: Deck, games: int, seed: int) -> Balance:
    """The plain player of the search's playouts, which is some forty times faster."""
    rng, standings = Random(seed), Standings(match_on(deck, seed).set_up(0).view(None))
    cards = deck.object_cards(keys=True)
    wins, turns, deals = dict.fromkeys(Tool, 0.0), 0, games // len(SEATINGS)
    for tools in SEATINGS:
        prey = [Prey.of(monster, tools, standings) for monster in deck.monsters]
        for _ in range(deals):
            pile, monsters = rng.sample(cards, len(cards)), rng.sample(prey, len(prey))
            sizes = [HAND_SIZE + (tool is Tool.MOCHILA_GRANDE) for tool in tools]
            hands = [packed(counts(pile.pop() for _ in range(size))) for size in sizes]
            table = [monsters.pop() for _ in range(MAX_SEATS + 1)]
            objects = [NUMBER[card] for card in pile]
            scores, alike = standings.scores, standings.alike
            game = Playout(hands, objects, [], table, monsters, [], scores, alike, tools, standings, rng).copy()
            # The last seat does nothing, and so the first one begins.
            turns += game.play(MAX_SEATS - 1, None, None, ())
            winners = [tool for tool, score in zip(tools, game.scores, strict=True) if score == max(game.scores)]
            for tool in winners:
                wins[tool] += 1 / len(winners) / (deals * len(SEATINGS))
    return Balance(wins, turns / (deals * len(SEATINGS)))


def fault(quick: Balance, offsets: dict[Tool, float]) -> float:
    """`offsets` is how much more `normal` wins with each card than the quick player does."""
    uneven = sum((quick.wins[tool] + offsets[tool] - 1 / MAX_SEATS) ** 2 for tool in Tool)
    return uneven + (COST_OF_A_TURN * max(0.0, quick.turns - TURNS_ALLOWED)) ** 2


def is_sensible(deck: Deck) -> bool:
    """What a designer would ask of the cards, whatever the balance."""
    monsters = deck.monsters
    asked = Counter(need for monster in monsters for need in monster.needs)
    return (
        all(copies in COPIES[kind] for kind, copies in deck.objects if kind in COPIES)
        and len({monster.needs for monster in monsters}) == len(monsters)
        and all(asked[kind] >= 5 for kind in NEEDABLE)
        and all(each.no_candado for each in monsters if each.points >= MAY_BAN_CANDADO and Obj.POCION in each.needs)
        and 2 <= sum(monster.no_llave for monster in monsters) <= MOST_LLAVE_BANS
        and not any(monster.no_llave for monster in monsters if monster.points == min(NEEDS_BY_POINTS))
    )


def with_random_needs(monster: Monster, rng: Random) -> Monster:
    """At most two of a kind. The cheapest monsters never ask for a poción, and the dearest always do."""
    count = rng.choice(NEEDS_BY_POINTS[monster.points])
    pocion = monster.points == max(NEEDS_BY_POINTS) or (monster.points > min(NEEDS_BY_POINTS) and rng.random() < 0.5)
    needs = [*rng.sample(in_order(BASIC) * 2, count - pocion), *[Obj.POCION] * pocion]
    return replace(monster, needs=in_order(needs))


def random_deck(rng: Random) -> Deck:
    while True:
        monsters = [
            replace(each, no_candado=each.points >= MAY_BAN_CANDADO, no_llave=rng.random() < (each.points - 5) / 20)
            for each in shipped_deck().monsters
        ]
        copies = dict.fromkeys(Obj, POCIONES)
        while any(sum(copies[kind] for kind in group) != total for group, total in zip(GROUPS, TOTALS, strict=True)):
            copies |= {kind: rng.choice(choices) for kind in Obj if (choices := COPIES.get(kind))}
        deck = Deck(tuple(copies.items()), tuple(with_random_needs(each, rng) for each in monsters))
        if is_sensible(deck):
            return deck


def neighbour(deck: Deck, rng: Random) -> Deck:
    while True:
        copies, monsters = dict(deck.objects), list(deck.monsters)
        monster = monsters[at := rng.randrange(len(monsters))]
        match rng.choice(("copies", "copies", "needs", "needs", "needs", "candado", "llave")):
            case "copies":
                giver, taker = rng.sample(rng.choice(GROUPS), 2)
                copies[giver] -= 1
                copies[taker] += 1
            case "needs":
                monsters[at] = with_random_needs(monster, rng)
            case "candado" if MAY_BAN_CANDADO <= monster.points < ALWAYS_BANS_CANDADO:
                monsters[at] = replace(monster, no_candado=not monster.no_candado)
            case "llave":
                monsters[at] = replace(monster, no_llave=not monster.no_llave)
        changed = Deck(tuple(copies.items()), tuple(monsters))
        if changed != deck and is_sensible(changed):
            return changed


def crossed(one: Deck, other: Deck, rng: Random) -> Deck:
    """The objects of one parent, and each monster from either."""
    while True:
        deck = Deck(one.objects, tuple(map(rng.choice, zip(one.monsters, other.monsters, strict=True))))
        if is_sensible(deck):
            return deck


def ranked(decks: list[Deck], offsets: dict[Tool, float], games: int, rng: Random) -> list[Deck]:
    """The most even first."""
    return sorted(decks, key=lambda deck: fault(quick_balance(deck, games, rng.getrandbits(32)), offsets))


def tune(seed: int, generations: int, games: int) -> Deck:
    """Breeding bears noisy trials well: a deck that was only lucky has no lucky children."""
    rng, offsets = Random(seed), dict.fromkeys(Tool, 0.0)
    parents = [random_deck(rng) for _ in range(CHILDREN)]
    for number in range(generations):
        if number == generations // 2:
            real = real_balance(parents[0], 8 * games, rng.getrandbits(32))
            quick = quick_balance(parents[0], 32 * games, rng.getrandbits(32))
            offsets = {tool: real.wins[tool] - quick.wins[tool] for tool in Tool}
        children = [neighbour(crossed(rng.choice(parents), rng.choice(parents), rng), rng) for _ in range(CHILDREN)]
        parents = ranked(children, offsets, games, rng)[:PARENTS]
    return ranked(parents[:PARENTS], offsets, 16 * games, rng)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--generations", type=int, default=36)
    parser.add_argument("--games", type=int, default=480, help=f"in a deck's trial; at least {len(SEATINGS)}")
    args = parser.parse_args()
    games = max(args.games, len(SEATINGS))
    deck = tune(args.seed, args.generations, games)
    real_balance(deck, 8 * games, args.seed)
    with open(sys.stdout.fileno(), "w", encoding="utf-8", newline="", closefd=False) as sheet:
        csv.writer(sheet, lineterminator="\n").writerows(rows_of(deck))


if __name__ == "__main__":
    main()
