"""Computer players think here, off the event loop."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from random import Random

from castillo_bot.engine.moves import Move
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move

from .session import Session

log = logging.getLogger(__name__)


def randomness_for(session: Session, seat: int) -> Random:
    """The same position gives the same move, so asking for a hint again tells nothing new."""
    table = session.table
    return Random(f"{table.terms.seed or table.id}:{session.steps}:{seat}")


class Thinker:
    def __init__(self) -> None:
        # One thread: more would only fight the event loop for the interpreter.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="thinker")

    async def choose(self, session: Session, seat: int, level: Level) -> Move | None:
        game = session.game
        view, rng = game.view(seat), randomness_for(session, seat)
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._thread, choose_move, view, game.events, level, rng)
        except Exception:
            log.exception("game=%d a computer player failed, and moves at random", session.table.id)
            return rng.choice(view.moves) if view.moves else None

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
