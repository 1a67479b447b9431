"""What SQLite syncs, and when, as seen from beneath it."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from castillo_bot.store import checkpoints, games, leases
from castillo_bot.store.connect import open_as_it_is
from castillo_bot.store.copying import copy
from castillo_bot.store.database import StoreError
from castillo_bot.store.games import Tracking
from castillo_bot.upkeep import damage
from tests.store.disk import limit_pages, watching_syncs
from tests.store.rows import add_game


@pytest.fixture
def kind():
    return "sqlite"


@pytest.fixture
def listeners():
    listeners = []
    with watching_syncs(lambda sync: [listener(sync) for listener in listeners]):
        yield listeners


def move(database, game, revision=1, log="move\n"):
    return games.advance(database, game, revision, "state", log, Tracking(), 2)


async def test_moves_that_wait_together_share_one_sync_and_bookkeeping_has_none(listeners, database):
    await asyncio.gather(*(add_game(database, game) for game in range(1, 51)))
    listeners.append((syncs := []).append)
    assert await move(database, 1)
    assert [sync.path.name for sync in syncs] == ["castillo.db-wal"]
    assert await games.track(database.unsynced, 1, 2, Tracking(drawn=2))
    assert await leases.take(database.unsynced, "board", 1, 0, 1)
    assert len(syncs) == 1
    bookkeeping = games.track(database.unsynced, 1, 3, Tracking())
    assert all(await asyncio.gather(bookkeeping, *(move(database, game) for game in range(2, 51))))
    assert len(syncs) == 2
    await games.track(database.unsynced, 1, 4, Tracking())
    async with database.transaction() as queries:
        await move(queries, 2, 2)
    assert len(syncs) == 3


async def test_nobody_reads_a_move_before_it_is_synced_and_no_read_waits_for_that(
    listeners, connect, setting, database
):
    other, syncing, done = await connect(setting), threading.Event(), threading.Event()
    await add_game(database)
    listeners.append(lambda _: (syncing.set(), done.wait(20)))
    moving = asyncio.create_task(move(database, 1))
    await asyncio.to_thread(syncing.wait, 20)
    seen = [await games.revision(each, 1) for each in (database, other)], moving.done()
    done.set()
    assert seen == ([1, 1], False)
    assert await moving


async def test_a_write_that_fails_takes_no_other_in_its_commit_with_it(database):
    await asyncio.gather(*(add_game(database, game) for game in (1, 2, 3)))
    await limit_pages(database, 1)
    too_long, orphan = move(database, 2, log="x" * 50_000), database.execute("INSERT INTO seats VALUES (7, 99)")
    outcomes = await asyncio.gather(move(database, 1), too_long, orphan, move(database, 3), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [bool, StoreError, StoreError, bool]
    assert [(await games.load(database, game)).log for game in (1, 2, 3)] == ["move\n", "", "move\n"]


def can_write(path):
    with closing(sqlite3.connect(path, timeout=0)) as intruder:
        try:
            intruder.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
    return True


async def test_nobody_can_write_during_any_checkpoint(listeners, connect, setting, tmp_path, monkeypatch):
    """Only a checkpoint syncs the file itself. Two bots write, and erase, beside backups and rebuilds."""
    monkeypatch.setattr(checkpoints, "LOG_BYTES", 200_000)
    bots, writable = [await connect(setting), await connect(setting)], []
    listeners.append(lambda sync: str(sync.path) == setting and writable.append(can_write(setting)))

    async def play(database, game):
        await add_game(database, game)
        for revision in range(1, 81):
            assert await move(database, game, revision, "")
            # Together, these would pass the size at which SQLite checkpoints by itself.
            await database.unsynced.execute("UPDATE games SET deck = ? WHERE id = ?", str(revision % 10) * 40_000, game)
            if revision % 40 == 0:
                await database.scrub()

    async def operate():
        await asyncio.sleep(0.02)
        source, target = await open_as_it_is(setting), await open_as_it_is(str(tmp_path / "backup.db"), create=True)
        await copy(source, target)
        await damage.damaged_rows(source)
        assert await source.fetch("PRAGMA wal_autocheckpoint") == [(0,)]
        await source.close()
        await target.close()

    await asyncio.gather(play(bots[0], 1), play(bots[1], 2), operate())
    listeners.clear()
    assert len(writable) > 5
    assert not any(writable)
    assert [await games.revision(bots[0], game) for game in (1, 2)] == [81, 81]
    assert (tmp_path / "castillo.db-wal").stat().st_size < 1_000_000
