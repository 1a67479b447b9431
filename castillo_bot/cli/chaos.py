"""`castillo chaos`: games played through kills, failing calls and outages, and proof that each was whole and fair."""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from tqdm import tqdm

from castillo_bot.sandbox import BotDidNotStart
from castillo_bot.store.connect import describe, sqlite_path
from castillo_bot.store.database import StoreError
from castillo_bot.trials.chaos.checks import judge
from castillo_bot.trials.chaos.conditions import Conditions
from castillo_bot.trials.chaos.evidence import Evidence
from castillo_bot.trials.chaos.run import play

from .terminal import fail

# The sandbox allows 1,000 logins, and the bot starts to spare them once half are gone.
MAX_GAMES, MAX_KILLS, MAX_OUTAGES, MAX_PROCESSES, MAX_FAILURES = 2000, 400, 60, 4, 0.5
_PROBLEMS_SHOWN = 10


def configure(parser: argparse.ArgumentParser) -> None:
    add, usual = parser.add_argument, Conditions()
    add("--games", type=_within(int, 1, MAX_GAMES), default=usual.games, metavar="N", help="(default: %(default)s)")
    add(
        "--kills",
        type=_within(int, 0, MAX_KILLS),
        default=usual.kills,
        metavar="N",
        help="how many times the bot gets kill -9 (default: %(default)s)",
    )
    add(
        "--failures",
        type=_within(float, 0, MAX_FAILURES),
        default=usual.failures,
        metavar="SHARE",
        help="the share of calls that fail or are delayed (default: %(default)s)",
    )
    add(
        "--outages",
        type=_within(int, 0, MAX_OUTAGES),
        default=usual.outages,
        metavar="N",
        help=f"of REST, the gateway and the database in turn, {usual.clocks.outage_seconds:g} s each "
        "(default: %(default)s)",
    )
    add(
        "--processes",
        type=_within(int, 1, MAX_PROCESSES),
        default=usual.processes,
        metavar="N",
        help="how many share the database, each with a shard (default: %(default)s)",
    )
    add("--seed", type=int, default=usual.seed, metavar="N", help="picks the tables, kills and failures (default: 0)")
    add("--database", default="", metavar="URL", help="an empty database, left full (default: a temporary SQLite file)")
    add("--json", action="store_true", help="print the result as one JSON object")


def run(args: argparse.Namespace) -> int:
    # The bot runs in another folder.
    database = path.resolve() if args.database and (path := sqlite_path(args.database)) else args.database
    conditions = Conditions(
        args.games, args.kills, args.failures, args.seed, str(database), args.outages, args.processes
    )
    began = time.monotonic()
    try:
        with (
            tempfile.TemporaryDirectory(prefix="castillo-chaos-") as folder,
            tqdm(
                total=conditions.games, unit="game", leave=False, mininterval=0.1 if sys.stderr.isatty() else 30
            ) as bar,
        ):
            evidence = asyncio.run(play(conditions, Path(folder), bar.update))
    except StoreError as error:
        return fail(f"Cannot use the database {describe(args.database) or 'of the run'}: {error}.")
    except BotDidNotStart as error:
        return fail(error)
    report = _report(conditions, evidence, time.monotonic() - began)
    if not report["passed"]:
        with tempfile.NamedTemporaryFile("wb", prefix="castillo-chaos-", suffix=".log", delete=False) as log:
            log.write(evidence.log.encode())
        report["log"] = log.name
    print(json.dumps(report) if args.json else "\n".join(_lines(report)))
    return 0 if report["passed"] else 1


def _within(kind: type[int] | type[float], least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= (value := kind(text)) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not between {least:,} and {most:,}")
        return value

    return number


def _report(conditions: Conditions, evidence: Evidence, seconds: float) -> dict[str, Any]:
    (problems, judged), games = judge(evidence), evidence.games
    counts = {
        "games": len(games),
        **{f"games_of_{mode}": count for mode, count in Counter(game.mode for game in games).items()},
        "moves": sum(session.moves_made for game in games for session in game.stored),
        "boards_checked": sum(len(game.boards) for game in games),
        "hands_checked": sum(len(game.hands) for game in games),
        **evidence.counts,
        **judged,
    }
    return {
        "passed": not any(problems.values()),
        "seed": conditions.seed,
        "seconds": round(seconds),
        "counts": dict(sorted(counts.items())),
        "problems": problems,
    }


def _lines(report: dict[str, Any]) -> Iterator[str]:
    yield f"Seed {report['seed']}, {report['seconds']} s"
    for name, count in report["counts"].items():
        yield f"{count:10,}  {name.replace('_', ' ')}"
    yield ""
    for name, problems in report["problems"].items():
        yield f"{'FAILED' if problems else 'ok':6}  {name}"
        yield from (f"          {problem}" for problem in problems[:_PROBLEMS_SHOWN])
        if len(problems) > _PROBLEMS_SHOWN:
            yield f"          and {len(problems) - _PROBLEMS_SHOWN} more"
    if "log" in report:
        yield f"\nThe bot's log is kept in {report['log']}"
