"""The operator's settings: `config.toml`, and the environment over it."""

import difflib
import json
import os
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, available_timezones

from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator, model_validator

DEFAULT_FILE = Path("config.toml")
DISCORDS_CALLS_PER_SECOND = 50
MAX_FILE_BYTES, MAX_TEXT_LENGTH, MAX_SHARDS = 64 << 10, 4096, 65_536
# People write a row of nines to mean no limit.
MAX_TABLES = 10**18
# Reading a dotted key takes memory by the square of its parts.
MAX_DOTS_IN_A_LINE = 200
# A line pasted from a web page may have no-break spaces around its key, which TOML refuses and nobody can see.
_KEY = re.compile(r"^\s*(\w+)\s*=\s*")


class BadSettings(Exception):
    """The message names the setting and never shows its value, which may be a secret."""


class Settings(BaseModel):
    """`config.example.toml` explains each one."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, str_strip_whitespace=True, str_max_length=MAX_TEXT_LENGTH
    )

    token: SecretStr = SecretStr("")
    database: str = Field("castillo.db", min_length=1, repr=False)
    rest_url: str = "https://discord.com/api/v10"
    gateway_url: str = "wss://gateway.discord.gg/"
    pace: float = Field(1, ge=0, le=10)
    calls_per_second: int | None = Field(None, ge=0, le=100_000)
    turn_seconds: float = Field(90, gt=0, le=604_800)
    reveal_seconds: float = Field(4, gt=0, le=3600)
    race_window_ms: int = Field(120, ge=0, le=1000)
    keep_days: int = Field(365, ge=0, le=36_500)
    max_tables: int = Field(5000, ge=1, le=MAX_TABLES)
    max_tables_by_days: int = Field(50_000, ge=1, le=MAX_TABLES)
    privacy_url: str = ""
    timezone: str = "Europe/Madrid"
    shard_count: int | None = Field(None, ge=1, le=MAX_SHARDS)
    shard_ids: tuple[int, ...] | None = Field(None, min_length=1, max_length=MAX_SHARDS, fail_fast=True)
    metrics_port: int | None = Field(None, ge=1, le=65_535)
    metrics_host: str = Field("127.0.0.1", min_length=1)
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("*", mode="before")
    @classmethod
    def _no_switches(cls, value: object) -> object:
        if isinstance(value, bool):
            raise ValueError("no setting is true or false; leave it out for its default")
        return value

    @field_validator("database")
    @classmethod
    def _no_escapes(cls, database: str) -> str:
        if any(letter < " " for letter in database):
            raise ValueError("it holds a control character; put a Windows path in single quotes")
        if database[0] in "\"'":
            raise ValueError("it starts with a quote; leave the quotes out")
        if database == ":memory:":
            raise ValueError("games must outlive the process; name a file")
        return database

    @field_validator("token", mode="before")
    @classmethod
    def _one_word(cls, token: object) -> object:
        if not isinstance(token, str):
            return token
        # An env file for Docker keeps the quotes around a value.
        token = token.strip().strip("\"'").removeprefix("Bot ")
        if not (token.isascii() and token.isprintable()) or " " in token:
            raise ValueError("a token has no spaces or accents; copy it again")
        return token

    @field_validator("rest_url", "privacy_url")
    @classmethod
    def _web_address(cls, url: str) -> str:
        return url and _address(url, "http").rstrip("/")

    @field_validator("gateway_url")
    @classmethod
    def _socket_address(cls, url: str) -> str:
        return _address(url, "ws")

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _json_list(cls, ids: object) -> object:
        with suppress(ValueError, RecursionError):
            ids = json.loads(ids) if isinstance(ids, str) else ids
        if not isinstance(ids, list | tuple | None):
            raise ValueError("it must be a JSON list, such as [0, 1]")
        return ids

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, typed: str) -> str:
        for name in available_timezones():
            if name.lower() == typed.lower().replace(" ", "_"):
                return name
        raise ValueError("it must be an IANA time zone, such as Europe/Madrid or America/Mexico_City")

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: object) -> object:
        return level.lower() if isinstance(level, str) else level

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids is not None:
            if self.shard_count is None:
                raise ValueError("shard_ids needs shard_count")
            if len(set(self.shard_ids) & set(range(self.shard_count))) < len(self.shard_ids):
                raise ValueError(f"shard_ids must be distinct numbers from 0 to {self.shard_count - 1}")
        return self

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def call_limit(self) -> int:
        """The rate-limited calls that the whole bot may make in a second; 0 for no limit."""
        default = DISCORDS_CALLS_PER_SECOND if self.pace else 0
        return default if self.calls_per_second is None else self.calls_per_second

    @property
    def share_of_shards(self) -> float:
        """Less than 1 when other processes serve the other shards from the same database."""
        return len(self.shard_ids) / self.shard_count if self.shard_ids and self.shard_count else 1


def _address(url: str, scheme: str) -> str:
    # The parser's own errors quote the URL, which may hold a proxy's password.
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in (scheme, f"{scheme}s") and parts.hostname and parts.port != 0 and len(url.split()) == 1:
            return url
    raise ValueError(f"it must start with {scheme}:// or {scheme}s:// and name a host, with no spaces")


def variable_for(key: str) -> str:
    return "DISCORD_TOKEN" if key == "token" else f"CASTILLO_{key.upper()}"


def stray_variables(environment: Mapping[str, str] = os.environ) -> list[str]:
    """Likely typos. They are no error, since Docker and Kubernetes make such names for a service called castillo."""
    known = set(map(variable_for, Settings.model_fields))
    return sorted(name for name in environment if name.upper().startswith("CASTILLO_") and name not in known)


def load_settings(file: Path | None = None, environment: Mapping[str, str] = os.environ) -> Settings:
    """An empty value counts as none, so that `CASTILLO_METRICS_PORT=` does no harm."""
    path = file or DEFAULT_FILE
    from_file = _read(path) if file or path.exists() else {}
    from_environment = {key: value for key in Settings.model_fields if (value := environment.get(variable_for(key)))}
    given = {key: value for key, value in from_file.items() if value != ""} | from_environment
    try:
        return Settings.model_validate(given)
    except ValidationError as error:
        problem = error.errors()[0]
        cause = problem["msg"].removeprefix("Value error, ")
        if not problem["loc"]:
            raise BadSettings(f"Bad settings: {cause}.") from None
        key = str(problem["loc"][0])
        if problem["type"] == "extra_forbidden":
            raise BadSettings(_unknown(key, path)) from None
        source = variable_for(key) if key in from_environment else path
        raise BadSettings(f"Bad setting {key} (from {source}): {cause}.") from None


def _unknown(key: str, path: Path) -> str:
    close = difflib.get_close_matches(key.lower(), Settings.model_fields, 1, 0.5)
    advice = f"Did you mean {close[0]}?" if close else "config.example.toml lists them all."
    return f"Unknown setting {key[:30]!r} in {path}. {advice}"


def _read(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads("\n".join(_KEY.sub(r"\1 = ", line) for line in _lines(path)))
    except tomllib.TOMLDecodeError as error:
        advice = "Text goes in quotes, and a Windows path in single quotes."
        raise BadSettings(f"{path} is not valid TOML: {error!s:.200}. {advice}") from None
    except RecursionError:
        raise BadSettings(f"Cannot read {path}: it nests too deep. Only shard_ids is a list, of numbers.") from None
    except ValueError:
        raise BadSettings(f"Cannot read {path}: a number in it has thousands of digits.") from None


def _lines(path: Path) -> list[str]:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise BadSettings(f"Cannot read {path}: a settings file is at most {MAX_FILE_BYTES >> 10} KiB.")
        # It tells Unicode's forms apart, as for records. chardet would hold 35 MB for as long as the bot runs.
        text = data.decode(json.detect_encoding(data))
    except OSError as error:
        raise BadSettings(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadSettings(f"Cannot read {path}: save it as UTF-8.") from None
    lines = re.split(r"\r\n?|\n", text)
    for number, line in enumerate(lines, 1):
        if line.count(".") > MAX_DOTS_IN_A_LINE and not line.lstrip().startswith("#"):
            raise BadSettings(f"Cannot read {path}: line {number} has more than {MAX_DOTS_IN_A_LINE} dots.")
    return lines
