"""Where each computer player thinks, so that no table's search holds up the event loop or another table."""

import logging
import os
from collections.abc import Sequence
from functools import partial

from castillo_bot.engine.events import Event
from castillo_bot.engine.game import Game, View
from castillo_bot.engine.moves import Move
from castillo_bot.engine.scoring import Score

from .levels import Level
from .workers import jobs
from .workers.pool import Pool

log = logging.getLogger(__name__)
# The other levels take less time to choose a move than to pickle the question, so they think in place.
_SEARCHING_LEVELS = frozenset({Level.DIFICIL})
# Two, so that a hint does not wait for a whole game to be played out.
_AWAITED_WORKERS = 2
_MOST_BACKGROUND_WORKERS = 4


class Thinker:
    """No process is started until `start`, or a job that needs one."""

    def __init__(self) -> None:
        self._awaited = Pool(_AWAITED_WORKERS, background=False)
        self._background = Pool(_background_workers(), background=True)

    def start(self) -> None:
        """Gets a process ready for the first person who will wait for one. It returns at once."""
        self._awaited.start()

    async def choose(
        self,
        view: View,
        events: Sequence[Event],
        level: Level,
        seed: str,
        *,
        table: int,
        group: int,
        awaited: bool = False,
    ) -> Move | None:
        """The move of `choose_move` with `Random(seed)`, or a random legal one if that raises.

        Groups take turns, and so do the tables of a group. `awaited` is for a person's request that is being answered
        now, which goes ahead of the computers' own moves.
        """
        job = partial(jobs.seeded_move, view, events, level, seed)
        try:
            if level not in _SEARCHING_LEVELS:
                return job()
            pool = self._awaited if awaited else self._background
            return await pool.run(job, table=table, group=group)
        except Exception:
            log.exception("game=%d a computer player failed, and moves at random", table)
            return jobs.random_move(view, seed)

    async def play_out(self, game: Game, levels: Sequence[Level], seed: str) -> list[Score]:
        """The scores once computers have finished a copy of a game in turns, whose shuffler must be picklable."""
        played = await self._awaited.run(partial(jobs.play_out, game, levels, seed), table=0, group=0)
        for failure in played.failures:
            log.error("A computer player failed while playing a game out, and moved at random\n%s", failure)
        return played.scores

    def close(self) -> None:
        """Ends its processes, and cancels the jobs that they have not finished."""
        self._awaited.close()
        self._background.close()


def _background_workers() -> int:
    """One core is left for the event loop."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(cores - 1, _MOST_BACKGROUND_WORKERS))
