"""What has happened in a game of Observador."""

from castillo_bot.engine import events
from castillo_bot.engine.observador import ObservadorView
from castillo_bot.screens import vocabulary
from castillo_bot.screens.scene import Scene

from .parts import character_with_tool


def unread(view: ObservadorView) -> list[events.Event]:
    """What a hand tells of, oldest first."""
    return [*while_away(view), *last_round(view)]


def while_away(view: ObservadorView) -> list[events.Caught | events.Stole]:
    """Of the rounds that were played for its reader, only the monsters that changed hands still matter."""
    return [event for event in view.in_absence if isinstance(event, events.Caught | events.Stole)]


def last_round(view: ObservadorView) -> list[events.Event]:
    return [event for event in view.since_own_action if _is_told(view, event)]


def is_own_loss(view: ObservadorView, event: events.Event) -> bool:
    return isinstance(event, events.Stole) and event.victim == view.seat


def is_own_renewal(view: ObservadorView, event: events.Event) -> bool:
    return event == events.Renewed(view.seat or 0)


def event_line(scene: Scene, event: events.Event, reader: int | None = None) -> str:
    """An event as a sentence. A catch or a steal addresses `reader` if that seat had a part in it."""
    t = scene.t
    match event:
        case events.Chose(seat, character):
            return t("event-chose", who=scene.who(seat), character=character_with_tool(scene, character))
        case events.Buried(seat):
            return t("event-buried", who=scene.who(seat))
        case events.Hooked(seat, kind):
            return t("event-hooked", who=scene.who(seat), object=scene.render.one_object(kind))
        case events.Caught(seat, monster, _) if seat == reader:
            return t("event-you-caught", **vocabulary.in_sentence(t, monster))
        case events.Caught(seat, monster, pay):
            forms = vocabulary.in_sentence(t, monster)
            return t("event-caught", who=scene.who(seat), pay=scene.render.cost(pay), **forms)
        case events.Stole(seat, victim, monster, _) if victim == reader:
            return t("event-stole-yours", who=scene.who(seat), **vocabulary.in_sentence(t, monster))
        case events.Stole(seat, victim, monster, _) if seat == reader:
            return t("event-you-stole", victim=scene.who(victim), **vocabulary.in_sentence(t, monster))
        case events.Stole(seat, victim, monster, pay):
            forms = vocabulary.in_sentence(t, monster)
            paid = scene.render.cost(pay)
            return t("event-stole", who=scene.who(seat), victim=scene.who(victim), pay=paid, **forms)
        case events.Discarded(seat, kind):
            return t("event-discarded", who=scene.who(seat), object=scene.render.one_object(kind))
        case events.Renewed(seat):
            return t("event-renewed", who=scene.who(seat))
        case events.Reshuffled():
            return t("event-reshuffled")
    raise ValueError(event)


def _is_told(view: ObservadorView, event: events.Event) -> bool:
    if getattr(event, "seat", None) != view.seat or isinstance(event, events.Caught | events.Stole):
        return True
    # A renewal may have been made for them by their standing choice, and a discard in their absence.
    return is_own_renewal(view, event) or (bool(view.in_absence) and isinstance(event, events.Discarded))
