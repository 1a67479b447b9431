"""The `castillo` command. Each subcommand is a module with `configure(parser)` and `run(args)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

COMMANDS = {
    "run": "host games on Discord",
    "demo": "play the bot in a browser, with no token",
    "replay": "check game records and tell their games",
    "hint": "suggest the next move of game records",
    "review": "find where the games of records were lost",
    "simulate": "play many games between computer players",
    "deck": "check a deck file",
    "doctor": "check the settings, the database, the token and the permissions",
    "backup": "copy the database, safely while the bot runs",
    "transfer": "copy a whole database into an empty one, such as SQLite to PostgreSQL",
    "rebuild": "mend damaged rows, ratings and figures from the stored games",
    "bench": "measure the bot's speed against the sandbox",
    "chaos": "play games while the bot is killed and its calls fail",
}
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else list(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser(prog="castillo", description="El Castillo del Terror, as a Discord bot.")
    parser.add_argument("--version", action="version", version=version("castillo-bot"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    try:
        for name, summary in COMMANDS.items():
            command = commands.add_parser(name, help=summary, description=summary)
            # Only the chosen command is imported: `replay` need not wait for discord.py.
            if words[:1] == [name]:
                module = import_module(f"{__name__}.{name}")
                module.configure(command)
                command.set_defaults(run=module.run)
        args = parser.parse_args(words)
        return int(args.run(args))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
