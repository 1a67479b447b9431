"""Positions and moves in a few words. Cards are listed top first; the monsters are those of tests/decks/deck.csv."""

from copy import deepcopy

import pytest

from castillo_bot.engine.cards import Deck, Monster, Obj, Options
from castillo_bot.engine.events import Event
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.moves import IllegalMove, Move
from castillo_bot.engine.records import move_from_json
from tests.decks.sample import SAMPLE
from tests.fourth_mode.engine import Almoneda

EVERY_MODE = list(dict.fromkeys([*MODES, Almoneda.mode]))


class Stacked:
    """Gives the listed outcomes in turn, and after them leaves cards as they come."""

    def __init__(self, *outcomes):
        self.outcomes = list(outcomes)

    def __call__(self, cards):
        if not self.outcomes:
            return list(cards)
        outcome = self.outcomes.pop(0)
        assert sorted(outcome) == sorted(cards)
        return outcome


def cards(text):
    """`libro*2 cadena` is two libros and a cadena."""
    words = (word.partition("*") for word in text.split())
    return [Obj(name) for name, _, copies in words for _ in range(int(copies or 1))]


def ids(monsters):
    return " ".join(monster.id for monster in monsters if monster)


def stacked(mode, objects, monsters, seats, then=(), **options):
    """A game of just these objects. A closing `...` in `monsters` stands for the rest of the 15."""
    named = monsters.removesuffix("...").split()
    order = named + [name for name in SAMPLE.by_id if name not in named and monsters.endswith("...")]
    deck = Deck(tuple((kind, objects.count(kind)) for kind in Obj), tuple(SAMPLE.by_id[name] for name in order))
    return MODES[mode](deck, Options(**options), seats, Stacked(order, objects, *map(cards, then)))


def move(text):
    """`0 catch bruja libro*2 pocion`, `1 flip 7`, `0 draw`."""
    seat, do, *rest = text.split()
    form = {"seat": int(seat), "do": do}
    if rest:
        form |= dict.fromkeys(("character", "monster", "object"), rest[0]) | {"pay": cards(" ".join(rest[1:]))}
    if do == "flip":
        form["cell"] = int(rest[0])
    return move_from_json(form)


def play(game, *moves):
    for text in moves:
        game.play(move(text))
    return game


def state(game):
    return {name: _frozen(value) for name, value in vars(game).items() if name != "shuffler"}


def _frozen(value):
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    return value if isinstance(value, str | Monster | Deck | Move | Event) else deepcopy(value)


def refused(game, text):
    """Why the move is illegal, having checked that it changed nothing."""
    before = state(game)
    with pytest.raises(IllegalMove) as illegal:
        game.play(move(text))
    assert state(game) == before
    return illegal.value.why
