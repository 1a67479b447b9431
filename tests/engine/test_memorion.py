from dataclasses import replace

import pytest

from castillo_bot.engine.memorion import Outcome
from castillo_bot.engine.moves import Why
from tests.engine.positions import cards, ids, play, refused, stacked

# Seat 0 holds the first three. Seat 1's zombi needs two cadenas and an amuleto, which the last cells hold.
MONSTERS = "bruja fantasma murcielago  zombi ogro momia  kraken medusa ..."


def position(first_cells="", pile="linterna*9", monsters=MONSTERS, seats=2, then=()):
    grid = cards(f"{first_cells} cadena*14")[:14]
    grid += cards(first_cells)[14:] or cards("amuleto")
    return stacked("memorion", grid + cards(pile), monsters, seats, then)


def hunt(game, monster, *cells):
    seat = game.turn
    return play(game, f"{seat} hunt {monster}", *(f"{seat} flip {cell}" for cell in cells))


def outcome(game):
    return game.view(None).attempt.outcome


def hand(game, seat):
    return ids(game.view(seat).hand)


def test_each_seat_takes_three_monsters_and_the_top_15_objects_make_the_grid():
    game = position("libro pocion")
    assert (hand(game, 0), hand(game, 1)) == ("bruja fantasma murcielago", "zombi ogro momia")
    assert game.grid == cards("libro pocion cadena*12 amuleto")
    assert (game.view(None).objects_in_pile, game.view(None).monsters_in_pile) == (9, 9)


def test_a_turn_opens_by_showing_one_monster_of_the_own_hand():
    game = position()
    assert refused(game, "0 flip 0") is Why.NOT_NOW
    assert refused(game, "0 hunt zombi") is Why.NOT_IN_HAND
    assert refused(game, "1 hunt zombi") is Why.NOT_ON_TURN
    assert hunt(game, "bruja").view(1).attempt.monster.id == "bruja"
    assert refused(game, "0 hunt fantasma") is Why.NOT_NOW


def test_only_a_face_down_cell_of_the_grid_can_be_flipped():
    game = hunt(position("libro"), "bruja", 0)
    assert refused(game, "0 flip 0") is Why.ALREADY_UP
    assert refused(game, "0 flip 15") is refused(game, "0 flip -1") is Why.NO_SUCH_CELL


def test_finding_every_need_catches_the_monster_draws_another_and_passes_the_turn():
    game = hunt(position("libro pocion libro"), "bruja", 2, 1, 0)
    assert (ids(game.caught[0]), hand(game, 0), game.turn) == ("bruja", "kraken fantasma murcielago", 1)


def test_a_miss_ends_the_turn_and_leaves_every_card_where_it_was():
    game = hunt(position("libro cadena"), "bruja", 0, 1)
    assert (outcome(game), game.turn, hand(game, 0)) == (Outcome.MISSED, 1, "bruja fantasma murcielago")
    assert game.grid == position("libro cadena").grid
    assert outcome(hunt(game, "zombi", 1)) is None


def test_a_second_copy_of_an_object_needed_once_is_a_miss():
    assert outcome(hunt(position("pocion*2"), "bruja", 0, 1)) is Outcome.MISSED


def test_a_mochila_counts_as_any_object_even_a_pocion():
    assert outcome(hunt(position("libro*2 mochila"), "bruja", 0, 1, 2)) is Outcome.CAUGHT


@pytest.mark.parametrize("rest", ["libro libro", "pocion libro", "mochila pocion", "mochila mochila"])
def test_a_mochila_is_not_tied_to_one_object(rest):
    assert outcome(hunt(position(f"mochila {rest}"), "bruja", 0, 1, 2)) is Outcome.CAUGHT


@pytest.mark.parametrize("candados", [1, 2])
def test_each_candado_pardons_one_later_miss(candados):
    game = hunt(position(f"candado*{candados}"), "bruja", *range(2 * candados))
    assert outcome(game) is None
    assert outcome(play(game, "0 flip 9")) is Outcome.MISSED


def test_an_unused_pardon_does_not_outlast_the_turn():
    game = play(hunt(position("candado llave"), "bruja", 0, 1), "0 swap bruja")
    assert outcome(hunt(game, "momia", 2)) is Outcome.MISSED
    assert outcome(hunt(game, "fantasma", 2)) is Outcome.MISSED


def test_a_llave_is_no_miss_and_the_hunt_may_go_on():
    assert outcome(hunt(position("llave amuleto*2"), "fantasma", 0, 1, 2)) is Outcome.CAUGHT


@pytest.mark.parametrize(("given", "left"), [("bruja", "kraken fantasma"), ("fantasma", "bruja kraken")])
def test_a_llave_swaps_any_monster_of_the_hand_for_the_top_of_the_pile_and_ends_the_turn(given, left):
    game = play(hunt(position("llave"), "bruja", 0), f"0 swap {given}")
    assert (hand(game, 0), game.turn, game.grid[0]) == (f"{left} murcielago", 1, "llave")


def test_a_swapped_monster_goes_under_the_pile():
    game = position("llave", monsters=MONSTERS.removesuffix("..."))
    play(hunt(game, "bruja", 0), "0 swap bruja")
    assert hand(play(hunt(game, "ogro", 0), "1 swap ogro"), 1) == "zombi medusa momia"
    assert hand(play(hunt(game, "kraken", 0), "0 swap kraken"), 0) == "bruja fantasma murcielago"


def test_a_swap_must_be_the_very_next_move_after_the_llave():
    game = hunt(position("llave libro"), "bruja")
    assert refused(game, "0 swap bruja") is Why.NOT_NOW
    assert refused(play(game, "0 flip 0"), "0 swap zombi") is Why.NOT_IN_HAND
    assert refused(play(game, "0 flip 1"), "0 swap bruja") is Why.NOT_NOW


def test_there_is_no_swap_when_the_monster_pile_is_empty():
    game = position("llave", monsters="bruja fantasma murcielago zombi ogro momia")
    assert refused(hunt(game, "bruja", 0), "0 swap bruja") is Why.NOT_NOW


def test_the_turn_ends_when_all_15_cells_are_up_without_a_catch():
    game = hunt(position("candado*8"), "bruja", *range(15))
    assert (outcome(game), game.turn) == (Outcome.EXHAUSTED, 1)


def test_the_15th_cell_can_still_make_the_catch():
    assert outcome(hunt(position("amuleto candado*7"), "fantasma", *range(15))) is Outcome.CAUGHT


def test_a_catch_replaces_what_counted_and_mochilas_and_candados_in_ascending_order():
    game = position("amuleto candado libro llave candado mochila", pile="pocion linterna cadena libro")
    hunt(game, "fantasma", 4, 2, 5, 3, 1, 0)
    assert game.grid[:6] == cards("pocion linterna libro llave cadena libro")


def test_the_removed_cards_this_catchs_too_are_shuffled_when_a_cell_finds_the_pile_empty():
    game = hunt(position("libro*2 pocion", pile="linterna", then=["pocion libro libro"]), "bruja", 0, 1, 2)
    assert (game.grid[:3], game.view(None).objects_in_pile) == (cards("linterna pocion libro"), 1)


def test_a_pile_that_just_suffices_is_not_reshuffled():
    assert len(hunt(position("libro*2 pocion", pile="linterna*3"), "bruja", 0, 1, 2).shuffles) == 2


def test_a_first_grid_that_nobody_could_use_is_laid_out_anew_until_someone_could():
    game = position("cadena*15", pile="amuleto", then=["cadena*15 amuleto", "amuleto cadena*15"])
    assert (game.grid, len(game.shuffles)) == (cards("amuleto cadena*14"), 4)


def test_a_grid_stays_if_one_monster_of_any_hand_could_be_caught_with_mochilas():
    assert len(position("cadena*14 mochila").shuffles) == 2


def test_after_a_catch_a_useless_grid_is_shuffled_with_the_pile_and_the_removed_cards():
    game = position("amuleto", pile="cadena*3", then=["cadena amuleto*2 cadena*15"])
    hunt(game, "fantasma", 0, 14)
    assert (game.grid, game.view(None).objects_in_pile) == (cards("cadena amuleto*2 cadena*12"), 3)


def test_after_a_swap_a_useless_grid_is_laid_out_anew():
    game = position("llave", pile="amuleto", then=["amuleto*2 cadena*13 llave"])
    play(hunt(hunt(game, "bruja", 1), "zombi", 0), "1 swap zombi")
    assert game.grid == cards("amuleto*2 cadena*13")


def with_mochilas_everywhere(monsters, seats=2):
    """Cell 14 is a miss for every monster that needs no cadena."""
    return position("mochila*14 cadena", pile="mochila*40", monsters=monsters, seats=seats)


def catch(game, monster):
    return hunt(game, monster, *range(len(game.deck.by_id[monster].needs)))


def test_a_fourth_catch_ends_the_game_at_once_and_the_highest_score_wins():
    game = with_mochilas_everywhere("murcielago arana fantasma  vampiro dragon ogro  calabaza ...")
    for monster in ("murcielago", "vampiro", "arana", "dragon", "fantasma", "ogro"):
        catch(game, monster)
    assert not game.finished
    catch(game, "calabaza")
    assert (game.finished, [score.total for score in game.scores], game.winners) == (True, [20, 55], (1,))
    assert refused(game, "1 hunt bruja") is Why.GAME_OVER


def test_a_seat_with_no_monster_in_hand_is_skipped():
    game = with_mochilas_everywhere("zombi ogro kraken  bruja fantasma momia")
    for monster in ("zombi", "ogro", "kraken"):
        hunt(catch(game, monster), "bruja", 14)
    assert (hand(game, 0), game.turn) == ("", 1)


def test_a_card_turned_down_again_is_secret_even_from_who_saw_it():
    games = [hunt(hunt(position(first), "bruja", 0), "zombi") for first in ("linterna", "cadena")]
    first, second = (game.view(0) for game in games)
    assert replace(first, deck=None) == replace(second, deck=None)
