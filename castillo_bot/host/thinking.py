"""Puts a table's questions to the computer players."""

from random import Random

from castillo_bot.engine.moves import Move
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.thinker import Thinker
from castillo_bot.opponents.workers.jobs import seed_of_move

from . import script
from .session import Session


def randomness_for(session: Session, seat: int) -> Random:
    return Random(seed_for(session, seat))


async def think(thinker: Thinker, session: Session, seat: int, level: Level) -> Move | None:
    game = session.game
    table = session.table
    if scripted := script.moves_ahead(table):
        return scripted[0]
    seed = seed_for(session, seat)
    return await thinker.choose(game.view(seat), game.events, level, seed, table=table.id, group=table.terms.pool)


def seed_for(session: Session, seat: int) -> str:
    """It follows from the position, so asking for a hint again tells nothing new."""
    table = session.table
    return seed_of_move(table.terms.seed or str(table.id), session.game, seat)
