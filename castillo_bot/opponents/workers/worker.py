"""One worker process, as the bot sees it: started when it is needed, and again if it dies.

It is a plain subprocess. `multiprocessing` would import the bot's main module in it, run a further process to track
semaphores, and leave a pool's workers behind after `kill -9`.
"""

import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from threading import Lock
from typing import TypeVar, cast

from . import child
from .priority import Priority

log = logging.getLogger(__name__)
Result = TypeVar("Result")
_TRIES = 3


class JobFailed(Exception):
    """Its text is the traceback from the worker."""


class Worker:
    """`start` and `run` block, so they are for a thread. `close` may come from any other."""

    def __init__(self, priority: Priority) -> None:
        self._priority = priority
        self._process: subprocess.Popen[bytes] | None = None
        self._in_use = Lock()
        self._closed = False

    def start(self) -> None:
        # If it cannot start, the first job finds that out and says so.
        with self._in_use, suppress(OSError, CancelledError):
            self._running_process()

    def run(self, job: Callable[[], Result]) -> Result:
        """The job works on a copy of its arguments, and may be run more than once."""
        result, failure = pickle.loads(self._answer(pickle.dumps(job)))
        if failure:
            raise JobFailed(failure)
        return cast(Result, result)

    def close(self) -> None:
        self._closed = True
        # This ends the wait of a thread that is using it.
        if process := self._process:
            process.kill()
        with self._in_use:
            self._discard_process()

    def _answer(self, request: bytes) -> bytes:
        with self._in_use:
            for _ in range(_TRIES):
                try:
                    return _ask(self._running_process(), request)
                except (OSError, EOFError, pickle.UnpicklingError) as error:
                    self._discard_process()
                    if self._closed:
                        raise CancelledError from None
                    log.warning("A thinking process died or could not start, so its job is run again: %r", error)
        log.warning("No thinking process stays alive, so the bot's own process does the job")
        return child.answer(request)

    def _running_process(self) -> subprocess.Popen[bytes]:
        if self._process is None and not self._closed:
            self._process = _launch(self._priority)
        # It may also have been closed during the launch.
        if self._process is None or self._closed:
            raise CancelledError
        return self._process

    def _discard_process(self) -> None:
        if process := self._process:
            self._process = None
            # Leaving the block closes its pipes and reaps it.
            with suppress(OSError), process:
                process.kill()


def _ask(process: subprocess.Popen[bytes], request: bytes) -> bytes:
    assert process.stdin
    assert process.stdout
    pickle.dump(request, process.stdin)
    process.stdin.flush()
    return cast(bytes, pickle.load(process.stdout))


def _launch(priority: Priority) -> subprocess.Popen[bytes]:
    """In a process group of its own, which a terminal's Ctrl-C does not reach.

    Not in a session of its own: Linux shares the processor between sessions before it looks at niceness.
    """
    command = [sys.executable, "-P", "-m", child.__name__, priority.name]
    # With -P, this gives it the same code as the bot, whatever is in the working directory.
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    pipe = subprocess.PIPE
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        if priority is Priority.BACKGROUND:
            flags |= subprocess.BELOW_NORMAL_PRIORITY_CLASS
        elif priority is Priority.SPARE:
            flags |= subprocess.IDLE_PRIORITY_CLASS
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, creationflags=flags)
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, process_group=0)
