"""`castillo hint`: the move that a computer player would make next in a record."""

import argparse
import json
import sys
from random import Random
from typing import Any

from castillo_bot.cli.replay import failure_json, load_record
from castillo_bot.cli.terminal import printable
from castillo_bot.engine.records import BadRecord, IllegalRecord, move_to_json, replay
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE")
    add("--level", choices=[level.value for level in Level], default=Level.DIFICIL.value, help="default: %(default)s")
    add("--seed", type=int, default=0, metavar="N", help="the same seed gives the same move (default: 0)")
    add("--json", action="store_true", help="print one line of JSON a file")


def run(args: argparse.Namespace) -> int:
    status = 0
    for file in args.files:
        try:
            move = _hint(file, Level(args.level), args.seed)
        except (BadRecord, IllegalRecord) as error:
            status = 1
            if args.json:
                print(json.dumps({"file": file, "error": str(error), **failure_json(error)}))
            else:
                print(printable(f"{file}: {error}"), file=sys.stderr)
        else:
            print(json.dumps({"file": file, "move": move}) if args.json else f"{file}: {_in_words(move)}")
    return status


def _hint(file: str, level: Level, seed: int) -> dict[str, Any]:
    game = replay(load_record(file))
    if game.finished:
        raise BadRecord("the game is over")
    # In a race nobody is on turn once every card is face up, but anyone may claim.
    seat = game.turn or 0
    # Each position has its own luck: one seed for every move of a game must not mean one roll for all of them.
    move = choose_move(game.view(seat), game.events, level, Random(f"{seed} {len(game.moves)}"))
    if move is None:
        raise BadRecord("the game is stuck: no card is left to reveal and no monster can be claimed")
    return move_to_json(move)


def _in_words(move: dict[str, Any]) -> str:
    words = [f"seat {move['seat']}:", move["do"]]
    for field, value in move.items():
        match field:
            case "seat" | "do":
                pass
            case "pay" if isinstance(value, tuple):
                words.append(f"with {' + '.join(value)}")
            case "cell" if isinstance(value, int):
                words.append(f"cell {value} (number {value + 1} on the board)")
            case "monster" | "character" | "object":
                words.append(printable(str(value)))
            case _:
                words.append(printable(f"{field} {value}"))
    return " ".join(words)
