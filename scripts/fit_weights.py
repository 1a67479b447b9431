"""Fits the weights of Observador's evaluation, and prints them as `opponents/observador_evaluation.py` holds them.

.venv/bin/python scripts/fit_weights.py

`normal` players bring up the positions, on the shipped deck and on random ones. Every action of a position is played
out in the same deals, and the weights are the least-squares fit of the differences in final lead to the differences
in prospects. A second fit takes only the few actions that the first rates best, since play turns on telling those
apart. The present weights take no part.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy
from numpy.typing import NDArray

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import NEEDABLE, Deck, Options, in_order
from castillo_bot.engine.observador import Observador, ObservadorView, Phase
from castillo_bot.engine.shuffles import RandomShuffler
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.observador import choose
from castillo_bot.opponents.observador_evaluation import WEIGHTS
from castillo_bot.opponents.observador_search import Search

Matrix = NDArray[numpy.float64]
SEATS = (2, 2, 3, 4)
COLUMNS = ("two seats, with a pile", "two seats, without", "more seats, with a pile", "more seats, without")
# Positions of one game are much alike, and a game has fewer of them once the monster pile is gone.
SAMPLED_WITH_A_PILE, SAMPLED_WITHOUT = 0.25, 0.5
CONTENDERS = 3
# Several prospects rise and fall together, and with no penalty they get large weights of opposite signs.
RIDGE = 0.05


def random_deck(rng: Random) -> Deck:
    """The shipped points and colours, with a split of the objects, needs and bans such as a box might have."""
    shipped = shipped_deck()
    objects = tuple((kind, rng.randint(5, 8) if kind in NEEDABLE else rng.randint(2, 4)) for kind, _ in shipped.objects)
    monsters = [
        replace(
            monster,
            needs=in_order(rng.sample(in_order(NEEDABLE) * 2, min(4, 2 + monster.points // 10 + rng.randint(0, 1)))),
            no_candado=rng.random() < monster.points / 35,
            no_llave=rng.random() < monster.points / 35,
        )
        for monster in shipped.monsters
    ]
    return Deck(objects, tuple(monsters))


def positions(games: int, rng: Random) -> Iterator[tuple[Search, int]]:
    for _ in range(games):
        deck = shipped_deck() if rng.random() < 1 / 3 else random_deck(rng)
        game = Observador(deck, Options(), rng.choice(SEATS), RandomShuffler(rng))
        while (seat := game.turn) is not None:
            view: ObservadorView = game.view(seat)
            share = SAMPLED_WITH_A_PILE if view.monsters_in_pile else SAMPLED_WITHOUT
            if view.phase is Phase.ACT and rng.random() < share:
                yield Search(view, seat, game.events), seat
            game.play(choose(view, seat, game.events, Level.NORMAL, rng))


def measured(search: Search, seat: int, deals: int, rng: Random) -> Matrix:
    """A row for each action: its prospects and then its mean lead."""
    actions = search.actions(search.hand)
    deal, play = search.trial_of(actions, rng)
    leads = [0.0] * len(actions)
    for _ in range(deals):
        cards = deal()
        for option in range(len(actions)):
            scores, _ = play(cards, option)
            leads[option] += (scores[seat] - max(scores[:seat] + scores[seat + 1 :])) / deals
    prospects = [search.evaluation.prospects(search.hand, action) for action in actions]
    return numpy.column_stack([prospects, leads])


def least_squares(sample: list[Matrix]) -> Matrix:
    """Only the differences within a position count."""
    rows = numpy.vstack([position - position.mean(axis=0) for position in sample])
    prospects, leads = rows[:, :-1], rows[:, -1]
    penalty = RIDGE * len(rows) * numpy.eye(len(WEIGHTS))
    return numpy.linalg.solve(prospects.T @ prospects + penalty, prospects.T @ leads).astype(numpy.float64)


def fit(games: int, deals: int, seed: int) -> list[Matrix]:
    rng = Random(seed)
    samples: list[list[Matrix]] = [[] for _ in COLUMNS]
    for search, seat in positions(games, rng):
        samples[search.evaluation.column].append(measured(search, seat, deals, rng))
    columns: list[Matrix] = []
    for name, sample in zip(COLUMNS, samples, strict=True):
        if not sample:
            sys.exit(f"No position came up for {name}: play more games.")
        print(f"{name}: {len(sample):,} positions", file=sys.stderr)
        first = least_squares(sample)
        columns.append(least_squares([rows[numpy.argsort(-rows[:, :-1] @ first)[:CONTENDERS]] for rows in sample]))
    return columns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--deals", type=int, default=24, help="in which each action is played out")
    args = parser.parse_args()
    print("WEIGHTS = {")
    for name, *weights in zip(WEIGHTS, *fit(args.games, args.deals, args.seed), strict=True):
        print(f'    "{name}": ({", ".join(f"{weight:z.2f}" for weight in weights)}),')
    print("}")


if __name__ == "__main__":
    main()
