"""A table whose seats are given, in their order of play. It starts at once, with no lobby."""

from collections.abc import Sequence
from dataclasses import replace

from castillo_bot.engine.cards import Deck

from . import limits
from .host import Host
from .refusals import Reason, Refusal
from .session import Session
from .table import Person, Seat, Table

# What the table's own stopwatch reads at the deal.
START = 0


async def open_table(host: Host, table: Table, deck: Deck, players: Sequence[Person | Seat]) -> Session:
    """`table` has no seats yet. The computer plays for anyone who is at too many tables to sit at this one."""
    first, *others = [await _seat(host, each) if isinstance(each, Person) else each for each in players]
    session = Session(replace(table, seats=(replace(first, rode_last=True), *others), since=START), deck)
    if not session.table.users:
        raise Refusal(Reason.USER_FULL, limit=limits.MAX_TABLES_OF_USER)
    host.dealer.start(session, min(session.table.users), START)
    host.dealer.react(session, START)
    return await host.tables.create(session)


async def _seat(host: Host, person: Person) -> Seat:
    try:
        await host.limits.check_person(host.database, person.user)
    except Refusal:
        return Seat(left=1)
    return await host.opening.seat_for(person)
