"""The calls that count against Discord's global limit, and how many tables that limit allows."""

import asyncio
from collections.abc import Iterable, Sequence

from castillo_bot.engine.modes import MODES
from castillo_bot.settings import DISCORDS_CALLS_PER_SECOND
from castillo_bot.trials.link import USUAL_LATENCY

from .figures import Figure, Report
from .rig import running_bot
from .watching import QUIET_CALLS, WatchedTable, Watcher
from .ways import Way, talkative_ways, ways_to_play

_SECONDS_A_MOVE = 5
_TARGET = 0.5


async def measure(
    games_each: int = 3,
    seat_counts: Sequence[int] = (2, 4),
    modes: Iterable[str] = MODES,
    latency: float = USUAL_LATENCY,
) -> Report:
    async with running_bot(latency, race_window_ms=0) as rig:
        watcher = Watcher(rig.discord)
        silent = ways_to_play(modes, seat_counts)
        ways = [*silent, *talkative_ways(silent)]
        tables = {way: [watcher.watch(rig.party(way)) for _ in range(games_each)] for way in ways}
        await asyncio.gather(*(_play_a_game(table) for each in tables.values() for table in each))
        await rig.check_saved(sum(table.moves for each in tables.values() for table in each))
    return Report(
        f"Calls under the global limit in {games_each} whole games of people, lobby and first DMs included, over their "
        f"moves. Every call takes {latency * 1000:g} ms. Nobody presses until the table's messages have been still for "
        f"{QUIET_CALLS * latency:.2f} s with no bucket spent, so no edit is saved by a newer one. Tables are at "
        f"{DISCORDS_CALLS_PER_SECOND} calls a second and a move every {_SECONDS_A_MOVE} s. No token expires in these "
        "quick games; the worst case counts every edit by token as well. A talkative channel has a line after every "
        "third move; by looks alone, no press there says which message is the last.",
        [_figure(way, each) for way, each in tables.items()],
    )


async def _play_a_game(table: WatchedTable) -> None:
    while not table.party.finished:
        await table.play_on()


def _figure(way: Way, tables: Sequence[WatchedTable]) -> Figure:
    moves, calls = sum(table.moves for table in tables), sum(table.limited_calls for table in tables)
    usual, worst = calls / moves, (calls + sum(table.token_edits for table in tables)) / moves
    basis = f"{moves:,} moves; {_tables(usual)}; at worst {worst:.2f}, {_tables(worst)}"
    return Figure(f"{way}: calls a move", usual, "", basis, at_most=_TARGET)


def _tables(calls_a_move: float) -> str:
    if not calls_a_move:
        return "no limit on tables"
    return f"{int(DISCORDS_CALLS_PER_SECOND * _SECONDS_A_MOVE / calls_a_move):,} tables"
