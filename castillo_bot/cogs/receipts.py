"""Tells the store which version of each game is on Discord. If that is lost, those messages are merely drawn again."""

from contextlib import suppress

from castillo_bot.host.clock import Timer
from castillo_bot.host.host import Host
from castillo_bot.store import games
from castillo_bot.store.database import StoreError

_FLUSH_SECONDS, _SHARED_FLUSH_SECONDS = 1, 0.1
_QUIET_SECONDS = 10


class Receipts:
    def __init__(self, host: Host, *, shared: bool) -> None:
        self._host, self._clock = host, host.clock
        # Other processes need to know at once. Alone, a game that soon moves again is spared the write.
        self._period = _SHARED_FLUSH_SECONDS if shared else _FLUSH_SECONDS
        self._quiet = 0 if shared else _QUIET_SECONDS
        self._unsent: dict[int, tuple[int, float]] = {}
        self._timer: Timer | None = None

    def __contains__(self, game: int) -> bool:
        return game in self._unsent

    def note(self, game: int, version: int) -> None:
        self._unsent[game] = version, self._clock.now()
        self._flush_later()

    async def flush(self, *, quiet_for: float = 0) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, before = None, self._clock.now() - quiet_for
        drawn = {game: version for game, (version, at) in self._unsent.items() if at <= before}
        for game in drawn:
            del self._unsent[game]
        if self._unsent and quiet_for:
            self._flush_later()
        with suppress(StoreError):
            await games.mark_drawn(self._host.database, drawn)

    def _flush_later(self) -> None:
        if self._timer is None:
            self._timer = self._clock.call_at(
                self._clock.now() + self._period, lambda: self._host.tasks.spawn(self.flush(quiet_for=self._quiet))
            )
