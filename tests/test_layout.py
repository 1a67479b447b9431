"""What import-linter cannot see of who may know what."""

import ast
import re
from pathlib import Path

import pytest

import castillo_bot

PACKAGE = Path(castillo_bot.__file__).parent
PLACES = {"channel", "dm", "guild", "server", "thread", "role", "shard", "token", "discord", "guest", "ephemeral"}
KINDS_OF_GAME = {"daily", "dailies", "tournament", "rhythm", "dias"}


def words_in(file):
    """Names, comments and docstrings alike, in the singular."""
    return {word.lower().removesuffix("s") for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", file.read_text())}


@pytest.mark.parametrize("file", sorted((PACKAGE / "host").glob("*.py")), ids=lambda file: file.name)
def test_the_host_names_no_place_and_no_kind_of_game(file):
    assert words_in(file) & {word.removesuffix("s") for word in PLACES | KINDS_OF_GAME} == set()


def test_screens_are_handed_views_and_never_a_game():
    names = {
        (file.relative_to(PACKAGE).as_posix(), alias.name)
        for file in (PACKAGE / "screens").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }
    assert ("screens/tabletop.py", "View") in names
    assert [each for each in names if each[1] in ("Game", "Session", "Memorion", "Observador", "Veloz")] == []


def test_only_the_places_own_folder_asks_which_place_it_is():
    files = [file for file in PACKAGE.rglob("*.py") if file.parent.name != "places"]
    asking = re.compile(r"GuestPlace|PrivatePlace|place\.kind|isinstance\([^)]*Place")
    assert [file.name for file in files if asking.search(file.read_text())] == []
