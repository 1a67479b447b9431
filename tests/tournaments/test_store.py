"""On SQLite and on PostgreSQL."""

import asyncio
from datetime import date

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.host.table import Person, Setup
from castillo_bot.store import lost_time, players, retention, seasons, tournaments
from castillo_bot.tournaments.register import Register
from castillo_bot.tournaments.state import Tournament
from tests.clocks import ManualClock
from tests.store.conftest import connect, database, kind, setting
from tests.store.rows import LARGEST, fill, rating

__all__ = ["connect", "database", "kind", "setting"]


async def test_two_processes_lose_no_entrant_and_a_wait_is_given_its_outage_back(connect, setting):
    clock, databases = ManualClock(1000.0), [await connect(setting), await connect(setting)]
    one, other = (Register(each, clock) for each in databases)
    for number in (1, 2):
        assert (
            await one.create(Tournament(number, 10, 100, "es", Setup("veloz"), 3, 60, 0, due=1060), shipped_deck()) == 1
        )
    await asyncio.gather(
        *(
            register.change(1, lambda draft, user=user: draft.join(Person(user, "Ana", "es")))
            for user, register in enumerate([one, other] * 5, 1)
        )
    )
    await lost_time.give_back(databases[0], 0, 1, 1010.0, 1110.0)
    async with databases[1].transaction() as queries:
        await tournaments.erase(queries, 3)
    tournament = await other.get(1)
    assert (len(tournament.active), tournament.due) == (9, 1160)
    await tournaments.settle(databases[0], 1, tournament.revision)
    assert [len(await tournaments.waiting(databases[0], now)) for now in (1159.0, 1160.0)] == [0, 1]


async def test_what_is_idle_is_purged_and_a_month_keeps_its_champion_unnamed(database):
    await fill(database)
    await players.save_rating(database, rating(7), 2)
    assert await seasons.rivals_of(database, 7, 10, "veloz", 3) == {LARGEST}
    await retention.purge(database, 3.0, date(2026, 11, 1))
    assert await seasons.of_month(database, 10, "veloz", "2026-10") == [(7, "Ana", 2, 1, 1, 1)]
    assert await seasons.champions_before(database, 10, "veloz", "2026-11") == [("2026-10", "Ana", 2)]
    await database.execute("UPDATE games SET ended = 2")
    await retention.purge(database, 3.0, date(2026, 11, 1))
    assert await seasons.champions_before(database, 10, "veloz", "2026-11") == [("2026-10", "", 2)]
    for kept in (seasons.points_of, seasons.months_led_by, tournaments.entered_by, tournaments.trophies_of):
        assert not await kept(database, 7)
