"""A tournament's tables: their terms, opening one, and what its game was worth."""

from random import Random

from castillo_bot.engine.cards import Deck
from castillo_bot.host.host import DEAL_TIME, Host
from castillo_bot.host.session import Session
from castillo_bot.host.table import Seat, Site, Status, Table
from castillo_bot.host.terms import Terms, Waits
from castillo_bot.opponents.levels import Level

from .state import Match, Scores, Tournament

KIND = "tournament"


def tournament_of(table: Table) -> int | None:
    return int(table.terms.details["tournament"]) if table.terms.kind == KIND else None


def home_channel(table: Table) -> int:
    """The channel of the table's tournament."""
    return int(table.terms.details["channel"])


def entrants_at(table: Table) -> list[int]:
    """In the order of their seats."""
    return list(table.terms.details["entrants"])


def walkover(tournament: Tournament, match: Match, rng: Random) -> Scores | None:
    """The scores of a match that cannot be played for want of a person or a rival; None if it can be."""
    if tournament.can_be_played(match):
        return None
    here = tournament.able_to_sit(match)
    # The computers are all of one level, so a lot is as fair as a game, and keeps nobody waiting.
    lots = dict(zip(here, rng.sample(range(len(here)), len(here)), strict=True))
    return tuple(lots.get(entrant) for entrant in match.seats)


async def open_table(host: Host, tournament: Tournament, match: Match, site: Site, deck: Deck) -> Session:
    entrants = tournament.able_to_sit(match)
    terms = Terms(
        kind=KIND,
        details={"tournament": tournament.id, "channel": tournament.channel, "entrants": entrants},
        # A table pauses when the last of its people goes quiet. They have one more turn's time to come back.
        waits=Waits(pause=None),
        hints=False,
        opener_may_stop=False,
        replaceable=False,
        rematch=False,
        pool=tournament.guild,
        rated=True,
        limits_people=False,
    )
    seats = tuple([await _seat(host, tournament, entrant) for entrant in entrants])
    table = Table(match.game, site.spot, tournament.language, tournament.setup, None, seats, DEAL_TIME, terms=terms)
    return await host.open_and_deal(Session(table, deck, place=site.place))


def scores_of(session: Session, match: Match) -> Scores:
    """For a game that is over. Whoever had no seat, or was not in it at the end, has none."""
    table = session.table
    seated = zip(entrants_at(table), table.seats, session.game.scores, strict=True)
    totals = {entrant: score.total for entrant, seat, score in seated if not _was_missing(session, seat)}
    return tuple(totals.get(entrant) for entrant in match.seats)


async def _seat(host: Host, tournament: Tournament, entrant: int) -> Seat:
    if name := tournament.entrants[entrant].computer:
        return Seat(name=name, level=Level.NORMAL)
    return await host.seat_for(tournament.people[entrant])


def _was_missing(session: Session, seat: Seat) -> bool:
    if seat.level:
        return False
    # A race can be over before it has timed anyone out.
    never_raced = session.game.is_race and session.game.finished and seat.pressed_at == DEAL_TIME
    return seat.automatic or never_raced or session.table.status is Status.EXPIRED
