"""A lesson is an ordinary private table whose terms have a script."""

from contextlib import suppress

from castillo_bot.host import presence
from castillo_bot.host.bookkeeper import Bookkeeper
from castillo_bot.host.host import DEAL_TIME, Host
from castillo_bot.host.session import Session
from castillo_bot.host.table import Person, Seat, Site, Status, Table
from castillo_bot.host.terms import Terms, Waits
from castillo_bot.opponents.levels import Level
from castillo_bot.refusals import Refusal
from castillo_bot.store import coaching
from castillo_bot.store.database import Queries
from castillo_bot.store.games import Quota

from .scripts import LESSONS

KIND = "lesson"


def is_lesson(table: Table) -> bool:
    return table.terms.kind == KIND


def lesson_at(table: Table) -> str:
    return str(table.terms.details["lesson"])


def has_seat_kept(table: Table) -> bool:
    """Whether its learner was sitting at a table there when they asked for it."""
    return bool(table.terms.details["is_seated"])


def item_of(lesson: str) -> str:
    return f"lesson-{lesson}"


class Lessons(Bookkeeper):
    def __init__(self, host: Host) -> None:
        self._host = host
        host.tables.bookkeepers.append(self)

    async def open(self, game: int, site: Site, person: Person, name: str, *, is_seated: bool) -> Session:
        """It takes the place of any lesson that they have left unfinished."""
        for earlier in await self._host.of_user(person.user):
            if is_lesson(earlier.table):
                with suppress(Refusal):
                    await self._host.change(
                        earlier.table.id, lambda draft, _: presence.close(draft.table, Status.REPLACED)
                    )
        lesson = LESSONS[name]
        seats = (await self._host.seat_for(person), Seat(level=Level.FACIL))
        table = Table(game, site.spot, seats[0].language, lesson.setup, person.user, seats, DEAL_TIME)
        table.terms = Terms(
            kind=KIND,
            details={"lesson": name, "is_seated": is_seated},
            waits=Waits(timed=False),
            hints=False,
            script=lesson.script,
            rematch=False,
            solo=True,
            quota=Quota.UNTIMED,
        )
        return await self._host.open_and_deal(Session(table, lesson.deck, place=site.place))

    async def ended(self, transaction: Queries, session: Session) -> None:
        table = session.table
        if is_lesson(table) and table.status is Status.FINISHED and (user := table.seats[0].user):
            await coaching.note_study(transaction, user, item_of(lesson_at(table)), table.ended_at or 0, solved=True)
