"""What each release wrote must open for ever. Never change a release's folder to make these pass: see make.py."""

import json
import shutil
from pathlib import Path

import pytest

from castillo_bot.coach.reviews import stored_review
from castillo_bot.decks.sheet import read_deck
from castillo_bot.engine.records import read_record, replay
from castillo_bot.host import script
from castillo_bot.host.session import restore
from castillo_bot.library import Library
from castillo_bot.sandbox import BotProcess, Channel, Sandbox, User
from castillo_bot.screens import tabletop
from castillo_bot.screens.framing import Framing
from castillo_bot.settings import load_settings
from castillo_bot.standings.figures import figures_of
from castillo_bot.store import dailies, games, players, servers
from castillo_bot.store.connect import open_database
from castillo_bot.tournaments import register
from castillo_bot.upkeep import damage, recount
from tests.processes import operating
from tests.processes.operating import castillo
from tests.processes.watching import QUICK, Table, assert_clean, eventually, open_game, reading

closed_port, environment = operating.closed_port, operating.environment
RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/expected.json"))
WITH_LESSONS = [folder for folder in RELEASES if "lesson" in json.loads((folder / "expected.json").read_bytes())]


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "release")


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_bytes())


def as_released(ratings, expected):
    """The skills are the same, though the first releases showed another number for them."""
    assert [each.points for each in ratings] == [round(40 * each.mu) for each in ratings]
    if expected.get("points_show_skill"):
        return {each.mode: each.points for each in ratings}
    return {each.mode: round(1000 + 40 * (each.mu - 3 * each.sigma)) for each in ratings}


def test_the_first_release_is_among_them():
    assert "0.1.0" in [folder.name for folder in RELEASES]


def test_its_records_and_settings_are_read(release, expected):
    for mode, totals in expected["scores"].items():
        game = replay(read_record((release / f"{mode}.json").read_bytes()))
        assert (game.finished, [score.total for score in game.scores]) == (True, totals)
    assert load_settings(release / "config.toml", {}).keep_days == 0
    for workbook in release.glob("*.xlsx"):
        # The sheet is the same deck with its last monster renamed.
        assert (
            read_deck(workbook.read_bytes()).monsters[:-1]
            == read_deck((release / "deck.csv").read_bytes()).monsters[:-1]
        )


@pytest.mark.parametrize("file", ["castillo.db", "backup.db"])
async def test_its_database_opens_whole(release, expected, file):
    guild, database = expected["guild"], await open_database(str(release / file))

    async def standing():
        people = expected["people"].items()
        points = {name: as_released(await players.ratings_of(database, user), expected) for name, user in people}
        return points, [await figures_of(database, user, guild) for _, user in people]

    try:
        for each in expected["open"]:
            session = await open_game(database, Channel(each["channel"], ""))
            assert (session.table.setup.mode, session.table.status) == (each["mode"], each["status"])
            assert session.moves_made == each["moves"]
        finished = [restore(await games.load(database, game)) for game in await games.counted_in_guild(database, guild)]
        assert {each.game.mode: [score.total for score in each.game.scores] for each in finished} == expected["scores"]
        assert (await servers.preferences(database, guild)).language == "es"
        _, deck = await Library(database).choose(guild, "casero")
        assert deck == read_deck((release / "deck.csv").read_bytes())
        assert "Ñandú" in [monster.name for monster in deck.monsters]
        before = await standing()
        assert before[0] == expected["points"]
        assert await recount.mend_totals(database) == expected.get("counted", len(finished))
        assert await standing() == before
        for table, rows in expected.get("rows", {}).items():
            assert len(await database.fetch(f"SELECT 1 FROM {table}")) == rows > 0, table
        tries = await dailies.tries_of(database, expected["people"]["Ana"])
        assert [[str(day), *rest] for day, *rest in tries] == expected.get("daily", [])
        for user, game in await database.fetch("SELECT user_id, game_id FROM reviews"):
            assert (await stored_review(database, user, game)).curve
        assert all([await damage.read_game(database, game) for game in await games.not_set_aside(database)])
        assert await damage.damaged_rows(database) == await register.damaged(database) == []
    finally:
        await database.close()


async def test_castillo_rebuild_mends_its_lost_ratings(release, expected, environment, capsys):
    environment(database=release / "castillo.db")
    database = await open_database(str(release / "castillo.db"))
    try:
        await database.execute("DELETE FROM ratings")
        await database.execute("DELETE FROM profiles")
        said = f"Rebuilt every rating and figure (games counted: {expected.get('counted', 3)}).\n"
        assert await castillo(capsys, "rebuild") == (0, said)
        ratings = await players.ratings_of(database, expected["people"]["Ana"])
        assert as_released(ratings, expected) == expected["points"]["Ana"]
    finally:
        await database.close()


@pytest.mark.parametrize("release", WITH_LESSONS, ids=lambda folder: folder.name, indirect=True)
async def test_its_open_lesson_still_has_its_moves_and_their_texts(release, expected):
    database = await open_database(str(release / "castillo.db"))
    try:
        session = restore(await games.load(database, expected["lesson"]))
    finally:
        await database.close()
    while moves := script.moves_ahead(session.table):
        if moves[0].seat == 0:
            assert "🎓" in tabletop.private_table(session.table, session.game.view(0), 0, Framing()).text
        script.follow(session.table, moves[0])
        session.play(moves[0])
    assert session.game.finished


def rebuild_the_server(discord, expected):
    """The same people and channels, though all their messages are gone."""
    guild, people = discord.add_guild(), [User(user, name) for name, user in expected["people"].items()]
    assert guild.id == expected["guild"]
    for person in people:
        person.dm = Channel(person.id + 1, "dm", recipient=person)
        discord.users[person.id], discord.channels[person.dm.id] = person, person.dm
    for each in expected["open"]:
        channel = discord.channels[each["channel"]] = Channel(each["channel"], "juegos", guild)
        guild.channels.append(channel)
        yield Table(discord, each["mode"], people, channel, from_channel=True), each["moves"]


async def test_its_open_games_are_played_on(release, expected):
    async with Sandbox() as discord:
        tables = list(rebuild_the_server(discord, expected))
        async with BotProcess(discord, release, **QUICK) as bot, reading(bot.database) as database:
            for table, moves in tables:
                await discord.command(table.users[0], table.channel, "castillo mesa")
                for person in table.users:
                    await discord.command(person, table.channel, "castillo mano")

                async def moved_on(table=table, moves=moves):
                    await table.step()
                    return (await open_game(database, table.channel)).moves_made >= moves + 3

                await eventually(moved_on)
    assert_clean(bot)
    assert discord.faults == []
