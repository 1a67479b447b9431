"""The facts about a move in Observador."""

from collections.abc import Iterator, Sequence

from castillo_bot.engine.cards import NEEDABLE, TOOL_OF, Obj, Tool, lacking
from castillo_bot.engine.events import Event
from castillo_bot.engine.moves import Catch, Choose, Discard, Draw, Hook, Move, Pass, Renew, Steal
from castillo_bot.engine.observador import NO_STEALING_FROM, ObservadorView, Phase
from castillo_bot.opponents.worth import lead_with

from .facts import Fact, Why, denial, gain
from .observador_outlook import Hand, Outlook


def facts(view: ObservadorView, seat: int, events: Sequence[Event], move: Move) -> list[Fact]:
    if isinstance(move, Choose):
        return [_of_tool(view, TOOL_OF[move.character])]
    outlook = Outlook(view, seat, events)
    match move:
        case Catch() | Steal():
            return list(_of_taking(outlook, move))
        case Discard():
            return [*_of_passing(outlook), *_of_parting(outlook, move.object)]
        case Renew():
            return list(_of_parting(outlook, Obj.LINTERNA))
        case Pass():
            return list(_of_having(outlook, lacking(view.hand, (Obj.LINTERNA,)), Obj.LINTERNA))
    card = view.peek or view.top_discard
    assert card
    if isinstance(move, Hook) or (isinstance(move, Draw) and view.phase is Phase.PEEK):
        return list(_of_having(outlook, view.hand, card))
    return list(_of_drawing_blind(outlook, card))


def _of_tool(view: ObservadorView, tool: Tool) -> Fact:
    """It goes on the board too, so it says nothing of the hand."""
    lit = sum(Obj.LINTERNA in monster.needs for monster in view.deck.monsters)
    return Fact(Why(tool), number=lit, total=len(view.deck.monsters))


def _of_taking(outlook: Outlook, move: Catch | Steal) -> Iterator[Fact]:
    view = outlook.view
    seat = outlook.seat
    monster = view.deck.by_id[move.monster]
    left = view.monsters_in_pile + len(outlook.table) - isinstance(move, Catch)
    if not left and (lead := lead_with(view, seat, monster)):
        yield Fact(Why.WINS if lead > 0 else Why.LOSES, monster)
        return
    if isinstance(move, Steal):
        victim = next(rival for rival, caught in enumerate(view.caught) if monster in caught)
        yield Fact(Why.ROBS, monster, (), outlook.gain(monster), gain(view, victim, monster).number, victim)
    else:
        yield gain(view, seat, monster)
        yield from denial(view, seat, monster)
    kept = lacking(view.hand, move.pay)
    yield from outlook.prospect(kept, without=monster, most_missing=1)
    for card in (Obj.CANDADO, Obj.MOCHILA):
        if left and outlook.is_live(card) and card in view.hand:
            yield Fact(Why.SPENDS if card in move.pay else Why.SAVES, objects=(card,))
    if not (view.options.keys and view.stealing_open):
        return
    if left <= NO_STEALING_FROM:
        yield Fact(Why.ENDS_THEFTS)
    elif monster.no_llave:
        yield Fact(Why.SAFE, monster)
    elif llaves := outlook.unseen[Obj.LLAVE]:
        yield Fact(Why.EXPOSED, monster, number=llaves)


def _of_passing(outlook: Outlook) -> Iterator[Fact]:
    """Of discarding when a monster could have been taken."""
    view = outlook.view
    takes = [move for move in view.moves if isinstance(move, Catch | Steal)]
    if not takes:
        return
    monster = max((view.deck.by_id[move.monster] for move in takes), key=outlook.gain)
    if view.monsters_in_pile + len(outlook.table) == 1 and lead_with(view, outlook.seat, monster) < 0:
        return
    yield Fact(Why.LEAVES, monster, number=outlook.gain(monster))
    to_come = max((each for each in outlook.hidden if not each.no_candado), key=outlook.gain, default=None)
    needs_candado = all(Obj.CANDADO in move.pay for move in takes)
    if needs_candado and to_come and outlook.gain(to_come) > outlook.gain(monster):
        yield Fact(Why.WAITS, to_come, number=outlook.gain(to_come))


def _of_parting(outlook: Outlook, card: Obj) -> Iterator[Fact]:
    view = outlook.view
    kept = lacking(view.hand, (card,))
    hurt = outlook.helped_by(kept, card)
    if card not in NEEDABLE:
        yield Fact(Why.THROWS if outlook.is_live(card) else Why.DEAD, objects=(card,))
    elif hurt:
        yield Fact(Why.NEEDED, hurt, (card,))
    else:
        is_asked_for = any(card in monster.needs for monster in outlook.table)
        yield Fact(Why.SPARE if is_asked_for else Why.UNWANTED, objects=(card,))
    neighbour = (outlook.seat + 1) % len(view.caught)
    is_wanted = any(card in monster.needs for monster in outlook.table) if card in NEEDABLE else outlook.is_live(card)
    if view.tool(neighbour) is Tool.GANCHO and is_wanted:
        yield Fact(Why.GIFT, objects=(card,), rival=neighbour)
    yield from outlook.prospect(kept)
    yield from _withheld(outlook, kept)


def _withheld(outlook: Outlook, kept: Hand) -> Iterator[Fact]:
    """A kind that a monster on the table needs, and of which rivals can hardly get one."""
    for card in dict.fromkeys(kept):
        wanting = [monster for monster in outlook.table if card in monster.needs]
        if wanting and outlook.unseen[card] <= 1:
            yield Fact(Why.WITHHOLDS, max(wanting, key=outlook.gain), (card,), outlook.unseen[card])


def _of_having(outlook: Outlook, hand: Hand, card: Obj) -> Iterator[Fact]:
    """Of taking or keeping a card that is in sight, on top of `hand`."""
    if monster := outlook.completed_by(hand, card):
        yield Fact(Why.COMPLETES, monster, (card,), outlook.gain(monster))
    elif card not in NEEDABLE and outlook.is_live(card):
        yield Fact(Why.SPECIAL, objects=(card,))
    elif monster := outlook.helped_by(hand, card):
        yield outlook.distance((*hand, card), monster)
    else:
        yield Fact(Why.TAKES_USELESS, objects=(card,))


def _of_drawing_blind(outlook: Outlook, passed_over: Obj) -> Iterator[Fact]:
    hand = outlook.view.hand
    forgone = outlook.completed_by(hand, passed_over)
    if forgone:
        yield Fact(Why.FORGOES, forgone, (passed_over,), outlook.gain(forgone))
    elif passed_over not in NEEDABLE and outlook.is_live(passed_over):
        yield Fact(Why.THROWS, objects=(passed_over,))
    elif not outlook.helped_by(hand, passed_over):
        yield Fact(Why.NO_NEARER, objects=(passed_over,))
    to_beat = outlook.gain(forgone) if forgone else None
    outs = 0
    for card, copies in outlook.unseen.items():
        monster = outlook.completed_by(hand, card)
        outs += copies if monster and (to_beat is None or outlook.gain(monster) > to_beat) else 0
    # With the pile empty, the next card comes from the discards.
    if outs and outlook.view.objects_in_pile:
        why = Why.BETTER_OUTS if forgone or outlook.best_payable(hand) else Why.OUTS
        yield Fact(why, number=outs, total=sum(outlook.unseen.values()))
