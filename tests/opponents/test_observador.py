from random import Random

import pytest

from castillo_bot.opponents import observador_deals
from castillo_bot.opponents.integers import counts
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.observador_counting import take_census
from castillo_bot.opponents.observador_playout import Playout, packed
from castillo_bot.opponents.players import choose_move
from tests.engine.positions import cards, move, play, stacked
from tests.opponents.test_players import positions

SOUND = [Level.NORMAL, Level.DIFICIL]
REST = "amuleto*4 libro*4 linterna*4 cadena*4 pocion*3"


def observador(mine, pile, monsters, **options):
    """Seat 0 holds `mine`, and seat 1 four cadenas."""
    return stacked("observador", cards(f"{mine} cadena*4 {pile} {REST}"), monsters, 2, **options)


def chosen(game, level):
    return choose_move(game.view(game.turn), game.events, level, Random(0))


@pytest.mark.parametrize("level", SOUND)
def test_the_best_monster_that_the_hand_pays_for_is_caught(level):
    game = observador("amuleto*2 linterna pocion", "libro", "fantasma vampiro zombi ...", abilities=False)
    assert chosen(game, level) == move("0 catch vampiro pocion linterna amuleto*2")


@pytest.mark.parametrize("level", SOUND)
def test_a_candado_is_kept_when_plain_cards_will_do(level):
    game = observador("libro*2 pocion candado", "linterna", "bruja dragon vampiro ...", abilities=False)
    assert chosen(game, level) == move("0 catch bruja pocion libro*2")


@pytest.mark.parametrize("level", SOUND)
def test_the_card_that_no_monster_needs_is_the_one_discarded(level):
    game = observador("cadena*2 libro linterna", "libro", "dragon bruja", abilities=False)
    assert chosen(game, level) == move("0 discard linterna")


@pytest.mark.parametrize("level", SOUND)
@pytest.mark.parametrize(("top", "answer"), [("pocion", "0 draw"), ("linterna", "0 bury")])
def test_the_lupa_takes_only_a_card_that_helps(level, top, answer):
    game = play(observador("cadena*2 libro*2", top, "dragon bruja"), "0 choose data", "1 choose indy")
    assert chosen(game, level) == move(answer)


def test_dificil_takes_the_linterna_only_where_most_points_need_one():
    for monsters, faces in [("ogro vampiro momia bruja", "indy lara"), ("dragon bruja zombi momia", "data yu")]:
        assert chosen(observador("libro*4", "", monsters), Level.DIFICIL).character in faces.split()


@pytest.mark.parametrize("seed", range(4))
def test_card_counting_agrees_with_the_real_cards(seed):
    for game, seat, _ in positions("observador", Level.NORMAL, 4, seed):
        census = take_census(game.view(seat), seat, game.events)
        assert census.discards == counts(game.discards)
        hidden = counts(game.pile + [card for rival in range(4) if rival != seat for card in game.hands[rival]])
        assert [sum(copies) for copies in zip(census.unseen, *census.shown, strict=True)] == hidden
        for shown, hand in zip(census.shown, game.hands, strict=True):
            assert all(known <= held for known, held in zip(shown, counts(hand), strict=True))


@pytest.mark.usefixtures("short_searches")
def test_a_playout_loses_no_card_and_scores_as_the_engine_does(monkeypatch):
    endings = []

    class Watched(Playout):
        def copy(self):
            endings.append(twin := super().copy())
            return twin

    monkeypatch.setattr(observador_deals, "Playout", Watched)
    *_, (game, _, _) = positions("observador", Level.DIFICIL, 4, seed=2)
    assert len(endings) > 50
    for end in endings:
        assert not end.table
        assert sum(map(sum, end.alike)) == 15
        bonus = 5 * sum(alike for seat in end.alike for alike in seat if alike > 1)
        assert sum(end.scores) == sum(monster.points for monster in game.deck.monsters) + bonus
        # A playout stops at the last catch, without putting that turn's opening draw anywhere.
        assert 0 <= 43 - len(end.pile) - len(end.discards) - sum(hand.bit_count() for hand in end.hands) <= 1


def test_packed_cards_show_what_a_hand_lacks():
    needs, hand = (packed(counts(cards(text))) for text in ("libro*3 pocion", "libro cadena*4 pocion"))
    assert (needs & ~hand).bit_count() == 2
