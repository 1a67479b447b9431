"""What Memorión shows alike in symbols and in words."""

from collections.abc import Iterable

from castillo_bot.engine.cards import Obj
from castillo_bot.engine.memorion import Attempt, Effect, MemorionView, Outcome
from castillo_bot.screens import vocabulary
from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.escaping import escaped
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import dotted


def offer(scene: Scene, view: MemorionView) -> str | None:
    """The verb of what the reader can do with a monster now."""
    if view.seat != view.turn or scene.table.queued:
        return None
    if view.can_swap:
        return "swap"
    return None if view.hunting else "hunt"


def hunt_heading(scene: Scene, attempt: Attempt, mark: str) -> str:
    forms = vocabulary.in_sentence(scene.t, attempt.monster)
    hunt = scene.t("memorion-hunting", who=scene.who_in_brief(attempt.seat), **forms)
    worth = scene.render.worth(attempt.monster)
    return dotted(f"{mark} {hunt}", worth and escaped(worth))


def still_missing(scene: Scene, attempt: Attempt) -> str:
    to_go = attempt.to_go
    missing = scene.render.objects(attempt.missing)
    if attempt.mochilas:
        missing = scene.t("memorion-any-of", count=to_go, objects=missing)
    return scene.t("memorion-missing", count=to_go, objects=missing)


def found(attempt: Attempt) -> list[Obj]:
    return [card.object for card in attempt.upturned if card.effect in (Effect.COUNTS, Effect.MOCHILA)]


def new_cards(t: Texts, cells: Iterable[int]) -> str:
    return t("memorion-new-cards", numbers=t.listed([str(cell + 1) for cell in sorted(cells)]))


def outcome_line(scene: Scene, attempt: Attempt) -> str:
    t = scene.t
    who = scene.who_in_brief(attempt.seat)
    if attempt.outcome is Outcome.SWAPPED:
        return t("memorion-swapped", who=who)
    if attempt.outcome is Outcome.EXHAUSTED:
        return t("memorion-exhausted", who=who)
    if attempt.outcome is Outcome.CAUGHT:
        return t("memorion-caught", who=who, **vocabulary.in_sentence(t, attempt.monster))
    cell, kind, _ = attempt.upturned[-1]
    return t("memorion-missed", who=who, number=cell + 1, object=scene.render.one_object(kind))


def last_effect(view: MemorionView) -> Effect | None:
    """What the latest card of the hunt under way did."""
    attempt = view.attempt
    return attempt.upturned[-1].effect if attempt and view.hunting and attempt.upturned else None


def note(scene: Scene, view: MemorionView) -> str:
    """Explains the llave or the pardon just flipped. Otherwise it counts the pile."""
    match last_effect(view):
        case Effect.LLAVE:
            return scene.t("memorion-llave" if view.can_swap else "memorion-llave-no-swap")
        case Effect.PARDONED:
            return scene.t("memorion-pardoned")
    return scene.t("memorion-pile", count=view.monsters_in_pile)
