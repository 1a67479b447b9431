"""The coach knows only what a seat could see."""

from random import Random

import pytest

from castillo_bot.coach.advice import advise
from castillo_bot.coach.judging import judge_moves
from castillo_bot.coach.reasons.explain import contrast
from castillo_bot.coach.reasons.facts import Why
from castillo_bot.coach.review import numbers_of
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.moves import Flip
from castillo_bot.opponents.memory import shown_cards
from tests.coach.games import cut, played, with_other_unseen_cards


def coaching_of(history, seat):
    numbers = numbers_of(history, seat)[-4:]
    judged = judge_moves(history, numbers, "1")
    told = []
    for each in judged:
        game = history.after(each.number - 1)
        view = game.view(seat)
        told += [advise(view, game.events, "1"), contrast(view, game.events, each.played, each.best)]
    return judged, told


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seat", [0, 1])
def test_changing_cards_that_a_seat_never_saw_changes_none_of_its_hints_or_judgements(mode, seat):
    history = cut(played(mode, seat), 12)
    changed = with_other_unseen_cards(history, seat, Random(seat), tries=200)
    pairs = [pair for both in zip(history.shuffles, changed.shuffles, strict=True) for pair in zip(*both, strict=True)]
    assert sum(was != now for was, now in pairs) > 25
    before, after = history.after(12), changed.after(12)
    if before.has_hands:
        assert before.view(1 - seat).hand != after.view(1 - seat).hand
    if mode == "memorion":
        assert before.grid != after.grid
    judged, told = coaching_of(history, seat)
    assert len(judged) >= 3
    assert (judged, told) == coaching_of(changed, seat)


@pytest.mark.parametrize("mode", MODES)
def test_what_happened_later_changes_no_judgement(mode):
    history = played(mode)
    assert judge_moves(history, [8, 9], "1") == judge_moves(cut(history, 9), [9, 8], "1")


def test_a_reason_in_memorion_names_the_card_of_a_cell_only_if_it_has_been_shown():
    named = 0
    for game, move in played("memorion").positions():
        view, shown = game.view(move.seat), shown_cards(game.events)
        flips = [each for each in view.moves if isinstance(each, Flip)]
        for flip in flips[1:]:
            for fact in contrast(view, game.events, flips[0], flip).better:
                if fact.why in (Why.SHOWN_USEFUL, Why.SHOWN_CANDADO, Why.SHOWN_LLAVE):
                    assert shown[flip.cell] is game.grid[flip.cell]
                    assert fact.objects in ((), (game.grid[flip.cell],))
                    named += 1
    assert named > 20
