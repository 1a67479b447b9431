import sys

import pytest

from castillo_bot.store.connect import describe, open_database
from castillo_bot.store.database import StoreError


@pytest.mark.parametrize(
    ("setting", "shown"),
    [
        ("data/castillo.db", "data/castillo.db"),
        (r"C:\Users\ana@home\castillo.db", r"C:\Users\ana@home\castillo.db"),
        ("postgres://ana:secret@127.0.0.1:5433/games", "postgresql://127.0.0.1:5433/games"),
        ("postgresql://127.0.0.1/games?password=secret", "postgresql://127.0.0.1/games"),
        ("postgresql://ana:secret/games", "postgresql://ana/games"),
    ],
)
def test_a_setting_is_shown_without_its_password(setting, shown):
    assert describe(setting) == shown


@pytest.mark.parametrize(
    ("setting", "advice"),
    [
        ("postgresql://ana:secret@secret@127.0.0.1/games", "%40"),
        ("postgresql://ana:1/secret@127.0.0.1/games", "%2F"),
        ("postgresql://ana:secret#secret@127.0.0.1/games", "%23"),
        ("postgresql://127.0.0.1/games?password=a@secret", "%40"),
        ("postgresql:/ana:secret@127.0.0.1/games", "starts with postgresql://"),
        ("postgresql+asyncpg://ana:secret@127.0.0.1/games", "starts with postgresql://"),
        ("ana:secret@127.0.0.1/games", "starts with postgresql://"),
        ("host=127.0.0.1 password=secret", "starts with postgresql://"),
        ("sqlite:///castillo.db", "a file's path"),
    ],
)
async def test_a_malformed_url_is_neither_tried_nor_shown_nor_made_a_file(setting, advice, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(StoreError, match=advice) as caught:
        await open_database(setting)
    assert "secret" not in f"{caught.value} {describe(setting)}"
    assert not list(tmp_path.iterdir())


async def test_postgresql_without_its_driver_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "castillo_bot.store.postgres", None)
    with pytest.raises(StoreError, match="`postgres` extra"):
        await open_database("postgresql://127.0.0.1:1/games")
