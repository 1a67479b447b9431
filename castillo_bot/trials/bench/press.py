"""How long a move takes to be seen, by whoever made it and by the others, beside the floor."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence

from castillo_bot.engine.modes import MODES
from castillo_bot.settings import Settings
from castillo_bot.trials.link import USUAL_LATENCY

from .figures import Figure, Report, percentile, time_ratio
from .rig import running_bot, running_floor, time_floor, undisturbed
from .watching import QUIET_CALLS, WatchedTable, Watcher
from .ways import Way, ways_to_play

_OWN_TARGET, _OTHERS_TARGET = 1.1, 1.3
_RIVALS = 2


async def measure(
    moves: int = 60, seat_counts: Sequence[int] = (2, 4), modes: Iterable[str] = MODES, latency: float = USUAL_LATENCY
) -> Report:
    ways, window = ways_to_play(modes, seat_counts), Settings().race_window_ms
    races = [way for way in ways if MODES[way.mode].is_race]
    async with (
        running_bot(latency, race_window_ms=0) as bot,
        running_bot(latency) as refereed,
        running_floor(latency) as floor,
    ):
        watcher, race_watcher = Watcher(bot.discord), Watcher(refereed.discord)
        tables = {str(way): watcher.watch(bot.party(way)) for way in ways}
        waiting = {f"{way}, with the {window} ms window": race_watcher.watch(refereed.party(way)) for way in races}
        alone = {
            f"{mode}, one person against computers, with the usual {window} ms window": race_watcher.watch(
                refereed.party(Way(mode, seats=1, computers=_RIVALS))
            )
            for mode in dict.fromkeys(way.mode for way in races)
        }
        everyone = [*tables.values(), *waiting.values(), *alone.values()]
        pause = QUIET_CALLS * latency
        with undisturbed():
            floor_times, _ = await asyncio.gather(
                time_floor(floor, moves, pause),
                asyncio.gather(*(_play(table, moves, pause * n / len(everyone)) for n, table in enumerate(everyone))),
            )
        for rig, played in ((bot, tables), (refereed, waiting | alone)):
            await rig.check_saved(sum(table.moves for table in played.values()))
    median = percentile(floor_times, 50)
    return Report(
        f"Every call takes {latency * 1000:g} ms, and tokens and channels have their buckets. The median time from the "
        "press of a legal move to the last write of the pressed message, and to that of the slowest other message that "
        "the move changed, against bare discord.py redrawing 15 buttons. One table for each way of playing makes "
        f"{moves} moves, all at the same time as the floor, each once its messages have been still for {pause:.2f} s. "
        "A race holds every press for race_window_ms on purpose, so its targets apply with that setting at 0; the "
        "times with the usual window are given too. One person against "
        f"{_RIVALS} computers has nobody to be held for, so that target applies with the usual window. Their time ends "
        "at the board's first write, as the later ones are the computers' moves.",
        [
            Figure("floor: median", median * 1000, " ms", _spread(floor_times, "presses")),
            *(figure for name, table in tables.items() for figure in _figures(name, table, median, targets=True)),
            *(figure for name, table in waiting.items() for figure in _figures(name, table, median, targets=False)),
            *(_figure_alone(name, table, median) for name, table in alone.items()),
        ],
    )


async def _play(table: WatchedTable, moves: int, head_start: float) -> None:
    # Tables that began together would keep pressing at the same instant, as people do not.
    await asyncio.sleep(head_start)
    while table.moves < moves:
        await table.play_on()


def _figures(name: str, table: WatchedTable, floor: float, *, targets: bool) -> Iterator[Figure]:
    own, others = (_OWN_TARGET, _OTHERS_TARGET) if targets else (None, None)
    times = table.own_seconds
    yield time_ratio(f"{name}: the presser", percentile(times, 50), floor, own, _spread(times, "moves"))
    if times := table.other_seconds:
        yield time_ratio(f"{name}: other screens", percentile(times, 50), floor, others, _spread(times, "moves"))


def _figure_alone(name: str, table: WatchedTable, floor: float) -> Figure:
    times = table.first_seconds
    return time_ratio(f"{name}: the presser", percentile(times, 50), floor, _OWN_TARGET, _spread(times, "moves"))


def _spread(times: Sequence[float], of: str) -> str:
    return f"p90 {percentile(times, 90) * 1000:.0f} ms, {len(times):,} {of}"
