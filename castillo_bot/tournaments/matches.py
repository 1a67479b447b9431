"""A tournament's tables: their terms, opening one, and what its game was worth."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from castillo_bot.engine.cards import Deck
from castillo_bot.host.forfeits import never_came
from castillo_bot.host.host import DEAL_TIME, Host
from castillo_bot.host.result import Forfeit
from castillo_bot.host.session import Session
from castillo_bot.host.table import Seat, Site, Status, Table
from castillo_bot.host.terms import Terms, Waits
from castillo_bot.opponents.levels import Level

from .parts import Match, Scores
from .points import points_at
from .state import Tournament

KIND = "tournament"


class Outlook(NamedTuple):
    """How its tournament stood when a table ended."""

    # What each seat earned.
    points: list[int]
    round: int
    rounds: int
    cancelled: bool
    # The tournament's.
    message: int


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
        waits=Waits(pause=None, share=tournament.round_seconds / len(entrants), gathers=True),
        # Otherwise to go quiet would freeze a lead.
        plays_on=True,
        hints=False,
        players_may_stop=False,
        replaceable=False,
        rematch=False,
        pool=tournament.guild,
        rated=True,
        capped=False,
        limits_people=False,
    )
    seats = tuple([await _seat(host, tournament, entrant) for entrant in entrants])
    table = Table(match.game, site.spot, tournament.language, tournament.setup, None, seats, DEAL_TIME, terms=terms)
    return await host.open_and_deal(Session(table, deck, place=site.place))


def record(tournament: Tournament, match: Match, session: Session) -> None:
    """For a game that is over."""
    entrants = entrants_at(session.table)
    tournament.record(match, scores_of(session, match), [entrants[number] for number in absentees(session.table)])


def scores_of(session: Session, match: Match) -> Scores:
    """Whoever had no seat, or forfeited, has none."""
    table = session.table
    seated = zip(entrants_at(table), table.outcome.seats, session.game.scores, strict=True)
    totals = {entrant: score.total for entrant, finish, score in seated if not finish.forfeit}
    return tuple(totals.get(entrant) for entrant in match.seats)


def absentees(table: Table) -> list[int]:
    """The seats that forfeited and were not there at the end. Someone who came late, or played slowly, was."""
    return [
        number
        for number, (seat, finish) in enumerate(zip(table.seats, table.outcome.seats, strict=True))
        if finish.forfeit is Forfeit.ABSENT and (seat.away or never_came(seat) or _went_quiet(table))
    ]


def note_outlook(tournament: Tournament, match: Match, draft: Session) -> None:
    """A table's screens are drawn from the table alone, so its ending takes with it what it has to say."""
    table = draft.table
    earned = points_at(dict(zip(match.seats, scores_of(draft, match), strict=True)))
    outlook = Outlook(
        points=[earned[entrant] for entrant in entrants_at(table)],
        round=len(tournament.rounds),
        rounds=tournament.round_count,
        cancelled=not tournament.open,
        message=tournament.message,
    )
    table.terms = replace(table.terms, details=table.terms.details | {"outlook": outlook._asdict()})


def outlook_of(table: Table) -> Outlook | None:
    """None if its tournament was no longer there when it ended."""
    stored = table.terms.details.get("outlook")
    return Outlook(**stored) if stored else None


async def _seat(host: Host, tournament: Tournament, entrant: int) -> Seat:
    if name := tournament.entrants[entrant].computer:
        return Seat(name=name, level=Level.NORMAL)
    return await host.seat_for(tournament.people[entrant])


def _went_quiet(table: Table) -> bool:
    return table.status is Status.EXPIRED and not any(seat.out_of_time for seat in table.seats)
