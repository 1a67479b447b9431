"""A hand's news in symbols: a small line for each rival's turn, and a full one for each theft from its reader."""

from itertools import groupby

from castillo_bot.engine import events
from castillo_bot.engine.cards import TOOL_OF, Monster
from castillo_bot.engine.observador import ObservadorView
from castillo_bot.pictures.specs import TOOL_EMOJI
from castillo_bot.screens import vocabulary
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import dotted, small

from . import news


def digest(scene: Scene, view: ObservadorView) -> list[str]:
    """The losses come last, where no phone cuts them off."""
    losses = [event for event in news.unread(view) if news.is_own_loss(view, event)]
    last_round = [event for event in news.last_round(view) if event not in losses]
    choices = [event for event in last_round if isinstance(event, events.Chose)]
    moves = [event for event in last_round if event not in choices and not isinstance(event, events.Reshuffled)]
    lines = [_absence(scene, view), dotted(*(_turn(scene, view, event.seat, [event]) for event in choices))]
    for seat, turn in groupby(moves, key=lambda event: getattr(event, "seat", 0)):
        lines.append(_turn(scene, view, seat, list(turn)))
    if events.Reshuffled() in last_round:
        lines.append(scene.t("event-reshuffled"))
    return [*map(small, lines), *(news.event_line(scene, event, view.seat) for event in losses)]


def _absence(scene: Scene, view: ObservadorView) -> str:
    taken: dict[int, list[Monster]] = {}
    for event in news.while_away(view):
        taken.setdefault(event.seat, []).append(event.monster)
    gains = [
        f"{_who(scene, view, seat)}{vocabulary.GLUE}{''.join(map(vocabulary.emoji_of, monsters))}"
        for seat, monsters in taken.items()
    ]
    return f"{scene.t('hand-news-absence')} {dotted(*gains)}" if gains else ""


def _turn(scene: Scene, view: ObservadorView, seat: int, turn: list[events.Event]) -> str:
    if seat == view.seat:
        return dotted(*(_own_deed(scene, view, event) for event in turn))
    return f"{scene.who_in_brief(seat)} {', '.join(_deed(scene, event) for event in turn)}"


def _own_deed(scene: Scene, view: ObservadorView, event: events.Event) -> str:
    match event:
        case events.Renewed():
            return scene.t("hand-news-renewed")
        case events.Discarded(_, kind):
            return scene.t("hand-news-discarded-for-you", object=vocabulary.icons([kind]))
    return news.event_line(scene, event, view.seat)


def _deed(scene: Scene, event: events.Event) -> str:
    t = scene.t
    match event:
        case events.Chose(_, character):
            return t("digest-chose", tool=TOOL_EMOJI[TOOL_OF[character]])
        case events.Buried():
            return t("digest-buried")
        case events.Hooked(_, kind):
            return t("digest-hooked", object=vocabulary.icons([kind]))
        case events.Discarded(_, kind):
            return t("digest-discarded", object=vocabulary.icons([kind]))
        case events.Renewed():
            return t("digest-renewed")
        case events.Caught(_, monster, pay):
            return t("digest-caught", pay=scene.render.cost(pay), **vocabulary.in_sentence(t, monster))
        case events.Stole(_, victim, monster, pay):
            forms = vocabulary.in_sentence(t, monster)
            return t("digest-stole", victim=scene.who_in_brief(victim), pay=scene.render.cost(pay), **forms)
    raise ValueError(event)


def _who(scene: Scene, view: ObservadorView, seat: int) -> str:
    return scene.t("you") if seat == view.seat else scene.who_in_brief(seat)
