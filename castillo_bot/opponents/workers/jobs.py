"""The work that a thinker does, in whichever process."""

import traceback
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from castillo_bot.engine.events import Event
from castillo_bot.engine.game import Game, View
from castillo_bot.engine.moves import Move
from castillo_bot.engine.scoring import Score
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move


class PlayedOut(NamedTuple):
    scores: list[Score]
    # A traceback for each move that was made at random. A worker has no log of its own.
    failures: list[str]


def seed_of_move(seed: str, game: Game, seat: int) -> str:
    """The same position gives the same move, at a table or in a game that is played out."""
    return f"{seed}:{game.steps}:{seat}"


def seeded_move(view: View, events: Sequence[Event], level: Level, seed: str) -> Move | None:
    return choose_move(view, events, level, Random(seed))


def random_move(view: View, seed: str) -> Move | None:
    return Random(seed).choice(view.moves) if view.moves else None


def play_out(game: Game, levels: Sequence[Level], seed: str) -> PlayedOut:
    failures = []
    while (seat := game.turn) is not None:
        view = game.view(seat)
        move_seed = seed_of_move(seed, game, seat)
        try:
            move = seeded_move(view, game.events, levels[seat], move_seed)
        except Exception:
            failures.append(traceback.format_exc())
            move = random_move(view, move_seed)
        assert move, "a game in turns always has a move"
        game.play(move)
    return PlayedOut(list(game.scores), failures)
