"""Many open tables, each with a press every few seconds."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from random import Random

from castillo_bot.engine.modes import MODES
from castillo_bot.trials import disk
from castillo_bot.trials.link import USUAL_LATENCY, set_link
from castillo_bot.trials.party import Party

from .figures import Figure, Report, Unmeasurable, percentile, time_ratio
from .rig import Rig, running_bot, running_floor, time_floor, undisturbed
from .ways import ways_to_play

_PLAYING_AT_ONCE = 20
_MOVES_BEFORE = 2
_FLOOR_PRESSES = 30
# So many tables to each that plays on. For all of them it would take longer than the rest of the benchmark.
_ONE_IN = 5
_SLOW_SYNC_SECONDS = 0.005
_MEDIAN_TARGET, _P99_TARGET, _MEGABYTES_TARGET = 1.25, 4, 300
_CPU_TARGET = 0.75
# So few that neither bot is swamped, which would make each answered press seem to cost far more.
_MOST_COMPARED = 200


@dataclass
class _Load:
    due: int
    seconds: float
    times: list[float] = field(default_factory=list)
    unanswered: int = 0
    limited_calls: int = 0
    cpu_seconds: float = 0
    megabytes: float = 0

    @property
    def cpu_seconds_a_press(self) -> float:
        """Of those that were answered, or a bot with no time to spare would seem to be cheap."""
        return self.cpu_seconds / max(1, len(self.times) - self.unanswered)


Loads = dict[str, _Load]


async def measure(
    sizes: Sequence[int] = (600, 1000),
    every: float = 5,
    beats: int = 6,
    moves_a_game: int = 90,
    latency: float = USUAL_LATENCY,
    *,
    slow_disk: bool = True,
    against: Path | None = None,
) -> Report:
    """The first size is measured again on a slow disk, and this bot is compared with that of the checkout `against`."""

    async def run(tables: int, sync_seconds: float = 0, checkouts: Sequence[Path | None] = (None,)) -> list[Loads]:
        """The bots of several checkouts take each step at the same time, so the machine's moods fall on all alike."""
        async with AsyncExitStack() as stack:
            rigs = []
            for checkout in checkouts:
                bot = running_bot(0, sync_seconds, checkout, race_window_ms=0, max_tables=tables)
                rigs.append(await stack.enter_async_context(bot))
            seated = [(rig, _parties(rig, tables)) for rig in rigs]
            await asyncio.gather(*(_play_on(rig, parties, lambda _: _MOVES_BEFORE) for rig, parties in seated))
            with undisturbed():
                early = await asyncio.gather(*(_load(*each, every, beats, latency) for each in seated))
            await asyncio.gather(*(_play_on(rig, parties[::_ONE_IN], moves_to_play) for rig, parties in seated))
            with undisturbed():
                later = await asyncio.gather(*(_load(*each, every, beats, latency) for each in seated))
        name = f"{tables:,} tables" + (" on a slow disk" if sync_seconds else "")
        return [{name: first, f"{name} later on": second} for first, second in zip(early, later, strict=True)]

    def moves_to_play(party: Party) -> int:
        return party.rng.randint(0, moves_a_game)

    skipped = []
    if slow_disk:
        try:
            disk.check_shim()
        except disk.NoShim as error:
            skipped.append(f"the slow disk: {error}")
            slow_disk = False
    async with running_floor(latency) as floor:
        with undisturbed():
            median = percentile(await time_floor(floor, _FLOOR_PRESSES), 50)
    loads: Loads = {}
    for tables in sizes:
        loads |= (await run(tables))[0]
        if slow_disk and tables == sizes[0]:
            loads |= (await run(tables, _SLOW_SYNC_SECONDS))[0]
    figures = [figure for name, load in loads.items() for figure in _figures(name, load, median)]
    if not any(load.megabytes for load in loads.values()):
        skipped.append("memory and CPU time: psutil is missing; install Castillo with its `bench` extra")
    elif against:
        ours, theirs = await run(min(sizes[-1], _MOST_COMPARED), checkouts=(None, against))
        figures += [_comparison(name, ours[name], theirs[name]) for name in ours]
    return Report(
        f"Tables of two in one process, the modes in equal shares and played in every way, each pressed every "
        f"{every:g} s for {every * beats:g} s. Every call takes {latency * 1000:g} ms, and tokens and channels have "
        f"their buckets. One table in {_ONE_IN} then plays on for up to {moves_a_game} moves, so that games also end "
        "and begin during the second load. Times run from a press to its answer, against the median of bare "
        "discord.py with no load. race_window_ms is 0, so that a deliberate wait is not taken for load. An unanswered "
        f"press counts as 3 s. On the slow disk, each sync is slowed to {_SLOW_SYNC_SECONDS * 1000:g} ms. "
        "CPU time and RSS include the processes that the bot starts.",
        figures,
        skipped,
    )


def _figures(name: str, load: _Load, floor: float) -> list[Figure]:
    pressed = len(load.times)
    figures = [
        Figure(f"{name}: presses unanswered", load.unanswered, "", f"of {pressed:,}", at_most=0),
        Figure(f"{name}: presses not made", load.due - pressed, "", "as the table was not yet redrawn", at_most=0),
        time_ratio(f"{name}: median", percentile(load.times, 50), floor, _MEDIAN_TARGET),
        time_ratio(f"{name}: p99", percentile(load.times, 99), floor, _P99_TARGET),
        Figure(f"{name}: rate-limited calls a second", load.limited_calls / load.seconds, ""),
    ]
    if load.megabytes:
        figures += [
            Figure(f"{name}: largest RSS", load.megabytes, " MB", at_most=_MEGABYTES_TARGET),
            Figure(f"{name}: CPU time a press", 1000 * load.cpu_seconds_a_press, " ms"),
        ]
    return figures


def _comparison(name: str, ours: _Load, theirs: _Load) -> Figure:
    if not theirs.cpu_seconds:
        raise Unmeasurable("the other checkout's bot used too little CPU time to compare with")
    if ours.unanswered or theirs.unanswered:
        raise Unmeasurable("a bot left presses unanswered, so their CPU times cannot be compared")
    label = f"{name}, side by side: CPU time a press, against the other checkout"
    return time_ratio(label, ours.cpu_seconds_a_press, theirs.cpu_seconds_a_press, _CPU_TARGET)


def _parties(rig: Rig, tables: int) -> list[Party]:
    ways = cycle([cycle(ways_to_play([mode], [2])) for mode in MODES])
    return [rig.party(next(next(ways))) for _ in range(tables)]


async def _play_on(rig: Rig, parties: Sequence[Party], moves: Callable[[Party], int]) -> None:
    """Untimed, so over a link with no delay."""
    waiting = iter(parties)

    async def keep_playing() -> None:
        for party in waiting:
            for _ in range(moves(party)):
                await party.press(await party.ready_step())
            await party.ready_step()

    set_link(rig.discord, 0)
    await asyncio.gather(*(keep_playing() for _ in range(_PLAYING_AT_ONCE)))
    await rig.come_to_rest()


async def _load(rig: Rig, parties: Sequence[Party], every: float, beats: int, latency: float) -> _Load:
    load, rng = _Load(len(parties) * beats, every * beats), Random(0)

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

    set_link(rig.discord, latency)
    rig.discord.ledger.reset_counts()
    began = time.perf_counter() + 0.2
    cpu_before = rig.usage().cpu_seconds
    pressing = asyncio.gather(*(keep_time(party, began + rng.uniform(0, every)) for party in parties))
    while not pressing.done():
        await asyncio.wait([pressing], timeout=0.5)
        load.megabytes = max(load.megabytes, rig.usage().megabytes)
    await pressing
    load.cpu_seconds = rig.usage().cpu_seconds - cpu_before
    load.limited_calls = rig.discord.ledger.limited_calls
    return load
