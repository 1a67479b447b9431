import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from castillo_bot.sandbox import BotProcess, Permission, Sandbox
from castillo_bot.store import tournaments
from castillo_bot.store.connect import open_database
from tests.postgres import PASSWORD, cluster, new_setting
from tests.processes import operating
from tests.processes.operating import castillo, read_only_database
from tests.store.rows import contents, fill

closed_port, environment = operating.closed_port, operating.environment


@pytest.fixture
async def discord(environment):
    async with Sandbox() as sandbox:
        environment(token=sandbox.token, rest_url=sandbox.rest_url, gateway_url=sandbox.gateway_url)
        yield sandbox
    assert sandbox.faults == []


@pytest.fixture
def doctor(discord, capsys):
    async def examine():
        """Its failures, and all that it said."""
        status, said = await castillo(capsys, "doctor")
        failures = [line.removeprefix("FAIL  ") for line in said.splitlines() if line.startswith("FAIL")]
        assert status == bool(failures)
        assert discord.token not in said
        assert PASSWORD not in said
        return failures, said

    return examine


async def test_before_the_first_start_it_passes_and_changes_nothing(discord, doctor, tmp_path):
    failures, said = await doctor()
    assert failures == []
    assert all(words in said for words in ("does not exist yet", "not registered yet", "in no server yet"))
    assert list(tmp_path.iterdir()) == []
    assert all(route.startswith("GET") for route in discord.ledger.calls)
    assert not discord.gateway.logins


async def test_beside_a_running_bot_all_is_well_until_the_commands_differ(discord, doctor, tmp_path):
    channel, ana = discord.add_channel(), discord.add_user("Ana")
    async with BotProcess(discord, tmp_path):
        await discord.command(ana, channel, "castillo nueva", modo="veloz")
        failures, said = await doctor()
    assert failures == []
    assert all(words in said for words in ("sound and writable", "1 open", "up to date", "1 of 1 servers"))
    discord.commands.registered[0]["options"].pop()
    assert "not this release's" in (await doctor())[1]


async def test_it_gives_the_link_for_a_persons_own_account_or_says_how_to_allow_one(discord, doctor):
    assert f"client_id={discord.bot.id}&scope=applications.commands&integration_type=1" in (await doctor())[1]
    discord.application.install_types = (0,)
    failures, said = await doctor()
    assert (failures, "Turn User Install on" in said, "integration_type" in said) == ([], True, False)


async def test_a_damaged_tournament_is_named_until_a_rebuild_sets_it_aside(doctor, tmp_path, capsys):
    database = await open_database(str(tmp_path / "castillo.db"))
    await tournaments.insert(database, tournaments.StoredTournament(7, 10, 100, "open", 1, 2.5, 0, "{", ""), 2)
    await database.close()
    (failure,), _ = await doctor()
    assert "tournament=7" in failure
    assert (await castillo(capsys, "rebuild"))[0] == 0
    assert (await doctor())[0] == []


async def test_each_server_that_lacks_a_permission_is_named(discord, doctor):
    guilds = [discord.add_guild(f"Club {number}\x1b[2J") for number in range(203)]
    guilds[0].permissions = Permission.ADMINISTRATOR
    guilds[-1].permissions &= ~(Permission.ATTACH_FILES | Permission.VIEW_CHANNEL)
    (failure,), said = await doctor()
    assert f"Club 202\ufffd[2J ({guilds[-1].id}) lacks view channel, attach files" in failure
    assert "oauth2/authorize" in failure
    assert "202 of 203" in said


async def test_a_token_that_is_missing_refused_or_cannot_be_tried(doctor, environment, closed_port):
    for settings, cause in [
        ({"token": ""}, "set DISCORD_TOKEN"),
        ({"token": PASSWORD}, "refused the token"),
        ({"rest_url": f"http://127.0.0.1:{closed_port}"}, "Check the network"),
    ]:
        environment(**settings)
        (failure,), _ = await doctor()
        assert cause in failure


async def test_a_bad_setting_fails_and_a_misspelt_variable_is_noted(doctor, environment):
    environment(databse="games.db")
    assert "CASTILLO_DATABSE" in (await doctor())[1]
    environment(shard_ids="[0]")
    (failure,), _ = await doctor()
    assert "shard_ids needs shard_count" in failure


def _spoil(path):
    data = bytearray(path.read_bytes())
    data[4096:8192] = b"\xff" * 4096
    path.write_bytes(data)


def _make_newer(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("harm", "advice"),
    [
        (_spoil, "restore a backup"),
        (_make_newer, "upgrade Castillo"),
        (lambda path: path.unlink() or read_only_database(path), "Let the bot's user write"),
        (lambda path: shutil.copy(__file__, path), "If the database setting is right"),
    ],
    ids=["spoilt", "newer", "read-only", "not a database"],
)
async def test_a_database_that_cannot_serve_is_left_as_it_is(doctor, tmp_path, harm, advice):
    path = tmp_path / "castillo.db"
    await (await open_database(str(path))).close()
    harm(path)
    before = path.read_bytes()
    (failure,), said = await doctor()
    assert advice in failure
    assert "token: accepted" in said
    assert path.read_bytes() == before


async def test_damaged_games_are_named(doctor):
    database = await open_database("castillo.db")
    await fill(database, 2)
    await database.execute("UPDATE games SET stage = 'damaged' WHERE id = 2")
    await database.close()
    before = await contents(Path("castillo.db"))
    (games, nights, decks), said = await doctor()
    assert "tournament=1" in nights
    assert "damaged: game=1." in games
    assert "guild=10 name='ñu'" in decks
    assert "set aside as damaged: game=2." in said
    assert await contents("castillo.db") == before


async def test_postgresql_is_checked_without_being_set_up(doctor, environment, tmp_path, closed_port):
    url = await new_setting("postgres", tmp_path)
    environment(database=url)
    assert "blank and writable" in (await doctor())[1]
    assert await contents(url) == {}
    await (await open_database(url)).close()
    assert "sound and writable" in (await doctor())[1]
    for setting, advice in [
        (url.replace(PASSWORD, f"{PASSWORD}x"), "Correct the user and password"),
        (url.replace(f":{cluster().port}/", f":{closed_port}/"), "Start PostgreSQL"),
        (f"{url}&default_transaction_read_only=on", "read-only"),
    ]:
        environment(database=setting)
        (failure,), _ = await doctor()
        assert advice in failure


async def test_default_install_settings_that_leave_the_bot_out_are_a_failure(discord, doctor):
    discord.application.install_scopes = ("applications.commands",)
    (failure,), _ = await doctor()
    assert "Add “bot” to the scopes of Guild Install" in failure
    discord.application.install_scopes = None
    assert (await doctor())[0] == []
