"""Tips, reminders and answers to presses take a line that is already there."""

from dataclasses import replace

import pytest

from castillo_bot.engine.modes import MODES
from castillo_bot.host.table import Status
from castillo_bot.refusals import Reason
from castillo_bot.screens import tabletop
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.framing import Framing, Hint, Refused
from tests.screens.scenes import dealt, in_words, played, table_of

every_mode = pytest.mark.parametrize("mode", MODES)
DETAILS = (
    ("until", 1),
    ("limit", 4),
    ("ms", 40),
    ("seconds", 2),
    ("name", "x"),
    ("default", "x"),
    ("who", "x"),
    ("places", "x"),
)


def screens_of(table, game, remark=None):
    framing, seat = Framing(remark=remark), game.turn
    hands = [table, in_words(table)] if game.has_hands else [in_words(table)]
    board = tabletop.board(table, game.view(None), framing)
    return [board, *(tabletop.hand(each, game.view(seat), seat, framing) for each in hands)]


def changed_line(before, after):
    assert (before.rows, before.art) == (after.rows, after.art)
    [line] = [new for old, new in zip(before.text.splitlines(), after.text.splitlines(), strict=True) if old != new]
    return line


@every_mode
def test_a_refusal_or_a_hint_changes_one_line_and_on_the_board_names_whom_it_is_for(mode):
    *_, game = played(dealt(mode), most=5)
    table, seat = table_of(mode), game.turn
    asides = [Refused(seat, reason, DETAILS) for reason in Reason]
    for aside in (*asides, Hint(seat, None), *(Hint(seat, move) for move in game.legal_moves(seat))):
        lines = list(map(changed_line, screens_of(table, game), screens_of(table, game, aside)))
        assert f"**{table.seats[seat].name}**" in lines[0]


@every_mode
def test_a_reminder_changes_one_line_and_counts_down_to_the_end_of_a_turn(mode):
    *_, game = played(dealt(mode), most=5)
    table = replace(table_of(mode), deadline=1234)
    before = screens_of(table, game)
    table.edit_seat(game.turn, nudged=True)
    for line in map(changed_line, before, screens_of(table, game)):
        assert ("¿Sigues ahí?" if game.is_race else "<t:1234:R>") in line


@every_mode
def test_a_lobby_and_a_pause_count_down_to_their_closing(mode):
    for status, view in ((Status.LOBBY, None), (Status.PAUSED, dealt(mode).view(None))):
        assert "Se cierra <t:99:R>" in tabletop.board(table_of(mode, status=status, deadline=99), view).text


@every_mode
@pytest.mark.parametrize("words", [False, True])
def test_the_tip_on_show_is_one_that_its_seat_can_read(mode, words):
    table, shown = in_words(table_of(mode)) if words else table_of(mode), set()
    for game in played(dealt(mode), most=80):
        for seat in (0, 1):
            if tip := tabletop.tip_on_show(table, game.view(seat), seat):
                screens = [tabletop.board(table, game.view(None))] * (not words)
                screens += [tabletop.hand(table, game.view(seat), seat, Framing(in_channel=True))] * tabletop.has_hand(
                    table, seat
                )
                assert sum(texts("es")(tip)[:9] in screen.text for screen in screens) == 1
                table.edit_seat(seat, tips_seen=(*table.seats[seat].tips_seen, tip))
                shown.add(tip)
    assert len(shown) >= 3


@every_mode
def test_a_lobby_explains_the_mode_until_everyone_in_it_has_played_it(mode):
    table = table_of(mode, status=Status.LOBBY)
    for seat in (0, 1):
        assert "¿Primera vez?" in tabletop.board(table, None).text
        table.edit_seat(seat, tips_seen=(tabletop.tip_on_show(table, None, seat),))
    assert "¿Primera vez?" not in tabletop.board(table, None).text
