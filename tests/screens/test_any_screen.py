from dataclasses import replace

import pytest

from castillo_bot.cogs.payloads import controls_of
from castillo_bot.engine.cards import Obj
from castillo_bot.engine.modes import MODES
from castillo_bot.host.table import Seat, Setup, Status
from castillo_bot.opponents.levels import Level
from castillo_bot.screens import dialogs, tabletop
from castillo_bot.screens.catalogue import LANGUAGES, texts
from castillo_bot.screens.privacy import privacy
from tests.screens import others
from tests.screens.scenes import DECK, NAMES, at_its_end, controls, dealt, explore, played, press_of, table_of

# Do this; careful; wait; watch; paused; you are away; you have left.
PROMPT_MARKS = ("👉", "⚠️", "⏳", "👀", "⏸️", "🤖", "🚪")


def screens_of_a_game(mode, language="es"):
    table = table_of(mode, NAMES[:3], language)
    table.seats = (*table.seats[:2], Seat(level=Level.NORMAL))
    for game in played(dealt(mode, seats=3), most=120):
        now = at_its_end(table, game)
        yield game, tabletop.board(now, game.view(None))
        for seat in (0, 1) if game.has_hands else ():
            yield from ((game, page) for page in explore(now, game.view(seat))[0])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_ends_with_a_line_that_says_what_to_do(language):
    in_games = [screen for mode in MODES for _, screen in screens_of_a_game(mode, language)]
    for screen in (*in_games, *others.pages(language, NAMES, DECK, "mío")):
        assert screen.body.splitlines()[-1].startswith(PROMPT_MARKS), screen


@pytest.mark.parametrize("mode", ["observador", "memorion"])
def test_no_id_file_name_or_alt_text_of_a_hand_names_a_card(mode):
    t = texts("es")
    cards = [*Obj, *(t(f"object-{kind}") for kind in Obj), *DECK.by_id, *(each.name for each in DECK.monsters)]
    hands = [screen for _, screen in screens_of_a_game(mode) if "tu mano" in screen.title and screen.art]
    assert len(hands) > 50
    for hand in hands:
        outside = f"{list(controls_of(hand))} {hand.art.name} {hand.art.alt}".lower()
        assert [card for card in cards if card.lower() in outside] == []


def test_the_ids_of_a_memorion_hand_are_the_same_whatever_it_holds():
    table, games = table_of("memorion"), [dealt("memorion", seed=seed) for seed in (1, 2)]
    one, other = (tabletop.hand(table, game.view(0), 0) for game in games)
    assert one.body != other.body
    assert set(controls_of(one)) == set(controls_of(other))


@pytest.mark.parametrize("mode", ["observador", "memorion"])
def test_a_board_is_the_same_whatever_the_hands_hold(mode):
    table = table_of(mode)
    for game in played(dealt(mode), most=30):
        twin = game.copy()
        spare = Obj.LLAVE if mode == "observador" else DECK.monsters[0]
        twin.hands = [[card and spare for card in hand] for hand in game.hands]
        assert tabletop.board(table, twin.view(None)) == tabletop.board(table, game.view(None))


@pytest.mark.parametrize("mode", MODES)
def test_a_rematch_is_offered_on_the_final_board_and_nowhere_before(mode):
    for game, screen in screens_of_a_game(mode):
        offered = "Revancha" in [control.label for control in controls(screen)]
        assert offered == (game.finished and "tu mano" not in screen.title)


@pytest.mark.parametrize("mode", MODES)
def test_without_leave_to_attach_files_a_board_loses_only_its_picture(mode):
    *_, game = played(dealt(mode), most=3)
    table, view = table_of(mode), game.view(None)
    bare = tabletop.board(replace(table, missing_permissions=("attach_files",)), view)
    assert bare == tabletop.board(table, view)._replace(art=None)


@pytest.mark.parametrize(
    ("people", "friendly", "note"),
    [(1, False, "lobby-friendly-so-far"), (2, False, "lobby-rated"), (2, True, "lobby-friendly")],
)
def test_a_lobby_says_whether_its_game_will_count(people, friendly, note):
    table = table_of("veloz", NAMES[:people], status=Status.LOBBY, setup=Setup("veloz", friendly=friendly))
    assert f"-# {texts('es')(note)}" in tabletop.board(table, None).body.splitlines()


def test_a_double_click_on_erase_lands_on_cancel():
    t = texts("es")
    before, after = privacy(t, 1, "https://example.test"), dialogs.question(t, "?", "0:d:forget:0:", "Sí")
    assert [[press_of(each).verb for each in screen.rows[-1]] for screen in (before, after)] == [["erase"], ["cancel"]]
