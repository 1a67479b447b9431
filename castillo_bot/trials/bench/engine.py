"""Each engine in random play, beside rlcard's UNO."""

import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from importlib import import_module
from random import Random
from typing import Any

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import Options
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.shuffles import RandomShuffler

from .figures import Figure, Report

_SEATS = 2
# At random, a game of Veloz all but never ends: most claims are wrong, and cost what the right ones won.
_LONGEST_GAME = 1000
_UNO = "uno"


async def measure(rounds: int = 10, seconds: float = 0.4) -> Report:
    report = Report(
        f"Games of two in which each move is drawn from the legal ones, set-up included, cut at {_LONGEST_GAME:,} "
        f"moves, against rlcard's UnoGame played the same way. CPU time, in {rounds} alternating rounds of "
        f"{seconds:g} s."
    )
    rng = Random(0)
    games: dict[str, Callable[[], int]] = {mode: partial(_play, mode, rng) for mode in MODES}
    try:
        games[_UNO] = partial(_play_uno, import_module("rlcard.games.uno").Game(num_players=_SEATS), rng)
    except ImportError:
        report.skipped.append("the comparison with UNO: rlcard is missing; install Castillo with its `bench` extra")
    moves: Counter[str] = Counter()
    spent = dict.fromkeys(games, 0.0)
    for _ in range(rounds):
        for name, play in games.items():
            began = time.process_time()
            while time.process_time() - began < seconds:
                moves[name] += play()
            spent[name] += time.process_time() - began
    rates = {name: moves[name] / spent[name] for name in games}
    for mode in MODES:
        name = f"{mode}: moves a second"
        if uno := rates.get(_UNO):
            basis = f"{rates[mode]:,.0f} against {uno:,.0f}"
            report.figures.append(Figure(name, rates[mode] / uno, "×", basis, at_least=0.5))
        else:
            report.figures.append(Figure(name, round(rates[mode]), ""))
    return report


def _play(mode: str, rng: Random) -> int:
    game = MODES[mode](shipped_deck(), Options(), _SEATS, RandomShuffler(rng))
    while not game.finished and len(game.moves) < _LONGEST_GAME:
        # In a race with every card up, it is nobody's turn and anyone may claim.
        game.play(rng.choice(game.legal_moves(rng.randrange(_SEATS) if game.turn is None else game.turn)))
    return len(game.moves)


def _play_uno(game: Any, rng: Random) -> int:
    """The state that a step returns has the legal actions, so they are not worked out twice."""
    state, _ = game.init_game()
    moves = 0
    while not game.is_over() and moves < _LONGEST_GAME:
        state, _ = game.step(rng.choice(state["legal_actions"]))
        moves += 1
    return moves
