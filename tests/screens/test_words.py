"""For a screen reader, a private view holds the whole game."""

import re
from dataclasses import replace

import pytest

from castillo_bot.decks import limits
from castillo_bot.engine.cards import Character, Deck
from castillo_bot.engine.modes import MODES
from castillo_bot.host.session import view_of
from castillo_bot.screens import tabletop
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.framing import Hint
from castillo_bot.screens.replays import viewer
from castillo_bot.screens.scene import Look, Scene
from tests.screens.scenes import COMPLETE, DECK, NAMES, acting, at_its_end, controls, dealt, explore, in_words, played
from tests.screens.scenes import table_of as any_table

EMOJI = re.compile("[\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]")


def table_of(*args, **changes):
    return in_words(any_table(*args, **changes))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("language", COMPLETE)
def test_nothing_is_a_picture_or_an_emoji_and_no_two_controls_share_a_name(mode, language):
    table = table_of(mode, NAMES[:3], language)
    for game in played(dealt(mode, seats=3), most=400):
        now, view = at_its_end(table, game), view_of(table, game, 0)
        screens = explore(now, view, remark=Hint(0, view.moves[0]) if view.moves and len(game.moves) % 2 else None)[0]
        screens.append(viewer(Scene(now, texts(language), Look.WORDS), game.view(None), len(game.moves), 999, []))
        for screen in screens:
            labels = [each.label for each in controls(screen)]
            assert screen.art is None
            assert not EMOJI.search(f"{screen.text} {labels} {[each.emoji for each in controls(screen)]}"), screen
            assert len(set(labels)) == len(labels)
            assert all(re.search(r"[^\W\d]{2}", label) for label in labels)


@pytest.mark.parametrize("mode", MODES)
def test_the_board_offers_a_hand_to_a_seat_in_words(mode):
    table = table_of(mode)
    assert tabletop.has_hand(table, 0)
    assert "Mi mano" in [each.label for each in controls(tabletop.board(table, dealt(mode).view(None)))]


def test_cards_are_counted():
    view = acting(["libro", "pocion", "libro"], list(DECK.by_id)[:3]).view(0)
    assert "Tus cartas: 2 libros y 1 poción" in tabletop.hand(table_of("observador"), view, 0).text


def test_with_the_longest_names_the_table_and_the_cards_are_still_whole():
    names = [letter * limits.MAX_NAME_LENGTH for letter in "ABCDEFGHIJKLMNOPQRST"]
    monsters = (replace(each, name=name) for each, name in zip(DECK.monsters, names, strict=False))
    deck, ids = Deck(DECK.objects, tuple(monsters)), list(DECK.by_id)
    game = acting(["libro", "llave"], ids[:5], ids[5:], Character.CARRIE, deck, seats=4)
    text = tabletop.hand(table_of("observador", [name * 32 for name in "wxyz"]), game.view(0), 0).text
    assert all(re.search(rf"(?m)^{name} .* pide .*\.$", text) for name in names[:5])
    assert "Tus cartas: 1 libro y 1 llave" in text
