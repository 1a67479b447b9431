"""Rows to fill a store with, and a way to compare two stores."""

from datetime import date

from castillo_bot.store import (
    coaching,
    dailies,
    games,
    homes,
    layout,
    leases,
    moderation,
    players,
    seasons,
    servers,
    tournaments,
    turnout,
    uptime,
    wishes,
)
from castillo_bot.store.connect import open_as_it_is
from castillo_bot.store.games import Tracking
from castillo_bot.store.moderation import Action, Deed
from castillo_bot.store.players import Preferences, StoredRating
from castillo_bot.store.tournaments import StoredEntrant, StoredTournament, Trophy

LARGEST = (1 << 63) - 1
ODD = '\'); DROP TABLE games; -- ? $1 %s \\ "ñ" 🧛‍♀️ \u202e\r\n\t'


async def add_game(queries, game=1, *, guild=10, channel=None, due=None, users=()):
    inserted = await games.insert(queries, game, guild, channel or 100 + game, "state", "deck", Tracking(due), 1.5)
    if inserted:
        await games.set_people(queries, game, users)
    return inserted


def rating(user, guild=10, *, name="Ana", points=1000, mode="veloz"):
    return StoredRating(user, guild, mode, name, 25.000000000000004, 25 / 3, points, 1, settled=1)


async def fill(database, count=3):
    """Something in every table."""
    async with database.transaction() as queries:
        for game in range(1, count + 1):
            await add_game(queries, game, due=game / 3, users=[7, LARGEST])
        await games.advance(queries, 1, 1, ODD, ODD, Tracking(None, 1, 0.5, 1.5, 1, ODD), 1798164000.123456)
        await servers.set_language(queries, 10, "en")
        await servers.add_deck(queries, 10, "ñu", ODD)
        await players.save_rating(queries, rating(LARGEST, name=ODD), 2)
        await players.save_figures(queries, 7, 10, "{}", 2)
        await players.note_tip(queries, 7, "tip")
        await players.save_preferences(queries, 7, Preferences("en", False, True), 2)
        await uptime.note_alive(queries, [0], 2, 0)
        await leases.take(queries, "1:board:None", LARGEST, 2, 3)
        await tournaments.insert(queries, StoredTournament(1, 10, 100, "ended", 1, 2.5, 0, ODD, ODD), 2)
        await tournaments.change_entrants(queries, 1, set(), {StoredEntrant(7, 1, ODD, "es")})
        await tournaments.award(queries, [7], 1, Trophy(10, "veloz", 2.5))
        await seasons.add_points(queries, 1, 10, "veloz", date(2026, 10, 31), {7: 2}, 2.5)
        await moderation.bar(queries, 10, 7, 2.5)
        await moderation.note(queries, Deed(1, 10, 2.5, Action.BAR, LARGEST, 7, until=2.5))
        await dailies.keep_par(queries, date(2026, 10, 31), 20)
        await dailies.finish(queries, 7, dailies.Try(date(2026, 10, 31), 1, -5, 20))
        await dailies.list_in(queries, 10, date(2026, 10, 31), 7, ODD)
        await dailies.excuse(queries, 7, [date(2026, 10, 30)])
        await uptime.note_outage(queries, 0, 1.5, 2.5)
        await homes.save(queries, homes.Home(10, 100, 1, "es", "2026-10-31", "2026-10"))
        await wishes.put(queries, wishes.Wish(10, 7, 100, 0, 1.5, 2.5))
        await turnout.note(queries, 10, 7, 2.5)
        await tournaments.keep_draft(queries, 2, ODD, 2.5)
        await coaching.note_study(queries, 7, "lesson-veloz", 2.5, solved=True)
        await coaching.keep_review(queries, 7, 1, ODD)


async def contents(setting):
    database = await open_as_it_is(str(setting))
    try:
        tables = await layout.expected(await database.schema_version())
        return {table: sorted(map(tuple, await database.fetch(f"SELECT * FROM {table}")), key=repr) for table in tables}
    finally:
        await database.close()
