"""What a rated game adds to its month, late in a busy month against early in it."""

import tempfile
import time
from contextlib import AsyncExitStack
from datetime import date
from pathlib import Path
from random import Random

from castillo_bot.standings.ratings import RIVALS_TO_SETTLE
from castillo_bot.store import seasons
from castillo_bot.store.database import Database
from castillo_bot.trials.stored import opened

from .figures import Report, percentile, time_ratio

_GUILD, _MODE, _DAY = 1, "observador", date(2027, 1, 31)
_ROWS_A_PLAYER = 10


async def measure(few: int = 1000, many: int = 100_000, rounds: int = 200) -> Report:
    rng, times = Random(0), {few: list[float](), many: list[float]()}
    with tempfile.TemporaryDirectory(prefix="castillo-bench-") as folder:
        async with AsyncExitStack() as stack:
            stores = {rows: await stack.enter_async_context(opened(str(Path(folder, f"{rows}.db")))) for rows in times}
            for rows, database in stores.items():
                await _fill(database, rows, rng)
            for turn in range(rounds):
                for rows, database in stores.items():
                    people = rng.sample(_players(rows), 2)
                    times[rows].append(await _time_game(database, many + turn, people))
    return Report(
        f"The median of {rounds} alternating rounds, with {many:,} rows of points in the month against {few:,}, "
        f"{_ROWS_A_PLAYER} to a player. It is the month's share of the write that ends a game of two: the rivals met, "
        "the points and the champions, without the commit.",
        [time_ratio("a game's month", percentile(times[many], 50), percentile(times[few], 50), 2)],
    )


def _players(rows: int) -> range:
    return range(1, 3 + rows // _ROWS_A_PLAYER)


async def _fill(database: Database, rows: int, rng: Random) -> None:
    month = seasons.month_of(_DAY)
    points = [
        (rng.choice(_players(rows)), game, _GUILD, _MODE, month, f"{month}-{rng.randint(1, 31):02}", rng.randint(0, 2))
        for game in range(rows)
    ]
    async with database.transaction() as queries:
        await queries.execute_many("INSERT INTO month_points VALUES (?, ?, ?, ?, ?, ?, ?, 0)", points)
        for user in _players(rows):
            await seasons.mend_totals(queries, user)


async def _time_game(database: Database, game: int, people: list[int]) -> float:
    async with database.transaction() as queries:
        began = time.perf_counter()
        for user in people:
            await seasons.rivals_of(queries, user, _GUILD, _MODE, RIVALS_TO_SETTLE)
        await seasons.add_points(queries, game, _GUILD, _MODE, _DAY, dict(zip(people, (2, 0), strict=True)), 0)
        return time.perf_counter() - began
