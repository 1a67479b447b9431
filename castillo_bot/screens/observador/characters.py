"""The choice of characters that opens a game of Observador, on the board and in a hand."""

from castillo_bot.engine.cards import TOOL_OF, Character, Tool
from castillo_bot.engine.observador import ObservadorView
from castillo_bot.pictures.specs import TOOL_EMOJI, Height, Spread
from castillo_bot.screens import vocabulary
from castillo_bot.screens.mode_screens import Section
from castillo_bot.screens.presses import Ids
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Art, Button, Style, in_rows, small

from .layout import layout_of
from .parts import character_with_tool

# One face of each card, then the other: the two rows of buttons and of the picture.
FACES = (*list(Character)[::2], *list(Character)[1::2])


def choosing(scene: Scene, view: ObservadorView, ids: Ids, prompt: str, *, enabled: bool) -> Section:
    taken = [view.tool(seat) for seat in range(len(view.characters))]
    free = [face for face in Character if TOOL_OF[face] not in taken]
    lines = [scene.scores(view), *(_tool_line(scene, tool, taken) for tool in Tool)]
    buttons = []
    for number, face in enumerate(FACES):
        text = layout_of(scene).character_label(scene, face)
        buttons.append(Button(ids("choose", number), text, style=Style.MAIN, enabled=enabled and face in free))
    return Section(lines, scene.t("observador-two-faces"), prompt, _art(scene, free), in_rows(buttons, len(Tool)))


def _tool_line(scene: Scene, tool: Tool, taken: list[Tool | None]) -> str:
    """Who has a tool or, while it is free, what it does. `taken` is each seat's tool."""
    t = scene.t
    if tool in taken:
        about = t("tool-taken", who=scene.who(taken.index(tool)), tool=t(f"tool-{tool}"))
    else:
        names = t.listed([vocabulary.character_name(face) for face in Character if TOOL_OF[face] is tool])
        about = f"**{names}** {t(f'tool-{tool}.effect')}"
    return small(f"{TOOL_EMOJI[tool]} {about}")


def _art(scene: Scene, free: list[Character]) -> Art:
    t = scene.t
    cards = tuple(vocabulary.character_card(t, face) if face in free else None for face in FACES)
    names = t.listed([character_with_tool(scene, face) for face in free])
    return Art(Spread(cards, Height.LOW), "personajes.png", t("alt-characters", characters=names))
