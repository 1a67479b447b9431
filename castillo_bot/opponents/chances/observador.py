"""Observador's options: an action, a character, or whether to take a card that the seat can see."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from castillo_bot.engine.cards import TOOL_OF, Tool
from castillo_bot.engine.events import Event
from castillo_bot.engine.moves import Bury, Catch, Choose, Discard, Draw, Hook, Move, Pass, Renew, Steal
from castillo_bot.engine.observador import ObservadorView, Phase
from castillo_bot.opponents.integers import LINTERNA, NUMBER, Standings
from castillo_bot.opponents.observador_counting import take_census
from castillo_bot.opponents.observador_deals import Deals
from castillo_bot.opponents.observador_evaluation import TRUST, Action, Evaluation
from castillo_bot.opponents.observador_playout import Playout

from .trial import Trial

Plan = Action | Tool | type[Move]


class ObservadorTrial(Trial[Plan, Playout]):
    def __init__(self, view: ObservadorView, seat: int, events: Sequence[Event], rng: Random) -> None:
        self._view = view
        self._seat = seat
        self._rng = rng
        self._standings = Standings(view)
        self._census = take_census(view, seat, events)
        self._deals = Deals(view, seat, self._census, self._standings)
        # While characters are chosen, the free tools in the order in which the later seats take them.
        self._free_tools = [tool for tool in Tool if tool not in self._deals.tools]
        self.average = self._standings.average
        self.options = view.moves

    def plans_of(self, move: Move) -> Sequence[Plan]:
        match move:
            case Catch() | Steal():
                return [Action(self._view.deck.by_id[move.monster], tuple(NUMBER[card] for card in move.pay))]
            case Discard():
                return [Action(None, (NUMBER[move.object],))]
            case Choose():
                return [TOOL_OF[move.character]]
        return [type(move) if move in self._view.useful_moves else Draw]

    def deal(self) -> Playout:
        if self._view.phase is Phase.CHOOSE:
            self._rng.shuffle(self._free_tools)
        return self._deals.deal(self._rng)

    def play(self, deal: Playout, plan: Plan) -> list[int]:
        playout = deal.copy()
        if isinstance(plan, Action):
            playout.play(self._seat, *self._deals.opening(plan))
        elif isinstance(plan, Tool):
            others = [tool for tool in self._free_tools if tool is not plan]
            self._deals.equip(playout, [*self._deals.tools[: self._seat], plan, *others][: len(playout.hands)])
            playout.play_from(0)
        elif plan in (Renew, Pass):
            if plan is Renew:
                playout.trade(self._seat, LINTERNA)
            playout.play_from((self._seat + 1) % len(playout.hands))
        else:
            self._draw(playout, plan)
        return playout.scores

    def liking(self, plan: Plan) -> float:
        if not isinstance(plan, Action):
            return 0
        # To put off the last monster changes nothing if the deals cannot tell, and the game must end.
        if plan.monster and not self._view.monsters_in_pile and sum(map(bool, self._view.table)) == 1:
            return 1
        return TRUST * self._evaluation.value(self._deals.hand, plan) / self.average

    @cached_property
    def _evaluation(self) -> Evaluation:
        return Evaluation(self._view, self._seat, self._census, self._standings)

    def _draw(self, playout: Playout, kind: type[Move]) -> None:
        """Whoever takes the card in sight also sends an unseen one under the pile, so later draws match the other's."""
        pile = playout.pile
        peek = self._view.peek
        if kind is Bury and peek:
            pile.insert(0, NUMBER[peek])
        elif kind is Hook or peek:
            pile[:] = pile[-1:] + pile[:-1]
            pile.append(NUMBER[peek] if peek else playout.discards.pop())
        playout.draw_and_play(self._seat)
