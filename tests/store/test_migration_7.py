import json

import pytest

from castillo_bot.host.forfeits import forfeit_of
from castillo_bot.host.session import restore
from castillo_bot.store import games, players
from castillo_bot.store.connect import open_database
from tests.store.released import copied_into


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
async def test_skills_stay_and_every_game_has_its_result_or_its_turns_so_far(release, setting, tmp_path, connect):
    async with copied_into(setting, release, tmp_path) as old:
        skills = set(map(tuple, await old.fetch("SELECT user_id, mode, mu, sigma, games FROM ratings")))
    database = await connect(setting)
    found = [each for user in {user for user, *_ in skills} for each in await players.ratings_of(database, user)]
    assert {(each.user, each.mode, each.mu, each.sigma, each.games) for each in found} == skills
    assert {(each.points - round(40 * each.mu), each.settled) for each in found} == {(0, 0)}
    sessions = [restore(await games.load(database, game)) for game in await games.not_set_aside(database)]
    for session in (each for each in sessions if each.dealt):
        table = session.table
        assert (table.result is None) == table.open
        for number in table.people if table.open else ():
            attendance = table.seats[number].attendance
            assert attendance.has_moved == any(move.seat == number for move in session.game.moves)
            assert (attendance.missed, forfeit_of(table.seats[number])) == (0, None)
    assert any(seat.attendance.turns for each in sessions for seat in each.table.seats)


async def test_a_rating_of_five_games_against_three_people_is_not_provisional(setting, tmp_path):
    async with copied_into(setting, "0.2.0", tmp_path) as old:
        await old.execute("UPDATE ratings SET games = 5")
        for game, state in await old.fetch("SELECT id, state FROM games WHERE tally IS NOT NULL"):
            if json.loads(state)["setup"]["mode"] == "veloz":
                await old.execute_many("INSERT INTO seats VALUES (?, ?)", [(1, game), (2, game)])
    database = await open_database(setting)
    try:
        rows = await database.fetch("SELECT DISTINCT mode, settled FROM ratings")
    finally:
        await database.close()
    assert dict(map(tuple, rows)) == {"veloz": 1, "observador": 0, "memorion": 0}
