from random import Random

import pytest

from castillo_bot.engine.cards import Obj
from castillo_bot.engine.events import Flipped, Hunted, Refilled, Relaid
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.memory import recall
from castillo_bot.opponents.players import choose_move
from tests.decks.sample import SAMPLE
from tests.engine.positions import cards, ids, move, play, stacked

SOUND = [Level.NORMAL, Level.DIFICIL]
PILE = "amuleto*5 libro*5 linterna*5 cadena*5 pocion*4"


def memorion(grid, seen, hand):
    """Seat 0 holds `hand`, and the first `seen` cells have just been shown."""
    game = stacked("memorion", cards(f"{grid} {PILE}"), f"{hand} zombi arana esqueleto ...", 2)
    game.events += [Flipped(1, cell, game.grid[cell]) for cell in range(seen)]
    return game


def chosen(game, level):
    return choose_move(game.view(0), game.events, level, Random(0))


def play_turn(game, level):
    while game.turn == 0:
        game.play(chosen(game, level))
    return game


def give(game, seat, monsters):
    for name in monsters.split():
        game.monster_pile.remove(SAMPLE.by_id[name])
        game.caught[seat].append(SAMPLE.by_id[name])


@pytest.mark.parametrize("level", SOUND)
def test_the_best_monster_whose_cards_are_known_is_caught_without_a_guess(level):
    game = memorion("amuleto*2 linterna pocion libro cadena*2", 4, "fantasma vampiro ogro")
    assert ids(play_turn(game, level).caught[0]) == "vampiro"
    assert len(game.moves) == 5


def test_dificil_guesses_before_it_turns_up_the_cards_that_it_knows():
    game = play(memorion("libro*2 cadena*2 amuleto", 2, "bruja dragon ogro"), "0 hunt bruja")
    assert chosen(game, Level.NORMAL).cell < 2
    assert chosen(game, Level.DIFICIL).cell >= 2


@pytest.mark.parametrize("level", SOUND)
def test_a_known_candado_is_turned_up_before_a_guess(level):
    game = play(memorion("libro*2 candado cadena*2 amuleto", 3, "bruja dragon ogro"), "0 hunt bruja")
    assert chosen(game, level) == move("0 flip 2")


@pytest.mark.parametrize("level", SOUND)
def test_a_fourth_catch_that_would_lose_the_game_is_left(level):
    game = memorion("amuleto*2 libro cadena*2", 2, "fantasma dragon ogro")
    give(game, 0, "murcielago calabaza diablillo")
    give(game, 1, "vampiro medusa")
    assert chosen(game, level) in (move("0 hunt dragon"), move("0 hunt ogro"))


def test_dificil_misses_on_purpose_when_every_catch_would_lose():
    game = memorion("amuleto*2 linterna*2 cadena*2 libro", 7, "fantasma murcielago calabaza")
    give(game, 0, "bruja momia diablillo")
    give(game, 1, "vampiro dragon medusa")
    assert not play_turn(game, Level.DIFICIL).finished


@pytest.mark.parametrize("level", SOUND)
def test_a_hopeless_hand_is_swapped_with_a_known_llave(level):
    game = memorion("llave cadena*7 amuleto*7", 15, "bruja dragon ogro")
    assert type(play_turn(game, level).moves[-1]).__name__ == "Swap"


def remembered(level, turns_later):
    """Of 15 cells, for each of four seats."""
    events = [Flipped(0, cell, Obj.LIBRO) for cell in range(15)] + [Hunted(0, SAMPLE.monsters[0])] * turns_later
    return {(seat, cell) for seat in range(4) for cell in recall(events, seat, level, hunting=True)}


def test_memory_fades_sooner_at_a_lower_level():
    assert 0 < len(remembered(Level.FACIL, 6)) < len(remembered(Level.NORMAL, 6)) < len(remembered(Level.DIFICIL, 6))
    assert 0 < len(remembered(Level.DIFICIL, 80)) < 60


@pytest.mark.parametrize("level", Level)
def test_nothing_is_forgotten_within_a_turn_and_nothing_forgotten_comes_back(level):
    assert len(remembered(level, 0)) == 60
    assert all(remembered(level, turns + 1) <= remembered(level, turns) for turns in range(30))


def test_a_cell_with_a_new_card_is_unknown():
    events = [Flipped(0, 3, Obj.LIBRO), Flipped(0, 4, Obj.POCION), Refilled((3,))]
    assert recall(events, 0, Level.DIFICIL, hunting=False) == {4: Obj.POCION}
    assert recall([*events, Relaid()], 0, Level.DIFICIL, hunting=False) == {}
