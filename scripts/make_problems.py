"""Finds the coach's problems in games between computers: `make_problems.py > castillo_bot/coach/problems.jsonl`."""

import argparse
import sys
from collections.abc import Collection, Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from castillo_bot.coach.judging import MISTAKE
from castillo_bot.coach.problems import Grade, Problem, deal
from castillo_bot.coach.reasons.explain import contrast, in_favour
from castillo_bot.coach.reasons.facts import Why
from castillo_bot.engine.moves import Catch, Move, Steal
from castillo_bot.engine.observador import Observador, ObservadorView, Phase
from castillo_bot.engine.records import move_to_json
from castillo_bot.opponents.chances.estimate import chances
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move
from castillo_bot.opponents.worth import worth

SEATS = (2, 2, 2, 3)
FEWEST_OPTIONS = 3
SURVEY_DEALS = 96
CONFIRMING_DEALS = (200, 1200)


class Found(NamedTuple):
    problem: Problem
    # How far the next best move trails.
    gap: float


def grade_of(game: Observador, view: ObservadorView, best: Move) -> Grade:
    """Easy if it takes the monster that is worth most, and hard if the `normal` computer plays something else."""
    if choose_move(view, game.events, Level.NORMAL, Random(0)) != best:
        return Grade.HARD
    caught = view.caught[best.seat]
    takes = [move for move in view.moves if isinstance(move, Catch | Steal)]
    worths: dict[Move, int] = {m: worth(view.deck.by_id[m.monster], caught, view.options.scoring) for m in takes}
    is_richest = best in worths and all(worths[best] > points for move, points in worths.items() if move != best)
    return Grade.EASY if is_richest else Grade.MEDIUM


def clear_answer(game: Observador, wanted: Collection[Grade], rng: Random) -> tuple[Move, Grade, float] | None:
    """A move that makes every other one a mistake, and whose reason can be told."""
    view = game.view(game.turn)
    if view.phase is not Phase.ACT or len(view.moves) < FEWEST_OPTIONS:
        return None
    first, second, *_ = chances(view, game.events, rng, SURVEY_DEALS)
    if second.loss < MISTAKE or (grade := grade_of(game, view, first.move)) not in wanted:
        return None
    # To take the last monster and win is no problem at all.
    if in_favour(view, game.events, first.move)[0].why is Why.WINS:
        return None
    others = [move for move in view.moves if move != first.move]
    if any(contrast(view, game.events, move, first.move).better[0].why is Why.ODDS for move in others):
        return None
    for deals in CONFIRMING_DEALS:
        best, *rest = chances(view, game.events, rng, deals, view.moves)
        if best.move != first.move or rest[0].loss < MISTAKE:
            return None
    is_sure = all(chance.loss - chance.loss_error >= MISTAKE for chance in rest)
    return (best.move, grade, rest[0].loss) if is_sure else None


def problem_in(number: int, wanted: Collection[Grade]) -> Found | None:
    """At most one a game, so that no two are nearly the same."""
    rng = Random(number)
    game = deal(number, SEATS[number % len(SEATS)])
    places: list[int] = []
    found = []
    while (seat := game.turn) is not None:
        if answer := clear_answer(game, wanted, rng):
            best, grade, gap = answer
            moves = " ".join(map(str, places))
            problem = Problem(number=number, grade=grade, seats=game.seats, moves=moves, answer=move_to_json(best))
            found.append(Found(problem, gap))
        move = choose_move(game.view(seat), game.events, Level.NORMAL, rng)
        assert move
        places.append(game.legal_moves(seat).index(move))
        game.play(move)
    rng.shuffle(found)
    return max(found, key=lambda each: each.problem.grade, default=None)


def search(each_grade: int, first_game: int) -> Iterator[Found]:
    lacking = dict.fromkeys(Grade, each_grade)
    for number in count(first_game):
        if not any(lacking.values()):
            return
        if found := problem_in(number, [grade for grade, left in lacking.items() if left]):
            lacking[found.problem.grade] -= 1
            print(f"game {number}: {sum(lacking.values())} to go", file=sys.stderr)
            yield found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=70, metavar="N", help="problems of each grade (default: 70)")
    parser.add_argument("--first", type=int, default=1, metavar="N", help="the number of the first game (default: 1)")
    args = parser.parse_args()
    for problem, _ in sorted(search(args.each, args.first), key=lambda each: (each.problem.grade, -each.gap)):
        print(problem.model_dump_json())


if __name__ == "__main__":
    main()
