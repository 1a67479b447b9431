from random import Random
from statistics import median

import pytest

from castillo_bot.opponents.levels import Level, PlannedClaim
from castillo_bot.opponents.players import choose_move, replan
from tests.engine.positions import cards, move, play, stacked


def veloz(face_up, to_come="libro*4"):
    game = stacked("veloz", cards(f"{face_up} {to_come}"), "fantasma vampiro dragon ...", 2)
    return play(game, *(f"{turn % 2} reveal" for turn in range(len(cards(face_up)))))


def delays(game, level, pace=1):
    return [replan(game.view(1), level, Random(seed), None, 100, pace).at - 100 for seed in range(200)]


def test_the_hint_is_the_best_right_claim_and_else_the_reveal():
    game = veloz("amuleto*2 linterna pocion")
    assert choose_move(game.view(1), game.events, Level.FACIL, Random(0)) == move("1 claim vampiro")
    game = veloz("amuleto")
    assert choose_move(game.view(1), game.events, Level.FACIL, Random(0)) == move("1 reveal")


def test_a_higher_level_reacts_sooner_but_never_faster_than_a_quick_person():
    facil, normal, dificil = (delays(veloz("amuleto*2"), level) for level in Level)
    assert median(facil) > median(normal) > median(dificil) > 2
    assert min(dificil) > 1.5
    assert max(facil) < 15


def test_more_cards_face_up_take_longer_to_read():
    assert median(delays(veloz("libro*10 amuleto*2"), Level.NORMAL)) > median(delays(veloz("amuleto*2"), Level.NORMAL))


def test_pace_scales_the_reaction():
    game = veloz("amuleto*2")
    assert delays(game, Level.NORMAL, 0.5) == pytest.approx([delay / 2 for delay in delays(game, Level.NORMAL)])
    assert set(delays(game, Level.NORMAL, 0)) == {0}


def test_a_plan_outlives_reveals_but_not_the_loss_of_its_cards():
    game, plan = play(veloz("amuleto*2 linterna pocion"), "0 reveal"), PlannedClaim("fantasma", 3.0)
    assert replan(game.view(1), Level.NORMAL, Random(0), plan, 2, 1) == plan
    assert replan(play(game, "0 claim vampiro").view(1), Level.NORMAL, Random(0), plan, 2, 1) is None


@pytest.mark.parametrize("level", Level)
def test_with_no_card_left_to_reveal_there_is_always_a_right_plan(level):
    game = veloz("amuleto*2", to_come="")
    assert game.turn is None
    assert {replan(game.view(0), level, Random(seed), None, 0, 1).monster for seed in range(100)} == {"fantasma"}


@pytest.mark.parametrize("level", Level)
def test_only_facil_ever_claims_wrongly(level):
    view = veloz("amuleto").view(0)
    slips = [plan for seed in range(200) if (plan := replan(view, level, Random(seed), None, 0, 1))]
    assert bool(slips) == (level is Level.FACIL)
    assert len(slips) < 30
    assert all(plan.monster == "fantasma" and plan.at < 1.2 for plan in slips)
