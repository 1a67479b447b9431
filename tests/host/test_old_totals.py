"""Totals outlive their games: neither `keep_days` nor a rebuild takes them from someone who still plays."""

from datetime import date

import pytest

from castillo_bot.host.audience import Seen
from castillo_bot.standings.figures import figures_of
from castillo_bot.store import dailies, players, retention, seasons, tournaments
from castillo_bot.store.dailies import Try
from castillo_bot.store.players import Preferences
from castillo_bot.store.tournaments import Trophy
from castillo_bot.upkeep import damage
from tests.host.tables import GUILD, play_until, started

YEAR = 365 * 86_400


async def play(host, mode="veloz", guild=GUILD):
    session = await play_until(host, (await started(host, mode, guild=guild)).table.id, lambda game: game.finished)
    await host.tables.note_seen(session.table.id, session.version, Seen(everything=True))


async def purge(host):
    before = host.clock.time - YEAR
    await retention.purge(host.database, before, date.fromtimestamp(before))


async def totals(host):
    tables = ("ratings", "profiles", "champions", "trophies", "daily_tries", "tips", "preferences", "month_totals")
    return {table: sorted(await host.database.fetch(f"SELECT * FROM {table}")) for table in tables}


@pytest.fixture
async def host(new_host):
    """Two people have played five games, of which only the last two are kept."""
    host = await new_host()
    for number in range(5):
        host.clock.time += YEAR + 40 * 86_400 if number == 3 else 60
        await play(host)
    await purge(host)
    assert len(await host.database.fetch("SELECT 1 FROM games")) == 2
    return host


async def test_a_rebuild_leaves_sound_totals_as_they_are(host):
    before = await totals(host)
    assert await damage.mend(host.database) == 2
    assert await totals(host) == before
    assert (await figures_of(host.database, 1, GUILD)).by_mode["veloz"].games == 5


@pytest.mark.parametrize("games_kept", [True, False])
@pytest.mark.parametrize("harm", ["points = 'x'", "name = x'00'", "updated = 'x'"])
async def test_one_damaged_value_costs_a_rating_neither_its_skill_nor_its_games(host, harm, games_kept):
    before = await players.rating(host.database, 1, GUILD, "veloz")
    if not games_kept:
        await host.database.execute("DELETE FROM games")
    await host.database.execute(f"UPDATE ratings SET {harm} WHERE user_id = 1")
    await damage.mend(host.database)
    after = await players.rating(host.database, 1, GUILD, "veloz")
    assert (after.mu, after.points, after.games) == (before.mu, before.points, 5)
    assert await damage.damaged_rows(host.database) == []


async def test_what_is_lost_comes_back_as_far_as_the_games_go_and_a_sound_rival_keeps_all(host):
    before, rival = await totals(host), await figures_of(host.database, 2, GUILD)
    skill = await players.rating(host.database, 1, GUILD, "veloz")
    for table in ("ratings", "profiles", "month_totals"):
        await host.database.execute(f"DELETE FROM {table} WHERE user_id = 1")
    await damage.mend(host.database)
    assert await players.rating(host.database, 1, GUILD, "veloz") == skill._replace(games=2)
    assert (await figures_of(host.database, 1, GUILD)).by_mode["veloz"].games == 2
    assert await figures_of(host.database, 2, GUILD) == rival
    assert (await totals(host))["month_totals"] == before["month_totals"]


async def test_totals_that_began_again_after_damage_are_raised(host):
    await host.database.execute("UPDATE profiles SET figures = '{' WHERE user_id = 1")
    await host.database.execute("UPDATE ratings SET sigma = 0 WHERE user_id = 1")
    await play(host)
    await damage.mend(host.database)
    assert (await figures_of(host.database, 1, GUILD)).by_mode["veloz"].games == 3
    assert [(await players.rating(host.database, user, GUILD, "veloz")).games for user in (1, 2)] == [3, 6]


@pytest.mark.parametrize("since", ["another mode", "another server", "an open game", "a daily", "nothing"])
async def test_a_persons_data_expires_only_when_they_have_been_idle_everywhere(new_host, since):
    host = await new_host()
    database, then = host.database, host.clock.time
    await play(host, "memorion")
    (champion,) = await seasons.champions_before(database, GUILD, "memorion", "2099-01")
    user = int(champion.name[1:])
    await tournaments.award(database, [user], 1, Trophy(GUILD, "memorion", then))
    await dailies.finish(database, user, Try(date.fromtimestamp(then), 1, 5, 5))
    await players.note_tip(database, user, "tip")
    await players.save_preferences(database, user, Preferences(words=True), then)
    host.clock.time += YEAR + 86_400 * 2
    match since:
        case "another mode":
            await play(host, "observador")
        case "another server":
            await play(host, "memorion", GUILD + 1)
        case "an open game":
            await started(host, "veloz")
        case "a daily":
            await dailies.begin(database, user, date.fromtimestamp(host.clock.time), 2, "UTC", host.clock.time)
    await purge(host)
    kept = [
        await players.rating(database, user, GUILD, "memorion"),
        (await figures_of(database, user, GUILD)).by_mode.get("memorion"),
        (await seasons.champions_before(database, GUILD, "memorion", "2099-01"))[0].name,
        await tournaments.trophies_of(database, user),
        [each for each in await dailies.tries_of(database, user) if each.margin],
        await players.tips_seen(database, user),
        (await players.preferences(database, user)).words,
    ]
    assert list(map(bool, kept)) == [since != "nothing"] * len(kept)
