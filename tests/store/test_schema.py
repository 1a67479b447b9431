import hashlib

import pytest

from castillo_bot.store import schema
from castillo_bot.store.connect import open_as_it_is, open_database
from castillo_bot.store.database import StoreError
from tests.store.rows import contents, fill

NEXT = ("ALTER TABLE games ADD COLUMN added BIGINT", "CREATE TABLE extra (id BIGINT)")


def add_migration(monkeypatch, statements=NEXT):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, statements))


def test_the_first_migration_never_changes():
    words = " ".join(" ".join(schema.MIGRATIONS[0]).split())
    assert hashlib.sha256(words.encode()).hexdigest()[:16] == "6d3245450faae265"


async def test_a_migration_runs_once_and_keeps_the_rows(connect, setting, database, monkeypatch):
    await fill(database)
    before = await contents(setting)
    add_migration(monkeypatch)
    await connect(setting)
    assert await (await connect(setting)).schema_version() == schema.latest()
    assert await contents(setting) == before | {"games": [(*row, None) for row in before["games"]], "extra": []}


async def test_a_migration_that_fails_leaves_the_database_as_it_was(setting, database, monkeypatch):
    await fill(database)
    before = await contents(setting)
    add_migration(monkeypatch, (*NEXT, "DELETE FROM nowhere"))
    with pytest.raises(StoreError, match="nowhere"):
        await open_database(setting)
    assert await contents(setting) == before


async def test_a_newer_database_is_refused_and_keeps_its_rows(connect, setting, monkeypatch):
    with monkeypatch.context() as newer:
        add_migration(newer)
        await fill(await connect(setting))
        before = await contents(setting)
    for opener in (open_database, open_as_it_is):
        with pytest.raises(StoreError, match=r"newer release.*upgrade Castillo"):
            await opener(setting)
    add_migration(monkeypatch)
    assert await contents(setting) == before


async def test_checking_neither_sets_up_nor_migrates(setting, monkeypatch):
    database = await open_as_it_is(setting, create=True)
    try:
        await database.check()
        assert await database.schema_version() == 0
        await database.migrate(1)
        add_migration(monkeypatch)
        await database.check()
        assert await database.schema_version() == 1
    finally:
        await database.close()
