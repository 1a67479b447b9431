"""However long the history grows, the queries made during play walk only the games that they are about."""

import re
from datetime import date

import pytest

from castillo_bot.store import dailies, games, marks, seasons, tournaments

_HISTORY = """
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 3000)
    INSERT INTO games (id, guild_id, channel_id, stage, version, drawn, due, updated, ended, tally, state, deck, log)
    SELECT n, n % 40, n, CASE WHEN n <= 100 THEN 'open' ELSE 'ended' END, 1, 1, NULL, n,
        CASE WHEN n > 100 THEN n END, CASE WHEN n > 100 THEN n END, '', '', '' FROM numbers
"""
_LIVE = ("games_live", "games_open")
_QUERIES = [
    (games.open_at, (5,), ("games_open",)),
    (games.open_in_pool, (5,), _LIVE),
    (games.open_of_user, (5,), ("games_oldest",)),
    (games.count_open, (), (*_LIVE, "games_by_rhythm", "games_oldest")),
    (games.waiting, (5.0, 5.0, 5.0), ("games_by_rhythm", "games_live")),
    (games.waiting, (5.0, 5.0, 5.0), ("games_wake",)),
    (games.recent_at, (5, 10), ("games_recent",)),
    (games.counted_in_guild, (5,), ("games_counted",)),
    (games.delete_ended_before, (5.0, 10), ("games_ended",)),
    (seasons.of_all_time, (5, "veloz", slice(0, 10)), ("ratings_ranked",)),
    (seasons.count_rated, (5, "veloz", 11), ("ratings_ranked",)),
    (seasons.rated, (5, "veloz", 7), ("ratings_ranked",)),
    (seasons.of_month, (5, "veloz", "2026-10"), ("month_totals_ranked",)),
    (dailies.is_being_played, (date(2026, 10, 31),), ("daily_tries_unfinished",)),
    (marks.lift_for, (5,), ("marks_of_subject",)),
    (tournaments.latest_in_channel, (5, 3), ("tournaments_of_channel",)),
    (tournaments.waiting, (5.0,), ("tournaments_live",)),
]


class Explaining:
    """Takes the place of a database, and notes the plan of what it is asked."""

    def __init__(self, database, kind):
        self._database, self._kind, self.plan = database, kind, ""

    async def fetch(self, sql, *values):
        explain = "EXPLAIN QUERY PLAN" if self._kind == "sqlite" else "EXPLAIN"
        self.plan = "\n".join(row[-1] for row in await self._database.fetch(f"{explain} {sql}", *values))
        return [(0,)] if sql.startswith("SELECT COUNT") else []

    execute = fetch


@pytest.mark.parametrize("history", [False, True])
async def test_queries_use_their_partial_indexes(database, kind, history):
    if history:
        await database.execute(_HISTORY)
        await database.execute("INSERT INTO seats SELECT id % 2 + 5, id FROM games")
        if kind == "postgres":
            await database.execute("ANALYZE")
    explaining = Explaining(database, kind)
    for query, values, indexes in _QUERIES:
        await query(explaining, *values)
        assert any(index in explaining.plan for index in indexes), (query.__name__, explaining.plan)
        assert "Seq Scan" not in explaining.plan
        assert "SCAN games" not in explaining.plan.splitlines()


async def test_a_place_is_counted_without_reading_the_ratings_below_it(database, kind):
    explaining = Explaining(database, kind)
    await seasons.rated(explaining, 5, "veloz", 7)
    # How each database's plan says that the index is entered at the person's own points.
    seek = r"settled=\? AND points>\?" if kind == "sqlite" else r"Index Cond: .*points > own\.points"
    assert re.search(seek, explaining.plan), explaining.plan
