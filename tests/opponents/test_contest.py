from random import Random

from castillo_bot.opponents.contest import best_option


def contest(chances, head_starts, turns):
    rng, spent = Random(0), []

    def play(luck, option):
        spent.append(10)
        return float(luck < chances[option]), 10

    return best_option(head_starts, rng.random, play, turns), sum(spent)


def test_a_clearly_better_option_is_found_early():
    best, spent = contest([0.2, 0.8, 0.3], [0, 0, 0], 100_000)
    assert best == 1
    assert spent < 2000


def test_equal_options_use_up_the_budget_and_no_more():
    assert 3000 < contest([0.5, 0.5], [0, 0], 5000)[1] <= 5000


def test_a_head_start_decides_between_equals_but_not_against_the_evidence():
    assert contest([0.5, 0.5], [0, 0.02], 5000)[0] == 1
    assert contest([0.7, 0.5], [0, 0.02], 5000)[0] == 0


def test_a_single_option_costs_nothing():
    assert contest([0.5], [0], 5000) == (0, 0)
