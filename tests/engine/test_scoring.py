import pytest

from castillo_bot.engine.cards import Scoring
from castillo_bot.engine.scoring import Score, leaders, score
from tests.decks.sample import SAMPLE


def scored(monsters, scoring=Scoring.POINTS):
    return score([SAMPLE.by_id[name] for name in monsters.split()], scoring)


def test_monsters_of_different_colours_score_their_points():
    assert scored("bruja dragon fantasma") == Score(points=35, bonus=0)


@pytest.mark.parametrize(
    ("monsters", "bonus"),
    [("", 0), ("bruja vampiro ogro", 10), ("bruja vampiro murcielago", 15), ("bruja zombi vampiro dragon", 20)],
)
def test_each_monster_that_shares_its_colour_earns_five_more(monsters, bonus):
    assert scored(monsters).bonus == bonus


def test_counting_gives_one_point_a_monster_and_no_bonus():
    assert scored("bruja vampiro ogro", Scoring.COUNT).total == 3


def test_the_highest_total_wins_bonus_included():
    assert leaders([scored("dragon"), scored("murcielago bruja")]) == (1,)


def test_ties_share_the_win():
    assert leaders([scored("dragon"), scored("ogro"), scored("bruja zombi")]) == (0, 2)
