"""What is on in a server, as far as one reader may know."""

from collections.abc import Callable
from typing import NamedTuple

from castillo_bot.engine.cards import MAX_SEATS
from castillo_bot.host.host import Host
from castillo_bot.host.session import tables_from
from castillo_bot.host.table import Status, Table
from castillo_bot.store import games, wishes
from castillo_bot.store.wishes import Wish
from castillo_bot.tournaments.register import Register
from castillo_bot.tournaments.state import Tournament

_HOUR = 3600
# By the name that a button gives it: how long someone who is up for a game waits for one.
WISH_SECONDS = {"hour": _HOUR, "evening": 3 * _HOUR, "days": 48 * _HOUR}
BY_DAYS = "days"


class Agenda(NamedTuple):
    # Newest first.
    lobbies: list[Table]
    games: list[Table]
    # Soonest first.
    events: list[Tournament]
    wishes: list[Wish]


class Sight(NamedTuple):
    """Each is asked about a channel."""

    # Whether the reader can see it.
    sees: Callable[[int], bool]
    # Whether someone who spoke there would see a table that opened where the reader is.
    reaches: Callable[[int], bool]


async def agenda_of(host: Host, register: Register, guild: int, sight: Sight) -> Agenda:
    waiting = await wishes.in_server(host.database, guild, host.clock.wall())
    states = await games.open_states_in_pool(host.database, guild)
    tables = sorted((each for each in tables_from(states) if sight.sees(each.spot)), key=lambda each: -each.id)
    return Agenda(
        [each for each in tables if free_seats(each)],
        [each for each in tables if each.status is Status.PLAYING],
        [each for each in await register.in_server(guild) if sight.sees(each.channel)],
        [each for each in waiting if sight.reaches(each.channel)],
    )


def free_seats(table: Table) -> int:
    return MAX_SEATS - len(table.seats) - len(table.invited) if table.status is Status.LOBBY else 0
