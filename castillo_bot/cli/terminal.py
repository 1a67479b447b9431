"""Writing to a terminal."""

import sys


def printable(text: str) -> str:
    """A file may come from anyone, so it must not drive the terminal."""
    return "".join(letter if letter.isprintable() else "\N{REPLACEMENT CHARACTER}" for letter in text)


def fail(message: object) -> int:
    """Prints the message as an error, and returns the exit status for one."""
    print(message, file=sys.stderr)
    return 1
