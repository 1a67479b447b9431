"""Where each computer player thinks, so that no table's search holds up the event loop or another table."""

import logging
import os
from collections.abc import Callable, Sequence
from functools import partial

from castillo_bot.engine.events import Event
from castillo_bot.engine.game import Game, View
from castillo_bot.engine.moves import Move
from castillo_bot.engine.scoring import Score

from .levels import Level
from .workers import jobs
from .workers.pool import Pool
from .workers.priority import Priority
from .workers.worker import Result

log = logging.getLogger(__name__)
# The other levels take less time to choose a move than to pickle the question, so they think in place.
_SEARCHING_LEVELS = frozenset({Level.DIFICIL})
# Two, so that a hint does not wait for a whole game to be played out.
_AWAITED_WORKERS = 2
_MOST_WORKERS = 4


class Thinker:
    """No process is started until `start`, or a job that needs one."""

    def __init__(self) -> None:
        self._awaited = Pool(_AWAITED_WORKERS, Priority.AWAITED)
        # One core is left for the event loop, except by those that give way to it altogether.
        self._background = Pool(_workers_for(_cores() - 1), Priority.BACKGROUND)
        self._spare = Pool(_workers_for(_cores()), Priority.SPARE)

    def start(self) -> None:
        """Gets a process ready for the first person who will wait for one. It returns at once."""
        self._awaited.start()

    async def choose(
        self, view: View, events: Sequence[Event], level: Level, seed: str, *, table: int, group: int
    ) -> Move | None:
        """The move of `choose_move` with `Random(seed)`, or a random legal one if that raises.

        Groups take turns, and so do the tables of a group.
        """
        job = partial(jobs.seeded_move, view, events, level, seed)
        try:
            if level not in _SEARCHING_LEVELS:
                return job()
            return await self._background.run(job, table=table, group=group)
        except Exception:
            log.exception("game=%d a computer player failed, and moves at random", table)
            return jobs.random_move(view, seed)

    async def at_once(self, job: Callable[[], Result], *, table: int, group: int) -> Result:
        """A short job that a person's press is waiting for. It goes ahead of the computers' own moves."""
        return await self._awaited.run(job, table=table, group=group)

    async def in_spare_time(self, job: Callable[[], Result], *, group: int) -> Result:
        """Groups take turns, and a group's jobs are done in their order."""
        return await self._spare.run(job, table=0, group=group)

    async def play_out(self, game: Game, levels: Sequence[Level], seed: str) -> list[Score]:
        """The scores once computers have finished a copy of a game in turns, whose shuffler must be picklable."""
        played = await self.at_once(partial(jobs.play_out, game, levels, seed), table=0, group=0)
        for failure in played.failures:
            log.error("A computer player failed while playing a game out, and moved at random\n%s", failure)
        return played.scores

    def close(self) -> None:
        """Ends its processes, and cancels the jobs that they have not finished."""
        self._awaited.close()
        self._background.close()
        self._spare.close()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _workers_for(cores: int) -> int:
    return max(1, min(cores, _MOST_WORKERS))
