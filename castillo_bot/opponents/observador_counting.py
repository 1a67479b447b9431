"""Card counting for Observador: where the public events say that the objects are."""

from collections.abc import Sequence
from dataclasses import dataclass

from castillo_bot.engine.cards import Obj
from castillo_bot.engine.events import Caught, Discarded, Event, Hooked, Renewed, Reshuffled, Stole
from castillo_bot.engine.observador import ObservadorView

from .integers import counts


@dataclass(frozen=True, slots=True)
class Census:
    """Copies by kind. `shown` has what each seat hooked and still holds; `unseen` is the pile and the other hands."""

    discards: list[int]
    shown: list[list[int]]
    unseen: list[int]


def take_census(view: ObservadorView, seat: int, events: Sequence[Event]) -> Census:
    discards: list[Obj] = []
    hooked: list[list[Obj]] = [[] for _ in view.caught]
    for event in events:
        spent: Sequence[Obj]
        match event:
            case Caught(payer, pay=spent) | Stole(payer, pay=spent):
                pass
            case Discarded(payer, card):
                spent = (card,)
            case Renewed(payer):
                spent = (Obj.LINTERNA,)
            case Hooked(taker, card):
                hooked[taker].append(discards.pop())
                continue
            case Reshuffled():
                discards.clear()
                continue
            case _:
                continue
        discards += spent
        for card in spent:
            if card in hooked[payer]:
                hooked[payer].remove(card)
    hooked[seat].clear()
    located = counts([*discards, *view.hand, *(card for cards in hooked for card in cards)])
    copies = counts(view.deck.object_cards(keys=view.options.keys))
    unseen = [total - seen for total, seen in zip(copies, located, strict=True)]
    return Census(counts(discards), [counts(cards) for cards in hooked], unseen)
