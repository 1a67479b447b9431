"""The facts about a move in Memorión. Those about a flip name no monster in the hand, as the board shows them."""

from collections.abc import Collection, Sequence

from castillo_bot.engine.cards import Monster, Obj, lacking
from castillo_bot.engine.events import Event
from castillo_bot.engine.memorion import CATCHES_TO_END, CELLS, Attempt, MemorionView
from castillo_bot.engine.moves import Flip, Hunt, Move, Swap
from castillo_bot.opponents.memory import shown_cards
from castillo_bot.opponents.worth import ends_in_defeat, lead_with

from .facts import Fact, Why, gain


def facts(view: MemorionView, seat: int, events: Sequence[Event], move: Move) -> list[Fact]:
    shown = shown_cards(events)
    if isinstance(move, Hunt):
        return _of_hunt(view, seat, view.deck.by_id[move.monster], shown.values())
    if isinstance(move, Swap):
        return _of_swap(view, seat, view.deck.by_id[move.monster], shown.values())
    assert isinstance(move, Flip)
    assert view.attempt
    return _of_flip(view, view.attempt, move.cell, shown)


def _short(needs: Sequence[Obj], cards: Collection[Obj]) -> int:
    return max(0, len(lacking(needs, cards)) - list(cards).count(Obj.MOCHILA))


def _of_hunt(view: MemorionView, seat: int, monster: Monster, shown: Collection[Obj]) -> list[Fact]:
    short = _short(monster.needs, shown)
    needs = len(monster.needs)
    way_out = [Fact(Why.TO_SWAP)] if Obj.LLAVE in shown and view.monsters_in_pile else []
    if ends_in_defeat(view, seat, monster):
        return [Fact(Why.LOSES, monster), *way_out, Fact(Why.GIVES_UP, monster)]
    if short > CELLS - len(shown):
        return [Fact(Why.HOPELESS, monster), *way_out]
    prize = gain(view, seat, monster)
    if len(view.caught[seat]) == CATCHES_TO_END - 1 and lead_with(view, seat, monster) > 0:
        prize = Fact(Why.WINS, monster)
    if not short:
        return [Fact(Why.ALL_SHOWN, monster, total=needs), prize]
    if short == needs:
        return [prize, Fact(Why.FAR_OFF, monster, total=needs), *way_out]
    return [Fact(Why.SOME_SHOWN, monster, number=needs - short, total=needs), prize, *way_out]


def _of_swap(view: MemorionView, seat: int, monster: Monster, shown: Collection[Obj]) -> list[Fact]:
    attempt = view.attempt
    found = []
    if attempt and not _short(attempt.monster.needs, shown) and not ends_in_defeat(view, seat, attempt.monster):
        found.append(gain(view, seat, attempt.monster)._replace(why=Why.LEAVES))
    return [
        *found,
        Fact(Why.SHEDS, monster, number=gain(view, seat, monster).number, total=_short(monster.needs, shown)),
    ]


def _of_flip(view: MemorionView, attempt: Attempt, cell: int, shown: dict[int, Obj]) -> list[Fact]:
    up = {card.cell for card in attempt.upturned}
    placed = [card for place, card in shown.items() if place not in up]
    is_sure = _short(attempt.missing, placed) <= attempt.mochilas
    would_lose = ends_in_defeat(view, attempt.seat, attempt.monster)
    giving_up = [Fact(Why.GIVES_UP, attempt.monster)] if would_lose else []
    card = shown.get(cell)
    if card is None:
        found = [*giving_up, *_guess(attempt, placed, CELLS - len(shown))]
        if would_lose and attempt.to_go == 1:
            found.append(Fact(Why.LOSES, attempt.monster))
        elif is_sure and not (would_lose or attempt.pardons):
            found.insert(0, Fact(Why.NEEDLESS_GUESS))
        elif Obj.CANDADO in placed and not attempt.pardons:
            found.insert(0, Fact(Why.UNPARDONED))
        return found
    if card is Obj.CANDADO:
        return [Fact(Why.SHOWN_CANDADO)]
    if card is Obj.LLAVE:
        return [Fact(Why.SHOWN_LLAVE, number=view.monsters_in_pile), *giving_up]
    if card not in (*attempt.missing, Obj.MOCHILA):
        return [Fact(Why.SHOWN_MISS, objects=(card,)), *giving_up]
    if would_lose and attempt.to_go == 1:
        return [Fact(Why.LOSES, attempt.monster)]
    too_early = [] if is_sure or card is Obj.MOCHILA else [Fact(Why.TOO_EARLY, objects=(card,))]
    return [Fact(Why.SHOWN_USEFUL, objects=(card,)), *too_early]


def _guess(attempt: Attempt, placed: Sequence[Obj], unshown: int) -> list[Fact]:
    """What a cell that nobody has seen might hold, if the cards that have been shown are not enough."""
    if _short(attempt.missing, placed) <= attempt.mochilas:
        return []
    return [Fact(Why.UNSHOWN, objects=lacking(attempt.missing, placed), number=unshown)]
