"""From the judgements of a seat's moves to its review."""

import pytest

from castillo_bot.coach.judging import Judgement
from castillo_bot.coach.review import numbers_of, review_of
from castillo_bot.engine.history import MoveNote
from castillo_bot.engine.moves import Reveal
from tests.coach.games import cut, played


def reviewed(history, losses, ms=1000, stand_in=()):
    """`losses` and `stand_in` go by the place of a move among those of seat 0."""
    numbers = numbers_of(history, 0)
    judged = []
    for place, number in enumerate(numbers):
        move, loss = history.moves[number - 1], losses.get(place, 0)
        judged.append(Judgement(number, move, move, 0.4, loss, loss >= 0.1, 100))
    held = {numbers[place] for place in stand_in}
    notes = [MoveNote(ms, stand_in=number in held) for number in range(1, len(history.moves) + 1)]
    return review_of(history, notes, 0, judged)


def turn_starts(history):
    own = [game.between_turns for game, move in history.positions() if move.seat == 0]
    return [place for place, is_start in enumerate(own) if is_start]


def test_the_three_worst_turns_are_named_in_their_order_and_each_once():
    history = played("memorion")
    first, second, third, fourth, *_ = turn_starts(history)
    review = reviewed(history, {first: 0.2, second: 0.11, third: 0.4, third + 1: 0.5, fourth: 0.15})
    assert [(each.turn, each.loss) for each in review.mistakes] == [(1, 0.2), (3, 0.5), (4, 0.15)]
    assert review.given_up == pytest.approx(1.36)
    assert [point.turn for point in review.curve] == list(range(1, len(turn_starts(history)) + 1))


def test_a_stand_ins_move_is_neither_a_mistake_nor_given_up():
    history = played("memorion")
    review = reviewed(history, {0: 0.3, 1: 0.3}, stand_in=[0, 1])
    assert (review.mistakes, review.given_up, review.stand_in_turns, review.share_of_luck) == ((), 0, 1, 1)


@pytest.mark.parametrize(("given_up", "luck", "share"), [(0.05, -0.05, 0.5), (0.1, 0, 0), (0.3, 0.2, 0.4)])
def test_the_cards_share_is_what_its_own_moves_do_not_explain(given_up, luck, share):
    review = reviewed(cut(played("observador"), 12), {2: given_up})
    assert (review.result, review.outcome) == (None, 0.4)
    assert (review.luck, review.share_of_luck) == pytest.approx((luck, share))


def test_an_old_race_has_no_times_and_its_reveals_may_have_been_the_bots():
    history = played("veloz")
    place = next(at for at, number in enumerate(numbers_of(history, 0)) if history.moves[number - 1] == Reveal(0))
    timed, old = reviewed(history, {place: 0.3}), reviewed(history, {place: 0.3}, ms=None)
    assert (len(timed.mistakes), old.mistakes) == (1, ())
    assert len(timed.reflexes.reactions_ms) == timed.reflexes.catches == old.reflexes.catches > 0
    assert (old.reflexes.reactions_ms, {each.ms for each in old.reflexes.missed}) == ((), {None})
