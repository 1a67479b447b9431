import re

import pytest

from castillo_bot.engine.cards import Obj
from castillo_bot.engine.moves import Reveal
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.screens import tabletop
from castillo_bot.screens.vocabulary import icons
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
        assert [len(row) for row in rows] == [1, 1, 1, 4]
        assert rows[3][0].label == "Voltear"
        for slot, monster in enumerate(game.table):
            assert (rows[slot] == before[slot]) == (monster == monsters[slot])
            assert rows[slot][0].label.startswith(f"{icons(monster.needs)} {monster.name}" if monster else "—")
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
        boards.append(board._replace(text=re.sub("(?m)^## .*", "", board.text)))
    assert boards[0] == boards[1]


def test_the_board_shows_every_face_up_card_and_a_new_one_moves_no_other():
    kinds, before = {emoji: kind for kind, emoji in OBJECT_EMOJI.items()}, []
    for game in played(dealt("veloz")):
        lines = " ".join(re.findall("(?m)^## (.*)", board_of(game).text))
        shown = [kinds[word] for word in lines.split() if word in kinds]
        assert sorted(shown) == sorted(card for row in game.face_up for card in row)
        if game.moves and isinstance(game.moves[-1], Reveal):
            assert shown[:-1] == before
        before = shown
