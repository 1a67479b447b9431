"""A press that is saved and redrawn, beside the floor."""

import asyncio
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field

from castillo_bot.sandbox import Answer
from castillo_bot.trials.party import Party
from castillo_bot.trials.stored import count_moves

from .figures import Figure, Report, Unmeasurable, percentile, time_ratio
from .rig import Rig, running_bot, running_floor, undisturbed


@dataclass
class _Contender:
    name: str
    rig: Rig
    mode: str
    parties: list[Party] = field(default_factory=list)
    alone: list[float] = field(default_factory=list)
    redraws: int = 0
    moves: int = 0

    async def play(self, tables: int, seconds: float) -> list[float]:
        """The time of each move that redrew its message within those seconds."""
        self.parties += [self.rig.party(self.mode) for _ in range(tables - len(self.parties))]
        await asyncio.gather(*(party.ready_step() for party in self.parties[:tables]))
        await self.rig.come_to_rest()
        times: list[float] = []
        with undisturbed():
            end = time.perf_counter() + seconds
            await asyncio.gather(*(self._keep_moving(party, end, times) for party in self.parties[:tables]))
        await self.rig.come_to_rest()
        return times

    async def _keep_moving(self, party: Party, end: float, times: list[float]) -> None:
        while time.perf_counter() < end:
            act = await party.press(await party.ready_step())
            self.moves += act.answer is Answer.UPDATE
            if act.answer is Answer.UPDATE and act.sent < end:
                times.append(act.seconds)


async def measure(tables: int = 50, rounds: int = 5, seconds: float = 2) -> Report:
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(running_bot())
        unrefereed = await stack.enter_async_context(running_bot(race_window_ms=0))
        floor = _Contender("floor", await stack.enter_async_context(running_floor()), "memorion")
        ours = [
            _Contender("memorion", bot, "memorion"),
            _Contender("observador", bot, "observador"),
            _Contender("veloz, with the referee's window", bot, "veloz"),
            _Contender("veloz, race_window_ms=0", unrefereed, "veloz"),
        ]
        everyone = [floor, *ours]
        for each in everyone:
            await each.play(tables, seconds)
        for turn in range(rounds):
            for each in everyone[:: -1 if turn % 2 else 1]:
                each.alone += await each.play(1, seconds)
            for each in everyone[:: -1 if turn % 2 else 1]:
                each.redraws += len(await each.play(tables, seconds))
        for rig in (bot, unrefereed):
            redrawn = sum(each.moves for each in ours if each.rig is rig)
            if (saved := await count_moves(str(rig.bot.database))) < redrawn:
                raise Unmeasurable(f"{redrawn} presses redrew their message, but only {saved} moves were saved")
    report = Report(
        "From the sandbox's sending a press to its having taken the answer that redraws the message, against bare "
        "discord.py redrawing 15 buttons. Each press is a legal move, made as soon as it is offered. "
        f"{rounds} alternating rounds of {seconds:g} s."
    )
    for each in ours:
        report.figures += _figures(each, floor, tables, rounds * seconds)
    return report


def _figures(bot: _Contender, floor: _Contender, tables: int, seconds: float) -> list[Figure]:
    median, p99, rate = (2, 3, 0.5) if bot.mode == "memorion" else (None, None, None)
    count = f"{len(bot.alone):,} presses"
    rates = f"{bot.redraws / seconds:,.0f} against {floor.redraws / seconds:,.0f}"
    return [
        time_ratio(f"{bot.name}: median", percentile(bot.alone, 50), percentile(floor.alone, 50), median, count),
        time_ratio(f"{bot.name}: p99", percentile(bot.alone, 99), percentile(floor.alone, 99), p99),
        Figure(f"{bot.name}: redraws a second, {tables} tables", bot.redraws / floor.redraws, "×", rates, None, rate),
    ]
