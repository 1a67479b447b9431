"""Whatever the deck, the hand and the names, a screen fits Discord's limits and leaves no legal move out."""

from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from castillo_bot.decks import limits
from castillo_bot.engine.cards import BASIC, Character, Deck, Monster, Obj, in_order
from castillo_bot.engine.events import Stole, WrongClaim
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.moves import Bury
from castillo_bot.host.table import PhotoFinish, Race
from castillo_bot.library import MAX_NAME_LENGTH
from castillo_bot.screens import tabletop
from castillo_bot.screens.escaping import width
from castillo_bot.screens.framing import Framing, Hint
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.screen import Button, Screen
from tests.decks.strategies import EMOJI, decks
from tests.screens import others
from tests.screens.scenes import (
    COMPLETE,
    DECK,
    LONG_NAMES,
    acting,
    at_its_end,
    breaches,
    dealt,
    explore,
    in_words,
    live,
    played,
    press_of,
    presses,
)
from tests.screens.scenes import table_of as any_table

seeded = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
every_language = pytest.mark.parametrize("language", COMPLETE)
languages = st.sampled_from(COMPLETE)


def table_of(mode, language, seats=4):
    return any_table(mode, LONG_NAMES[:seats], language)


def widest_deck(needs):
    """Every name and colour is different, as long as may be, and two UTF-16 units a character."""
    letters = [chr(ord("𝐀") + number) for number in range(limits.MAX_MONSTERS)]
    name, colour, emoji = limits.MAX_NAME_LENGTH, limits.MAX_COLOUR_LENGTH, max(EMOJI, key=width)
    monsters = (Monster(each, 99, each * colour, needs, name=each * name, emoji=emoji) for each in letters)
    return Deck(DECK.objects, tuple(monsters))


def offerable(view):
    """Every legal move, but for burying the pile's only card."""
    return {move for move in view.moves if not (isinstance(move, Bury) and view.objects_in_pile == 1)}


def check_hand(table, game, seat):
    """In every look. Returns the moves that it offers in pictures."""
    view = game.view(seat)
    framing = {"obstacles": ("view_channel", "send_messages"), "remark": Hint(seat, view.moves[-1])}
    pages, offered = explore(in_words(table), view, **framing)
    assert offered == offerable(view)
    offered = set()
    for pictures in (False, True) if game.has_hands else ():
        more, offered = explore(table, view, pictures=pictures, in_channel=not pictures, **framing)
        pages += more
    assert [breach for page in pages for breach in breaches(page)] == []
    return offered


def test_the_check_counts_an_emoji_as_two():
    assert breaches(Screen("a", rows=((Button("a", "👹" * 40),),))) == []
    assert breaches(Screen("a", rows=((Button("a", "👹" * 41),),))) != []


@settings(seeded, max_examples=40)
@given(decks(), languages, st.integers(2, 4), st.randoms(use_true_random=True))
def test_any_hand_on_any_deck_fits_and_offers_exactly_the_legal_moves(deck, language, seats, rng):
    for _ in range(6):
        monsters = rng.sample(list(deck.by_id), len(deck.monsters))
        table, rivals = monsters[: seats + 1], monsters[seats + 1 : rng.randint(seats + 1, len(deck.monsters))]
        table[-1] = rng.choice([table[-1], None])
        # Likelier than chance to be able to pay, and in many ways.
        cards = [*deck.by_id[rng.choice(monsters)].needs, *Obj, *[Obj.MOCHILA] * rng.randint(0, 8), Obj.LLAVE]
        character = rng.choice([None, *Character])
        hand = rng.sample(cards, 6 if character in (Character.MARTY, Character.CARRIE) else 5)
        game = acting(hand, table, rivals, character, deck, seats)
        assert check_hand(table_of("observador", language, seats), game, 0) == set(game.legal_moves(0))


@every_language
@pytest.mark.parametrize(
    ("needs", "hand"),
    [
        pytest.param(BASIC, [*BASIC, "mochila", "mochila"], id="the most ways to pay"),
        pytest.param(["libro", "cadena"], ["libro", "cadena", "mochila", "mochila", "llave", "candado"], id="steals"),
        pytest.param(BASIC, [*["mochila"] * 4, "libro", "llave"], id="the longest label of a steal"),
        pytest.param(["pocion"] * 5, [*BASIC, "mochila", "llave"], id="the most discards, and the most missing"),
        pytest.param(["pocion"] * 5, [*BASIC, "candado", "llave"], id="the most discards beside a catch"),
    ],
)
@pytest.mark.parametrize("on_table", [4, 5])
def test_the_largest_hand_fits_with_the_longest_names(language, needs, hand, on_table):
    deck = widest_deck(in_order(map(Obj, needs)))
    ids = list(deck.by_id)
    game = acting(hand, [*ids[:on_table], None][:5], ids[on_table:], Character.CARRIE, deck, seats=4)
    game.events += [Stole(1, 2, deck.monsters[-1], (Obj.LLAVE, *deck.monsters[-1].needs))] * 4
    table = table_of("observador", language)
    assert check_hand(table, game, 0) == set(game.legal_moves(0))
    assert (
        breaches(
            tabletop.board(table, game.view(None), Framing(obstacles=("view_channel", "send_messages_in_threads")))
        )
        == []
    )


@pytest.mark.parametrize("mode", MODES)
@settings(seeded, max_examples=5)
@given(decks(), languages, st.integers(2, 4), st.integers(0, 1 << 32))
def test_every_board_hand_and_hint_of_a_game_on_any_deck_fits(mode, deck, language, seats, seed):
    table, screens = table_of(mode, language, seats), SCREENS[mode]
    for game in played(dealt(mode, deck, seats, seed), seed, most=70):
        board = tabletop.board(at_its_end(table, game), game.view(None))
        assert breaches(board) == []
        if game.turn is None:
            continue
        view = game.view(game.turn)
        # A card that is face up is a button only so as not to be dimmed.
        face_up = [press_of(each) for each in live(board) if each.emoji and not each.label]
        on_board = {screens.move(view, game.turn, press) for press in presses(board) if press not in face_up}
        in_dm = check_hand(table, game, game.turn) - {
            screens.move(view, game.turn, press) for press in face_up if press.verb == "flip"
        }
        assert on_board | in_dm == offerable(view)
        assert in_dm == offerable(view) or not game.has_hands
        hint = Hint(game.turn, view.moves[seed % len(view.moves)])
        assert breaches(tabletop.board(table, game.view(None), Framing(pictures=False, remark=hint))) == []


@every_language
def test_veloz_fits_with_every_card_face_up(language):
    game = dealt("veloz", widest_deck((Obj.POCION,) * 5), seats=4)
    game.face_up = [[Obj.LIBRO] * (limits.MAX_OBJECTS // 4)] * 4
    game.caught[0], game.redealt_at = game.monster_pile, 0
    game.last_claim = WrongClaim(1, game.table[0], game.table[0].needs, game.table[1])
    table = replace(table_of("veloz", language), race=Race(photo=PhotoFinish(0, 1, 999)))
    board = tabletop.board(table, game.view(None), Framing(obstacles=("view_channel", "send_messages_in_threads")))
    assert breaches(board) == []
    assert board.text.count("📖") == limits.MAX_OBJECTS


@every_language
def test_every_other_screen_fits_at_its_fullest(language):
    deck = widest_deck(in_order([*BASIC, Obj.POCION]))
    pages = others.pages(language, LONG_NAMES, deck, "𝕎" * MAX_NAME_LENGTH)
    for screen in (*pages, *others.notes(language, LONG_NAMES, "𝕎" * 2 * MAX_NAME_LENGTH)):
        assert breaches(screen) == [], screen


@settings(seeded, max_examples=3)
@given(decks(), languages)
def test_every_other_screen_fits_on_any_deck(deck, language):
    for screen in others.pages(language, LONG_NAMES, deck, "_" * MAX_NAME_LENGTH):
        assert breaches(screen) == [], screen
