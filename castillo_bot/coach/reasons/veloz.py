"""The facts about a move in Veloz."""

from collections.abc import Sequence

from castillo_bot.engine.events import Event
from castillo_bot.engine.moves import Claim, Move
from castillo_bot.engine.payments import automatic_payment, shortfall
from castillo_bot.engine.veloz import VelozView

from .facts import Fact, Why, denial, gain


def facts(view: VelozView, seat: int, events: Sequence[Event], move: Move) -> list[Fact]:
    cards = view.oldest_first
    if isinstance(move, Claim):
        monster = view.deck.by_id[move.monster]
        if pay := automatic_payment(monster, cards):
            return [gain(view, seat, monster), *denial(view, seat, monster), Fact(Why.PAID, monster, pay)]
        penalty = [Fact(Why.PENALTY, latest) for latest in view.caught[seat][-1:]]
        return [Fact(Why.UNPAID, monster, shortfall(monster.needs, cards)), *penalty]
    table = [monster for monster in view.table if monster]
    if paid := [gain(view, seat, monster) for monster in table if automatic_payment(monster, cards)]:
        return [max(paid, key=lambda fact: fact.number)._replace(why=Why.LEAVES)]
    nearest = min(table, key=lambda monster: len(shortfall(monster.needs, cards)))
    return [Fact(Why.NEAREST, nearest, shortfall(nearest.needs, cards))]
