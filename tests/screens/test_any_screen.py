from dataclasses import replace
from functools import partial

import pytest

from castillo_bot.engine.cards import Deck, Monster, Obj, Options, Scoring
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.moves import Choose, Flip
from castillo_bot.host.table import Seat, Setup, Status
from castillo_bot.lobbies.choices import Choices
from castillo_bot.opponents.levels import Level
from castillo_bot.screens import dialogs, tabletop
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.framing import Framing, Hint
from castillo_bot.screens.privacy import privacy
from castillo_bot.screens.replays import viewer
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.vocabulary import icons
from tests.screens import others
from tests.screens.scenes import (
    COMPLETE,
    DECK,
    NAMES,
    at_its_end,
    controls,
    dealt,
    explore,
    in_words,
    live,
    played,
    press_of,
    table_of,
)

# Do this; careful; wait; watch; paused; you are away; you have left; you may swap.
PROMPT_MARKS = ("👉", "⚠️", "⏳", "👀", "⏸️", "🤖", "🚪", "🗝️")
every_mode = pytest.mark.parametrize("mode", MODES)
with_hands = pytest.mark.parametrize("mode", [mode for mode, game in MODES.items() if game.has_hands])


def screens_of_a_game(mode, language="es"):
    table = table_of(mode, NAMES[:3], language)
    table.seats = (*table.seats[:2], Seat(level=Level.NORMAL))
    for game in played(dealt(mode, seats=3), most=120):
        now = at_its_end(table, game)
        yield game, tabletop.board(now, game.view(None))
        for seat in (0, 1) if game.has_hands else ():
            yield from ((game, page) for page in explore(now, game.view(seat))[0])


@pytest.mark.parametrize("language", COMPLETE)
def test_every_screen_ends_with_a_line_that_says_what_to_do(language):
    in_games = [screen for mode in MODES for _, screen in screens_of_a_game(mode, language)]
    for screen in (*in_games, *others.pages(language, NAMES, DECK, "mío")):
        # A replay ends with its step's move instead.
        if not any(":step:" in control.id for control in controls(screen)):
            assert screen.text.splitlines()[-1].removeprefix("-# ").startswith(PROMPT_MARKS), screen


def with_other_hands(game):
    twin, spare = game.copy(), {Obj: Obj.AMULETO, Monster: DECK.monsters[0]}
    twin.hands = [[card and spare[type(card)] for card in hand] for hand in game.hands]
    return twin


@with_hands
def test_no_id_file_name_or_alt_text_of_a_hand_gives_its_cards_away(mode):
    table, names = table_of(mode), [*Obj, *DECK.by_id]
    for game in played(dealt(mode), most=40):
        one, other = (tabletop.hand(table, each.view(0), 0) for each in (game, with_other_hands(game)))
        assert one != other
        assert (one.art.name, one.art.alt) == (other.art.name, other.art.alt)
        assert [name for name in names if name in str([each.id for each in controls(one)])] == []


@with_hands
def test_a_board_is_the_same_whatever_the_hands_hold_even_with_a_hint_on_it(mode):
    table = table_of(mode)
    for game in played(dealt(mode), most=30):
        assert tabletop.board(table, with_other_hands(game).view(None)) == tabletop.board(table, game.view(None))
        private = [move for move in game.legal_moves(game.turn) if not isinstance(move, Choose | Flip)]
        hinted = {tabletop.board(table, game.view(None), Framing(remark=Hint(game.turn, move))) for move in private}
        assert len(hinted) <= 1


@every_mode
def test_a_rematch_is_offered_on_the_final_board_and_nowhere_before(mode):
    for game, screen in screens_of_a_game(mode):
        assert game.finished or "Revancha" not in [control.label for control in controls(screen)]
    *_, game = played(dealt(mode), most=2000)
    assert tabletop.board(at_its_end(table_of(mode), game), game.view(None)).rows[0][0].label == "Revancha"


@with_hands
def test_the_last_hand_gives_the_scores_and_the_way_to_a_rematch(mode):
    *_, game = played(dealt(mode), most=2000)
    table = at_its_end(table_of(mode), game)
    in_dm, in_channel = (tabletop.hand(table, game.view(0), 0, Framing(in_channel=here)) for here in (False, True))
    for name, score in zip(NAMES, game.scores, strict=False):
        assert all(f"**{name}** · **{score.total}**" in hand.text for hand in (in_dm, in_channel))
    assert (in_dm.rows[0][0].label, press_of(in_channel.rows[0][0]).verb) == ("Ir a la mesa", "rematch")


@every_mode
def test_where_no_picture_can_be_sent_text_or_labels_give_every_monster_that_it_showed(mode):
    table = table_of(mode)
    for game in played(dealt(mode, options=Options(abilities=False)), most=20):
        draws = [partial(tabletop.board, table, game.view(None))]
        draws += [partial(tabletop.hand, table, game.view(0), 0)] * game.has_hands
        for draw in draws:
            art, bare = draw().art, draw(Framing(pictures=False))
            written = f"{bare.text} {[each.label for each in controls(bare)]}".replace("\u2060", "")
            assert bare.art is None
            for card in filter(None, art.picture.cards if art else ()):
                assert all(part in written for part in (card.name, icons(card.monster.needs), card.colour_name))


@every_mode
def test_with_one_point_a_monster_the_board_says_so_and_nothing_shows_points(mode):
    options = Options(scoring=Scoring.COUNT)
    deck = Deck(DECK.objects, tuple(replace(each, points=77) for each in DECK.monsters))
    table = table_of(mode, setup=Setup(mode, options))
    for game in played(dealt(mode, deck, options=options), most=40):
        screens = [tabletop.board(table, game.view(None), Framing(pictures=each)) for each in (True, False)]
        assert "Un punto por monstruo" in screens[0].text
        screens += explore(in_words(table), game.view(0))[0] + (
            explore(table, game.view(0))[0] if game.has_hands else []
        )
        for screen in screens:
            alt, cards = (screen.art.alt, screen.art.picture.cards) if screen.art else ("", ())
            assert "77" not in f"{screen.text} {[each.label for each in controls(screen)]} {alt}"
            assert not any(getattr(card, "colour_name", None) for card in cards)


@every_mode
def test_each_step_of_a_replay_says_who_moved(mode):
    table = table_of(mode, NAMES[:3], status=Status.STOPPED)
    for game in played(dealt(mode, seats=3)):
        text = viewer(Scene(table, texts("es")), game.view(None), len(game.moves), 999, []).text
        assert not game.moves or f"**{NAMES[game.moves[-1].seat]}**" in text.partition("🎞️")[2], text


def test_a_computer_keeps_its_name_when_the_seats_are_drawn_and_never_takes_a_persons():
    seats = (Seat(1, "Igor"), *(Seat(level=level) for level in Level))
    for first in range(len(seats)):
        scene = Scene(table_of("veloz", seats=seats[first:] + seats[:first]), texts("es"))
        assert [scene.name((n - first) % 4) for n in range(4)] == ["Igor", "Bartolo", "Igor 🤖", "Merlín"]


@every_mode
def test_only_a_person_alone_with_computers_can_hurry_them_and_never_in_a_race(mode):
    two = table_of(mode)
    alone, view = replace(two, seats=(two.seats[0], Seat(level=Level.FACIL))), dealt(mode).view(None)
    offered = [any(":hurry:" in each.id for each in live(tabletop.board(table, view))) for table in (two, alone)]
    assert offered == [False, not MODES[mode].is_race]


@pytest.mark.parametrize(
    ("people", "friendly", "note"),
    [(1, False, "lobby-friendly-so-far"), (2, False, "lobby-rated"), (2, True, "lobby-friendly")],
)
def test_a_lobby_says_whether_its_game_will_count(people, friendly, note):
    terms = Choices("veloz", friendly=friendly).terms(pool=1, solo=False, lasting=True)
    table = table_of("veloz", NAMES[:people], status=Status.LOBBY, terms=terms)
    assert f"-# {texts('es')(note)}" in tabletop.board(table, None).text.splitlines()


def test_a_double_click_on_erase_lands_on_cancel():
    t = texts("es")
    before, after = privacy(t, 1, "https://example.test"), dialogs.question(t, "?", "0:d:forget:0:", "Sí")
    assert [[press_of(each).verb for each in screen.rows[-1]] for screen in (before, after)] == [["erase"], ["cancel"]]
