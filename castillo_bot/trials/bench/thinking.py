"""What many tables of `dificil` computers cost everyone else."""

import asyncio
import shutil
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from castillo_bot.engine.cards import MAX_SEATS
from castillo_bot.engine.modes import MODES
from castillo_bot.opponents.levels import Level
from castillo_bot.store import marks
from castillo_bot.trials.link import USUAL_LATENCY, set_link
from castillo_bot.trials.party import NAMES, Party, Step
from castillo_bot.trials.stored import opened

from .figures import Figure, Report, Unmeasurable, percentile, time_ratio
from .rig import Rig, undisturbed, unstarted_bot
from .watching import QUIET_CALLS
from .ways import Way

_TARGET = 1.5
# Without abilities a turn of it is one move, so every sample is of the same work.
_BYSTANDERS_MODE = "observador"
_SEATING_AT_ONCE = 20
# The time of so many calls is given for all the tables to start and fall out of step.
_SETTLING_CALLS = 100
_PATIENCE_SECONDS = 600


class _Times(NamedTuple):
    moves: list[float]
    daily: float


class _Crowd:
    """Tables of one person, who moves as soon as they may, and computers."""

    def __init__(self, parties: Sequence[Party]) -> None:
        self._parties = parties
        self.waiting = 0
        self.presses = 0

    async def take_seats(self) -> None:
        """Each lobby is left ready to start."""
        unseated = iter(self._parties)

        async def keep_seating() -> None:
            for party in unseated:
                await party.open()
                while (step := await _next_step(party)).verb != "start":
                    await party.press(step)

        await asyncio.gather(*(keep_seating() for _ in range(_SEATING_AT_ONCE)))

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(self._keep_playing(party)) for party in self._parties]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            outcomes = await asyncio.gather(*tasks, return_exceptions=True)
        for outcome in outcomes:
            if isinstance(outcome, Exception):
                raise outcome

    async def _keep_playing(self, party: Party) -> None:
        while True:
            self.waiting += 1
            step = await party.ready_step(_PATIENCE_SECONDS)
            self.waiting -= 1
            await party.press(step)
            self.presses += 1


async def measure(tables: int = 200, moves: int = 20, latency: float = USUAL_LATENCY) -> Report:
    async with unstarted_bot() as idle, unstarted_bot() as busy:
        await _share_secret(idle, busy)
        async with idle.bot:
            set_link(idle.discord, latency)
            alone = await _time_bystanders(idle, moves)
        await busy.bot.start()
        ways = [Way(mode, seats=1, computers=MAX_SEATS - 1) for mode, game in MODES.items() if not game.is_race]
        crowd = _Crowd([busy.party(way, Level.DIFICIL) for way in islice(cycle(ways), tables)])
        await crowd.take_seats()
        set_link(busy.discord, latency)
        async with crowd.playing():
            await asyncio.sleep(_SETTLING_CALLS * latency)
            began, presses_before = time.perf_counter(), crowd.presses
            beside = await _time_bystanders(busy, moves)
            rate = (crowd.presses - presses_before) / (time.perf_counter() - began)
            waiting = crowd.waiting
    return Report(
        f"An idle bot, and then one with {tables:,} tables of a person and {MAX_SEATS - 1} dificil computers, in the "
        f"modes that have turns. Each person moves as soon as they may. Every call takes {latency * 1000:g} ms. In "
        f"another server a bystander plays {moves} moves against a normal computer, each timed from their press until "
        "the computer has moved and their next move is offered. Then the day's first /castillo diario is timed until "
        "its table is shown. Each bot has a new database with the same secret, so both work out the par of one deal.",
        [
            time_ratio("the day's first /castillo diario", beside.daily, alone.daily, _TARGET),
            time_ratio(
                "a bystander's normal computer: median",
                percentile(beside.moves, 50),
                percentile(alone.moves, 50),
                _TARGET,
                f"slowest {max(beside.moves) * 1000:.0f} against {max(alone.moves) * 1000:.0f} ms",
            ),
            Figure("tables waiting for their computers at the end", waiting, "", f"of {tables:,}"),
            Figure("moves a second by the people at those tables", rate, ""),
        ],
    )


async def _share_secret(one: Rig, other: Rig) -> None:
    """The day's deal comes from it, and the par of one deal takes longer than that of another."""
    async with opened(str(one.bot.database)) as database:
        await marks.hasher(database)
    shutil.copy(one.bot.database, other.bot.database)


async def _time_bystanders(rig: Rig, moves: int) -> _Times:
    with undisturbed():
        return _Times(await time_computer(rig, moves), await _time_daily(rig))


async def time_computer(rig: Rig, moves: int, level: Level | None = None) -> list[float]:
    """The seconds from each of a person's moves until the computer has replied and their next is offered."""
    discord = rig.discord
    people = [discord.add_user(NAMES[0])]
    party = Party(
        discord, discord.add_channel(), _BYSTANDERS_MODE, people, Random(0), computers=1, level=level, abilities=False
    )
    times: list[float] = []
    while len(times) < moves:
        await party.ready_step(_PATIENCE_SECONDS)
        # Each message is edited twice a round, and must stay within its bucket.
        await asyncio.sleep(2 * QUIET_CALLS * discord.trouble.latency)
        act = await party.press(await party.ready_step(_PATIENCE_SECONDS))
        if not act.answer:
            raise Unmeasurable("the bystander's press was not answered")
        if await party.wait_for_step(_PATIENCE_SECONDS):
            times.append(time.perf_counter() - act.sent)
        elif not party.finished:
            raise Unmeasurable("the bystander's computer never moved")
    return times


async def _time_daily(rig: Rig) -> float:
    discord = rig.discord
    channel = discord.add_channel()
    act = await discord.command(discord.add_user(NAMES[0]), channel, "castillo diario")
    try:
        await discord.until(
            lambda: any(each.controls for each in channel.history.values()), _PATIENCE_SECONDS, [channel]
        )
    except TimeoutError:
        raise Unmeasurable("the castle of the day was never shown") from None
    return time.perf_counter() - act.sent


async def _next_step(party: Party) -> Step:
    if (step := await party.wait_for_step(_PATIENCE_SECONDS)) is None:
        raise Unmeasurable(f"a lobby of {party.mode} offered nothing to press")
    return step
