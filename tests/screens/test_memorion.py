import re
from dataclasses import replace

from castillo_bot.engine.cards import Deck, Obj
from castillo_bot.engine.moves import Flip, Hunt, Swap
from castillo_bot.host.session import view_of
from castillo_bot.pictures.specs import Height
from castillo_bot.refusals import Reason
from castillo_bot.screens import tabletop
from castillo_bot.screens.framing import Framing, Refused
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import Press
from tests.screens.scenes import DECK, dealt, in_words, played, press_of, table_of

TABLE = table_of("memorion")


def hunting(*cards):
    """Every monster needs two pociones. Seat 0 hunts one, and the first cells hold `cards`."""
    monsters = (replace(each, needs=(Obj.POCION,) * 2, no_candado=True) for each in DECK.monsters)
    game = dealt("memorion", Deck(DECK.objects, tuple(monsters)))
    game.grid[: len(cards)] = map(Obj, cards)
    game.play(Hunt(0, game.hands[0][0].id))
    return game


def screens_of(game):
    return [tabletop.board(TABLE, game.view(None)), *(tabletop.hand(TABLE, game.view(n), n) for n in (0, 1))]


def test_a_miss_stays_on_show_until_the_next_hunt_and_then_leaves_no_trace():
    games = [hunting("pocion", "libro"), hunting("libro", "pocion", "cadena")]
    for game, cells in zip(games, ([0, 1], [2]), strict=True):
        for cell in cells:
            game.play(Flip(0, cell))
    assert [[cell.emoji for cell in screens_of(game)[0].rows[0][:3]] for game in games] == [
        ["🧪", "📖", ""],
        ["", "", "🔗"],
    ]
    for game in games:
        game.play(Hunt(1, game.hands[1][0].id))
    assert screens_of(games[0]) == screens_of(games[1])


def test_cells_keep_their_places_and_the_lines_above_them_and_through_a_hunt_their_ids():
    seen = {}
    for game in played(dealt("memorion")):
        board = tabletop.board(TABLE, view := game.view(None))
        cells = [cell for row in board.rows[:3] for cell in row]
        assert [len(row) for row in board.rows] == [5, 5, 5, 3]
        assert [press_of(cell).number() for cell in cells] == list(range(15))
        assert len(board.text.splitlines()) == 5
        if view.hunting:
            shape = [cell.id for cell in cells]
            assert seen.setdefault(game.stamp, shape) == shape
    assert len(seen) > 5


def test_hands_under_the_board_do_not_change_while_cards_are_flipped():
    game = hunting("pocion", "candado", "libro")

    def hands():
        return [tabletop.hand(TABLE, game.view(seat), seat, Framing(in_channel=True)) for seat in (0, 1)]

    before = hands()
    for cell in range(3):
        game.play(Flip(0, cell))
        assert hands() == before


def test_a_hand_under_the_board_is_always_as_high_so_that_the_cells_stay_still():
    reminded = replace(TABLE, seats=(replace(TABLE.seats[0], nudged=True), TABLE.seats[1]), deadline=99)
    for game in played(dealt("memorion")):
        for table, aside in ((TABLE, None), (TABLE, Refused(0, Reason.TOO_LATE)), (reminded, None)):
            hand = tabletop.hand(table, game.view(0), 0, Framing(in_channel=True, remark=aside))
            assert (len(hand.text.splitlines()), len(hand.rows), hand.art.picture.height) == (1, 1, Height.STRIP)


def test_the_cards_to_remember_are_not_dimmed():
    game = hunting("pocion", "libro")
    for cell in (0, 1):
        game.play(Flip(0, cell))
    assert [cell.enabled for cell in screens_of(game)[0].rows[0]] == [True, True, False, False, False]


def test_the_candados_tip_is_on_the_board_while_it_protects():
    game, tips = hunting("candado", "libro", "libro"), []
    for cell in range(3):
        game.play(Flip(0, cell))
        tips.append((tabletop.tip_on_show(TABLE, game.view(0), 0), "arriésgate" in screens_of(game)[0].text))
    assert tips == [("tip-memorion-candado", True), ("", False), ("", False)]


def test_the_board_says_why_a_llave_offers_no_swap():
    game = hunting("llave")
    game.monster_pile.clear()
    game.play(Flip(0, 0))
    assert "no hay monstruos de recambio" in screens_of(game)[0].text


def test_the_board_says_that_new_cards_lie_where_those_of_a_catch_were():
    game = hunting("pocion", "llave", "pocion", *["pocion"] * 2)
    for cell in range(3):
        game.play(Flip(0, cell))
    assert "cartas nuevas en 1 y 3" in screens_of(game)[0].text


def test_in_words_the_last_rounds_flips_can_be_read_until_ones_own_hunt_begins():
    game, table = hunting("pocion", "libro", "cadena"), in_words(TABLE)
    for move in (Flip(0, 0), Flip(0, 1), Hunt(1, game.hands[1][0].id), Flip(1, 2)):
        game.play(move)
    text = tabletop.hand(table, view_of(table, game, 0), 0).text
    assert re.findall(r"(?m)^\*\*(\w+)\*\* intenta .*?\. (.*)", text) == [
        ("Ana", "1: poción. 2: libro. Falla."),
        ("Bruno", "3: cadena. Falla."),
    ]
    game.play(Hunt(0, game.hands[0][0].id))
    assert not re.search(r"\d: ", tabletop.hand(table, view_of(table, game, 0), 0).text)


def test_a_card_bears_no_ban_since_none_applies():
    cards = screens_of(hunting())[1].art.picture.cards
    assert not any(card.monster.no_candado or card.monster.no_llave for card in cards)


def test_the_boards_buttons_for_hunting_and_swapping_in_the_first_release_keep_their_meaning():
    view = dealt("memorion").view(0)
    moves = [SCREENS["memorion"].move(view, 0, Press.parse(f"1:b:{verb}:0:2")) for verb in ("hunt", "swap")]
    assert moves == [Hunt(0, view.hand[2].id), Swap(0, view.hand[2].id)]
