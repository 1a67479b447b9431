"""The rounds of home channels and reminders. Whatever is owed is in the store, so any start finds it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord
from cachetools import LRUCache

from castillo_bot.club import bulletins
from castillo_bot.club.agenda import free_seats
from castillo_bot.daily.dailies import Dailies
from castillo_bot.delivery.writing.outlet import Outlet
from castillo_bot.host.host import Host
from castillo_bot.host.session import Session
from castillo_bot.host.table import Status, Table
from castillo_bot.host.terms import NO_POOL
from castillo_bot.store import homes, reminders
from castillo_bot.store.database import StoreError
from castillo_bot.store.homes import Home
from castillo_bot.store.seasons import month_of
from castillo_bot.tournaments.director import Director
from castillo_bot.tournaments.state import Tournament
from castillo_bot.zones.calendars import Calendars

from .housekeeper import Housekeeper
from .reminding import remind

log = logging.getLogger(__name__)

# It also keeps a busy server's panel to an edit in this long.
_ROUND_SECONDS = 5
# So few at a time that a panel which has changed does not wait behind every server's morning.
_BATCH = 20
# Thousands of servers share a morning, and games need the rest of the global limit.
_SHARE_OF_CALLS, _LEAST_SPACING = 0.2, 0.1
_AFTER_FAULT_SECONDS = 600


class ClubDelivery:
    def __init__(
        self,
        client: discord.Client,
        host: Host,
        outlet: Outlet,
        director: Director,
        dailies: Dailies,
        calendars: Calendars,
        calls_a_second: float,
    ) -> None:
        """`calls_a_second` is this process's limit, or 0 for none."""
        self._client = client
        self._host = host
        self._calendars = calendars
        self._housekeeper = Housekeeper(client, host, outlet, director.register, calendars)
        self._remind = partial(remind, outlet, host.database, dailies, calendars)
        self._spacing = max(_LEAST_SPACING, 1 / (_SHARE_OF_CALLS * calls_a_second) if calls_a_second else 0)
        self._hurry = asyncio.Event()
        # The servers and the people that are being seen to.
        self._busy: set[int] = set()
        self._events: LRUCache[int, object] = LRUCache(10_000)
        host.tables.listeners.append(self._on_table)
        director.listeners.append(self._on_tournament)

    async def settle_in(self, guild: int, channel: int, request: int, language: str) -> None:
        """The panel is posted anew, even in the same channel. The first post is the next morning's."""
        database = self._host.database
        earlier = await homes.load(database, guild)
        calendar = await self._calendars.of_server(database, guild)
        day = bulletins.last_morning(calendar.moment(self._host.clock.wall()))
        await homes.save(database, Home(guild, channel, request, language, str(day), month_of(day)))
        self._housekeeper.take_panel_down(earlier)
        self._hurry.set()

    async def move_out(self, guild: int) -> None:
        earlier = await homes.load(self._host.database, guild)
        await homes.delete(self._host.database, guild)
        self._housekeeper.take_panel_down(earlier)

    async def look_again(self, guild: int) -> None:
        """At once, since someone may be watching the panel."""
        await self._touch(guild)
        self._hurry.set()

    async def run(self) -> None:
        while True:
            self._hurry = asyncio.Event()
            try:
                if await self._make_round():
                    continue
            except StoreError as error:
                log.debug("Home channels wait for the database: %s", error)
            except Exception:
                log.exception("A round of home channels failed")
            await self._host.clock.sleep(_ROUND_SECONDS, unless=self._hurry)

    async def _make_round(self) -> bool:
        """Whether there is more to do now."""
        database = self._host.database
        wall = self._host.clock.wall()
        servers = [each for each in await homes.due_by(database, wall) if self._may_see_to(each)]
        work = {guild: partial(self._housekeeper.see_to, guild) for guild in servers[:_BATCH]}
        # DMs belong to the first shard.
        due = await reminders.due(database, wall, _BATCH) if self._host.hears(NO_POOL) else []
        work |= {each.user: partial(self._remind, each) for each in due if each.user not in self._busy}
        for number, (key, step) in enumerate(work.items()):
            if number or len(work) >= _BATCH:
                await self._host.clock.sleep(self._spacing)
            self._busy.add(key)
            self._host.tasks.spawn(self._see_to(key, step))
        return len(work) >= _BATCH

    def _may_see_to(self, guild: int) -> bool:
        if guild in self._busy or not self._host.hears(guild):
            return False
        known = self._client.get_guild(guild)
        return not known.unavailable if known else self._client.is_ready()

    async def _see_to(self, key: int, step: Callable[[], Awaitable[None]]) -> None:
        """If it fails it stays due."""
        try:
            await step()
        except StoreError as error:
            log.debug("A home channel or a reminder waits for the database: %s", error)
        except Exception:
            log.exception("A home channel or a reminder could not be seen to")
            await self._host.clock.sleep(_AFTER_FAULT_SECONDS)
        finally:
            self._busy.discard(key)

    def _on_table(self, before: Session | None, after: Session) -> None:
        table = after.table
        if table.terms.pool != NO_POOL and (before is None or _as_listed(before.table) != _as_listed(table)):
            self._host.tasks.spawn(self._touch(table.terms.pool))

    def _on_tournament(self, number: int, tournament: Tournament | None) -> None:
        if tournament:
            listed = tournament.open, tournament.is_to_start, tournament.starts_at
            if self._events.get(number) != listed:
                self._events[number] = listed
                self._host.tasks.spawn(self._touch(tournament.guild))

    async def _touch(self, guild: int) -> None:
        with suppress(StoreError):
            await homes.touch(self._host.database.unsynced, guild)


def _as_listed(table: Table) -> tuple[bool, bool]:
    return bool(free_seats(table)), table.status is Status.PLAYING
