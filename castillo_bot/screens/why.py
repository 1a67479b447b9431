"""The coach's facts as sentences, and a move as something that one could do."""

from collections.abc import Sequence

from castillo_bot.coach.reasons.facts import Fact
from castillo_bot.engine.cards import Obj
from castillo_bot.engine.game import View
from castillo_bot.engine.moves import Catch, Choose, Claim, Discard, Draw, Flip, Hook, Hunt, Move, Steal, Swap
from castillo_bot.engine.observador import ObservadorView

from . import vocabulary
from .catalogue import Texts
from .escaping import escaped
from .scene import Scene


def said(scene: Scene, facts: Sequence[Fact]) -> str:
    return " ".join(_capitalised(_sentence(scene, fact)) for fact in facts)


def act(scene: Scene, view: View, move: Move) -> str:
    """`view` is that of the seat that had the choice. Another seat's move stands for waiting."""
    t = scene.t
    if move.seat != view.seat:
        return t("act-wait")
    card = _card_of(view, move)
    kind = "keep" if card and isinstance(move, Draw) else type(move).__name__.lower()
    monster = view.deck.by_id[move.monster] if isinstance(move, Catch | Steal | Claim | Hunt | Swap) else None
    forms = vocabulary.in_sentence(t, monster) if monster else {}
    return t(
        f"act-{kind}",
        pay=scene.render.cost(move.pay) if isinstance(move, Catch | Steal) else "",
        object=scene.render.one_object(card) if card else "",
        character=vocabulary.character_name(move.character) if isinstance(move, Choose) else "",
        number=move.cell + 1 if isinstance(move, Flip) else 0,
        **forms,
    )


def percent(t: Texts, chance: float) -> str:
    return t("percent", value=round(100 * chance))


def _card_of(view: View, move: Move) -> Obj | None:
    if isinstance(move, Discard):
        return move.object
    if not isinstance(view, ObservadorView):
        return None
    return view.top_discard if isinstance(move, Hook) else view.peek


def _sentence(scene: Scene, fact: Fact) -> str:
    t = scene.t
    monster = fact.monster
    forms = vocabulary.in_sentence(t, monster) if monster else {}
    return t(
        f"why-{fact.why}",
        count=fact.number,
        total=fact.total,
        who=scene.who_in_brief(fact.rival),
        objects=scene.render.cost(fact.objects) if fact.objects else "",
        object=scene.render.one_object(fact.objects[0]) if fact.objects else "",
        colour=escaped(vocabulary.colour_of(t, monster)) if monster else "",
        **forms,
    )


def _capitalised(sentence: str) -> str:
    """It may begin with an article, and a name in bold is left as it is."""
    return sentence[:1].upper() + sentence[1:]
