"""What makes a table the castle of the day. The person has the first seat, and the computer the second."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from castillo_bot.engine.events import Caught, Stole
from castillo_bot.engine.game import Game
from castillo_bot.engine.scoring import Score
from castillo_bot.host.session import Session
from castillo_bot.host.table import Table
from castillo_bot.host.terms import Terms, Waits
from castillo_bot.store.dailies import Try
from castillo_bot.store.games import Quota

KIND = "daily"


class Daily(NamedTuple):
    day: date
    # The Unix time at which its player gets the next one.
    day_ends_at: int
    par: int = 0
    # The days in a row that it will make if it is finished, and the best margin before it.
    streak: int = 1
    best: int | None = None
    # That of the calendar by which it was begun.
    zone: str = ""

    def terms(self, seed: str) -> Terms:
        return Terms(
            kind=KIND,
            details=self._asdict() | {"day": self.day.isoformat()},
            # Nobody is waiting, and no stand-in may make a move that counts.
            waits=Waits(timed=False),
            hints=False,
            seed=seed,
            players_may_stop=False,
            replaceable=False,
            rematch=False,
            solo=True,
            quota=Quota.UNTIMED,
        )


def is_daily(table: Table) -> bool:
    return table.terms.kind == KIND


def daily_of(table: Table) -> Daily:
    details = table.terms.details
    day = date.fromisoformat(details["day"])
    figures = details["par"], details["streak"], details["best"]
    return Daily(day, details["day_ends_at"], *figures, details.get("zone", ""))


def margin(scores: Sequence[Score]) -> int:
    return scores[0].total - scores[1].total


def takers(game: Game) -> list[int]:
    """The seat that took each monster, in order."""
    return [event.seat for event in game.events if isinstance(event, Caught | Stole)]


def result_of(session: Session) -> Try | None:
    """None unless it is a castle of the day that was played to its end."""
    if not (is_daily(session.table) and session.game.finished):
        return None
    daily = daily_of(session.table)
    return Try(daily.day, session.table.id, margin(session.game.scores), daily.par)
