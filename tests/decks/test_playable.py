import json
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest

from castillo_bot.decks.playable import chance_in_a_grid
from castillo_bot.decks.sheet import read_deck, write_deck
from castillo_bot.engine.cards import Obj, Options
from castillo_bot.engine.memorion import within_reach
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.records import DeckForm
from castillo_bot.opponents.levels import Level
from castillo_bot.trials.simulation import Match, play
from tests.decks.sample import SAMPLE, edited, refusal, with_extra_monsters

FIVE_POCIONES = "Bicho,,5,rojo," + "poción " * 5


def test_the_deck_of_every_example_record_is_accepted():
    files = (Path(__file__).parents[1] / "records").glob("*.json")
    decks = {DeckForm(**json.loads(file.read_bytes())["deck"]).to_deck() for file in files}
    assert len(decks) > 1
    for deck in decks:
        assert read_deck(write_deck(deck)).objects == deck.objects


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("extra", [1, 5])
def test_a_deck_with_the_blank_cards_filled_in_is_played_to_its_end(mode, extra):
    deck = read_deck(with_extra_monsters(extra))
    game = play(Match(mode, deck, Options(), (Level.NORMAL, Level.FACIL, Level.NORMAL), seed=0), 0)
    assert (len(deck.monsters), game.finished) == (15 + extra, True)
    assert mode == "memorion" or sum(map(len, game.caught)) == 15 + extra


@pytest.mark.parametrize(("data", "count"), [(edited(r10=""), 14), (with_extra_monsters(6), 21)], ids=["14", "21"])
def test_too_few_or_too_many_monsters_are_refused_with_the_count(data, count):
    error = refusal(data)
    assert (error.message_id, error.details["count"]) == ("deck-error-monster-count", count)


def test_a_deck_has_30_to_60_objects():
    few = {"r2": "amuleto,3", "r3": "libro,3", "r4": "linterna,3"}
    assert len(read_deck(edited(**few, r5="cadena,6")).object_cards(keys=True)) == 30
    assert len(read_deck(edited(r2="amuleto,24")).object_cards(keys=True)) == 60
    assert refusal(edited(**few, r5="cadena,5")).details == {"count": 29, "min": 30, "max": 60}
    assert refusal(edited(r2="amuleto,25")).details == {"count": 61, "min": 30, "max": 60}


def test_four_full_hands_and_a_draw_must_be_there_without_the_llaves():
    few = {"r2": "amuleto,2", "r3": "libro,2", "r4": "linterna,2", "r5": "cadena,2", "r6": "poción,2", "r9": "llave,13"}
    assert len(read_deck(edited(**few, r8="candado,4")).object_cards(keys=False)) == 18
    error = refusal(edited(**few))
    assert (error.message_id, error.details) == ("deck-error-too-few-without-keys", {"count": 17, "min": 18})


def test_a_monster_that_nothing_can_pay_for_is_refused():
    error = refusal(edited(r6="poción,0"))
    assert (error.message_id, error.row) == ("deck-error-unpayable", 12)
    assert error.details == {"name": "Vampiro", "object": "poción"}


def test_a_candado_makes_up_for_missing_pociones_only_if_the_deck_has_one():
    assert "bicho" in read_deck(edited(r6="poción,4", r10=FIVE_POCIONES)).by_id
    assert refusal(edited(r6="poción,4", r8="candado,0", r10=FIVE_POCIONES)).message_id == "deck-error-unpayable"


def test_a_candado_does_not_help_in_memorion():
    error = refusal(edited(r6="poción,3", r7="mochila,1", r10=FIVE_POCIONES))
    assert (error.message_id, error.row) == ("deck-error-out-of-reach", 10)


def test_a_monster_that_hardly_any_grid_could_catch_is_refused():
    error = refusal(edited(r7="mochila,0", r10=FIVE_POCIONES))
    assert (error.message_id, error.row) == ("deck-error-too-rare", 10)


def test_the_chance_of_a_grid_agrees_with_counting_every_grid():
    cards = [Obj.LIBRO] * 2 + [Obj.POCION, Obj.MOCHILA] + [Obj.CADENA] * 14
    bruja = SAMPLE.by_id["bruja"]
    grids = [within_reach(bruja, grid) for grid in combinations(cards, 15)]
    assert chance_in_a_grid(bruja, cards) == Fraction(sum(grids), len(grids)) < 1
