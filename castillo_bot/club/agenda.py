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


async def agenda_of(host: Host, register: Register, guild: int, is_seen: Callable[[int], bool]) -> Agenda:
    """`is_seen` says whether the reader can see a channel."""
    states = await games.open_states_in_pool(host.database, guild)
    tables = sorted((each for each in tables_from(states) if is_seen(each.spot)), key=lambda each: -each.id)
    return Agenda(
        [each for each in tables if free_seats(each)],
        [each for each in tables if each.status is Status.PLAYING],
        [each for each in await register.in_server(guild) if is_seen(each.channel)],
        [each for each in await wishes.in_server(host.database, guild, host.clock.wall()) if is_seen(each.channel)],
    )


def free_seats(table: Table) -> int:
    return MAX_SEATS - len(table.seats) - len(table.invited) if table.status is Status.LOBBY else 0
