"""Each fact is checked against the whole game, hidden cards and all."""

from collections import Counter

import pytest

from castillo_bot.coach.reasons.explain import contrast, in_favour
from castillo_bot.coach.reasons.facts import Why
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.moves import Catch, Claim, Discard, Steal
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.scene import Look, Scene
from castillo_bot.screens.why import act, said
from tests.coach.games import played
from tests.screens.scenes import NAMES, table_of


def options_in(mode, games):
    for number in range(games):
        for game, played_move in played(mode, number, seats=2 + number % 2).positions():
            view = game.view(played_move.seat)
            for move in view.moves:
                yield game, view, move, played_move


@pytest.mark.parametrize("mode", ["observador", "veloz"])
def test_points_and_unseen_cards_are_the_games_own(mode):
    checked = Counter()
    for game, view, move, other in options_in(mode, 4):
        for fact in (*in_favour(view, game.events, move), *contrast(view, game.events, move, other).worse):
            if fact.why in (Why.POINTS, Why.PAIRS, Why.ROBS, Why.WINS, Why.LOSES):
                after = game.copy()
                after.shuffler = list
                after.play(move)
                gains = [now.total - was.total for now, was in zip(after.scores, game.scores, strict=True)]
                if fact.why in (Why.WINS, Why.LOSES):
                    assert (move.seat in after.winners) == (fact.why is Why.WINS)
                else:
                    assert gains[move.seat] == fact.number
                assert fact.why is not Why.ROBS or gains[fact.rival] == -fact.total
            elif fact.why is Why.ONE_SHORT:
                hands = [card for seat in range(game.seats) if seat != move.seat for card in game.view(seat).hand]
                pile = game.pile[:-1] if view.peek else game.pile
                # A rival may be known to hold one, having hooked it.
                assert pile.count(fact.objects[0]) <= fact.number <= [*pile, *hands].count(fact.objects[0])
            elif fact.why is Why.LEAVES:
                assert not isinstance(move, Catch | Steal | Claim)
                assert fact.monster.id in [getattr(each, "monster", None) for each in view.moves]
                assert getattr(other, "monster", fact.monster.id) == fact.monster.id or isinstance(other, Discard)
            else:
                continue
            checked[fact.why] += 1
    assert all(checked[why] for why in (Why.POINTS, Why.PAIRS, Why.LEAVES))
    assert mode == "veloz" or all(checked[why] for why in (Why.ROBS, Why.ONE_SHORT))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("language", "look"), [("es", Look.PICTURES), ("en", Look.WORDS)])
def test_every_option_can_be_told_with_a_reason_in_a_line_or_two(mode, language, look):
    scene = Scene(table_of(mode, NAMES[:3]), texts(language), look)
    for game, view, move, _ in options_in(mode, 1):
        told = f"{act(scene, view, move)}. {said(scene, in_favour(view, game.events, move))}"
        assert told.endswith(".")
        assert len(told) < 260
        assert not {"{", "}"} & set(told)
        assert "  " not in told
