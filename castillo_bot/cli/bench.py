"""`castillo bench`: the bot's speed, as ratios within one run."""

import argparse
import json
import os
import platform
import sqlite3
import sys
import time
from collections.abc import Callable, Coroutine, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from castillo_bot.sandbox import BotDidNotStart, Stuck
from castillo_bot.store.database import StoreError
from castillo_bot.trials.bench import (
    calls,
    engine,
    history,
    judgement,
    month,
    mornings,
    press,
    reviews,
    scale,
    thinking,
    tournament,
    waiting,
)
from castillo_bot.trials.bench.figures import Figure, Report, Unmeasurable

from .interpreter import run_quickly
from .terminal import fail

PARTS: dict[str, Callable[..., Coroutine[Any, Any, Report]]] = {
    "press": press.measure,
    "scale": scale.measure,
    "engine": engine.measure,
    "calls": calls.measure,
    "tournament": tournament.measure,
    "history": history.measure,
    "month": month.measure,
    "waiting": waiting.measure,
    "mornings": mornings.measure,
    "thinking": thinking.measure,
    "reviews": reviews.measure,
    "judgement": judgement.measure,
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("parts", nargs="*", type=_part, metavar="PART", help=f"of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    parser.add_argument(
        "--tables", type=_tables, metavar="N", help="for scale: run only the load of N tables, and no slow disk"
    )
    parser.add_argument(
        "--against",
        type=_checkout,
        metavar="PATH",
        help="for scale: also run the bot of this checkout side by side with this one, and compare their CPU time",
    )
    parser.epilog = (
        "Run it on a quiet machine. history needs about 1 GB in the temporary folder. The exit status is 1 only if a "
        "part could not be measured, and not for a missed target."
    )


def run(args: argparse.Namespace) -> int:
    names = dict.fromkeys(args.parts or PARTS)
    options = {"scale": _scale_options(args)}
    if options["scale"] and "scale" not in names:
        return fail("--tables and --against are options of the part scale.")
    machine = f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    parts: dict[str, Any] = {}
    status = 0
    if not args.json:
        print(machine, flush=True)
    for name in names:
        print(f"Measuring {name}...", file=sys.stderr)
        began = time.monotonic()
        try:
            report = run_quickly(PARTS[name](**options.get(name, {})))
        except (Unmeasurable, Stuck, BotDidNotStart, StoreError, sqlite3.Error, OSError) as error:
            parts[name] = {"error": str(error) or type(error).__name__}
            status = fail(f"{name} could not be measured: {parts[name]['error']}")
            continue
        seconds = round(time.monotonic() - began)
        figures = [asdict(figure) | {"met": figure.met} for figure in report.figures]
        parts[name] = asdict(report) | {"figures": figures, "seconds": seconds}
        if not args.json:
            print(f"\n{name} ({seconds} s). {report.method}", *_lines(report), sep="\n", flush=True)
    if args.json:
        print(json.dumps({"machine": machine, "parts": parts}))
    return status


def _scale_options(args: argparse.Namespace) -> dict[str, object]:
    options: dict[str, object] = {}
    if args.tables:
        options |= {"sizes": [args.tables], "slow_disk": False}
    if args.against:
        options["against"] = args.against
    return options


def _tables(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of tables")
    return int(text)


def _checkout(text: str) -> Path:
    """Without the package there, Python would quietly run the installed one."""
    if not Path(text, "castillo_bot", "__main__.py").is_file():
        raise argparse.ArgumentTypeError(f"{text!r} is not a checkout of Castillo")
    return Path(text).resolve()


def _part(name: str) -> str:
    if name not in PARTS:
        raise argparse.ArgumentTypeError(f"{name!r} is not one of {', '.join(PARTS)}")
    return name


def _lines(report: Report) -> Iterator[str]:
    width = max(len(figure.name) for figure in report.figures)
    for figure in report.figures:
        value = f"{figure.value:,}" if isinstance(figure.value, int) else f"{figure.value:,.2f}"
        yield f"  {figure.name:{width}} {value + figure.unit:>10}  {_target(figure):24}{figure.basis}".rstrip()
    yield from (f"  Skipped {reason}." for reason in report.skipped)


def _target(figure: Figure) -> str:
    if figure.met is None:
        return ""
    bound = f"at least {figure.at_least:g}" if figure.at_most is None else f"at most {figure.at_most:g}"
    return f"{'met' if figure.met else 'MISSED'}, {bound}{figure.unit}"
