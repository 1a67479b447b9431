"""A private word, the first time that something happens to a player."""

from collections.abc import Sequence
from contextlib import suppress

from cachetools import LRUCache

from castillo_bot.screens.dialogs import tip
from castillo_bot.store import players
from castillo_bot.store.database import Database, StoreError

from .reply import Reply


class Tips:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._seen: LRUCache[tuple[int, str], None] = LRUCache(50_000)

    async def offer(self, reply: Reply, keys: Sequence[str]) -> None:
        """The first of them that is new to this person, if any."""
        with suppress(StoreError):
            for key in keys:
                if (reply.user, key) not in self._seen:
                    self._seen[reply.user, key] = None
                    if await players.note_tip(self._database, reply.user, key):
                        await reply.privately(tip(reply.t, key))
                        return

    def forget(self, user: int) -> None:
        for entry in [entry for entry in self._seen if entry[0] == user]:
            del self._seen[entry]
