from random import Random

import pytest

from castillo_bot.engine.cards import Options, Scoring
from castillo_bot.engine.game import BadSetup
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.moves import Why
from castillo_bot.engine.shuffles import RandomShuffler
from tests.decks.sample import SAMPLE
from tests.engine.positions import EVERY_MODE, cards, play, refused, stacked

every_mode = pytest.mark.parametrize("mode", EVERY_MODE)


def new_game(mode, seats=2, **options):
    return MODES[mode](SAMPLE, Options(**options), seats, RandomShuffler(Random(1)))


def test_by_default_a_game_has_abilities_llaves_and_points():
    assert Options() == Options(abilities=True, keys=True, scoring=Scoring.POINTS)


@every_mode
@pytest.mark.parametrize("seats", [1, 5])
def test_a_game_has_two_to_four_seats(mode, seats):
    with pytest.raises(BadSetup, match="2 to 4"):
        new_game(mode, seats)


@every_mode
def test_seat_0_starts(mode):
    assert new_game(mode).turn == 0


with_objects = pytest.mark.parametrize("mode", [mode for mode in MODES if new_game(mode).shuffles[1:]])


@with_objects
def test_the_monsters_are_shuffled_first_and_then_the_objects(mode):
    monsters, objects = new_game(mode).shuffles[:2]
    assert sorted(monsters) == sorted(SAMPLE.by_id)
    assert set(objects) >= set(cards("amuleto libro linterna cadena pocion mochila candado"))


@with_objects
@pytest.mark.parametrize("keys", [True, False])
def test_the_llaves_are_left_out_in_veloz_and_with_keys_off(mode, keys):
    objects = new_game(mode, keys=keys).shuffles[1]
    assert (len(objects), objects.count("llave")) == ((43, 3) if keys and mode != "veloz" else (40, 0))


@pytest.mark.parametrize("mode", [mode for mode in EVERY_MODE if mode != "observador"])
def test_only_observador_has_characters(mode):
    assert refused(new_game(mode, abilities=True), "0 choose data") is Why.NOT_NOW


@every_mode
@pytest.mark.parametrize("move", ["2 claim bruja", "-1 claim bruja"])
def test_a_seat_that_is_not_in_the_game_cannot_move(mode, move):
    assert refused(new_game(mode), move) is Why.NO_SUCH_SEAT


@pytest.mark.parametrize(("scoring", "winners"), [(Scoring.POINTS, (0,)), (Scoring.COUNT, (0, 1))])
def test_the_scoring_option_decides_the_winners(scoring, winners):
    game = stacked("veloz", cards("candado*2"), "bruja fantasma", 2, scoring=scoring)
    assert play(game, "0 reveal", "1 reveal", "0 claim bruja", "1 claim fantasma").winners == winners
