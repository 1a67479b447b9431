"""`castillo simulate`: many games between computer players, and their figures."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any

from tqdm import tqdm

from castillo_bot.cli.deck import DeckFileError, load_deck
from castillo_bot.cli.terminal import fail
from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import MAX_SEATS, MIN_SEATS, Options, Scoring
from castillo_bot.engine.game import BadSetup
from castillo_bot.engine.modes import MODES
from castillo_bot.opponents.levels import Level
from castillo_bot.trials.simulation import MAX_MOVES, Match, results
from castillo_bot.trials.simulation_tally import Tally

MAX_GAMES, MAX_JOBS = 1_000_000, 256


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--mode", required=True, choices=list(MODES))
    add("--games", type=_up_to(MAX_GAMES), default=1000, metavar="N", help="how many (default: %(default)s)")
    add(
        "--players",
        type=_levels,
        default="normal,normal",
        metavar="LEVELS",
        help=f"{MIN_SEATS} to {MAX_SEATS} of {', '.join(Level)}, with commas between (default: %(default)s)",
    )
    add("--deck", metavar="FILE", help="a deck file (default: the shipped deck)")
    add("--seed", type=int, default=0, metavar="N", help="the same seed gives the same figures (default: 0)")
    add("--deal-characters", action="store_true", help="deal the character cards evenly; else players choose")
    add("--no-abilities", dest="abilities", action="store_false", help="play without characters")
    add("--no-keys", dest="keys", action="store_false", help="play without llaves")
    add("--scoring", choices=[each.value for each in Scoring], default=Scoring.POINTS.value)
    add("--jobs", type=_up_to(MAX_JOBS), default=_cores(), metavar="N", help="processes (default: one a core)")
    add("--json", action="store_true", help="print the figures as one JSON object")


def run(args: argparse.Namespace) -> int:
    options = Options(args.abilities, args.keys, Scoring(args.scoring))
    try:
        deck = shipped_deck() if args.deck is None else load_deck(args.deck)
        match = Match(args.mode, deck, options, args.players, args.seed, args.deal_characters)
        match.set_up(0)
    except (DeckFileError, BadSetup) as error:
        return fail(error)
    tally = Tally(match)
    # A log file should not fill up with progress bars.
    pause = 0.1 if sys.stderr.isatty() else 5
    with (
        results(match, args.games, args.jobs) as games,
        tqdm(games, total=args.games, unit="game", leave=False, mininterval=pause) as progress,
    ):
        for result in progress:
            tally.add(result)
    report = tally.report()
    print(json.dumps(report) if args.json else "\n".join(_lines(report)))
    return 0


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _up_to(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not 1 <= (number := int(text)) <= most:
            raise argparse.ArgumentTypeError(f"{number} is not between 1 and {most:,}")
        return number

    return count


def _levels(text: str) -> tuple[Level, ...]:
    names = [name.strip() for name in text.split(",")]
    try:
        levels = tuple(map(Level, names))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of {', '.join(Level)}") from None
    if not MIN_SEATS <= len(levels) <= MAX_SEATS:
        raise argparse.ArgumentTypeError(f"a game has {MIN_SEATS} to {MAX_SEATS} players, not {len(levels)}")
    return levels


def _lines(report: dict[str, Any]) -> Iterator[str]:
    yield f"{report['mode']}: {report['games']:,} games, seed {report['seed']}"
    yield f"Ties: {report['ties']:,}. Those who tie split the one win equally. Intervals are Wilson's, at 95%."
    if report["unfinished"]:
        yield f"Unfinished, and won by nobody: {report['unfinished']:,} (stuck, or past {MAX_MOVES:,} moves)."
    yield from _standings("Player", {f"{row['player']} {row['level']}": row for row in report["players"]})
    yield from _standings("Seat", {str(row["seat"]): row for row in report["seats"]})
    yield from _standings(
        "Character", {f"{'/'.join(row['faces'])}, {row['tool']}": row for row in report["characters"]}
    )
    yield "\nMoves a game: mean {mean}, median {median}, 95% within {p95}, from {min} to {max}".format(
        **report["moves"]
    )
    yield f"\n{'Monster, times a game':30}{'Caught':>9}{'Stolen':>8}"
    for row in report["monsters"]:
        yield f"{row['id']:30}{row['caught_per_game']:9.2f}{row['stolen_per_game']:8.2f}"


def _standings(title: str, rows: dict[str, dict[str, Any]]) -> Iterator[str]:
    if rows:
        yield f"\n{title:30}{'Games':>9}{'Wins':>8}{'Interval':>16}{'Mean score':>12}"
    for name, row in rows.items():
        interval = "{:.1%} - {:.1%}".format(*row["interval"])
        yield f"{name:30}{row['games']:9,}{row['win_rate']:8.1%}{interval:>16}{row['mean_score']:12.1f}"
