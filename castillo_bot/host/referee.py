"""Puts the presses of a race in the order of their time stamps, whenever they arrive."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random

from .clock import Clock
from .race import Entry
from .tasks import Tasks

_PERIOD_SECONDS = 300
# Settles one entry, given those that wait behind it.
Judge = Callable[[int, Entry, list[Entry]], Awaitable[None]]


@dataclass(order=True, slots=True)
class _Ticket:
    at_ms: int
    lot: float
    entry: Entry = field(compare=False)
    verdict: asyncio.Future[None] = field(compare=False)
    ripe: bool = field(default=False, compare=False)


class Referee:
    """Every press waits one window for earlier ones. Reveals wait too, or they could overtake a claim."""

    def __init__(self, judge: Judge, window_ms: int, clock: Clock, rng: Random, tasks: Tasks) -> None:
        self._judge, self._window, self._clock, self._rng, self._tasks = judge, window_ms / 1000, clock, rng, tasks
        self._queues: dict[int, list[_Ticket]] = {}
        self._settling: set[int] = set()
        # How far the stamps' clock is ahead of ours, by the quickest press of this period and of the one before.
        self._leads, self._period_began = [-math.inf, -math.inf], -math.inf

    def __len__(self) -> int:
        """The presses that await their verdict."""
        return sum(map(len, self._queues.values()))

    def note_press(self, at_ms: int) -> None:
        """A press can be late but not early, so however many are held up, they do not move the clock."""
        now = self._clock.now()
        if now - self._period_began > _PERIOD_SECONDS:
            self._leads, self._period_began = [self._leads[1], -math.inf], now
        self._leads[1] = max(self._leads[1], at_ms - now * 1000)

    def now_ms(self) -> int:
        """The time that a press arriving now would carry, so that a wrong clock here favours no computer."""
        lead = max(self._leads)
        return round(self._clock.now() * 1000 + (lead if lead > -math.inf else 0))

    def moment_of(self, at_ms: int) -> float:
        """When, by our clock, a press would have arrived if nothing had held it up."""
        return self._clock.now() - (self.now_ms() - at_ms) / 1000

    async def enter(self, game: int, entry: Entry, *, unrivalled: bool = False) -> None:
        """Returns once the entry has been played, or raises what the judge raised.

        An unrivalled press does not wait, since nobody else's can be on its way.
        """
        queue = self._queues.setdefault(game, [])
        # A double click holds one lot, not two.
        twins = (each.lot for each in queue if (each.at_ms, each.entry.move) == (entry.at_ms, entry.move))
        ticket = _Ticket(
            entry.at_ms, next(twins, self._rng.random()), entry, asyncio.get_running_loop().create_future()
        )
        queue.append(ticket)
        queue.sort()
        if self._window and not unrivalled:
            self._clock.call_at(self._clock.now() + self._window, lambda: self._ripen(game, ticket))
        else:
            self._ripen(game, ticket)
        await ticket.verdict

    def _ripen(self, game: int, ticket: _Ticket) -> None:
        ticket.ripe = True
        if game in self._queues and game not in self._settling:
            self._settling.add(game)
            self._tasks.spawn(self._settle(game))

    async def _settle(self, game: int) -> None:
        """Whatever is earlier than a ripe press goes before it, without waiting out its own window."""
        queue = self._queues[game]
        try:
            while any(ticket.ripe for ticket in queue):
                ticket = queue.pop(0)
                try:
                    await self._judge(game, ticket.entry, [each.entry for each in queue])
                except Exception as error:
                    if not ticket.verdict.done():
                        ticket.verdict.set_exception(error)
                if not ticket.verdict.done():
                    ticket.verdict.set_result(None)
        finally:
            self._settling.discard(game)
            if not queue:
                del self._queues[game]
