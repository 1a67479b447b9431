"""Monte Carlo search for Observador: the evaluation names the likely moves, and playouts choose among them."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from castillo_bot.engine.cards import TOOL_OF, Monster, Obj, Tool
from castillo_bot.engine.events import Event
from castillo_bot.engine.moves import Bury, Catch, Choose, Discard, Draw, Hook, Move, Pass, Renew, Steal
from castillo_bot.engine.observador import ObservadorView, Phase, cost
from castillo_bot.engine.payments import BY_CANDADO, ways_to_meet

from .contest import best_option, merit
from .integers import CANDADO, KINDS, LINTERNA, LLAVE, NUMBER, Standings, cards_of, counts
from .observador_counting import take_census
from .observador_deals import Deals
from .observador_evaluation import TRUST, Action, Evaluation
from .observador_playout import Playout

# The whole budget of one decision, in simulated turns.
_TURNS = 10_000
_MOST_CANDIDATES = 5
# How far a candidate may trail, in average monsters of evaluation.
_WORTH_A_LOOK = 0.45


class Search:
    def __init__(self, view: ObservadorView, seat: int, events: Sequence[Event]) -> None:
        self._view, self._seat, self._standings = view, seat, Standings(view)
        self._census = take_census(view, seat, events)
        self.evaluation = Evaluation(view, seat, self._census, self._standings)
        self.hand = counts(view.hand)

    def move(self, rng: Random) -> Move:
        view, seat = self._view, self._seat
        match view.phase:
            case Phase.CHOOSE:
                return self._character(rng)
            case Phase.PEEK:
                return Draw(seat) if self._beats_a_blind_draw(view.peek) else Bury(seat)
            case Phase.HOOK:
                return Hook(seat) if self._beats_a_blind_draw(view.top_discard) else Draw(seat)
            case Phase.RENEW:
                keep, renew = (self.evaluation.value(self.hand, Action(None, spent)) for spent in ((), (LINTERNA,)))
                return Pass(seat) if keep > renew else Renew(seat)
            case Phase.ACT:
                return self._act(rng)

    def _character(self, rng: Random) -> Move:
        """By the share of games that this player won with each tool, over many decks."""
        monsters, points = self._view.deck.monsters, self._standings.points
        lit = sum(points(each) for each in monsters if Obj.LINTERNA in each.needs) / (sum(map(points, monsters)) or 1)
        wins = {Tool.LUPA: 0.67, Tool.LINTERNA: 0.52 + 0.3 * lit, Tool.GANCHO: 0.59, Tool.MOCHILA_GRANDE: 0.58}
        faces = [move for move in self._view.moves if isinstance(move, Choose)]
        return max(faces, key=lambda move: (wins[TOOL_OF[move.character]], rng.random()))

    def _beats_a_blind_draw(self, card: Obj | None) -> bool:
        assert card is not None
        values = []
        for kind in range(len(KINDS)):
            hand = self.hand[:]
            hand[kind] += 1
            values.append(max(self.evaluation.value(hand, action) for action in self.actions(hand)))
        blind = sum(odds * value for odds, value in zip(self.evaluation.draws, values, strict=True))
        return values[NUMBER[card]] > blind + 1e-6

    def actions(self, hand: list[int]) -> list[Action]:
        """What a hand could do, each monster at its cheapest."""
        view, tool = self._view, self._view.tool(self._seat)
        cards = tuple(KINDS[card] for card in cards_of(hand))
        table = [monster for monster in view.table if monster]
        actions = [_action(each, pay) for each in table for pay in ways_to_meet(cost(each, tool), cards)[:1]]
        if hand[CANDADO]:
            actions += [_action(monster, BY_CANDADO) for monster in table if not monster.no_candado]
        if hand[LLAVE] and view.stealing_open:
            actions += [
                _action(monster, (Obj.LLAVE, *pay))
                for monster in self.evaluation.loot
                if monster not in view.caught[self._seat]
                for pay in ways_to_meet(cost(monster, tool), cards)[:1]
            ]
        return actions + [Action(None, (kind,)) for kind, copies in enumerate(hand) if copies]

    def _act(self, rng: Random) -> Move:
        view, average = self._view, self._standings.average
        moves = {action: self._as_move(action) for action in self.actions(self.hand)}
        last = not view.monsters_in_pile and sum(map(bool, view.table)) == 1
        if last and (catches := [move for move in moves.values() if isinstance(move, Catch)]):
            return catches[0]
        values = {action: self.evaluation.value(self.hand, action) / average for action in moves}
        ranked = sorted(values, key=values.__getitem__, reverse=True)[:_MOST_CANDIDATES]
        likely = [action for action in ranked if values[action] >= values[ranked[0]] - _WORTH_A_LOOK]
        return moves[likely[self._play_out(likely, [TRUST * values[action] for action in likely], rng)]]

    def _as_move(self, action: Action) -> Move:
        cards = tuple(KINDS[card] for card in action.spent)
        if action.monster is None:
            return Discard(self._seat, cards[0])
        return (Steal if Obj.LLAVE in cards else Catch)(self._seat, action.monster.id, cards)

    def _play_out(self, actions: Sequence[Action], head_starts: Sequence[float], rng: Random) -> int:
        deal, play = self.trial_of(actions, rng)

        def merit_of(cards: Playout, option: int) -> tuple[float, int]:
            scores, turns = play(cards, option)
            return merit(scores, self._seat, 1.3 * self._standings.average), turns

        return best_option(head_starts, deal, merit_of, _TURNS)

    def trial_of(
        self, actions: Sequence[Action], rng: Random
    ) -> tuple[Callable[[], Playout], Callable[[Playout, int], tuple[list[int], int]]]:
        """A way to deal the unseen cards, and one to play an action out in a deal, to its final scores and turns."""
        deals = Deals(self._view, self._seat, self._census, self._standings)
        openings = list(map(deals.opening, actions))

        def play(cards: Playout, option: int) -> tuple[list[int], int]:
            playout = cards.copy()
            turns = playout.play(self._seat, *openings[option])
            return playout.scores, turns

        return partial(deals.deal, rng), play


def _action(monster: Monster, pay: Sequence[Obj]) -> Action:
    return Action(monster, tuple(NUMBER[card] for card in pay))
