import asyncio
import resource
import stat
import sys
from pathlib import Path

import pytest

from castillo_bot.sandbox import BotProcess, Sandbox
from castillo_bot.store import schema
from castillo_bot.store.connect import open_database
from tests.postgres import KINDS, PASSWORD, new_setting
from tests.processes import operating
from tests.processes.operating import castillo
from tests.processes.watching import QUICK, Table, assert_clean, eventually, open_game, reading
from tests.store.rows import contents, fill

closed_port, environment = operating.closed_port, operating.environment


async def filled(kind, folder):
    setting = await new_setting(kind, folder)
    database = await open_database(setting)
    await fill(database)
    await database.close()
    return setting


def listing(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


async def test_a_backup_made_in_mid_game_is_restored_and_played_on(environment, capsys, tmp_path):
    live, restored = "castillo.db", "restored.db"
    environment(database=live)
    async with Sandbox(keep_pictures=False) as discord:
        table = Table(discord, "observador")
        async with BotProcess(discord, tmp_path, database=live, **QUICK) as first:
            await table.open(table.mode)
            await table.play(5)
            backing_up = asyncio.create_task(castillo(capsys, "backup", "copy.db"))
            await table.play(5)
            assert (await backing_up)[0] == 0
        async with reading("copy.db") as copy:
            saved = (await open_game(copy, table.channel)).game.moves

        assert (await castillo(capsys, "transfer", "copy.db", restored))[0] == 0
        async with BotProcess(discord, tmp_path, database=restored, **QUICK) as second:
            # The board and the hands on show are from after the backup.
            await discord.command(table.users[0], table.channel, "castillo mesa")
            for user in table.users:
                await discord.command(user, user.dm, "castillo mano")
            async with reading(restored) as database:

                async def moved_on():
                    await table.step()
                    game = (await open_game(database, table.channel)).game
                    return len(game.moves) >= len(saved) + 6 and game

                game = await eventually(moved_on)
    assert game.moves[: len(saved)] == saved
    assert len(saved) > 0
    assert discord.faults == []
    assert_clean(first, second)


@pytest.mark.parametrize("kind", KINDS)
async def test_a_backup_is_one_private_file_with_every_row(environment, capsys, tmp_path, kind):
    setting = await filled(kind, tmp_path)
    environment(database=setting)
    status, said = await castillo(capsys, "backup", "copy.db")
    assert (status, "games: 3" in said, PASSWORD in said) == (0, True, False)
    assert await contents("copy.db") == await contents(setting)
    assert listing(tmp_path).keys() - {"castillo.db"} == {"copy.db"}
    assert stat.S_IMODE((tmp_path / "copy.db").stat().st_mode) == 0o600


async def test_a_backup_replaces_a_file_only_when_forced_and_never_the_database(environment, capsys, tmp_path):
    await filled("sqlite", tmp_path)
    (tmp_path / "old.db").write_text("last week's")
    (tmp_path / "link.db").symlink_to("castillo.db")
    before = listing(tmp_path)
    for words, cause in [
        (["old.db"], "exists already"),
        (["castillo.db", "--force"], "the database itself"),
        (["link.db", "--force"], "the database itself"),
        (["castillo.db-wal", "--force"], "the database itself"),
        (["."], "is a folder"),
        (["nowhere/copy.db"], "Cannot write nowhere/copy.db"),
        (["postgresql://127.0.0.1:1/games"], "castillo transfer"),
        (["copy.db", "--config", "missing.toml"], "Cannot read missing.toml"),
    ]:
        status, said = await castillo(capsys, "backup", *words)
        assert (status, cause in said, listing(tmp_path)) == (1, True, before), said
    assert (await castillo(capsys, "backup", "old.db", "--force"))[0] == 0
    assert await contents("old.db") == await contents("castillo.db")


async def test_a_backup_that_runs_out_of_room_leaves_the_last_one_and_no_litter(environment, tmp_path):
    database = await open_database("castillo.db")
    await fill(database)
    await database.execute("UPDATE games SET log = ?", "x" * 2_000_000)
    await database.close()
    (tmp_path / "old.db").write_text("last week's")
    before = listing(tmp_path)
    backup = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "castillo_bot", "backup", "old.db", "--force"),
        stderr=asyncio.subprocess.PIPE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20)),
    )
    _, said = await backup.communicate()
    assert (backup.returncode, said) == (1, b"No backup was made: disk I/O error.\n")
    assert listing(tmp_path) == before


async def test_a_backup_makes_no_database_and_migrates_none(environment, capsys, tmp_path, monkeypatch):
    assert await castillo(capsys, "backup", "copy.db") == (
        1,
        "Cannot use the database castillo.db: there is no such file.\n",
    )
    assert listing(tmp_path) == {}
    before = await contents(await filled("sqlite", tmp_path))
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("CREATE TABLE extra (id BIGINT)",)))
    assert (await castillo(capsys, "backup", "copy.db"))[0] == 0
    assert await contents("castillo.db") == await contents(Path("copy.db")) == before
