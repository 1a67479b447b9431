import re
import tomllib
from pathlib import Path

import pytest

from castillo_bot.settings import BadSettings, Settings, load_settings

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "config.example.toml"


@pytest.fixture
def load(tmp_path):
    def from_text(text="", encoding="utf-8", **environment):
        (tmp_path / "config.toml").write_bytes(text.encode(encoding))
        return load_settings(tmp_path / "config.toml", environment)

    return from_text


def test_the_example_lists_every_setting_with_its_true_default(load):
    text = EXAMPLE.read_text(encoding="utf-8")
    defaults = Settings().model_dump() | {"token": ""}
    assert tomllib.loads(text) == {key: value for key, value in defaults.items() if value is not None}
    assert set(re.findall(r"^# (\w+) = ", text, re.MULTILINE)) == {key for key in defaults if defaults[key] is None}
    assert load(text) == Settings()
    assert load(re.sub(r"(?m)^# (\w+ = )", r"\1", text)).share_of_shards == 0.5


def test_the_manual_lists_every_setting():
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert [key for key in Settings.model_fields if f"| `{key}` |" not in manual] == []


def test_the_environment_is_over_the_file_unless_it_is_empty(load):
    environment = {"CASTILLO_PACE": "0", "CASTILLO_KEEP_DAYS": "", "CASTILLO_SHARD_IDS": "[1, 2]", "DISCORD_TOKEN": "b"}
    settings = load('token = "a"\npace = 2\nkeep_days = 7\nshard_count = 4', **environment)
    assert (settings.pace, settings.keep_days, settings.shard_ids) == (0, 7, (1, 2))
    assert settings.token.get_secret_value() == "b"


def test_only_a_file_that_was_named_must_exist(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_settings(None, {}) == Settings()
    with pytest.raises(BadSettings, match=r"Cannot read other\.toml"):
        load_settings(Path("other.toml"), {})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_is_read_however_an_editor_saved_it(load, encoding, newline):
    settings = load(f"database = 'C:\\niño\\t.db'{newline}log_level\xa0=\xa0\"DEBUG\"{newline}", encoding)
    assert (settings.database, settings.log_level) == ("C:\\niño\\t.db", "debug")


@pytest.mark.parametrize("pasted", ["abc.def", " abc.def\r\n", "Bot abc.def", '"abc.def"', "'abc.def'"])
def test_a_token_is_taken_as_people_paste_it(load, pasted):
    assert load(DISCORD_TOKEN=pasted).token.get_secret_value() == "abc.def"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("token = secret", "not valid TOML.*line 1"),
        ('token = "secret secret"', "token.*copy it again"),
        ('tokn = "secret"', "Did you mean token"),
        ('[castillo]\ntoken = "secret"', "Unknown setting 'castillo'"),
        ('rest_url = "http://ana:secret/api"', "rest_url.*http://"),
        ('gateway_url = "https://secret.example"', "gateway_url.*ws://"),
        ('database = "C:\\new\\table.db"', "single quotes"),
        ("database = '\"secret.db\"'", "leave the quotes out"),
        ('database = ":memory:"', "name a file"),
        ('database = " "', "database"),
        ("metrics_port = true", "metrics_port.*true or false"),
        ("metrics_port = 70000", "metrics_port.*65535"),
        ('metrics_host = " "', "metrics_host"),
        ('timezone = "Madrid"', "timezone.*such as Europe/Madrid"),
        ('timezone = "../secret"', "timezone.*IANA"),
        ("pace = nan", "pace.*finite"),
        ('pace = "0,5"', "pace.*number"),
        ("turn_seconds = 0", "turn_seconds.*greater than 0"),
        ("shard_ids = [0]", "needs shard_count"),
        ('shard_count = 2\nshard_ids = "0,1"', "JSON list"),
        ("shard_count = 2\nshard_ids = 0", "JSON list"),
        ("shard_count = 2\nshard_ids = [0, 0]", "distinct numbers from 0 to 1"),
        ("shard_count = 2\nshard_ids = [2]", "distinct numbers from 0 to 1"),
        ("shard_count = 100000000000\nshard_ids = [0]", "shard_count.*65536"),
        ("max_tables = 9999999999999999999", "max_tables.*less than"),
        pytest.param(f"shard_count = 2\nshard_ids = '{'[' * 4000}'", "JSON list", id="deep JSON"),
        pytest.param("pace = " + "[" * 9000, "nests too deep", id="deep list"),
        pytest.param("pace = " + "{a = " * 9000, "nests too deep", id="deep table"),
        pytest.param("a." * 30_000 + "a = 1", "line 1 has more than 200 dots", id="deep key"),
        pytest.param("pace = " + "9" * 9000, "thousands of digits", id="long number"),
        pytest.param(f"database = '{'a' * 4097}'", "database.*at most 4096", id="long text"),
        pytest.param("#" * 70_000, "at most 64 KiB", id="long file"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not_shown(load, text, cause):
    with pytest.raises(BadSettings, match=cause) as caught:
        load(text)
    assert "secret" not in str(caught.value)


def test_a_time_zone_is_taken_as_people_type_it(load):
    assert load('timezone = "america/mexico city"').zone.key == "America/Mexico_City"


def test_a_row_of_nines_or_of_dots_is_no_mistake(load):
    assert load(f"# {'.' * 300}\nmax_tables = 999999999999").max_tables == 999_999_999_999


def test_printing_the_settings_shows_no_secret(load):
    assert "secret" not in repr(load(DISCORD_TOKEN="secret", CASTILLO_DATABASE="postgresql://ana:secret@127.0.0.1/a"))
