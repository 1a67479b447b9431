import json
from dataclasses import replace

import pytest

from castillo_bot.daily.terms import daily_of
from castillo_bot.delivery.places.registry import place_of
from castillo_bot.host.session import restore
from castillo_bot.lobbies.choices import Choices
from castillo_bot.store import dailies, games
from castillo_bot.store.connect import open_database
from castillo_bot.store.games import Quota
from castillo_bot.tournaments import matches
from tests.store.released import copied_into

PLACES = {"home": "channel", "visit": "guest", "private": "private"}


async def migrated(release, setting, folder, change=None):
    """Each game's state as that release stored it, its row's other columns, and the game after the upgrade."""
    async with copied_into(setting, release, folder) as old:
        if change:
            await change(old)
        rows = await old.fetch("SELECT id, guild_id, channel_id, state FROM games ORDER BY id")
    database = await open_database(setting)
    try:
        found = [(json.loads(state), row, restore(await games.load(database, row[0]))) for *row, state in rows]
        days = {daily_of(each.table).day for _, _, each in found if each.table.terms.kind == "daily"}
        return found, {day: await dailies.par_of(database, day) for day in days}
    finally:
        await database.close()


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
async def test_every_game_keeps_its_place_its_pool_and_its_peoples_choices(release, setting, tmp_path):
    found, _ = await migrated(release, setting, tmp_path)
    assert len(found) > 5
    for state, (_, pool, spot), session in found:
        table, place = session.table, place_of(session)
        assert (table.terms.pool, table.spot) == (pool, spot)
        assert json.loads(session.place)["kind"] == PLACES[state.get("venue", "home")]
        assert (place.channel, place.server) == (state["channel"], state["guild"] or state.get("visited_guild"))
        assert [seat.hand_sent for seat in table.seats] == [seat.get("by_dm", True) for seat in state["seats"]]
        if table.terms.kind == "lobby":
            choices, site = Choices.at(table), place.site(table.id)
            assert choices.rhythm == state["setup"].get("rhythm", "rapida")
            terms = choices.terms(pool=site.pool, solo=site.solo, lasting=site.lasting)
            # Its people were not told that it would.
            assert table.terms == replace(terms, starts_by_itself=False)


async def test_a_daily_keeps_its_deal_and_its_par_and_a_tournaments_game_learns_whose_it_is(setting, tmp_path):
    async def seat_a_game_in_the_tournament(old):
        ((game,),) = await old.fetch("SELECT MIN(id) FROM games WHERE stage = 'open' AND log <> ''")
        ((text,),) = await old.fetch("SELECT state FROM tournaments")
        tournament.update(json.loads(text), rounds=[[{"game": game, "seats": [2, 1], "opened": True}]])
        await old.execute("UPDATE tournaments SET state = ?", json.dumps(tournament))

    tournament = {}
    found, pars = await migrated("0.2.0", setting, tmp_path, seat_a_game_in_the_tournament)
    played = [(state["daily"], session.table) for state, _, session in found if state.get("daily")]
    assert len(played) == 2
    for before, table in played:
        daily = daily_of(table)
        assert replace(table.terms, details=table.terms.details | {"zone": ""}) == daily.terms(before["seed"])
        assert (str(daily.day), daily.par, pars[daily.day]) == (before["day"], before["par"], before["par"])
        assert table.terms.quota is Quota.UNTIMED

    (table,) = [session.table for _, _, session in found if matches.tournament_of(session.table)]
    assert (matches.tournament_of(table), matches.entrants_at(table)) == (tournament["id"], [2, 1])
    assert (table.has_hints, table.terms.rematch, table.terms.replaceable, table.rated) == (False, False, False, True)
