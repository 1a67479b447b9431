"""Many open tables, each with a press every few seconds."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from importlib.util import find_spec
from random import Random

from castillo_bot.engine.modes import MODES
from castillo_bot.trials.party import Party

from .figures import Figure, Report, percentile, time_ratio
from .rig import Rig, running_bot, undisturbed

_PLAYING_AT_ONCE = 10
_MOVES_BEFORE = 2
_IDLE_PRESSES, _IDLE_GAP = 150, 0.03


@dataclass
class _Load:
    tables: int
    due: int = 0
    times: list[float] = field(default_factory=list)
    unanswered: int = 0
    cpu_seconds: float = 0
    megabytes: float = 0

    @property
    def cpu_a_press(self) -> float:
        """Of those answered, or a bot with no time to spare would seem to grow slowly."""
        return self.cpu_seconds / max(1, len(self.times) - self.unanswered)


async def measure(few: int = 200, many: int = 2000, every: float = 5, beats: int = 6, moves_a_game: int = 90) -> Report:
    report = Report(
        f"Tables of two, under way and with DMs open, each pressed every {every:g} s for {every * beats:g} s: all in "
        f"Memorión, and then a third in each mode. Each table then plays on for up to {moves_a_game} moves, so that "
        f"games also end and begin during the last load. The idle median is of one press at a time at {few:,} tables. "
        "race_window_ms is 0, so that a deliberate wait is not taken for load. An unanswered press counts as 3 s."
    )
    for label, modes in (("memorion", ["memorion"]), ("mixed", list(MODES))):
        async with running_bot(race_window_ms=0, max_tables=many) as rig:
            parties = await _open(rig, few, modes)
            idle = await _idle_median(parties)
            small = await _load(rig, parties, every, beats)
            parties += await _open(rig, many - few, modes)
            large = await _load(rig, parties, every, beats)
            await _play_on(parties, lambda party: party.rng.randint(0, moves_a_game))
            later = await _load(rig, parties, every, beats)
        figures = [
            *_figures(f"{few:,} tables", small, idle),
            *_figures(f"{many:,} tables", large, idle),
            *_growth(small, large),
            *_figures(f"{many:,} tables at every stage", later, idle),
        ]
        report.figures += [replace(each, name=f"{label}, {each.name}") for each in figures]
    if not large.megabytes:
        report.skipped.append("memory and CPU time: psutil is missing; install Castillo with its `bench` extra")
    return report


def _figures(name: str, load: _Load, idle: float) -> list[Figure]:
    pressed = len(load.times)
    figures = [
        Figure(f"{name}: presses unanswered", load.unanswered, "", f"of {pressed:,}", at_most=0),
        Figure(f"{name}: presses not made", load.due - pressed, "", "as the table was not yet redrawn", at_most=0),
        time_ratio(f"{name}: median to the idle median", percentile(load.times, 50), idle, None),
        time_ratio(f"{name}: p99 to the idle median", percentile(load.times, 99), idle, 10),
    ]
    if load.megabytes:
        figures.append(Figure(f"{name}: largest RSS", load.megabytes, " MB", at_most=300))
    return figures


def _growth(small: _Load, large: _Load) -> list[Figure]:
    if not (large.megabytes and small.cpu_seconds):
        return []
    few, many = small.tables, large.tables
    each = f"{(large.megabytes - small.megabytes) * 1000 / (many - few):.0f} kB for each added table"
    return [
        time_ratio("growth of CPU time a press", large.cpu_a_press, small.cpu_a_press, 1),
        Figure("growth of RSS", large.megabytes / small.megabytes, "×", each, at_most=many / few),
    ]


async def _open(rig: Rig, count: int, modes: Sequence[str]) -> list[Party]:
    parties = [rig.party(modes[number % len(modes)]) for number in range(count)]
    await _play_on(parties, lambda _: _MOVES_BEFORE)
    return parties


async def _play_on(parties: Sequence[Party], moves: Callable[[Party], int]) -> None:
    waiting = iter(parties)

    async def keep_playing() -> None:
        for party in waiting:
            for _ in range(moves(party)):
                await party.press(await party.ready_step())
            await party.ready_step()

    await asyncio.gather(*(keep_playing() for _ in range(_PLAYING_AT_ONCE)))


async def _idle_median(parties: Sequence[Party]) -> float:
    times = []
    for party in parties[:_IDLE_PRESSES]:
        step = await party.ready_step()
        await asyncio.sleep(_IDLE_GAP)
        if (act := await party.press(step)).answer:
            times.append(act.seconds)
    return percentile(times, 50)


async def _load(rig: Rig, parties: Sequence[Party], every: float, beats: int) -> _Load:
    load, rng = _Load(len(parties), due=len(parties) * beats), Random(0)

    async def keep_time(party: Party, first: float) -> None:
        for beat in range(beats):
            await asyncio.sleep(first + beat * every - time.perf_counter())
            if party.finished:
                act = await party.open()
            elif step := party.next_step():
                act = await party.press(step)
            else:
                continue
            load.times.append(act.seconds if act.answer else rig.discord.interactions.answer_seconds)
            load.unanswered += act.answer is None

    with undisturbed():
        began, (cpu_before, _) = time.perf_counter() + 0.2, _usage(rig)
        pressing = asyncio.gather(*(keep_time(party, began + rng.uniform(0, every)) for party in parties))
        while not pressing.done():
            await asyncio.wait([pressing], timeout=0.5)
            load.megabytes = max(load.megabytes, _usage(rig)[1])
        await pressing
    load.cpu_seconds = _usage(rig)[0] - cpu_before
    return load


def _usage(rig: Rig) -> tuple[float, float]:
    """The bot's CPU seconds and its megabytes, with those of any process that it started; zeros without psutil."""
    if not find_spec("psutil"):
        return 0, 0
    import psutil

    bot = psutil.Process(rig.bot.pid)
    family = [bot, *bot.children(recursive=True)]
    return sum(sum(each.cpu_times()[:2]) for each in family), sum(each.memory_info().rss for each in family) / 1e6
