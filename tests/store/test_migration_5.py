import pytest

from castillo_bot.host.session import restore
from castillo_bot.store import games, seasons
from castillo_bot.store.connect import open_as_it_is
from castillo_bot.store.games import Quota
from tests.store.released import copied_into


@pytest.fixture
async def old(setting, tmp_path):
    """What release 0.2.0 stored, in either kind of database, and not yet migrated."""
    async with copied_into(setting, "0.2.0", tmp_path):
        pass
    database = await open_as_it_is(setting)
    yield database
    await database.close()


async def test_an_open_daily_comes_to_wait_in_the_store_and_an_ended_game_stops_waiting(old, connect, setting):
    await old.execute("UPDATE games SET wake = 0 WHERE stage = 'ended'")
    database = await connect(setting)
    quotas = []
    for game in await games.not_set_aside(database):
        stored = await games.load(database, game)
        table = restore(stored).table
        assert (stored.tracking.wake is not None) == (table.open and table.waits_in_store)
        if table.open:
            assert await database.fetch("SELECT quota FROM games WHERE id = ?", stored.id) == [(table.terms.quota,)]
            quotas.append(table.terms.quota)
    assert set(quotas) == set(Quota)


async def test_each_month_gets_its_totals(old, connect, setting):
    rows = await old.fetch("SELECT guild_id, mode, month, user_id, points FROM month_points")
    database = await connect(setting)
    assert rows
    for guild, mode, month, user, points in rows:
        ranking = await seasons.of_month(database, guild, mode, month)
        assert [(each.points, each.games) for each in ranking if each.user == user] == [(points, 1)]


async def test_only_the_games_with_indy_or_lara_are_drawn_again(old, connect, setting):
    rows = await old.fetch("SELECT id FROM games WHERE stage = 'open' AND by_days = 0 AND drawn = version ORDER BY 1")
    for (game,), character in zip(rows, ["lara", "yu"], strict=False):
        log = f'{{"seat":0,"do":"choose","character":"{character}"}}\n'
        await old.execute("UPDATE games SET log = ? WHERE id = ?", log, game)
    database = await connect(setting)
    assert [bool((await games.load(database, game)).tracking.drawn) for (game,) in rows[:2]] == [False, True]
