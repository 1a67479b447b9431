"""`castillo review`: what each move of a record gave up, and where its game was lost."""

import argparse
import json
import sys
from collections.abc import Sequence
from statistics import median
from typing import Any

from tqdm import tqdm

from castillo_bot.coach.judging import MAX_MOVES, Judgement, judge_each
from castillo_bot.coach.reasons.explain import contrast
from castillo_bot.coach.review import Mistake, Review, review_of
from castillo_bot.engine.history import History
from castillo_bot.engine.records import BadRecord, IllegalRecord, Record, move_to_json, notes_of, replay
from castillo_bot.host.table import Seat, Setup, Table
from castillo_bot.opponents.chances.estimate import can_be_judged
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.escaping import unformatted
from castillo_bot.screens.scene import Look, Scene
from castillo_bot.screens.why import act, said

from .replay import failure_json, load_record
from .terminal import printable


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE")
    add("--seed", type=int, default=0, metavar="N", help="the same seed gives the same review (default: 0)")
    add("--json", action="store_true", help="print one line of JSON a file")


def run(args: argparse.Namespace) -> int:
    status = 0
    for file in args.files:
        try:
            record = load_record(file)
            history = _history_of(record)
        except (BadRecord, IllegalRecord) as error:
            status = 1
            if args.json:
                print(json.dumps({"file": file, **failure_json(error)}), flush=True)
            else:
                print(printable(f"{file}: {error}"), file=sys.stderr)
            continue
        every_move = judge_each(history, range(1, len(history.moves) + 1), str(args.seed))
        # With `disable=None` it shows only on a terminal.
        judged = list(tqdm(every_move, total=len(history.moves), unit="move", delay=1, leave=False, disable=None))
        if args.json:
            print(json.dumps({"file": file, "decisions": _decisions(history, judged)}), flush=True)
        else:
            _tell(file, record, history, judged)
    return status


def _history_of(record: Record) -> History:
    game = replay(record)
    if len(game.moves) > MAX_MOVES:
        raise BadRecord(f"a review takes a game of at most {MAX_MOVES:,} moves")
    if not can_be_judged(game.view(None)):
        raise BadRecord(f"a game of {game.mode} cannot be reviewed")
    return History.of(game)


def _decisions(history: History, judged: Sequence[Judgement]) -> list[dict[str, Any]]:
    return [
        {
            "move": each.number,
            "seat": move.seat,
            "loss": round(each.loss, 3),
            "best": move_to_json(each.best),
            "mistake": each.mistake,
        }
        for (game, move), each in zip(history.positions(), judged, strict=True)
        if len(game.legal_moves(move.seat)) > 1
    ]


def _tell(file: str, record: Record, history: History, judged: Sequence[Judgement]) -> None:
    seats = tuple(Seat(user=0, name=name) for name in record.players)
    scene = Scene(Table(0, 0, "en", Setup(record.mode, history.options), None, seats, 0), texts("en"), Look.WORDS)
    print(printable(f"{file}: {record.mode}"))
    for seat, name in enumerate(record.players):
        review = review_of(history, notes_of(record), seat, judged)
        lines = [*_figures(review), *(line for each in review.mistakes for line in _mistake(scene, history, each))]
        print(printable(f"{name}:"))
        for line in lines if review.mistakes else [*lines, "No mistakes."]:
            print(printable(f"  {line}"))
    print()


def _figures(review: Review) -> list[str]:
    lines = [f"Chance of winning by turn: {' '.join(f'{point.win:.0%}' for point in review.curve) or 'no turn yet'}"]
    if reflexes := review.reflexes:
        lines.append(f"Claims: {reflexes.catches} right, {reflexes.wrong_claims} wrong, {len(reflexes.missed)} missed.")
        if times := reflexes.reactions_ms:
            lines.append(f"Reaction: a median of {median(times) / 1000:.1f} s, and {min(times) / 1000:.1f} s at best.")
    else:
        way = "in favour" if review.luck >= 0 else "against"
        lines.append(f"The cards and the rivals' play: {review.share_of_luck:.0%} of the result, {way}.")
    if recall := review.recall:
        lines.append(f"Flips: {recall.flips}; of cards shown before: {recall.of_shown}, with {recall.misses} missed.")
    return lines


def _mistake(scene: Scene, history: History, mistake: Mistake) -> list[str]:
    game = history.after(mistake.number - 1)
    view = game.view(mistake.played.seat)
    worse, better = contrast(view, game.events, mistake.played, mistake.best)
    lines = [
        f"Move {mistake.number} gave up {mistake.loss:.0%}: {act(scene, view, mistake.played)}. {said(scene, worse)}",
        f"  Better: {act(scene, view, mistake.best)}. {said(scene, better)}",
    ]
    return [unformatted(line).rstrip() for line in lines]
