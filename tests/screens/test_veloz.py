import re

import pytest

from castillo_bot.engine.cards import Obj
from castillo_bot.engine.moves import Reveal
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.screens import tabletop
from tests.screens.scenes import dealt, played, table_of

TABLE = table_of("veloz")


def board_of(game):
    return tabletop.board(TABLE, game.view(None))


@pytest.mark.parametrize("seed", range(3))
def test_a_claim_button_changes_only_when_its_own_slot_gets_another_monster(seed):
    game = dealt("veloz", seed=seed)
    before, monsters = board_of(game).rows, list(game.table)
    for _ in played(game, seed, most=400):
        rows = board_of(game).rows
        assert [len(row) for row in rows] == [1, 1, 1, 1, 2]
        assert rows[3][0].label == "Voltear"
        for slot, monster in enumerate(game.table):
            assert (rows[slot] == before[slot]) == (monster == monsters[slot])
            assert rows[slot][0].label == (monster.name if monster else "—")
        if game.moves and isinstance(game.moves[-1], Reveal):
            assert rows[:3] == before[:3]
        before, monsters = rows, list(game.table)
    assert game.finished


def test_nothing_but_the_face_up_cards_tells_whether_a_claim_is_right():
    game = dealt("veloz")
    needs, boards = game.table[0].needs, []
    for cards, right in ((needs, True), ([Obj.LLAVE] * len(needs), False)):
        game.face_up = [list(cards[:1]), list(cards[1:])]
        assert bool(game.claimable()) is right
        board = board_of(game)
        boards.append(board._replace(body=re.sub("(?m)^### .*", "", board.body)))
    assert boards[0] == boards[1]


def test_cards_lie_under_whoever_turned_them_up_in_the_order_they_came():
    game = dealt("veloz")
    game.face_up = [[Obj.POCION, Obj.LIBRO, Obj.POCION], [Obj.LIBRO]]
    board = board_of(game)
    rows = re.findall(r"\*\*(\w+)\*\*.*\n### (.*)", board.body)
    assert rows == [("Ana", "🧪 📖 🧪"), ("Bruno", OBJECT_EMOJI[Obj.LIBRO])]
    assert board.art is None
