"""Starts the bot, as `castillo run` does."""

import sys

from castillo_bot.cli import main

if __name__ == "__main__":
    raise SystemExit(main(["run", *sys.argv[1:]]))
