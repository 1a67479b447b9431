"""Writing to a terminal."""

import sys

# Python calls these unprintable, but names hold them: wide and no-break spaces, and the joiners of emoji and Persian.
_HARMLESS = "\xa0\u3000\u200c\u200d"


def printable(text: str) -> str:
    """A file may come from anyone, so it must not drive the terminal."""
    return "".join(each if each.isprintable() or each in _HARMLESS else "\N{REPLACEMENT CHARACTER}" for each in text)


def fail(message: object) -> int:
    """Prints the message as an error, and returns the exit status for one."""
    print(message, file=sys.stderr)
    return 1
