import pytest

from castillo_bot.engine.events import Caught, Hooked
from castillo_bot.engine.moves import Catch, Why
from tests.engine.positions import cards, ids, move, play, refused, stacked


def position(*hands, pile="cadena*30", monsters="bruja fantasma murcielago ...", characters=None):
    """Hands are filled to four with cadenas. Without characters, seat 0 has already drawn the top of the pile."""
    hands = [*hands, "", ""][: max(2, len(hands))]
    objects = [card for hand in hands for card in cards(hand + " cadena*4")[:4]] + cards(pile)
    game = stacked("observador", objects, monsters, len(hands), abilities=characters is not None)
    return play(game, *(f"{seat} choose {name}" for seat, name in enumerate((characters or "").split())))


def holds(game, seat, text):
    return sorted(game.view(seat).hand) == sorted(cards(text))


def after_seat_0_caught(monster, pay, rival_hand, **setting):
    game = position(pay, rival_hand, **({"monsters": f"{monster} ..."} | setting))
    return play(game, f"0 catch {monster} {pay}")


def test_each_seat_takes_the_next_four_objects():
    game = position("libro*4", "pocion*4", "amuleto*4", characters="")
    assert [list(game.view(seat).hand) for seat in range(3)] == [
        cards("libro*4"),
        cards("pocion*4"),
        cards("amuleto*4"),
    ]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_table_has_one_monster_more_than_there_are_seats(seats):
    order = ["ogro", "momia", "zombi", "kraken", "bruja"]
    view = position(*[""] * seats, monsters=" ".join(order) + " ...").view(None)
    assert (ids(view.table).split(), view.monsters_in_pile) == (order[: seats + 1], 14 - seats)


def test_seats_choose_characters_in_order_before_anything_else():
    game = position(characters="")
    assert refused(game, "1 choose data") is Why.NOT_ON_TURN
    assert refused(game, "0 discard cadena") is Why.NOT_NOW
    assert play(game, "0 choose lara", "1 choose yu").view(None).characters == ("lara", "yu")


@pytest.mark.parametrize("faces", ["data yu", "marty carrie", "indy lara", "elliot sarah"])
def test_taking_one_face_of_a_character_card_takes_the_other_too(faces):
    game = position(characters=faces.split()[0])
    for face in faces.split():
        assert refused(game, f"1 choose {face}") is Why.CHARACTER_TAKEN


def test_without_abilities_nobody_chooses():
    assert refused(position(), "0 choose data") is Why.NOT_NOW


def test_a_turn_opens_with_an_automatic_draw():
    game = position("libro*4", pile="pocion cadena")
    assert holds(game, 0, "libro*4 pocion")
    assert refused(game, "0 draw") is Why.NOT_NOW


def test_play_goes_up_the_seats_and_round():
    game = position("", "", "")
    assert refused(game, "1 discard cadena") is Why.NOT_ON_TURN
    assert [play(game, f"{seat} discard cadena").turn for seat in range(3)] == [1, 2, 0]


def test_a_catch_takes_the_monster_and_the_next_one_takes_its_place():
    game = play(position("amuleto*2", monsters="bruja fantasma momia ogro ..."), "0 catch fantasma amuleto*2")
    assert (ids(game.caught[0]), ids(game.view(None).table), game.turn) == ("fantasma", "bruja ogro momia", 1)


def test_after_a_catch_the_hand_is_drawn_up_to_four():
    game = position("libro*2 pocion amuleto", pile="cadena linterna mochila llave")
    assert holds(play(game, "0 catch bruja libro*2 pocion"), 0, "amuleto cadena linterna mochila")


@pytest.mark.parametrize("pay", ["libro pocion", "libro*2 pocion cadena", "libro*2 cadena", "libro mochila pocion", ""])
def test_a_catch_pays_exactly_the_needs_from_the_hand(pay):
    assert refused(position("libro*2 pocion"), f"0 catch bruja {pay}") is Why.BAD_PAYMENT


def test_only_a_monster_on_the_table_can_be_caught():
    assert refused(position("amuleto"), "0 catch zombi cadena*2 amuleto") is Why.NOT_ON_TABLE


def test_a_mochila_stands_for_any_basic_object():
    assert ids(play(position("mochila*2 pocion"), "0 catch bruja mochila*2 pocion").caught[0]) == "bruja"


def test_a_mochila_does_not_stand_for_a_pocion():
    assert refused(position("libro*2 mochila"), "0 catch bruja libro*2 mochila") is Why.BAD_PAYMENT


def test_a_candado_catches_alone_and_only_alone():
    game = position("candado libro")
    assert refused(game, "0 catch bruja candado libro") is Why.BAD_PAYMENT
    assert ids(play(game, "0 catch bruja candado").caught[0]) == "bruja"


def test_a_candado_cannot_catch_a_monster_that_bans_it():
    assert refused(position("candado", monsters="ogro ..."), "0 catch ogro candado") is Why.BANNED


def test_the_player_picks_among_all_possible_payments():
    moves = position("amuleto*2 mochila candado").legal_moves(0)
    payments = [sorted(each.pay) for each in moves if isinstance(each, Catch) and each.monster == "fantasma"]
    assert sorted(payments) == [cards("amuleto*2"), cards("amuleto mochila"), cards("candado")]


@pytest.mark.parametrize(("pay", "top"), [("libro*2 pocion", "pocion"), ("pocion libro*2", "libro")])
def test_the_last_card_listed_in_a_payment_tops_the_discards(pay, top):
    assert play(position(pay), f"0 catch bruja {pay}").view(None).top_discard == top


def test_discarding_is_allowed_even_when_a_catch_is_possible():
    game = play(position("amuleto*2"), "0 discard amuleto")
    assert holds(game, 0, "amuleto cadena*3")
    assert game.view(None).top_discard == "amuleto"


def test_only_a_card_of_the_hand_can_be_discarded():
    assert refused(position(), "0 discard libro") is Why.NOT_IN_HAND


def test_a_llave_with_the_needs_steals_a_rivals_monster():
    game = after_seat_0_caught("fantasma", "amuleto*2", "llave amuleto mochila")
    table = game.view(None).table
    play(game, "1 steal fantasma amuleto llave mochila")
    assert ([ids(each) for each in game.caught], game.view(None).table) == (["", "fantasma"], table)


@pytest.mark.parametrize("pay", ["amuleto*2", "llave", "llave amuleto", "llave candado", "candado"])
def test_a_steal_needs_both_the_llave_and_the_needs_and_no_candado_will_do(pay):
    game = after_seat_0_caught("fantasma", "amuleto*2", "llave amuleto*2 candado")
    assert refused(game, f"1 steal fantasma {pay}") is Why.BAD_PAYMENT


def test_a_monster_that_bans_the_llave_cannot_be_stolen():
    game = after_seat_0_caught("medusa", "candado", "libro*2 amuleto linterna", pile="llave*9")
    assert refused(game, "1 steal medusa llave libro*2 amuleto linterna") is Why.BANNED


def test_nobody_steals_from_the_table_or_from_themselves():
    game = position("candado llave amuleto*2")
    assert refused(game, "0 steal fantasma llave amuleto*2") is Why.NOT_A_RIVALS
    play(game, "0 catch fantasma candado", "1 discard cadena")
    assert refused(game, "0 steal fantasma llave amuleto*2") is Why.NOT_A_RIVALS


def test_stealing_stops_with_three_monsters_left_on_table_and_pile():
    steal = "1 steal fantasma llave amuleto*2"
    four = after_seat_0_caught("fantasma", "candado", "llave amuleto*2", monsters="fantasma bruja ogro momia zombi")
    three = after_seat_0_caught("fantasma", "candado", "llave amuleto*2", monsters="fantasma bruja ogro momia")
    assert ids(play(four, steal).caught[1]) == "fantasma"
    assert refused(three, steal) is Why.TOO_FEW_LEFT


def test_the_discards_are_shuffled_only_when_a_card_must_come_from_an_empty_pile():
    game = play(position("libro", "pocion", pile="cadena*2"), "0 discard libro")
    assert (game.view(None).objects_in_pile, len(game.shuffles)) == (0, 2)
    play(game, "1 discard pocion")
    assert (sorted(game.shuffles[2]), game.view(None).discard_count) == (["libro", "pocion"], 0)


def test_the_game_ends_the_moment_the_last_monster_is_caught():
    game = play(position("candado", "candado", monsters="fantasma bruja"), "0 catch fantasma candado")
    assert (game.finished, game.winners) == (False, ())
    play(game, "1 catch bruja candado")
    assert (game.finished, game.winners) == (True, (1,))
    assert refused(game, "0 discard cadena") is Why.GAME_OVER


def test_the_lupa_shows_the_top_object_to_its_owner_alone():
    game = position(pile="pocion libro", characters="data indy")
    assert [game.view(seat).peek for seat in (0, 1, None)] == ["pocion", None, None]
    assert refused(game, "0 discard cadena") is Why.NOT_NOW
    assert holds(play(game, "0 draw"), 0, "cadena*4 pocion")


def test_the_lupa_may_bury_the_top_object_and_take_the_next():
    game = play(position(pile="pocion libro amuleto", characters="yu indy"), "0 bury")
    assert holds(game, 0, "cadena*4 libro")
    assert refused(game, "0 bury") is Why.NOT_NOW
    assert play(game, "0 discard cadena", "1 discard cadena").view(0).peek == "pocion"


def test_burying_the_only_card_of_the_pile_draws_that_card():
    game = play(position(pile="libro pocion", characters="indy data"), "0 discard libro", "1 bury")
    assert holds(game, 1, "cadena*4 pocion")
    assert len(game.shuffles) == 2


def test_peeking_at_an_empty_pile_shuffles_the_discards():
    game = play(position(pile="cadena*2", characters="data indy"), "0 draw", "0 discard cadena", "1 discard cadena")
    assert (game.view(0).peek, len(game.shuffles)) == ("cadena", 3)


@pytest.mark.parametrize(("character", "opening"), [("data", ["0 draw"]), ("elliot", [])])
def test_the_lupa_and_the_gancho_do_not_work_on_refills(character, opening):
    game = position("libro*2 pocion", characters=f"{character} indy")
    play(game, *opening, "0 catch bruja libro*2 pocion")
    assert holds(game, 0, "cadena*4")
    assert game.turn == 1


def test_the_mochila_grande_draws_a_fifth_card_on_choosing():
    assert holds(position(pile="pocion libro", characters="marty"), 0, "cadena*4 pocion")


def test_the_mochila_grande_refills_to_five():
    game = position("libro*2 pocion", characters="carrie indy")
    assert game.view(None).hand_sizes[0] == 6
    assert play(game, "0 catch bruja libro*2 pocion").view(None).hand_sizes[0] == 5


def test_the_linterna_pays_one_linterna_of_a_catch_and_is_always_used():
    game = position("linterna*2", characters="indy marty")
    assert refused(game, "0 catch murcielago linterna*2") is Why.BAD_PAYMENT
    assert refused(game, "0 catch murcielago") is Why.BAD_PAYMENT
    assert ids(play(game, "0 catch murcielago linterna").caught[0]) == "murcielago"


def test_the_free_linterna_stands_for_nothing_else():
    assert refused(position("amuleto", characters="lara marty"), "0 catch fantasma amuleto") is Why.BAD_PAYMENT


def test_the_free_linterna_counts_in_a_steal():
    game = after_seat_0_caught("murcielago", "linterna*2", "llave linterna", characters="marty lara")
    assert ids(play(game, "1 steal murcielago llave linterna").caught[1]) == "murcielago"


@pytest.mark.parametrize(("choice", "hand", "top"), [("renew", "pocion", "linterna"), ("pass", "linterna", "cadena")])
def test_the_linternas_owner_ends_the_turn_by_renewing_a_linterna_or_passing(choice, hand, top):
    game = play(position("linterna*2", pile="cadena pocion libro", characters="indy data"), "0 discard cadena")
    assert game.legal_moves(0) == [move("0 renew"), move("0 pass")]
    assert holds(play(game, f"0 {choice}"), 0, f"cadena*2 linterna {hand}")
    assert (game.turn, game.view(None).top_discard) == (1, top)


def test_a_linterna_drawn_in_the_refill_can_be_renewed():
    game = position("libro*2 pocion", pile="cadena linterna cadena*9", characters="indy data")
    assert move("0 renew") in play(game, "0 catch bruja libro*2 pocion").legal_moves(0)


@pytest.mark.parametrize(("hand", "characters"), [("", "indy data"), ("linterna", "marty data")])
def test_renewing_takes_both_the_tool_and_a_linterna_in_hand(hand, characters):
    assert play(position(hand, characters=characters), "0 discard cadena").turn == 1


@pytest.mark.parametrize(("choice", "card", "top"), [("hook", "pocion", None), ("draw", "libro", "pocion")])
def test_the_gancho_takes_the_top_discard_or_the_top_of_the_pile(choice, card, top):
    game = play(position("pocion", pile="cadena libro", characters="indy sarah"), "0 discard pocion", f"1 {choice}")
    assert holds(game, 1, f"cadena*4 {card}")
    assert game.view(None).top_discard == top


def test_with_no_discards_the_gancho_draws_automatically():
    game = position(characters="elliot indy")
    assert holds(game, 0, "cadena*5")
    assert refused(game, "0 hook") is Why.NOT_NOW


def test_the_gancho_facing_an_empty_pile_chooses_before_any_shuffle():
    game = play(position(pile="libro pocion", characters="elliot indy"), "0 discard libro", "1 discard pocion")
    assert holds(play(game, "0 hook"), 0, "cadena*4 pocion")
    assert len(game.shuffles) == 2


def test_payments_and_hooked_cards_are_public_and_hands_are_not():
    view = play(position("amuleto*2", characters="indy elliot"), "0 catch fantasma amuleto*2", "1 hook").view(None)
    assert view.recent[-2:] == (Caught(0, view.deck.by_id["fantasma"], ("amuleto", "amuleto")), Hooked(1, "amuleto"))
    assert (view.hand, view.moves, view.hand_sizes) == ((), (), (4, 5))
