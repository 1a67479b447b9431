"""One damaged row costs that row: play goes on, `doctor` names it, and `rebuild` mends what it can."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from castillo_bot.cli.doctor_store import check_store
from castillo_bot.host import damage, limits
from castillo_bot.host.table import Status
from castillo_bot.store import salvage
from castillo_bot.store.connect import open_as_it_is, open_database
from castillo_bot.store.database import Malformed
from tests.cogs.club import ES

DERIVED = ("seats", "profiles", "ratings", "servers")


async def failures(club):
    return " ".join([finding.text async for finding in check_store(str(club.path)) if finding.verdict == "FAIL"])


async def derived(club):
    return [sorted(await club.database.fetch(f"SELECT * FROM {table}")) for table in DERIVED]


@pytest.mark.parametrize(
    ("table", "harm"),
    [
        ("profiles", "figures = substr(figures, 1, 20)"),
        ("profiles", "figures = '{\"by_mode\": 3}'"),
        ("profiles", "figures = x'ff00'"),
        ("ratings", "mu = 'x'"),
        ("ratings", "sigma = 0"),
        ("ratings", "points = 'many', name = x'00'"),
        ("preferences", "language = x'ff', words = 'x'"),
        ("servers", "language = x'ff', default_deck = x'00', tallied = 'x'"),
    ],
)
async def test_a_damaged_row_is_named_stops_no_game_or_command_and_is_mended(club, table, harm):
    first = await club.game("veloz")
    await first.finish()
    ana = first.users[0]
    await club.database.execute("INSERT INTO preferences VALUES (?, NULL, 1, 0, 0)", ana.id)
    column, key = ("guild", first.table.guild) if table == "servers" else ("user", ana.id)
    whole, spoil = await derived(club), f"UPDATE {table} SET {harm} WHERE {column}_id = {key}"
    await club.database.execute(spoil)
    assert f"{table} {column}={key}" in await failures(club)
    await damage.mend(club.database)
    assert (await failures(club), await derived(club)) == ("", whole)

    await club.database.execute(spoil)
    for name in ("estadisticas", "clasificacion", "preferencias", "ajustes"):
        assert (await club.command(ana, first.channel, name)).private_reply
    page = (await club.command(ana, first.channel, "privacidad")).private_reply
    assert (await club.press(ana, page, ES("privacy-export"))).private_reply.attachments
    second = await club.game("veloz", first.users, first.channel)
    await second.finish()
    assert second.ended


@pytest.mark.parametrize("harm", ["due = 'x', drawn = 0, updated = 0", "revision = 'x'", "watch_reading = 'x'"])
async def test_a_game_with_a_damaged_number_stops_no_other_games_clock(club, harm):
    broken, whole = await club.game("memorion"), await club.game("memorion")
    await club.stop()
    with closing(sqlite3.connect(club.path, isolation_level=None)) as other:
        other.execute(f"UPDATE games SET {harm} WHERE id = ?", (broken.id,))
    await club.start()
    await club.live(40, step=5)
    assert (await whole.read()).table.seats[0].nudged


def zero_a_page_of(path, game, which):
    """The one where the game's row begins, or the one on which it goes on."""
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        # So that the games do not all begin on one page.
        database.execute("UPDATE games SET state = state || ?", (" " * 1500,))
        database.execute("UPDATE games SET log = log || ? WHERE id = ?", (" " * 3000 + "\t" * 50 + " " * 9000, game))
        database.execute("VACUUM")
    data = bytearray(path.read_bytes())
    page = data.index(f'{{"id":{game}'.encode() if which == "first" else b"\t" * 20) // 4096
    lost, data[page * 4096 : (page + 1) * 4096] = data[page * 4096 : (page + 1) * 4096], bytes(4096)
    path.write_bytes(data)
    return lost


@pytest.mark.parametrize("which", ["first", "later"])
@pytest.mark.parametrize("mended_by", ["the bot", "rebuild"])
async def test_a_zeroed_page_under_one_game_costs_that_game(club, which, mended_by):
    games = [await club.game("memorion")]
    games += [await club.game("memorion", games[0].users) for _ in range(5)]
    broken = games[1]
    await club.stop()
    lost = zero_a_page_of(club.path, broken.id, which)
    whole = next(game for game in games if game is not broken and f'{{"id":{game.id}'.encode() not in lost)
    assert f"game={broken.id}" in await failures(club)
    if mended_by == "rebuild":
        database = await open_as_it_is(str(club.path))
        await damage.mend(database)
        await database.close()
    await club.start()
    await club.skip(2)
    assert (await broken.press(broken.users[0], "rules")).private_reply.text == ES("no-damaged")
    await whole.move()
    assert (await club.lobby("veloz", broken.users, broken.channel)).table.status is Status.LOBBY
    await club.live(40, step=5)
    assert (await whole.read()).table.seats[0].nudged
    assert await failures(club) == ""


async def test_past_the_limit_on_lost_rows_the_file_is_left_as_it_is(club, monkeypatch):
    party = await club.game("memorion")
    await club.game("memorion")
    await club.stop()
    zero_a_page_of(club.path, party.id, "later")
    monkeypatch.setattr(salvage, "MOST_ROWS_LOST", 0)
    database = await open_database(str(club.path))
    with pytest.raises(Malformed):
        await database.fetch("SELECT * FROM games")
    await database.close()


async def test_many_tables_opened_or_joined_at_once_do_not_pass_a_persons_limit(club, discord):
    lobbies, ana = [await club.lobby("veloz", ["Beto"]) for _ in range(9)], discord.add_user("Ana")
    opening = [discord.command(ana, discord.add_channel(), "castillo nueva", modo="veloz") for _ in range(9)]
    await asyncio.gather(*opening, *(discord.press(ana, each.board, "Unirme") for each in lobbies))
    assert len(await club.bot.host.of_user(ana.id)) == limits.MAX_TABLES_OF_USER


async def test_a_paused_game_is_not_closed_for_a_table_that_would_be_refused(club, discord, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES_OF_USER", 1)
    party, eva = await club.game("veloz"), discord.add_user("Eva")
    await club.live(100, step=20)
    await club.lobby("veloz", [eva])
    offer = (await club.command(eva, party.channel, "nueva", modo="veloz")).private_reply
    assert (await club.press(eva, offer, ES("replace-paused"))).private_reply.text == ES("no-user-full", limit=1)
    assert (await party.read()).table.status is Status.PAUSED


async def test_erasure_deletes_the_games_of_ones_own_dm(club, discord):
    ana = discord.add_user("Ana")
    await (await club.game("veloz", [ana], ana.dm)).finish()
    await club.game("observador", [ana], ana.dm)
    page = (await club.command(ana, ana.dm, "privacidad")).private_reply
    for label in ("privacy-erase", "privacy-yes"):
        await club.press(ana, page, ES(label))
    assert (await club.command(ana, ana.dm, "repeticion")).private_reply.text == ES("no-no-record")
    stored = b"".join(file.read_bytes() for file in club.path.parent.glob("castillo.db*"))
    assert not any(trace in stored for trace in (str(ana.dm.id).encode(), ana.dm.id.to_bytes(8)))


async def test_a_large_export_is_answered_before_it_is_uploaded(club, discord, monkeypatch):
    async def export(host, user):
        return [("castillo-data.json", bytes(1 << 20))]

    await club.start()
    monkeypatch.setattr("castillo_bot.host.privacy.export", export)
    ana = discord.add_user("Ana")
    act = await club.press(ana, (await club.command(ana, ana.dm, "privacidad")).private_reply, ES("privacy-export"))
    assert (act.answer.name, act.private_reply.attachments[0].size) == ("DEFERRED_UPDATE", 1 << 20)
