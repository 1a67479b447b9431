"""A month's totals and champions, which are kept game by game."""

from collections import Counter
from datetime import date
from random import Random

import pytest

from castillo_bot.store import players, schema, seasons
from castillo_bot.store.sqlite import Sqlite
from tests.store.rows import rating

DAY = date(2026, 10, 31)


async def add(database, game, points):
    async with database.transaction() as queries:
        await seasons.add_points(queries, game, 10, "veloz", DAY, points, 2.5)


@pytest.mark.parametrize("seed", range(2))
async def test_after_any_games_and_erasures_the_champions_are_those_who_lead(database, seed):
    rng, points, games = Random(seed), Counter(), Counter()
    for user in range(1, 9):
        await players.save_rating(database, rating(user, name=f"P{user}"), 2)
    for game in range(70):
        if points and rng.random() < 0.3:
            erased = rng.choice([max(points, key=points.get), rng.choice(list(points))])
            await seasons.erase(database, erased)
            del points[erased], games[erased]
        earned = {user: rng.choice([0, 0, 2]) for user in rng.sample(range(1, 9), rng.randint(2, 4))}
        await add(database, game, earned)
        await add(database, game, earned)
        points.update(earned)
        games.update(earned.keys())
        ranking = await seasons.of_month(database, 10, "veloz", "2026-10")
        assert {each.user: (each.points, each.games) for each in ranking} == {u: (points[u], games[u]) for u in games}
        champions = await seasons.champions_before(database, 10, "veloz", "2026-11")
        leaders = [each for each in ranking if each.place == 1 and each.points]
        assert sorted(champions) == [("2026-10", each.name, each.points) for each in leaders]


async def test_a_game_takes_the_same_steps_however_long_its_month_and_however_many_share_the_lead():
    async def steps_after(games):
        database, steps = await Sqlite.in_memory(), []
        await database.migrate(schema.latest())
        for game in range(games):
            await add(database, game, {2 * game + 1: 2, 2 * game + 2: 0})
        await database._writer.set_progress_handler(lambda: steps.append(1), 1)
        await seasons.rivals_of(database, 1, 10, "veloz", 3)
        await add(database, games, {9001: 2, 2: 0})
        await database.close()
        return len(steps)

    assert await steps_after(200) == await steps_after(5)
