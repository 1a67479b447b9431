import asyncio
from contextlib import AsyncExitStack

import pytest

from castillo_bot.delivery.writing.leases import Leases
from castillo_bot.host.tasks import Tasks
from castillo_bot.store import leases, postgres
from castillo_bot.store.database import StoreError
from tests.clocks import ManualClock


class Process:
    """Its time stands still while its pulse is being written."""

    def __init__(self, database):
        self.clock, self.tasks = ManualClock(), Tasks()
        self.holding = Leases(database, self.clock, self.tasks).holding

    async def run_for(self, seconds):
        await self.clock.advance(seconds, self._settle)

    async def _settle(self):
        while len(self.clock.timers) < len(list(self.tasks)):  # noqa: ASYNC110
            await asyncio.sleep(0.001)


@pytest.fixture
async def process(database):
    process = Process(database)
    yield process
    await process.tasks.stop()


@pytest.fixture
async def rival_takes(connect, setting, process):
    database = await connect(setting)
    return lambda message: leases.take(database, message, 1, now := process.clock.now(), now + 1)


async def test_a_lease_lasts_as_long_as_its_edit_and_leaves_nothing(database, process, rival_takes):
    async with process.holding("board") as held:
        assert held
        await process.run_for(2)
        assert not await rival_takes("board")
    await process.run_for(1)
    assert not list(process.tasks)
    assert not await database.fetch("SELECT * FROM leases")


async def test_a_dead_process_loses_its_leases_within_a_second(process, rival_takes):
    async with process.holding("board"):
        await process.run_for(2)
        await process.tasks.stop()
        await process.run_for(0.75)
        assert await rival_takes("board")


async def test_a_lease_that_could_not_be_released_lapses_while_its_process_stays_busy(
    process, rival_takes, monkeypatch
):
    async def refuse(*_):
        raise StoreError("read only")

    with monkeypatch.context() as outage:
        outage.setattr(leases, "release", refuse)
        async with process.holding("board"):
            pass
    async with process.holding("hand"):
        await process.run_for(1)
        assert await rival_takes("board")
        assert not await rival_takes("hand")


@pytest.mark.parametrize("kind", ["postgres"])
async def test_a_full_pool_lets_no_lease_lapse(database, process, rival_takes):
    async with AsyncExitStack() as edits:
        await edits.enter_async_context(process.holding("board"))
        async with AsyncExitStack() as busy:
            for _ in range(postgres.CONNECTIONS):
                await busy.enter_async_context(database.transaction())
            queued = asyncio.create_task(edits.enter_async_context(process.holding("hand")))
            await process.run_for(2)
            assert not await rival_takes("board")
            assert not queued.done()
        assert await queued
        assert not await rival_takes("hand"), "it was granted after the time that it asked for"
