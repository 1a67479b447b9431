"""`castillo replay`: check records, and tell their games."""

import argparse
import json
import sys
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

from castillo_bot.engine import events
from castillo_bot.engine.cards import Monster
from castillo_bot.engine.game import Game
from castillo_bot.engine.records import BadRecord, IllegalRecord, Record, read_record, replay, replay_steps

from .terminal import printable

MAX_RECORD_BYTES = 16 << 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a file")


def run(args: argparse.Namespace) -> int:
    report = _print_json if args.json else _tell
    succeeded = [report(file) for file in args.files]
    return 0 if all(succeeded) else 1


def load_record(file: str) -> Record:
    try:
        with Path(file).open("rb") as stream:
            data = stream.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"cannot read the file: {error.strerror}") from None
    if len(data) > MAX_RECORD_BYTES:
        raise BadRecord(f"a record is at most {MAX_RECORD_BYTES >> 20} MiB")
    return read_record(data)


def failure_json(error: BadRecord | IllegalRecord) -> dict[str, Any]:
    if isinstance(error, IllegalRecord):
        return {"illegal_move": error.number, "reason": error.why.value}
    return {"error": str(error)}


def _print_json(file: str) -> bool:
    try:
        game = replay(load_record(file))
    except (BadRecord, IllegalRecord) as error:
        print(json.dumps({"file": file, **failure_json(error)}))
        return False
    result = {
        "file": file,
        "finished": game.finished,
        "caught": [[monster.id for monster in caught] for caught in game.caught],
        "scores": [score.total for score in game.scores],
        "winners": game.winners,
    }
    print(json.dumps(result))
    return True


def _tell(file: str) -> bool:
    try:
        record = load_record(file)
        names = [printable(name) for name in record.players]
        print(f"{file}: {record.mode}, played by {', '.join(names)}")
        told = 0
        for game in replay_steps(record):
            for event in game.events[told:]:
                print(f"{len(game.moves):5}. {printable(_sentence(event, names))}")
            told = len(game.events)
    except (BadRecord, IllegalRecord) as error:
        print(printable(f"{file}: {error}"), file=sys.stderr)
        return False
    _tell_result(game, names)
    return True


def _tell_result(game: Game, names: Sequence[str]) -> None:
    for name, caught, score in zip(names, game.caught, game.scores, strict=True):
        monsters = printable(", ".join(map(_name, caught))) or "no catches"
        print(f"{name}: {score.total} ({score.points} + {score.bonus} for colours): {monsters}")
    winners = " and ".join(names[seat] for seat in game.winners)
    print(f"Won by {winners}.\n" if winners else "The game is unfinished.\n")


def _name(monster: Monster) -> str:
    return monster.name or monster.id


def _sentence(event: events.Event, names: Sequence[str]) -> str:
    match event:
        case events.Chose(seat, character):
            return f"{names[seat]} chooses {character.title()}"
        case events.Buried(seat):
            return f"{names[seat]} puts the top object under the pile"
        case events.Hooked(seat, card):
            return f"{names[seat]} hooks {card}"
        case events.Caught(seat, monster, pay):
            return f"{names[seat]} catches {_name(monster)} with {' + '.join(pay)}"
        case events.Stole(seat, victim, monster, pay):
            return f"{names[seat]} steals {_name(monster)} from {names[victim]} with {' + '.join(pay)}"
        case events.Discarded(seat, card):
            return f"{names[seat]} discards {card}"
        case events.Renewed(seat):
            return f"{names[seat]} changes a linterna for a new card"
        case events.Reshuffled():
            return "The used objects are shuffled into a new pile"
        case events.Revealed(seat, card):
            return f"{names[seat]} reveals {card}"
        case events.WrongClaim(seat, monster, missing, lost):
            penalty = f" and loses {_name(lost)}" if lost else ""
            return f"{names[seat]} claims {_name(monster)} without {' + '.join(missing)}{penalty}"
        case events.Redealt():
            return "The used objects are dealt again"
        case events.Hunted(seat, monster):
            return f"{names[seat]} hunts {_name(monster)} ({' + '.join(monster.needs)})"
        case events.Flipped(seat, cell, card):
            return f"{names[seat]} turns up {card} at number {cell + 1}"
        case events.Swapped(seat):
            return f"{names[seat]} swaps a monster"
        case events.Refilled(cells):
            return f"New cards at numbers {', '.join(str(cell + 1) for cell in cells)}"
        case events.Relaid():
            return "Nobody could catch anything, so the grid is laid out anew"
        case events.ModeEvent():
            details = {field.name: getattr(event, field.name) for field in fields(event)}
            who = f"{names[details.pop('seat')]}: " if isinstance(details.get("seat"), int) else ""
            told = (f"{name} {_name(each) if isinstance(each, Monster) else each}" for name, each in details.items())
            return ", ".join([f"{who}{type(event).__name__}", *told])
