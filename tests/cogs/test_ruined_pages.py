"""A ruined page of a SQLite file costs its rows. The bot works around it, and only `rebuild` clears it away."""

import sqlite3
import stat
from contextlib import closing

import pytest

from castillo_bot.host.table import Status
from castillo_bot.store import salvage
from tests.cogs.club import ES
from tests.cogs.test_damage import failures
from tests.processes import operating
from tests.processes.operating import castillo

closed_port, environment = operating.closed_port, operating.environment
PAGE = 4096


def zero_a_page_of(path, game, which):
    """The one where the game's row begins, or the one on which it goes on. Returns what was on it."""
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        # So that the games do not all begin on one page.
        database.execute("UPDATE games SET state = state || ?", (" " * 1500,))
        database.execute("UPDATE games SET log = log || ? WHERE id = ?", (" " * 3000 + "\t" * 50 + " " * 9000, game))
        database.execute("VACUUM")
    data = bytearray(path.read_bytes())
    page = data.index(f'{{"id":{game}'.encode() if which == "first" else b"\t" * 20) // PAGE
    lost, data[page * PAGE : (page + 1) * PAGE] = data[page * PAGE : (page + 1) * PAGE], bytes(PAGE)
    path.write_bytes(data)
    return lost


def structure(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT * FROM sqlite_master, pragma_schema_version").fetchall()


def copies(club):
    return list(club.path.parent.glob("castillo.db.damaged-*"))


async def games_on_a_ruined_file(club, which):
    """The game that the page takes, and the last one, which it does not. The bot is stopped."""
    games = [await club.game("memorion")]
    games += [await club.game("memorion", games[0].users) for _ in range(7)]
    await club.stop()
    lost = zero_a_page_of(club.path, games[1].id, which)
    assert f'{{"id":{games[-1].id}'.encode() not in lost
    assert f"game={games[1].id}" in await failures(club)
    return games[1], games[-1]


async def assert_only_that_game_is_lost(club, broken, whole):
    await club.start()
    await club.skip(2)
    assert (await broken.press(broken.users[0], "rules")).private_reply.text == ES("no-damaged")
    await whole.move()
    assert (await club.command(whole.users[0], whole.users[0].dm, "partidas")).private_reply.text.startswith("### ")
    lobby = await club.lobby("veloz", broken.users, broken.channel)
    assert (await club.bot.host.open_at(broken.channel.id)).table.status is Status.LOBBY
    await club.live(40, step=5)
    assert (await whole.read()).table.seats[0].nudged
    return lobby


@pytest.mark.parametrize("which", ["first", "later"])
async def test_the_bot_works_around_it_and_leaves_the_surgery_to_rebuild(club, which, environment, capsys, caplog):
    broken, whole = await games_on_a_ruined_file(club, which)
    before = structure(club.path)
    lobby = await assert_only_that_game_is_lost(club, broken, whole)
    assert "run castillo rebuild" in caplog.text
    environment(database=club.path)
    status, said = await castillo(capsys, "rebuild")
    assert (status, "stop the bot first" in said) == (1, True)
    await club.stop()
    assert (structure(club.path), copies(club)) == (before, [])

    assert (await castillo(capsys, "rebuild"))[0] == 0
    assert await failures(club) == ""
    with closing(sqlite3.connect(club.path)) as database:
        assert database.execute("SELECT channel_id FROM games WHERE id = ?", (lobby.id,)).fetchall() == [
            (broken.channel.id,)
        ]


@pytest.mark.parametrize("which", ["first", "later"])
async def test_rebuild_saves_a_copy_and_clears_it_away(club, which, environment, capsys):
    broken, whole = await games_on_a_ruined_file(club, which)
    before = club.path.read_bytes()
    environment(database=club.path)
    status, said = await castillo(capsys, "rebuild")
    (copy,) = copies(club)
    assert (status, str(copy) in said, stat.S_IMODE(copy.stat().st_mode)) == (0, True, 0o600)
    # The first page holds counters of changes.
    assert copy.read_bytes()[PAGE:] == before[PAGE:]
    await assert_only_that_game_is_lost(club, broken, whole)
    assert await failures(club) == ""


@pytest.mark.parametrize("obstacle", ["too damaged", "cannot be written"])
async def test_past_the_limit_or_with_no_copy_the_file_is_left_as_it_is(
    club, obstacle, environment, capsys, monkeypatch
):
    party = await club.game("memorion")
    await club.game("memorion")
    await club.stop()
    zero_a_page_of(club.path, party.id, "later")
    if obstacle == "too damaged":
        monkeypatch.setattr(salvage, "MOST_ROWS_LOST", 0)
    else:
        # The copy's name is then too long for any disk.
        club.path = club.path.rename(club.path.with_name("x" * 240))
    before = club.path.read_bytes()
    environment(database=club.path)
    status, said = await castillo(capsys, "rebuild")
    assert (status, obstacle in said) == (1, True)
    assert club.path.read_bytes() == before
