import asyncio
import shutil
import socket
import sqlite3
import stat
import threading
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from castillo_bot.store import games, players, sqlite, sqlite_connection
from castillo_bot.store.connect import open_database
from castillo_bot.store.database import StoreError, fetch_value
from tests.store.disk import limit_pages
from tests.store.rows import add_game, rating


@pytest.fixture
def kind():
    return "sqlite"


def files(folder):
    """The index in shared memory holds no data."""
    return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.endswith("-shm")}


def modes(folder):
    return {file.name: stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()}


async def test_a_new_database_is_private_and_in_wal_mode_whatever_its_name(connect, tmp_path):
    name = "año 100% #1?.db"
    database = await connect(tmp_path / name)
    assert await fetch_value(database, "PRAGMA journal_mode") == "wal"
    assert modes(tmp_path) == {name + suffix: 0o600 for suffix in ("", "-wal", "-shm")}


@pytest.mark.parametrize(("journal", "crashed"), [("delete", False), ("wal", False), ("wal", True)])
async def test_a_newer_database_is_left_byte_for_byte(tmp_path, journal, crashed):
    live, left = tmp_path / "live", tmp_path / "left"
    live.mkdir()
    with closing(sqlite3.connect(live / "castillo.db")) as newer:
        newer.executescript(f"PRAGMA journal_mode = {journal}; CREATE TABLE future (x); PRAGMA user_version = 99")
        shutil.copytree(live, left)
    folder = left if crashed else live
    before = files(folder)
    with pytest.raises(StoreError, match="newer release"):
        await open_database(str(folder / "castillo.db"))
    assert files(folder) == before


@pytest.mark.parametrize("version", [0, 1, -1])
async def test_another_programs_database_is_left_alone(tmp_path, setting, version):
    with closing(sqlite3.connect(setting)) as other:
        other.executescript(f"CREATE TABLE recipes (x); PRAGMA user_version = {version}")
    before = files(tmp_path)
    with pytest.raises(StoreError, match="another program's"):
        await open_database(setting)
    assert files(tmp_path) == before


@pytest.mark.parametrize(
    ("name", "cause"),
    [("notes.txt", "not a database"), (".", "a folder"), ("none/a.db", "no folder"), ("x" * 300, "too long")],
)
async def test_a_path_that_cannot_serve_says_why(tmp_path, name, cause):
    (tmp_path / "notes.txt").write_text("Buy garlic.\n" * 100)
    before = files(tmp_path)
    with pytest.raises(StoreError, match=cause):
        await open_database(str(tmp_path / name))
    assert files(tmp_path) == before


async def test_a_file_that_cannot_be_opened_leaves_no_thread_to_print_a_traceback(tmp_path, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("a thread was started"))
    with socket.socket(socket.AF_UNIX) as not_a_file:
        monkeypatch.chdir(tmp_path)
        not_a_file.bind("castillo.db")
        with pytest.raises(StoreError, match="unable to open"):
            await open_database("castillo.db")


async def test_a_full_disk_refuses_the_write_and_loses_nothing(database):
    await add_game(database)
    await limit_pages(database, 1)

    def move(queries):
        return games.advance(queries, 1, 1, "s", "x" * 50_000, games.Tracking(), 2)

    async def count_and_move(queries):
        await games.set_tally(queries, 1, 1)
        await move(queries)

    async def in_transaction():
        async with database.transaction() as queries:
            await count_and_move(queries)

    for write in (in_transaction, lambda: move(database)):
        with pytest.raises(StoreError, match="disk is full"):
            await write()
    assert (await games.revision(database, 1), await games.counted_in_guild(database, 10)) == (1, [])
    await limit_pages(database, 100_000)
    await in_transaction()
    assert await games.revision(database, 1) == 2


async def in_a_transaction(database, game):
    async with database.transaction() as queries:
        return await add_game(queries, game)


@pytest.mark.parametrize("write", [add_game, in_a_transaction])
async def test_writes_queued_behind_a_lock_do_not_each_wait_for_it(connect, setting, monkeypatch, write):
    database, tried = await connect(setting), []
    await database._writer.set_trace_callback(tried.append)
    async with (await connect(setting)).transaction():
        clock = SimpleNamespace(monotonic=lambda: 1)
        monkeypatch.setattr(sqlite_connection, "time", clock)
        monkeypatch.setattr(sqlite, "time", clock)
        outcomes = asyncio.gather(*(write(database, n) for n in range(1, 51)), return_exceptions=True)
        await asyncio.sleep(0.02)
        assert tried
        assert not outcomes.done()
        # The time for one wait passes, and then the clock stands still.
        clock.monotonic = lambda: 1 + sqlite_connection.BUSY_SECONDS
        assert {str(outcome) for outcome in await asyncio.wait_for(outcomes, 30)} == {"database is locked"}
    assert await add_game(database)


@pytest.mark.parametrize("write", [add_game, in_a_transaction])
async def test_a_write_outwaits_a_short_lock(connect, setting, write):
    database = await connect(setting)
    async with (await connect(setting)).transaction():
        waiting = asyncio.create_task(write(database, 1))
        await asyncio.sleep(0.02)
        assert not waiting.done()
    assert await waiting


async def test_a_read_is_not_held_up_by_a_write_that_waits_for_a_lock(connect, setting):
    database = await connect(setting)
    async with (await connect(setting)).transaction():
        waiting = asyncio.create_task(add_game(database))
        await asyncio.sleep(0)
        assert await games.count_open(database) == 0
        assert not waiting.done()
    assert await waiting


async def test_scrubbing_outwaits_a_reader_in_another_process(connect, setting, tmp_path):
    database, other = await connect(setting), await connect(setting)
    await add_game(database)
    async with other.snapshot() as queries:
        await games.count_open(queries)
        scrubbing = asyncio.create_task(database.scrub())
        await asyncio.sleep(0.03)
    await scrubbing
    # Only the page with the file's header, whose write made the log start over.
    assert (tmp_path / "castillo.db-wal").stat().st_size < 2 * 4096


async def test_spoilt_bytes_do_not_fail_the_read(database):
    await add_game(database)
    await database.execute("UPDATE games SET state = CAST(x'61ff62' AS TEXT)")
    assert (await games.load(database, 1)).state == "a\ufffdb"


async def test_what_is_erased_leaves_the_disk(database, tmp_path):
    await players.save_rating(database, rating(7, name="Anastasia"), 2)
    assert b"Anastasia" in b"".join(files(tmp_path).values())
    await players.erase(database, 7)
    await database.scrub()
    assert b"Anastasia" not in b"".join(files(tmp_path).values())


async def test_statements_that_waited_go_between_one_transaction_and_the_next(database):
    waiting = []
    with suppress(ZeroDivisionError):
        async with database.transaction() as queries:
            waiting += [asyncio.create_task(add_game(database, game)) for game in range(1, 4)]
            await add_game(queries, 9)
            raise ZeroDivisionError
    async with database.transaction() as queries:
        assert sorted(await games.open_in_pool(queries, 10)) == [1, 2, 3]
    assert await asyncio.gather(*waiting) == [True] * 3
