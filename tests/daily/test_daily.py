import asyncio
import io
import json
import zipfile
from datetime import date, datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from castillo_bot.daily.streaks import streak_until
from castillo_bot.daily.terms import daily_of, margin
from castillo_bot.host.table import Status
from castillo_bot.host.terms import NO_POOL
from castillo_bot.host.thinking import think
from castillo_bot.opponents.levels import Level
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.sandbox import Permission
from castillo_bot.screens.presses import Press, dialog
from castillo_bot.standings.figures import figures_of
from castillo_bot.store import dailies, players, retention
from castillo_bot.store.dailies import Try
from castillo_bot.store.players import Preferences
from castillo_bot.upkeep import damage, privacy
from tests.cogs.club import ES
from tests.cogs.private import PrivateParty

MADRID = ZoneInfo("Europe/Madrid")
STILL_TODAY_IN_THE_WEST, OVER_EVERYWHERE = "2027-03-21 11:59", "2027-03-21 13:01"
DAYS = {"observador": "2027-03-20", "memorion": "2027-03-21"}


@pytest.fixture(autouse=True)
def quick_par(monkeypatch, request):
    """The hard level takes a third of a second a game, and one test is enough to see it do so."""
    if "hard" not in request.node.name:
        monkeypatch.setattr("castillo_bot.daily.dailies.PAR", Level.NORMAL)


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch):
    rng = Random(1)
    monkeypatch.setattr("secrets.token_hex", lambda size: rng.randbytes(size).hex())


@pytest.fixture
def ana(discord):
    return discord.add_user("Ana", installed=True)


@pytest.fixture
def channel(discord):
    return discord.add_channel()


async def travel(club, moment):
    await club.stop()
    club.clock.skip(datetime.fromisoformat(moment).replace(tzinfo=MADRID).timestamp() - club.clock.now())
    await club.start()


async def daily(club, user, channel):
    if not club.bot:
        await club.start()
    await club.command(user, channel, "diario")
    party = PrivateParty(club, (await dailies.tries_of(club.database, user.id))[0].game, channel, [user])
    await party.read()
    assert party.table.open is bool(party.board)
    return party


async def played(club, user, channel):
    party = await daily(club, user, channel)
    await party.finish()
    return party


@pytest.mark.parametrize("mode", DAYS)
async def test_two_people_get_the_same_game_in_one_private_message(club, discord, ana, channel, mode):
    await travel(club, f"{DAYS[mode]} 13:00")
    first = await played(club, ana, channel)
    await club.restart()
    beto = discord.add_user("Beto", installed=True, shares_server=False)
    second = await daily(club, beto, discord.add_group_dm([ana, beto]))
    await second.move_until(lambda: len(second.game.moves) > 9)
    await club.restart(down_for=3600)
    await second.finish()

    assert first.game.mode == mode
    assert (second.game.shuffles, second.game.moves) == (first.game.shuffles, first.game.moves)
    assert (list(channel.history.values()), channel.messages, ana.dm.messages) == ([first.board], [], [])
    assert await club.bot.host.open_at(channel.id) is None
    assert f"**{margin(first.game.scores):+}**".replace("-", "−").replace("+0", "0") in first.board.text
    assert await players.ratings_of(club.database, ana.id) == []


async def test_the_deal_follows_from_the_day_and_the_databases_secret(club, discord, ana, channel):
    first = await daily(club, ana, channel)
    await travel(club, "2027-03-22 12:00")
    later = await daily(club, discord.add_user("Beto"), channel)
    await club.database.execute("DELETE FROM daily_secret")
    await club.restart()
    other = await daily(club, discord.add_user("Carla"), channel)
    assert len({each.game.shuffles[0] for each in (first, later, other)}) == 3


async def test_par_is_what_the_hard_level_makes_of_the_same_seat(club, ana, channel):
    await travel(club, f"{DAYS['memorion']} 13:00")
    party = await daily(club, ana, channel)
    while not party.game.finished:
        await party.move(await think(club.bot.host.thinker, party.session, 0, Level.DIFICIL))
    assert margin(party.game.scores) == daily_of(party.table).par
    assert ES("daily-on-par") in party.board.text


async def test_the_command_takes_up_an_unfinished_one_anywhere_and_no_clock_plays_for_anyone(club, ana, channel):
    party = await daily(club, ana, channel)
    await party.move()
    moves = party.game.moves
    await club.skip(3 * 3600)
    again = await daily(club, ana, ana.dm)
    assert (again.id, again.game.moves, again.table.status) == (party.id, moves, Status.PLAYING)
    await again.finish()
    assert again.board.find("Compartir")
    assert not again.board.find("Tabla del día")


async def test_there_is_no_hint_and_no_second_try(club, discord, ana, channel):
    party = await daily(club, ana, channel)
    await party.move()
    assert "hint" not in [Press.parse(each.custom_id).verb for each in party.board.controls]
    await discord.forge(ana, party.board, f"{party.id}:h:hint:0:")
    await club.idle()
    assert ES("no-no-hints") in party.board.text
    await party.finish()
    again = (await club.command(ana, channel, "diario")).private_reply
    assert again.text == party.board.text
    assert [each.game for each in await dailies.tries_of(club.database, ana.id)] == [party.id]


async def test_asking_twice_at_once_opens_one_game(club, discord, ana, channel):
    await club.start()
    acts = await asyncio.gather(*(discord.command(ana, channel, "castillo diario") for _ in range(2)))
    await club.idle()
    assert all(act.answer for act in acts)
    assert len(await club.bot.host.of_user(ana.id)) == 1


async def test_a_game_begun_before_midnight_belongs_to_its_day(club, ana, channel):
    await travel(club, "2027-03-20 23:59")
    late = await daily(club, ana, channel)
    await club.skip(120)
    late = await daily(club, ana, channel)
    await late.finish()
    await club.press(ana, late.board, "Jugar el de hoy")
    today, yesterday = await dailies.tries_of(club.database, ana.id)
    assert (yesterday.day, yesterday.margin) == (date(2027, 3, 20), margin(late.game.scores))
    assert (today.day, today.margin) == (date(2027, 3, 21), None)


@pytest.mark.parametrize(("day", "hours"), [("2027-03-28", 23), ("2027-10-31", 25)])
async def test_a_day_on_which_the_clocks_change_is_one_day(club, ana, channel, day, hours):
    await travel(club, f"{day} 00:00:30")
    party = await played(club, ana, channel)
    midnight = datetime.fromisoformat(day).replace(tzinfo=MADRID).timestamp()
    assert daily_of(party.table).day_ends_at == midnight + hours * 3600
    await club.skip(daily_of(party.table).day_ends_at - 30 - club.clock.now())
    assert (await daily(club, ana, channel)).id == party.id
    await club.skip(60)
    assert daily_of((await daily(club, ana, channel)).table).streak == 2


async def test_a_streak_grows_until_a_day_is_left_unfinished_and_the_best_stays(club, ana, channel):
    await club.start()
    await dailies.finish(club.database, ana.id, Try(date(2027, 3, 19), 1, 999, 0))
    assert ES("daily-streak", days=2) in (await played(club, ana, channel)).board.text
    await travel(club, "2027-03-21 12:00")
    await daily(club, ana, channel)
    await club.skip(25 * 3600)
    text = (await played(club, ana, channel)).board.text
    assert ES("daily-streak", days=1) in text
    assert ES("daily-best", margin="+999") in text


def test_a_streak_counts_only_finished_days_in_a_row():
    tries = [Try(date(2027, 3, day), day, None if day == 2 else 0, 0) for day in (1, 2, 3, 4, 6)]
    assert [streak_until(date(2027, 3, day), tries) for day in range(1, 7)] == [1, 0, 1, 2, 0, 1]


async def test_sharing_spoils_nothing_starts_others_and_lists_one_in_that_server(club, discord, ana, channel):
    party = await played(club, ana, ana.dm)
    result = (await club.command(ana, channel, "diario")).private_reply
    assert "Ana" not in (await club.press(ana, result, "Tabla del día")).private_reply.text
    await club.press(ana, result, "Compartir")
    (post,) = channel.messages
    cards = [*OBJECT_EMOJI.values(), *(each.emoji for each in party.game.deck.monsters)]
    assert [each for each in (*cards, *(each.name for each in party.game.deck.monsters)) if each in post.text] == []
    assert post.text.count("🟩") >= len(party.game.caught[0])

    beto, carla = discord.add_user("@everyone **Beto**"), discord.add_user("Carla")
    second = PrivateParty(club, (await club.press(beto, post, "Jugar el de hoy")).id, channel, [beto])
    await second.finish()
    await played(club, carla, discord.add_channel())
    table = (await club.press(carla, post, "Tabla del día")).private_reply.text
    assert (table.count("🥇"), "Ana" in table, "Carla" in table, "**Beto**" in table) == (2, True, False, False)


async def test_where_replies_are_forced_private_the_lines_are_given_to_copy(club, discord, ana):
    ana.permissions &= ~Permission.USE_EXTERNAL_APPS
    party = await played(club, ana, discord.add_channel(discord.add_guild(has_bot=False)))
    assert (await club.press(ana, party.board, "Compartir")).private_reply.text.startswith(ES("post-failed.hidden"))


async def test_no_replay_or_export_gives_the_deal_away_before_the_day_is_over(club, discord, ana, channel):
    party = await played(club, ana, channel)
    assert (await club.command(ana, channel, "repeticion")).private_reply.text == ES("no-no-record")
    for custom_id in (f"{party.id}:h:replay:0:", dialog("step", 3, party.id)):
        assert (await discord.forge(ana, party.board, custom_id)).private_reply.text == ES("no-not-till-tomorrow")
    ((_, summary),) = await privacy.export(club.bot.host, ana.id)
    assert party.table.terms.seed not in summary.decode()
    assert [each["margin"] for each in json.loads(summary)["daily"]] == [margin(party.game.scores)]
    assert [each["name"] for each in json.loads(summary)["daily_listings"]] == ["Ana"]
    await travel(club, STILL_TODAY_IN_THE_WEST)
    assert len(await privacy.export(club.bot.host, ana.id)) == 1
    await travel(club, OVER_EVERYWHERE)
    _, (_, records) = await privacy.export(club.bot.host, ana.id)
    assert zipfile.ZipFile(io.BytesIO(records)).namelist() == [f"{party.id}.json"]


async def test_results_are_rebuilt_and_erased(club, ana, channel):
    await played(club, ana, channel)
    tries = await dailies.tries_of(club.database, ana.id)
    await club.database.execute("UPDATE daily_tries SET day = 'ayer'")
    assert [row.table for row in await damage.damaged_rows(club.database)] == ["daily_tries"]
    for _ in range(2):
        await damage.mend(club.database)
        assert await dailies.tries_of(club.database, ana.id) == tries
        assert (await figures_of(club.database, ana.id, NO_POOL)).by_mode["observador"].games == 1
    await privacy.erase(club.bot.host, ana.id)
    for table in ("games", "daily_tries", "daily_listings"):
        assert list(await club.database.fetch(f"SELECT * FROM {table}")) == []


async def test_only_those_who_have_stopped_playing_lose_their_results(club):
    await club.start()
    for user, day in [(1, 1), (1, 9), (2, 1)]:
        await dailies.finish(club.database, user, Try(date(2027, 3, day), day, 0, 0))
    await retention.purge(club.database, 0, date(2027, 3, 5))
    assert [len(await dailies.tries_of(club.database, user)) for user in (1, 2)] == [2, 0]


@pytest.mark.parametrize("mode", DAYS)
async def test_it_is_played_in_words_and_in_ones_own_language(club, ana, channel, mode):
    await travel(club, f"{DAYS[mode]} 13:00")
    await players.save_preferences(club.database, ana.id, Preferences("en", words=True), club.clock.wall())
    party = await played(club, ana, channel)
    assert "Castle of the day" in party.board.text
    assert (party.board.attachments, [each.emoji for each in party.board.controls if each.emoji]) == ([], [])


async def test_dailies_that_were_left_shut_nobody_out_and_take_no_memory(club, discord, channel):
    await travel(club, f"{DAYS['observador']} 13:00")
    await club.restart(max_tables=1, max_tables_by_days=2)
    left = [await daily(club, discord.add_user(name), channel) for name in ("Ana", "Beto")]
    await club.live(90, step=30)
    bot = club.bot
    assert (len(bot.host.tables), len(bot.delivery), len(bot.timekeeper)) == (0, 0, 0)
    refused = await club.command(discord.add_user("Carla"), channel, "diario")
    assert refused.private_reply.text == ES("no-bot-full", limit=2)
    assert (await club.lobby("veloz")).table.open
    await club.command(discord.add_user("Dani"), channel, "nueva", modo="observador", ritmo="dias")
    assert (await bot.host.open_at(channel.threads[0].id)).table.open

    await left[0].finish()
    await club.live(25 * 3600, step=3600)
    assert [(await each.read()).table.status for each in left] == [Status.FINISHED, Status.EXPIRED]


async def test_a_daily_that_a_crash_left_undrawn_goes_on_at_once(club, ana, channel):
    await travel(club, f"{DAYS['observador']} 13:00")
    party = await daily(club, ana, channel)
    host = club.bot.host
    host.tables.listeners.clear()
    await host.play(party.id, ana.id, party.game.stamp, lambda view, seat: view.moves[0])
    await club.restart(down_for=3)
    await club.live(3)
    assert (await party.read()).game.turn == 0
    assert len(party.game.moves) == 2


async def test_erasing_gives_no_second_try_and_its_hash_goes_with_the_day(club, ana, channel):
    await daily(club, ana, channel)
    await privacy.erase(club.bot.host, ana.id)
    assert (await club.command(ana, channel, "diario")).private_reply.text == ES("no-one-try")
    await travel(club, OVER_EVERYWHERE)
    assert (await daily(club, ana, channel)).table.open
    assert await club.database.fetch("SELECT 1 FROM marks") == []


async def test_its_record_stays_secret_while_anyone_can_still_play_that_deal(club, discord, ana, channel):
    await (await daily(club, ana, channel)).finish()
    slow = await daily(club, discord.add_user("Beto"), channel)
    await travel(club, OVER_EVERYWHERE)
    assert len(await privacy.export(club.bot.host, ana.id)) == 1
    await slow.finish()
    assert len(await privacy.export(club.bot.host, ana.id)) == 2
