"""Who may have a hint at a table, and when."""

from functools import partial

from castillo_bot.host import presence
from castillo_bot.host.host import Host
from castillo_bot.host.session import Session
from castillo_bot.host.thinking import seed_for
from castillo_bot.refusals import Reason, Refusal

from .advice import Advice, advise


async def hint_for(host: Host, game: int, user: int) -> tuple[Session, int, Advice]:
    """With the version of the game that it is for, and their seat."""
    session = await host.tables.current(game)
    table = session.table
    seat = presence.playing_seat(table, user)
    if not table.has_hints:
        raise Refusal(Reason.RATED if table.terms.hints else Reason.NO_HINTS)
    view = session.game.view(seat)
    if not view.moves:
        raise Refusal(Reason.NOT_YOUR_TURN)
    job = partial(advise, view, session.game.events, seed_for(session, seat))
    return session, seat, await host.thinker.at_once(job, table=game, group=table.terms.pool)
