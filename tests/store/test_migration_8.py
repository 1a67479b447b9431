from castillo_bot.store import tournaments, turnout
from castillo_bot.store.connect import open_database
from castillo_bot.store.tournaments import StoredTournament
from tests.store.released import copied_into


async def test_a_dated_tournament_wakes_in_time_to_remind_and_past_games_count_as_turnout(setting, tmp_path):
    async with copied_into(setting, "0.2.0", tmp_path) as old:
        for number, is_a_date in ((1, 1), (2, 0)):
            await tournaments.insert(old, StoredTournament(number, 10, number, "open", 1, 5000.0, is_a_date, "", ""), 0)
        played = (
            "SELECT DISTINCT guild_id, user_id FROM seats JOIN games ON id = game_id WHERE tally > 0 AND guild_id > 0"
        )
        people = list(await old.fetch(played))
    database = await open_database(setting)
    try:
        assert [(await tournaments.load(database, number)).due for number in (1, 2)] == [4400, 5000]
        counts = [(await turnout.count(database, guild, 0, 0))[0] for guild in {guild for guild, _ in people}]
        assert sum(counts) == len(people) > 0
    finally:
        await database.close()
