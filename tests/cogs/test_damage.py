"""One damaged row costs that row: play goes on, `doctor` names it, and `rebuild` mends what it can."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from castillo_bot.cli.doctor_store import check_store
from castillo_bot.host import limits
from castillo_bot.host.table import Status
from castillo_bot.store.connect import open_database
from castillo_bot.upkeep import damage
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
        ("servers", "lobby_role = 'x'"),
        ("servers", "role_called_at = 'x'"),
    ],
)
async def test_a_damaged_row_is_named_stops_no_game_or_command_and_is_mended(club, table, harm):
    first = await club.game("veloz")
    await first.finish()
    ana = first.users[0]
    await club.database.execute(
        "INSERT INTO preferences (user_id, language, by_dm, words, updated) VALUES (?, NULL, 1, 0, 0)", ana.id
    )
    column, key = ("guild", first.table.terms.pool) if table == "servers" else ("user", ana.id)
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


@pytest.mark.parametrize("harm", ["quota = 'x'", "wake = 'x'", "delivery = x'00'", "watch_running = 'x'"])
async def test_a_damaged_column_that_a_migration_added_is_named_and_its_game_goes_on(club, harm):
    party = await club.game("memorion")
    await club.stop()
    database = await open_database(str(club.path))
    await database.execute(f"UPDATE games SET {harm}")
    assert f"games id={party.id} ({harm.split()[0]})" in await failures(club)
    await damage.mend(database)
    await database.close()
    assert await failures(club) == ""
    await club.start()
    await club.live(40, step=5)
    assert (await party.read()).table.seats[0].nudged


async def test_a_column_that_is_gone_is_named(club):
    await club.start()
    await club.database.execute("ALTER TABLE servers DROP COLUMN role_called_at")
    assert "lacks servers.role_called_at" in await failures(club)


async def test_many_tables_opened_or_joined_at_once_do_not_pass_a_persons_limit(club, discord):
    lobbies, ana = [await club.lobby("veloz", ["Beto"]) for _ in range(9)], discord.add_user("Ana")
    opening = [discord.command(ana, discord.add_channel(), "castillo nueva", modo="veloz") for _ in range(9)]
    await asyncio.gather(*opening, *(discord.press(ana, each.board, "Unirme") for each in lobbies))
    assert len(await club.bot.host.of_user(ana.id)) == limits.MAX_TABLES_OF_USER


async def test_a_paused_game_is_not_closed_for_a_table_that_would_be_refused(club, discord, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES_OF_USER", 1)
    party, eva = await club.game("veloz"), discord.add_user("Eva")
    await club.live(140, step=20)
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
    monkeypatch.setattr("castillo_bot.upkeep.privacy.export", export)
    ana = discord.add_user("Ana")
    act = await club.press(ana, (await club.command(ana, ana.dm, "privacidad")).private_reply, ES("privacy-export"))
    assert (act.answer.name, act.private_reply.attachments[0].size) == ("DEFERRED_UPDATE", 1 << 20)


async def test_a_game_whose_place_is_damaged_goes_on_in_its_channel(club):
    party = await club.game("observador")
    await club.database.execute("UPDATE games SET place = '{' WHERE id = ?", party.id)
    await club.restart()
    await party.move()
    assert len(party.game.moves) == 1
    await party.assert_board_is_true()
