"""Rows to fill a store with, and a way to compare two stores."""

from castillo_bot.store import games, pens, players, schema, servers
from castillo_bot.store.connect import open_as_it_is
from castillo_bot.store.players import StoredRating

LARGEST = (1 << 63) - 1
ODD = '\'); DROP TABLE games; -- ? $1 %s \\ "ñ" 🧛‍♀️ \u202e\r\n\t'


async def add_game(queries, game=1, *, guild=10, channel=None, due=None, users=()):
    inserted = await games.insert(queries, game, guild, channel or 100 + game, "state", "deck", due, 1.5)
    if inserted:
        await games.set_people(queries, game, users)
    return inserted


def rating(user, guild=10, *, name="Ana", points=1000, mode="veloz"):
    return StoredRating(user, guild, mode, name, 25.000000000000004, 25 / 3, points, 1)


async def fill(database, count=3):
    """Something in every table."""
    async with database.transaction() as queries:
        for game in range(1, count + 1):
            await add_game(queries, game, due=game / 3, users=[7, LARGEST])
        await games.advance(queries, 1, 1, ODD, ODD, None, 1798164000.123456)
        await servers.set_language(queries, 10, "en")
        await servers.add_deck(queries, 10, "ñu", ODD)
        await players.save_rating(queries, rating(LARGEST, name=ODD), 2)
        await players.save_figures(queries, 7, 10, "{}", 2)
        await players.note_tip(queries, 7, "tip")
        await pens.take(queries, "1:board:None", LARGEST, 2, 3)


async def contents(setting):
    database = await open_as_it_is(str(setting))
    try:
        tables = schema.tables(await database.schema_version())
        return {table: sorted(map(tuple, await database.fetch(f"SELECT * FROM {table}")), key=repr) for table in tables}
    finally:
        await database.close()
