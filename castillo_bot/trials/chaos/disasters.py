"""What is done to the bot: calls that fail, kills, and outages of REST, the gateway and the database."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle, islice
from random import Random

from castillo_bot.sandbox import BotDidNotStart, BotProcess, Call, Mishap, Sandbox
from castillo_bot.store.connect import is_postgres
from castillo_bot.store.database import Database, StoreError

from .conditions import Conditions
from .evidence import Outage

# Disasters are spread over the run's progress, and a game counts as played after this many changes of its board.
CHANGES_A_GAME = 80
_LONGEST_DELAY_IN_CALLS = 10
_RECONNECT_SECONDS = 300
_KILL, _REST, _GATEWAY, _DATABASE = "kills", "outages_of_rest", "outages_of_the_gateway", "outages_of_the_database"


class Disasters:
    """They come one at a time. The bot at each position of `bots` serves the shard of that number."""

    def __init__(
        self, conditions: Conditions, discord: Sandbox, bots: Sequence[BotProcess], database: Database
    ) -> None:
        self._conditions, self._discord, self._bots, self._database = conditions, discord, bots, database
        self.counts: Counter[str] = Counter(kills=0)
        self.progress = 0
        self.outages: list[Outage] = []
        # None while one is under way.
        self.calm_since: float | None = time.monotonic()
        self._delayed: set[asyncio.Event] = set()
        self._rng = rng = Random(conditions.seed)
        kinds = [_KILL] * conditions.kills + list(islice(cycle((_REST, _GATEWAY, _DATABASE)), conditions.outages))
        rng.shuffle(kinds)
        gap = 0.8 * conditions.games * CHANGES_A_GAME / max(len(kinds), 1)
        self._coming = deque((gap * (number + rng.uniform(0.2, 1)), kind) for number, kind in enumerate(kinds))

    @property
    def dead_bot(self) -> BotProcess | None:
        """One that was not killed, or did not come back."""
        return next((bot for bot in self._bots if not bot.running), None) if self.calm_since else None

    @property
    def remaining(self) -> int:
        return len(self._coming)

    @property
    def due(self) -> bool:
        return bool(self.calm_since and self._coming and self._coming[0][0] <= self.progress)

    def start_failing_calls(self) -> None:
        trouble, share = self._discord.trouble, self._conditions.failures
        longest = _LONGEST_DELAY_IN_CALLS * self._conditions.latency
        trouble.randomly(
            self._conditions.seed, delay=0.4 * share, fail=0.4 * share, rate_limit=0.2 * share, longest_delay=longest
        )
        draw = trouble.hook
        assert draw

        def counted(call: Call) -> Mishap | None:
            mishap = draw(call)
            if mishap and mishap.delay:
                self.counts["calls_delayed"] += 1
                self._delayed.add(gate := asyncio.Event())
                asyncio.get_running_loop().call_later(mishap.delay, self._let_land, gate)
                return Mishap(gate=gate)
            if mishap:
                self.counts["calls_failed_after_effect" if mishap.after else "calls_failed"] += 1
            return mishap

        trouble.hook = counted

    async def strike(self, *, in_mid_game: bool) -> None:
        """Returns when it is over. It comes moments after a press, so often between saving a move and showing it."""
        (_, kind), self.calm_since = self._coming.popleft(), None
        await asyncio.sleep(self._rng.uniform(0, 0.02))
        seconds, every_other = self._conditions.clocks.outage_seconds, bool(self.counts[kind] % 2)
        self.counts[kind] += 1
        if kind == _KILL:
            self.counts["kills_in_mid_game"] += in_mid_game
            await self._kill(self._rng.randrange(len(self._bots)))
        elif kind == _REST:
            await self._cut_rest(seconds, banned=every_other)
        elif kind == _GATEWAY:
            await self._cut_gateway(seconds, resumable=not every_other)
        else:
            await self._lock_database(seconds)
        self.calm_since = time.monotonic()
        self._discord.changes.notify()

    def _let_land(self, gate: asyncio.Event) -> None:
        gate.set()
        self._delayed.discard(gate)

    async def _kill(self, shard: int) -> None:
        bot, began = self._bots[shard], time.time()
        await bot.kill()
        # No bot could know of a dead process's call that lands on top of its own.
        for gate in list(self._delayed):
            self._let_land(gate)
        try:
            await bot.start()
        except BotDidNotStart as error:
            self._discord.ledger.fault(str(error))
        self.outages.append(Outage(began, time.time(), shard))

    async def _cut_rest(self, seconds: float, *, banned: bool) -> None:
        trouble, began = self._discord.trouble, time.time()
        if banned:
            trouble.ban(seconds)
        rule = trouble.fail_next(lambda call: call.about_messages, 503, times=None)
        await asyncio.sleep(seconds)
        rule.lift()
        self.outages += [Outage(began, time.time(), shard, only_rest=True) for shard in range(len(self._bots))]

    async def _cut_gateway(self, seconds: float, *, resumable: bool) -> None:
        gateway, began = self._discord.gateway, time.time()
        gateway.reachable = False
        gateway.drop(resumable=resumable)
        await asyncio.sleep(seconds)
        gateway.reachable = True

        async def reconnect(shard: int) -> None:
            try:
                await self._discord.until(lambda: gateway.connected(shard), _RECONNECT_SECONDS)
            except TimeoutError:
                self._discord.ledger.fault(f"shard {shard} was not back {_RECONNECT_SECONDS} s after the gateway")
            self.outages.append(Outage(began, time.time(), shard))

        await asyncio.gather(*map(reconnect, range(len(self._bots))))

    async def _lock_database(self, seconds: float) -> None:
        """It can be read but not written, as when another program holds it."""
        while True:
            # Taking the lock can itself lose to one of the bot's writes.
            with suppress(StoreError):
                async with self._database.transaction() as held:
                    if is_postgres(self._conditions.database):
                        sql = "SELECT quote_ident(tablename) FROM pg_tables WHERE schemaname = current_schema()"
                        tables = ", ".join(name for (name,) in await held.fetch(sql))
                        await held.execute(f"LOCK TABLE {tables} IN EXCLUSIVE MODE")
                    began = time.time()
                    await asyncio.sleep(seconds)
                self.outages += [Outage(began, time.time(), shard) for shard in range(len(self._bots))]
                return
            await asyncio.sleep(0.1)
