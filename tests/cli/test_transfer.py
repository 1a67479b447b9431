import pytest

from castillo_bot.store import postgres
from castillo_bot.store.connect import open_database
from castillo_bot.store.database import BATCH_ROWS
from tests.postgres import KINDS, PASSWORD, new_setting
from tests.processes import operating
from tests.processes.operating import castillo
from tests.store.rows import contents, fill

closed_port, environment = operating.closed_port, operating.environment
pytestmark = pytest.mark.usefixtures("environment")


async def filled(setting, count=3, *statements):
    database = await open_database(setting)
    await fill(database, count)
    for statement in statements:
        await database.execute(statement)
    await database.close()
    return await contents(setting)


async def test_sqlite_goes_to_postgresql_and_back_whole(environment, capsys, tmp_path):
    rows, url = await filled("first.db", BATCH_ROWS + 1), await new_setting("postgres", tmp_path)
    environment(database=url)
    status, said = await castillo(capsys, "transfer", "first.db")
    assert (status, f"games: {BATCH_ROWS + 1}" in said, PASSWORD in said) == (0, True, False)
    assert (await castillo(capsys, "transfer", url, "second.db"))[0] == 0
    assert await contents(url) == await contents("second.db") == await contents("first.db") == rows
    assert all(rows.values())


@pytest.mark.parametrize("kind", KINDS)
async def test_a_target_with_anything_in_it_is_refused(capsys, tmp_path, kind):
    await filled("source.db")
    target = await new_setting(kind, tmp_path)
    before = await filled(target, 1, "DELETE FROM games")
    for source in ("source.db", target):
        status, said = await castillo(capsys, "transfer", source, target)
        assert (status, "not empty" in said, await contents(target)) == (1, True, before)


async def test_a_row_that_does_not_fit_leaves_the_target_empty_and_ready(capsys, tmp_path):
    await filled("bad.db", 3, "UPDATE ratings SET games = 'many'")
    rows, url = await filled("good.db"), await new_setting("postgres", tmp_path)
    status, said = await castillo(capsys, "transfer", "bad.db", url)
    assert (status, "Nothing was copied" in said, any((await contents(url)).values())) == (1, True, False)
    assert (await castillo(capsys, "transfer", "good.db", url))[0] == 0
    assert await contents(url) == rows


async def test_a_copy_that_reads_back_changed_is_undone(capsys, tmp_path, monkeypatch):
    await filled("source.db")
    url = await new_setting("postgres", tmp_path)
    monkeypatch.setattr(postgres, "without_nul", lambda text: text.replace("ñ", "n"))
    status, said = await castillo(capsys, "transfer", "source.db", url)
    assert (status, "does not read back the same" in said, any((await contents(url)).values())) == (1, True, False)


async def test_a_missing_source_makes_no_target(capsys, tmp_path):
    status, said = await castillo(capsys, "transfer", "missing.db", "new.db")
    assert (status, said) == (1, "Cannot use the database missing.db: there is no such file.\n")
    assert list(tmp_path.iterdir()) == []
