"""What Observador's table and hand both show."""

from castillo_bot.engine import events
from castillo_bot.engine.cards import TOOL_OF, Character, Obj, Tool
from castillo_bot.engine.observador import ObservadorView
from castillo_bot.pictures.specs import TOOL_EMOJI, Card, Height, Spread
from castillo_bot.screens import words
from castillo_bot.screens.mode_screens import Section
from castillo_bot.screens.presses import Ids
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Art, Button, Style, in_rows, small

# One face of each card, then the other: the two rows of buttons and of the picture.
FACES = (*list(Character)[::2], *list(Character)[1::2])
# A table of more has narrow cards, which gain nothing from height.
_FEW_MONSTERS = 3


def bans_in_play(view: ObservadorView) -> tuple[Obj, ...]:
    return (Obj.CANDADO, Obj.LLAVE) if view.options.keys else (Obj.CANDADO,)


def table_art(scene: Scene, view: ObservadorView, held: tuple[Card, ...] = ()) -> Art:
    height = Height.TALL if len(view.table) <= _FEW_MONSTERS else Height.USUAL
    return scene.table_art(view.table, bans_in_play(view), height, held)


def monsters_left(scene: Scene, view: ObservadorView) -> list[str]:
    left = scene.t("monsters-left", count=view.monsters_in_pile + sum(map(bool, view.table)))
    return [left, scene.t("observador-no-stealing")] if view.options.keys and not view.stealing_open else [left]


def discards(scene: Scene, view: ObservadorView) -> str:
    if view.top_discard is None:
        return scene.t("observador-no-discards")
    return scene.t("observador-discards", top=scene.render.objects([view.top_discard]))


def character_name(scene: Scene, character: Character) -> str:
    """With its tool."""
    return f"{words.character_name(character)} ({scene.t(f'tool-{TOOL_OF[character]}')})"


def event_line(scene: Scene, event: events.Event, reader: int | None = None) -> str:
    t = scene.t
    match event:
        case events.Chose(seat, character):
            return t("event-chose", who=scene.who(seat), character=character_name(scene, character))
        case events.Buried(seat):
            return t("event-buried", who=scene.who(seat))
        case events.Hooked(seat, kind):
            return t("event-hooked", who=scene.who(seat), object=scene.render.one_object(kind))
        case events.Caught(seat, monster, _) if seat == reader:
            return t("event-you-caught", **words.in_sentence(t, monster))
        case events.Caught(seat, monster, pay):
            return t(
                "event-caught", who=scene.who(seat), pay=scene.render.objects(pay), **words.in_sentence(t, monster)
            )
        case events.Stole(seat, victim, monster, _) if victim == reader:
            return t("event-stole-yours", who=scene.who(seat), **words.in_sentence(t, monster))
        case events.Stole(seat, victim, monster, _) if seat == reader:
            return t("event-you-stole", victim=scene.who(victim), **words.in_sentence(t, monster))
        case events.Stole(seat, victim, monster, pay):
            forms = words.in_sentence(t, monster)
            return t(
                "event-stole", who=scene.who(seat), victim=scene.who(victim), pay=scene.render.objects(pay), **forms
            )
        case events.Discarded(seat, kind):
            return t("event-discarded", who=scene.who(seat), object=scene.render.one_object(kind))
        case events.Renewed(seat):
            return t("event-renewed", who=scene.who(seat))
        case events.Reshuffled():
            return t("event-reshuffled")
    raise ValueError(event)


def choosing(scene: Scene, view: ObservadorView, ids: Ids, prompt: str, *, enabled: bool) -> Section:
    t, taken = scene.t, [view.tool(seat) for seat in range(len(view.characters))]
    lines, buttons = [scene.scores(view)], []
    for tool in Tool:
        if tool in taken:
            owner = t("tool-taken", who=scene.who(taken.index(tool)), tool=t(f"tool-{tool}"))
            lines.append(small(f"{TOOL_EMOJI[tool]} {owner}"))
        else:
            names = t.listed([words.character_name(face) for face in Character if TOOL_OF[face] is tool])
            lines.append(small(f"{TOOL_EMOJI[tool]} **{names}** {t(f'tool-{tool}.effect')}"))
    for number, face in enumerate(FACES):
        # With no emoji, four fit across a phone, each under its card in the picture.
        name = character_name(scene, face) if scene.in_words else words.character_name(face)
        name = t("observador-choose", character=name) if scene.in_words else name
        buttons.append(Button(ids("choose", number), name, "", Style.MAIN, enabled and TOOL_OF[face] not in taken))
    cards = tuple(None if TOOL_OF[face] in taken else words.character_card(t, face) for face in FACES)
    free = t.listed([character_name(scene, face) for face in Character if TOOL_OF[face] not in taken])
    art = Art(Spread(cards, Height.LOW), "personajes.png", t("alt-characters", characters=free))
    return Section(lines, t("observador-two-faces"), prompt, art, in_rows(buttons, len(Tool)))
