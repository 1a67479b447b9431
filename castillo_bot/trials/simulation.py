"""Whole games between computer players, on as many cores as there are."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from multiprocessing import get_context, resource_tracker
from random import Random
from typing import TypeVar

from castillo_bot.engine.cards import TOOL_OF, Deck, Options, Tool
from castillo_bot.engine.events import Caught, Chose, Stole
from castillo_bot.engine.game import Game
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.moves import Choose, Claim, Move, Reveal
from castillo_bot.engine.shuffles import RandomShuffler
from castillo_bot.host.timing import COMPUTER_REVEAL_SECONDS
from castillo_bot.opponents.levels import Level, PlannedClaim
from castillo_bot.opponents.players import choose_move, replan

MAX_MOVES = 20_000
_GAMES_A_TASK = 4
Outcome = TypeVar("Outcome")


@dataclass(frozen=True, slots=True)
class Match:
    mode: str
    deck: Deck
    options: Options
    players: tuple[Level, ...]
    seed: int
    deal_characters: bool = False

    def seating(self, number: int) -> tuple[int, ...]:
        """The player in each seat of game `number`."""
        return tuple((seat + number) % len(self.players) for seat in range(len(self.players)))

    def set_up(self, number: int) -> Game:
        shuffler = RandomShuffler(Random(f"cards {self.seed} {number}"))
        return MODES[self.mode](self.deck, self.options, len(self.players), shuffler)


@dataclass(frozen=True, slots=True)
class Result:
    """One game. `players`, `tools` and `scores` go by seat; `winners` is empty if the game was cut off."""

    players: tuple[int, ...]
    tools: tuple[Tool, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    moves: int
    caught: tuple[str, ...]
    stolen: tuple[str, ...]


def play(match: Match, number: int) -> Game:
    """A game depends on the match and its number alone, so not on the process that plays it."""
    game, rng = match.set_up(number), Random(f"players {match.seed} {number}")
    levels = [match.players[player] for player in match.seating(number)]
    if match.deal_characters:
        _deal_characters(game, number)
    for move in (_race if game.is_race else _turns)(game, levels, rng):
        game.play(move)
        if game.finished or len(game.moves) >= MAX_MOVES:
            break
    return game


def results(match: Match, games: int, jobs: int) -> AbstractContextManager[Iterator[Result]]:
    return in_parallel(partial(_result, match), games, jobs)


@contextmanager
def in_parallel(one_game: Callable[[int], Outcome], games: int, jobs: int) -> Iterator[Iterator[Outcome]]:
    """In no fixed order. Leaving the block ends the workers."""
    jobs = min(jobs, -(-games // _GAMES_A_TASK))
    if jobs <= 1:
        yield map(one_game, range(games))
        return
    with ExitStack() as stack:
        with _ctrl_c_held_back():
            pool = stack.enter_context(get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)))
        yield pool.imap_unordered(one_game, range(games), _GAMES_A_TASK)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Ctrl-C reaches the whole process group. Workers started here never get it, and this process gets it after."""
    if sys.platform == "win32":
        yield
        return
    # The tracker lifts the block when it starts, so it starts first.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _result(match: Match, number: int) -> Result:
    game = play(match, number)
    return Result(
        players=match.seating(number),
        tools=tuple(TOOL_OF[event.character] for event in game.events if isinstance(event, Chose)),
        scores=tuple(score.total for score in game.scores),
        winners=game.winners,
        moves=len(game.moves),
        caught=tuple(event.monster.id for event in game.events if isinstance(event, Caught)),
        stolen=tuple(event.monster.id for event in game.events if isinstance(event, Stole)),
    )


def _deal_characters(game: Game, number: int) -> None:
    """Every deal in turn, each for a whole rotation of the players."""
    deals = list(permutations(Tool, game.seats))
    for seat, tool in enumerate(deals[number // game.seats % len(deals)]):
        for move in game.legal_moves(seat):
            if isinstance(move, Choose) and TOOL_OF[move.character] is tool:
                game.play(move)
                break


def _turns(game: Game, levels: Sequence[Level], rng: Random) -> Iterator[Move]:
    while game.turn is not None and (move := choose_move(game.view(game.turn), game.events, levels[game.turn], rng)):
        yield move


def _race(game: Game, levels: Sequence[Level], rng: Random) -> Iterator[Move]:
    """The host's part, on a clock that jumps to whatever happens next."""
    now = 0.0
    plans: list[PlannedClaim | None] = [None] * game.seats
    while True:
        plans = [replan(game.view(seat), levels[seat], rng, plan, now, 1.0) for seat, plan in enumerate(plans)]
        due: list[tuple[float, Move]] = [
            (plan.at, Claim(seat, plan.monster)) for seat, plan in enumerate(plans) if plan
        ]
        if game.turn is not None:
            due.append((now + COMPUTER_REVEAL_SECONDS, Reveal(game.turn)))
        if not due:
            return
        # Searches are capped, so two seats can be due at the same instant; no seat may always win that.
        now, move = min(due, key=lambda each: (each[0], rng.random()))
        yield move
