import pytest

from castillo_bot.engine.moves import Why
from tests.engine.positions import cards, ids, play, refused, stacked


def position(up="", down="cadena*9", monsters="bruja fantasma ogro momia zombi ...", seats=2, then=()):
    """The cards of `up` have been revealed in turn, and those of `down` are yet to come."""
    game = stacked("veloz", cards(f"{up} {down}"), monsters, seats, then)
    return play(game, *(f"{count % seats} reveal" for count in range(len(cards(up)))))


def face_up(game):
    return sorted(card for row in game.view(None).face_up for card in row)


def table(game):
    return ids(game.view(None).table)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_three_monsters_go_on_the_table_whatever_the_seats(seats):
    assert table(position(seats=seats)) == "bruja fantasma ogro"


def test_objects_are_dealt_one_by_one_from_seat_0_and_stay_face_up_once_revealed():
    view = position(up="libro pocion amuleto mochila", down="cadena*3", seats=3).view(None)
    assert view.face_up == (("libro", "mochila"), ("pocion",), ("amuleto",))
    assert view.pile_sizes == (1, 1, 1)


def test_only_the_seat_on_turn_reveals():
    assert refused(position(up="libro"), "0 reveal") is Why.NOT_ON_TURN


def test_any_seat_claims_with_everyones_cards_and_the_paid_ones_are_removed():
    game = play(position(up="amuleto amuleto libro", seats=4), "2 claim fantasma")
    assert (ids(game.caught[2]), face_up(game), table(game)) == ("fantasma", ["libro"], "bruja momia ogro")


@pytest.mark.parametrize("monster", ["fantasma", "ogro"])
@pytest.mark.parametrize("seat", [0, 1, 2])
def test_a_claim_right_or_wrong_never_changes_whose_turn_it_is(seat, monster):
    assert play(position(up="amuleto*2", seats=3), f"{seat} claim {monster}").turn == 2


def test_only_a_monster_on_the_table_can_be_claimed():
    assert refused(position(up="candado"), "0 claim momia") is Why.NOT_ON_TABLE


@pytest.mark.parametrize(
    ("up", "left"),
    [
        ("candado mochila libro*2 pocion", "candado mochila"),
        ("candado mochila*2 libro pocion", "candado mochila"),
        ("candado mochila*2 pocion", "candado"),
        ("candado*2 mochila libro*2", "candado libro*2 mochila"),
    ],
)
def test_the_payment_is_the_needs_first_then_mochilas_and_a_candado_last(up, left):
    game = play(position(up=up), "0 claim bruja")
    assert (ids(game.caught[0]), face_up(game)) == ("bruja", cards(left))


def test_a_mochila_does_not_stand_for_a_pocion():
    game = position(up="libro*2 mochila")
    assert game.claimable() == set()
    assert play(game, "0 claim bruja").caught == [[], []]


def test_a_candado_cannot_catch_a_monster_that_bans_it():
    game = position(up="candado")
    assert game.claimable() == {"bruja", "fantasma"}
    assert play(game, "0 claim ogro").caught == [[], []]


def test_a_wrong_claim_with_no_catches_costs_nothing():
    game = play(position(up="libro"), "1 claim bruja")
    assert (face_up(game), table(game), game.view(None).monsters_in_pile) == (["libro"], "bruja fantasma ogro", 12)


def test_a_wrong_claim_puts_the_latest_catch_under_the_monster_pile():
    game = position(up="candado*4", monsters="bruja fantasma ogro momia zombi arana")
    play(game, "0 claim bruja", "0 claim fantasma", "0 claim ogro")
    assert ids(game.caught[0]) == "bruja"
    assert table(play(game, "1 claim momia")) == "arana zombi ogro"
    assert table(play(game, "1 claim zombi")) == "arana fantasma ogro"


def test_the_table_is_filled_after_a_wrong_claim_too():
    game = play(position(up="candado", monsters="bruja fantasma ogro"), "0 claim bruja")
    assert table(game) == "fantasma ogro"
    assert table(play(game, "0 claim ogro")) == "bruja fantasma ogro"


def test_removed_cards_are_dealt_again_from_seat_0_when_the_last_pile_runs_out():
    game = play(position(up="libro*2 pocion", down="cadena", then=["pocion libro libro"]), "0 claim bruja")
    assert game.view(None).pile_sizes == (0, 1)
    assert play(game, "1 reveal").view(None).pile_sizes == (2, 1)
    assert play(game, "0 reveal").view(None).face_up == (("pocion",), ("cadena",))


def test_with_every_card_up_nobody_reveals_until_a_catch_frees_some():
    game = position(up="amuleto*2 libro", down="")
    assert refused(game, "1 reveal") is Why.NOT_ON_TURN
    play(game, "0 claim fantasma")
    assert (game.view(None).pile_sizes, face_up(game), game.turn) == ((1, 1), ["libro"], 1)


def test_a_seat_with_an_empty_pile_is_skipped():
    game = play(position(up="candado libro", down="", seats=4), "3 claim bruja")
    assert (game.view(None).pile_sizes, game.turn) == ((1, 0, 0, 0), 0)


def test_the_game_ends_when_no_monster_is_left_and_nothing_is_dealt_again():
    game = play(position(up="candado*2 libro", down="", monsters="bruja"), "1 claim bruja")
    assert (game.finished, game.winners, len(game.shuffles)) == (True, (1,), 2)
    assert refused(game, "0 claim bruja") is Why.GAME_OVER
