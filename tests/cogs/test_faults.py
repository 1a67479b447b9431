"""A store that fails, presses that are bad, and faults of our own."""

import re
import sqlite3
from contextlib import closing

import pytest

from castillo_bot.cogs.entrance import PRESS_BURST
from castillo_bot.host.table import Status
from castillo_bot.sandbox.wire import Answer
from castillo_bot.screens import tabletop
from castillo_bot.screens.escaping import escaped
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import Press
from tests.cogs.club import ES, MODES, MODES_WITH_HANDS, shows
from tests.store.disk import limit_pages


@pytest.mark.parametrize("mode", MODES)
async def test_with_a_locked_database_the_move_is_not_made_and_the_player_is_told(club, mode, monkeypatch):
    party = await club.game(mode)
    monkeypatch.setattr("castillo_bot.store.sqlite_connection.BUSY_SECONDS", 0.001)
    shown = party.board.text
    with closing(sqlite3.connect(club.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        act = await party.move()
    assert (act.private_reply.text, party.game.moves, party.board.text) == (ES("store-failed"), [], shown)
    await party.move()
    assert len(party.game.moves) == 1


@pytest.mark.parametrize("mode", MODES)
async def test_with_a_full_disk_the_move_is_not_made_and_play_goes_on_once_there_is_room(club, mode):
    party = await club.game(mode)
    await club.database.execute("CREATE TABLE ballast (data BLOB)")
    await club.database.execute(
        "CREATE TRIGGER fill AFTER UPDATE ON games BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END"
    )
    await limit_pages(club.database, 1)
    act = await party.move()
    assert (act.private_reply.text, party.game.moves) == (ES("store-failed"), [])
    await party.assert_board_is_true()
    await club.database.execute("DROP TRIGGER fill")
    await limit_pages(club.database, 1_000_000)
    await party.finish()


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("damage", ["state = '{'", "log = log || 'x'", "log = ''", "deck = '[]'"])
async def test_a_damaged_game_is_set_aside_while_the_rest_go_on(club, mode, damage):
    broken, whole = await club.game(mode), await club.game(mode)
    await club.database.execute(f"UPDATE games SET {damage} WHERE id = ?", broken.id)
    await club.restart()
    assert (await broken.press(broken.users[0], "rules")).private_reply.text == ES("no-damaged")
    await whole.move()
    assert len(whole.game.moves) == 1
    assert await club.database.fetch("SELECT stage FROM games WHERE id = ?", broken.id) == [("damaged",)]
    assert (await club.lobby(mode, broken.users, broken.channel)).table.status is Status.LOBBY


@pytest.mark.parametrize("mode", MODES)
async def test_a_bystanders_presses_change_nothing_and_show_nothing_private(club, discord, mode):
    party = await club.game(mode)
    eva, version = discord.add_user("Eva"), party.session.version
    controls = [control for control in party.board.pressable if Press.parse(control.custom_id).verb != "rules"]
    assert controls
    for control in controls:
        act = await club.press(eva, party.board, control)
        assert (act.answer, act.private_reply.text) == (Answer.REPLY, ES("no-not-seated"))
    assert (await club.command(eva, party.channel, "mano")).private_reply.text == ES("no-not-seated")
    assert (await party.read()).version == version


FORGED = [
    *("x", ":::::", "1:b:flip:0:0", "9999999999999999999:b:flip:0:0", "{game}:z:flip:0:0", "{game}:b:flip:-1:0"),
    *("{game}:b:flip:0:", "{game}:b:flip:0:99", "{game}:b:flip:0:²", "{game}:b:hunt:0:7", "{game}:b:swap:0:0"),
    *("{game}:b:claim:0:99", "{game}:b:claim:0:-1", "{game}:b:pay:0:0.0", "{game}:b:choose:0:8", "{game}:b:nope:0:"),
    *("{game}:b:ways:0:0", "{game}:b:join:0:", "{game}:b:seat:0:0.x.y", "{game}:b:rematch:0:x", "{game}:b:replay:0:"),
    *("{game}:h:back:0:", "{game}:h:hunt:0:0", "{game}:h:choose:0:0", "{game}:d:stop:0:", "{game}:d:cancel:0:"),
    *("{game}:d:nope:0:", "{game}:b:discard:0:0\x00", "{other}:b:reveal:0:", "{other}:b:hunt:0:0", "{other}:b:hand:0:"),
]


@pytest.mark.parametrize("mode", MODES)
async def test_a_forged_or_malformed_id_changes_nothing_and_shows_nothing_private(club, discord, mode):
    party = await club.game(mode)
    other = await club.game(mode, party.users)
    versions = [party.session.version, other.session.version]
    for form in FORGED:
        act = await discord.forge(party.users[0], party.board, form.format(game=party.id, other=other.id))
        await club.idle()
        assert party.told(act), form
        assert not act.private_reply or (act.private_reply.controls, act.private_reply.attachments) == ([], []), form
    assert [(await each.read()).version for each in (party, other)] == versions
    await party.assert_board_is_true()


@pytest.mark.parametrize("mode", MODES)
async def test_mishap_11_a_press_that_arrives_as_the_turn_closes_is_too_late_and_never_counts_for_the_next(club, mode):
    party = await club.game(mode)
    ana = party.users[0]
    message, [(custom_id, _)] = await party.locate(ana, party.good_move(ana), "dm")
    old = message.snapshot()
    await party.move_until(lambda: party.on_turn is not ana)
    await party.move_until(lambda: party.on_turn is ana)
    made = len(party.game.moves)
    act = await club.press(ana, old, custom_id, force=True)
    assert (act.private_reply, party.told(act)) == (None, ES("brief-too-late"))
    assert len((await party.read()).game.moves) == made


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
async def test_a_press_on_a_message_that_fell_behind_brings_it_up_to_date(club, discord, mode):
    party = await club.game(mode)
    ana = party.users[0]
    discord.trouble.fail_next(f"PATCH channels/{ana.dm.id}", 503, times=None)
    stale = party.dm(ana).pressable[0]
    await party.move_until(lambda: party.on_turn is not ana, where="panel")
    made = len(party.game.moves)
    act = await club.press(ana, party.dm(ana), stale)
    assert act.answer is Answer.UPDATE
    assert stale not in party.dm(ana).pressable
    assert len((await party.read()).game.moves) == made


async def test_past_the_limit_on_presses_comes_a_refusal_and_then_room_again(club):
    await club.start(pace=10)
    party = await club.lobby("veloz", ["Ana"])
    acts = [await club.command(party.users[0], party.channel, "mano") for _ in range(PRESS_BURST + 10)]
    texts = [act.private_reply.text for act in acts]
    assert texts[: PRESS_BURST - 1] == [ES("no-not-started")] * (PRESS_BURST - 1)
    assert ES("no-too-fast") in texts
    await club.skip(5)
    assert (await party.press(party.users[0], "join")).private_reply.text == ES("no-seated-alone")


@pytest.mark.parametrize("mode", MODES)
async def test_our_own_fault_is_an_apology_with_a_reference_in_the_log_and_the_game_goes_on(
    club, mode, monkeypatch, logged_errors
):
    party = await club.game(mode)
    with monkeypatch.context() as patch:
        patch.setattr(type(party.game), "_apply", lambda game, move: game.caught.clear() or 1 / 0)
        act = await party.move()
    reference = re.search("`([0-9a-f]+)`", act.private_reply.text)[1]
    (error,) = logged_errors.take()
    assert act.private_reply.text == ES("apology", reference=reference)
    assert f"reference={reference}" in error
    assert "ZeroDivisionError" in error
    await party.finish()


async def test_a_screen_that_cannot_be_drawn_loses_no_move_and_is_drawn_later(club, monkeypatch, logged_errors):
    party = await club.game("observador")
    with monkeypatch.context() as patch:
        patch.setattr(SCREENS["observador"], "board", lambda scene, view, ids: 1 / 0)
        await party.move()
    assert "ZeroDivisionError" in logged_errors.take()[0]
    await club.skip(16)
    assert len(party.game.moves) == 1
    await party.assert_board_is_true()


async def test_a_picture_that_cannot_be_drawn_leaves_the_game_whole_in_text(club, monkeypatch, logged_errors):
    await club.start()
    await club.idle()
    monkeypatch.setattr("castillo_bot.pictures.cache.PictureCache.png", lambda pictures, picture: 1 / 0)
    party = await club.game("observador")
    await party.move()
    assert shows(party.board, tabletop.board(party.table, party.game.view(None), Framing(party.link, pictures=False)))
    assert {error.splitlines()[-1] for error in logged_errors.take()} == {"ZeroDivisionError: division by zero"}


async def test_a_computer_that_fails_moves_all_the_same(club, monkeypatch, logged_errors):
    party = await club.game("observador", ["Ana"], computers=1)
    monkeypatch.setattr("castillo_bot.opponents.workers.jobs.choose_move", lambda *args: 1 / 0)
    await party.move()
    assert [move.seat for move in party.game.moves] == [0, 1]
    assert "ZeroDivisionError" in logged_errors.take()[0]


@pytest.mark.parametrize("mode", MODES)
async def test_mishap_9_names_show_as_typed_and_ping_no_one(club, discord, mode):
    names = ["@everyone", "<@&1> <@2> **`x`_", "[a](https://b.c) ||", "\u202eאבג # > -"]
    pinged = []
    discord.observe(lambda write: pinged.append(write.message.pinged))
    party = await club.game(mode, names)
    assert all(escaped(name) in party.board.text for name in names)
    await party.finish()
    assert all(escaped(name) in party.board.text for name in names)
    assert "\u202e" not in party.board.text
    assert set(pinged) == {frozenset()}


@pytest.mark.parametrize(
    ("mode", "ran_out"), [("observador", "Reshuffled"), ("veloz", "Redealt"), ("memorion", "Reshuffled")]
)
async def test_mishap_7_a_pile_that_runs_out_is_reshuffled_and_the_shuffle_survives_a_restart(club, mode, ran_out):
    def reshuffled():
        return any(type(event).__name__ == ran_out for event in party.game.events)

    while True:
        party = await club.game(mode, ["Ana", "Beto", "Carmen", "Dani"])
        while not (party.game.finished or reshuffled()):
            await party.move()
        if not party.game.finished:
            break
    before = party.game
    await club.restart()
    await party.read()
    assert party.game.shuffles == before.shuffles
    assert party.game.view(0) == before.view(0)
    await party.move()


async def test_a_move_that_was_answered_with_an_apology_still_reaches_the_board(club, monkeypatch, logged_errors):
    """That press's token now stands for the apology, and not for the board that it was saved with."""
    party = await club.game("veloz")
    with monkeypatch.context() as patch:
        patch.setattr(SCREENS["veloz"], "board", lambda scene, view, ids: 1 / 0)
        await party.press(party.users[0], "reveal")
    assert logged_errors.take()
    await club.skip(16)
    assert len(party.game.moves) == 1
    await party.assert_board_is_true()
