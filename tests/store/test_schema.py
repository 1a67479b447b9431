import hashlib
import inspect
import re
from importlib import import_module

import pytest

from castillo_bot.store import layout, schema
from castillo_bot.store.connect import open_as_it_is, open_database
from castillo_bot.store.database import StoreError
from tests.store.rows import contents, fill

RELEASED = {1: "6d3245450faae265", 2: "bfd5ccf7af9a341c", 3: "63692502f45b1c37", 4: "2459733b2758d63a"}
NEXT = ("ALTER TABLE games ADD COLUMN added BIGINT", "CREATE TABLE extra (id BIGINT)")


def add_migration(monkeypatch, statements=NEXT):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, statements))


@pytest.mark.parametrize(("number", "digest"), RELEASED.items())
def test_a_released_migration_never_changes(number, digest):
    steps = [step if isinstance(step, str) else step.__name__ for step in schema.MIGRATIONS[number - 1]]
    words = " ".join(" ".join(steps).split())
    assert hashlib.sha256(words.encode()).hexdigest()[:16] == digest


def test_from_the_third_on_a_migration_is_a_module_of_steps_that_borrows_no_code_which_may_change():
    for number, steps in enumerate(schema.MIGRATIONS[2:], 3):
        module = import_module(f"castillo_bot.store.migration_{number}")
        assert steps is module.STEPS
        assert all(isinstance(step, str) or step.__module__ == module.__name__ for step in steps)
        ours = re.findall(r"(?m)^(?:from|import) ((?:\.|castillo_bot).*)", inspect.getsource(module))
        assert ours in ([], [".database import Queries"])


async def test_the_layout_is_what_the_database_has_with_parents_first(database):
    tables = await layout.expected(schema.latest())
    assert {table: await database.columns(table) for table in tables} == {t: list(c) for t, c in tables.items()}
    assert (tables["servers"]["lobby_role"], tables["games"]["wake"], "pens" in tables) == (int, float, False)
    assert list(tables)[-3:] == ["seats", "entrants", "reviews"]
    await database.execute("ALTER TABLE servers DROP COLUMN lobby_role")
    assert await layout.missing_columns(database) == ["servers.lobby_role"]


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
