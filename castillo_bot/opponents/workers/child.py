"""A worker's program: it answers the pickled calls on its standard input, and ends when that closes."""

import os
import pickle
import sys
import traceback
from contextlib import suppress
from threading import Thread
from typing import BinaryIO

# Loaded now, so that the first job does not wait for it.
from . import jobs  # noqa: F401
from .priority import Priority, lower_to


def answer(request: bytes) -> bytes:
    """Makes a pickled call. The pickled reply is its result and its traceback, of which one is None."""
    try:
        return pickle.dumps((pickle.loads(request)(), None))
    except Exception:
        return pickle.dumps((None, traceback.format_exc()))


def _reply(request: bytes, replies: BinaryIO) -> None:
    reply = answer(request)
    with suppress(OSError):
        pickle.dump(reply, replies)
        replies.flush()


def _serve() -> None:
    lower_to(Priority[sys.argv[1]])
    replies = sys.stdout.buffer
    # A stray `print` must not be read as a reply.
    sys.stdout = sys.stderr
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            # This thread goes back to reading, so it notices the bot's death even in the middle of a job.
            Thread(target=_reply, args=(pickle.load(sys.stdin.buffer), replies), daemon=True).start()
    os._exit(0)


if __name__ == "__main__":
    _serve()
