import re
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from castillo_bot.engine.cards import Character, Deck, Monster, Obj
from castillo_bot.engine.events import Buried, Caught, Discarded, Hooked, Renewed, Stole
from castillo_bot.engine.moves import Bury, Catch, Choose, Discard, Draw, Steal
from castillo_bot.host.table import Status
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move
from castillo_bot.screens import tabletop, vocabulary
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.modes import SCREENS
from tests.screens import scenes
from tests.screens.scenes import DECK, dealt, explore, live, played, press_of, table_of

TABLE, OBSERVADOR = table_of("observador"), SCREENS["observador"]
NEEDS = {"coco": "libro cadena", "ogro": "amuleto amuleto", "bruja": "pocion pocion", "trol": "libro linterna"}
MONSTERS = [
    Monster(name, 5, "rojo", tuple(map(Obj, needs.split())), name=name.title()) for name, needs in NEEDS.items()
]
SMALL = Deck(DECK.objects, (*MONSTERS, *(replace(MONSTERS[2], id=str(number)) for number in range(5))))


def acting(hand, rivals="", character=None):
    return scenes.acting(hand.split(), ["coco", "ogro", "bruja"], rivals.split(), character, SMALL)


def hand_of(game, *path):
    """Seat 0's, after pressing the buttons whose labels start so."""
    screen = tabletop.hand(TABLE, game.view(0), 0)
    for label in path:
        screen = tabletop.hand(TABLE, game.view(0), 0, Framing(page=press_of(button(screen, label))))
    return screen


def button(screen, label):
    return next(each for each in live(screen) if each.label.startswith(label))


def move_of(game, control):
    return OBSERVADOR.move(game.view(0), 0, press_of(control))


def payments(game, screen):
    return [" ".join(sorted(move_of(game, each).pay)) for each in live(screen) if press_of(each).verb == "pay"]


@pytest.mark.parametrize(
    ("hand", "label", "pay"),
    [
        ("libro cadena", "Coco", "cadena libro"),
        ("libro cadena mochila candado", "Coco", "cadena libro"),
        ("libro mochila mochila", "Coco 🎒", "libro mochila"),
        ("candado libro", "Coco 🔒", "candado"),
    ],
)
def test_one_sensible_payment_is_one_press_whose_label_shows_any_special_card_spent(hand, label, pay):
    game = acting(hand)
    first = hand_of(game).rows[0][0]
    move = move_of(game, first)
    assert (first.label, type(move), move.monster, " ".join(sorted(move.pay))) == (label, Catch, "coco", pay)


def test_a_mochila_or_a_candado_is_the_players_choice_and_the_saving_payment_comes_first():
    game = acting("libro mochila mochila candado")
    assert payments(game, hand_of(game, "Coco…")) == ["libro mochila", "mochila mochila", "candado"]


def test_wasteful_payments_are_a_page_away():
    game = acting("libro cadena mochila")
    assert payments(game, hand_of(game, "Otro pago")) == ["cadena libro", "cadena mochila", "libro mochila"]
    game = acting("libro cadena amuleto amuleto candado")
    assert payments(game, hand_of(game, "Otro pago", "Ogro")) == ["amuleto amuleto", "candado"]


def test_a_steal_names_the_rival_and_what_the_monster_is_worth():
    game = acting("libro linterna llave", rivals="trol")
    steal = button(hand_of(game), "Trol")
    assert (steal.label, type(move_of(game, steal))) == ("Trol de Bruno · 5 rojo", Steal)


def test_a_steal_is_one_press_too_and_its_wasteful_payments_still_name_the_rival():
    game = acting("linterna mochila mochila llave", rivals="trol")
    game.table[:2] = None, None
    steal, page = button(hand_of(game), "Trol"), hand_of(game, "Otro pago")
    assert (steal.label, payments(game, hand_of(game))) == ("Trol de Bruno 🎒 · 5 rojo", ["linterna llave mochila"])
    assert payments(game, page) == ["linterna llave mochila", "llave mochila mochila"]
    assert "**Bruno**" in page.text.splitlines()[-1]


def test_without_a_picture_the_hand_says_what_is_missing_after_the_characters_discount():
    view = acting("libro amuleto", character=Character.INDY).view(0)
    view = replace(view, table=(*view.table, MONSTERS[3]))
    lines = tabletop.hand(TABLE, view, 0, Framing(pictures=False)).text.splitlines()
    assert [line.rpartition(" · ")[2] for line in lines if line.startswith("👾")] == [
        "Te falta 🔗",
        "Te falta 🧿",
        "Te faltan 🧪\u2060🧪",
        "✅",
    ]


def test_with_a_llave_the_hand_gives_the_points_colour_and_needs_of_what_can_be_stolen():
    assert "Para robar: 👾 5 rojo 📖\u2060🔦" in hand_of(acting("llave", "trol")).text.replace("\xa0", " ")
    assert "Para robar" not in hand_of(acting("libro", "trol")).text


def test_the_hand_says_how_many_monsters_remain_and_when_stealing_has_closed():
    game = acting("llave", "trol")
    assert hand_of(game).text.replace("\xa0", " ").splitlines()[1].endswith("quedan 8 monstruos")
    game.monster_pile.clear()
    assert "quedan 3 monstruos · ya no se puede robar" in hand_of(game).text.replace("\xa0", " ")


def test_discarding_beside_a_catch_takes_two_presses_and_a_double_click_only_comes_back():
    game = acting("libro cadena linterna pocion llave", rivals="trol")
    first, second = hand_of(game), hand_of(game, "Descartar…")
    assert "discard" not in [press_of(each).verb for each in live(first)]
    assert [page.rows[-1][0].label for page in (first, second)] == ["Descartar…", "Volver"]
    assert move_of(game, next(each for each in live(second) if each.emoji == "🧪")) == Discard(0, Obj.POCION)
    assert hand_of(game, "Descartar…", "Volver") == first


@pytest.mark.parametrize("seed", range(4))
def test_a_second_click_never_lands_on_a_button_that_throws_a_card_away(seed):
    """Discord keeps the bottom of a message still, so rows are matched from there."""
    table, hands = table_of("observador", scenes.NAMES), []
    for game in played(dealt("observador", seats=4, seed=seed), seed):
        if game.turn is not None:
            hands.append((game.turn, tabletop.hand(table, game.view(game.turn), game.turn)))
    twice = [(before, after) for (one, before), (other, after) in pairwise(hands) if one == other]
    assert twice
    for before, after in twice:
        for pressed, under in zip(before.rows[::-1], after.rows[::-1], strict=False):
            for first, second in zip(pressed, under, strict=False):
                if (
                    first in live(before)
                    and second in live(after)
                    and press_of(first).verb not in ("spare", "renewal", "hint")
                ):
                    assert press_of(second).verb not in ("discard", "renew"), (first, second)


def test_only_the_lupas_owner_sees_the_peek():
    def screens(top):
        game = dealt("observador")
        game.play(Choose(0, Character.DATA))
        game.play(Choose(1, Character.INDY))
        game.pile[-1] = top
        hands = [tabletop.hand(TABLE, game.view(seat), seat) for seat in (0, 1)]
        return *hands, tabletop.board(TABLE, game.view(None))

    (owner, *others), (other_owner, *same) = screens(Obj.POCION), screens(Obj.LLAVE)
    assert others == same
    assert "ve una poción" in owner.text
    assert "ve una llave" in other_owner.text
    assert (owner.rows, owner.art.name, owner.art.alt) == (other_owner.rows, other_owner.art.name, other_owner.art.alt)


@pytest.mark.parametrize(("in_pile", "offered"), [(1, {Draw(0)}), (2, {Draw(0), Bury(0)})])
def test_the_piles_only_card_is_not_offered_to_be_buried(in_pile, offered):
    game = dealt("observador")
    game.play(Choose(0, Character.DATA))
    game.play(Choose(1, Character.INDY))
    game.pile = [Obj.LLAVE] * in_pile
    assert explore(TABLE, game.view(0))[1] == offered
    assert all(choose_move(game.view(0), game.events, level, Random(0)) in offered for level in Level)


def test_a_hand_off_turn_keeps_its_picture_and_buttons_until_a_catch_or_a_steal():
    table, game = table_of("observador", scenes.NAMES), dealt("observador", seats=4)
    steps = [(game.turn, game.moves[-1:], tabletop.hand(table, game.view(0), 0)) for game in played(game) if game.moves]
    idle = [
        (before, after)
        for (was, _, before), (now, [move], after) in pairwise(steps)
        if was and now and not isinstance(move, Catch | Steal)
    ]
    assert len(idle) > 10
    for before, after in idle:
        assert (before.rows, before.art) == (after.rows, after.art)


@pytest.mark.parametrize("seed", range(3))
def test_a_hand_tells_of_all_that_its_rivals_have_done_since_its_last_turn(seed):
    table, told = table_of("observador", scenes.NAMES), set()
    said = {Buried: "al fondo", Hooked: "pesca", Renewed: "cambia", Discarded: "descarta", Caught: "atrapa"}
    for game in played(dealt("observador", seats=4, seed=seed), seed):
        lines = tabletop.hand(table, game.view(0), 0).text.splitlines()
        for event in game.view(0).since_own_action:
            if type(event) in said and event.seat:
                own = " ".join(line for line in lines if line.startswith(f"-# **{scenes.NAMES[event.seat]}**"))
                assert said[type(event)] in own
                assert not isinstance(event, Caught) or vocabulary.icons(event.pay, vocabulary.JOINER) in own
                told.add(type(event))
    assert len(told) > 2


def test_a_page_from_an_earlier_turn_is_forgotten():
    game = acting("libro cadena pocion")
    page = press_of(button(hand_of(game), "Descartar…"))
    assert tabletop.hand(TABLE, game.view(0), 0, Framing(page=page._replace(stamp=page.stamp + 1))) == hand_of(game)


def test_a_paused_hand_keeps_its_question():
    game = next(game for game in played(dealt("observador", seats=4)) if game.view(game.turn).peek)
    table, view = table_of("observador", scenes.NAMES), game.view(game.turn)
    question = tabletop.hand(table, view, game.turn).text.splitlines()[-1]
    *_, note, prompt = tabletop.hand(replace(table, status=Status.PAUSED), view, game.turn).text.splitlines()
    assert (prompt, "En pausa" in note) == (question, True)


def test_a_seat_off_turn_is_offered_no_move():
    assert explore(TABLE, acting("libro cadena").view(1))[1] == set()


def test_a_theft_is_reported_until_its_victim_has_moved_however_much_happens_meanwhile():
    game = acting("mochila libro")
    game.events += [Stole(1, 0, MONSTERS[3], ()), *[Discarded(1, Obj.LIBRO)] * 6]
    assert "¡**Bruno** te ha robado **Trol**!" in hand_of(game).text
    game.play(Discard(0, Obj.LIBRO))
    assert "robado" not in hand_of(game).text
    assert hand_of(game).text.endswith("Juega **Bruno**…")


def test_tips_come_one_at_a_time_and_only_on_turn():
    game, table, shown = acting("mochila candado"), TABLE.copy(), []
    while tip := tabletop.tip_on_show(table, game.view(0), 0):
        shown.append(tip)
        assert re.findall("🕯️ (.*)", tabletop.hand(table, game.view(0), 0).text) == [texts("es")(tip)]
        table.edit_seat(0, tips_seen=tuple(shown))
    assert [tip.removeprefix("tip-observador-") for tip in shown] == ["candado", "needs", "mochila"]
    assert tabletop.tip_on_show(TABLE, game.view(1), 1) == ""
