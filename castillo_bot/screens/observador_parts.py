"""What Observador's table and hand both show."""

from castillo_bot.engine import events
from castillo_bot.engine.cards import TOOL_OF, Character, Obj, Tool
from castillo_bot.engine.observador import ObservadorView, Phase
from castillo_bot.pictures.specs import TOOL_EMOJI, Spread

from . import words
from .catalogue import Texts
from .presses import Ids
from .scene import Scene
from .screen import Art, Button, Row, Style, in_rows

# One face of each card, then the other: the two rows of buttons and of the picture.
FACES = (*list(Character)[::2], *list(Character)[1::2])
_NEWS_LINES = 3


def bans_in_play(view: ObservadorView) -> tuple[Obj, ...]:
    return (Obj.CANDADO, Obj.LLAVE) if view.options.keys else (Obj.CANDADO,)


def news(scene: Scene, view: ObservadorView) -> list[str]:
    """The latest moves. While characters are being chosen, the seats' own lines tell it all."""
    if view.phase is Phase.CHOOSE:
        return []
    return [event_line(scene, event) for event in view.recent[-_NEWS_LINES:]]


def event_line(scene: Scene, event: events.Event) -> str:
    t = scene.t
    match event:
        case events.Chose(seat, character):
            return t("event-chose", who=scene.who(seat), character=words.character_line(t, character))
        case events.Buried(seat):
            return t("event-buried", who=scene.who(seat))
        case events.Hooked(seat, kind):
            return t("event-hooked", who=scene.who(seat), object=words.one_object(t, kind))
        case events.Caught(seat, monster, pay):
            return t("event-caught", who=scene.who(seat), pay=words.icons(pay), **words.in_sentence(t, monster))
        case events.Stole(seat, victim, monster, pay):
            forms = words.in_sentence(t, monster)
            return t("event-stole", who=scene.who(seat), victim=scene.who(victim), pay=words.icons(pay), **forms)
        case events.Discarded(seat, kind):
            return t("event-discarded", who=scene.who(seat), object=words.one_object(t, kind))
        case events.Renewed(seat):
            return t("event-renewed", who=scene.who(seat))
        case events.Reshuffled():
            return t("event-reshuffled")
    raise ValueError(event)


def _is_free(view: ObservadorView, tool: Tool) -> bool:
    return all(view.tool(seat) is not tool for seat in range(len(view.characters)))


def tools_explained(t: Texts, view: ObservadorView) -> str:
    lines = []
    for tool in Tool:
        if _is_free(view, tool):
            names = " / ".join(words.character_name(face) for face in Character if TOOL_OF[face] is tool)
            lines.append(f"{TOOL_EMOJI[tool]} **{names}**: {t(f'tool-{tool}.effect')}")
    return "\n".join(lines)


def character_rows(view: ObservadorView, ids: Ids, *, enabled: bool) -> list[Row]:
    """With no emoji, four fit across a phone, each under its card in the picture."""
    buttons = [
        Button(
            ids("choose", number), words.character_name(face), "", Style.MAIN, enabled and _is_free(view, TOOL_OF[face])
        )
        for number, face in enumerate(FACES)
    ]
    return in_rows(buttons, len(Tool))


def character_art(t: Texts, view: ObservadorView) -> Art:
    cards = tuple(words.character_card(t, face) if _is_free(view, TOOL_OF[face]) else None for face in FACES)
    return Art(Spread(cards), "personajes.png", t("alt-characters"))
