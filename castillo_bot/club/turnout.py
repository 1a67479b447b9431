"""How many people play in a server, and how many of them come back."""

from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache

from castillo_bot.host.host import Host
from castillo_bot.host.terms import DAY, NO_POOL
from castillo_bot.store import turnout
from castillo_bot.store.database import StoreError

# More than one sitting lasts, and less than a night.
_APART_SECONDS = 8 * 3600
_NOTED_EVERY_SECONDS = 3600


class Week(NamedTuple):
    played: int
    came_back: int


class Turnout:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._noted_at: LRUCache[tuple[int, int], float] = LRUCache(20_000)

    async def note_move(self, guild: int, user: int) -> None:
        wall = self._host.clock.wall()
        if guild != NO_POOL and abs(wall - self._noted_at.get((guild, user), 0)) > _NOTED_EVERY_SECONDS:
            # The move has been saved by now, and must not be reported as lost.
            with suppress(StoreError):
                await turnout.note(self._host.database.unsynced, guild, user, wall)
                self._noted_at[guild, user] = wall

    async def of_week(self, guild: int) -> Week:
        return Week(*await turnout.count(self._host.database, guild, self._host.clock.wall() - 7 * DAY, _APART_SECONDS))
