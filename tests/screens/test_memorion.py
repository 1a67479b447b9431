from dataclasses import replace

from castillo_bot.engine.cards import Deck, Obj
from castillo_bot.engine.moves import Flip, Hunt
from castillo_bot.screens import tabletop
from castillo_bot.screens.modes import SCREENS
from tests.screens.scenes import DECK, dealt, played, press_of, table_of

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


def test_cells_keep_their_places_and_through_a_hunt_their_ids_and_the_lines_above_them():
    seen = {}
    for game in played(dealt("memorion")):
        board = tabletop.board(TABLE, view := game.view(None))
        cells = [cell for row in board.rows[:3] for cell in row]
        assert [len(row) for row in board.rows] == [5, 5, 5, 3, 3]
        assert [press_of(cell).number() for cell in cells] == list(range(15))
        if view.hunting:
            shape = [cell.id for cell in cells], board.body.count("\n")
            assert seen.setdefault(game.stamp, shape) == shape
    assert len(seen) > 5


def test_hands_do_not_change_while_cards_are_flipped():
    game = hunting("pocion", "candado", "libro")
    before = screens_of(game)[1:]
    for cell in range(3):
        game.play(Flip(0, cell))
        assert screens_of(game)[1:] == before


def test_a_tip_waits_for_the_end_of_the_hunt_so_as_not_to_push_the_cells_up():
    game, tips = hunting("candado", "libro", "libro"), []
    for cell in range(3):
        game.play(Flip(0, cell))
        tips.append(SCREENS["memorion"].tips(game.view(0)))
    assert tips == [[], [], ["tip-memorion-candado"]]


def test_a_card_bears_no_ban_since_none_applies():
    board, hand, _ = screens_of(hunting())
    cards = [*board.art.picture.cards, *hand.art.picture.cards]
    assert not any(card.monster.no_candado or card.monster.no_llave for card in cards)
