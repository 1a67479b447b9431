"""Memorión's layout in symbols, where the cells are flipped on the board and the hand holds only monsters."""

from castillo_bot.engine.memorion import CELLS, MemorionView
from castillo_bot.pictures.specs import OBJECT_EMOJI, Height, Spread
from castillo_bot.screens import vocabulary
from castillo_bot.screens.escaping import short
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.mode_screens import Section
from castillo_bot.screens.presses import Ids
from castillo_bot.screens.scene import Look, Scene
from castillo_bot.screens.screen import ROW_WIDTH, Art, Button, Style

from . import parts
from .board import hunt_lines

_FACE_DOWN = "⬛"
# Three such labels fit across a phone, each under its card.
_LONGEST_NAME = 11
# With more letters than these in all, 💡 would wrap to a second line and push the board's scores off the screen.
_LETTERS_BESIDE_HINT = 24


def cells(scene: Scene, view: MemorionView) -> list[str]:
    faces = [_FACE_DOWN] * CELLS
    if view.attempt:
        for card in view.attempt.upturned:
            faces[card.cell] = OBJECT_EMOJI[card.object]
    grid = [f"## {' '.join(faces[start : start + ROW_WIDTH])}" for start in range(0, CELLS, ROW_WIDTH)]
    return [*hunt_lines(scene, view), *grid] if view.hunting else grid


def hand(scene: Scene, view: MemorionView, ids: Ids, framing: Framing) -> Section:
    """The hand is the same through every flip, which saves edits; and always as high, since the board lies above."""
    t = scene.t
    offer = parts.offer(scene, view)
    names = _names(scene, view, beside_hint=scene.table.has_hints and not framing.whole)
    buttons = _monster_buttons(view, ids, offer, names)
    prompt = t(_prompt(view, offer))
    lines = []
    if scene.look is not Look.PICTURES:
        lines = [scene.render.monster_line(monster) for monster in view.hand if monster]
    art = Art(Spread(scene.cards(view.hand), Height.STRIP), "mano.png", t("alt-monsters-held"))
    return Section(lines, None, prompt, art, last_row=buttons)


def _names(scene: Scene, view: MemorionView, *, beside_hint: bool) -> list[str]:
    """The longest give way first. Each is whole on its card."""
    names = [vocabulary.name_of(scene.t, monster) if monster else vocabulary.NOTHING for monster in view.hand]
    most = _LONGEST_NAME
    while beside_hint and sum(min(len(name), most) for name in names) > _LETTERS_BESIDE_HINT:
        most -= 1
    # The dots of a shortened name are as wide as two letters.
    return [name if len(name) <= most else short(name, most - 1) for name in names]


def _monster_buttons(view: MemorionView, ids: Ids, offer: str | None, names: list[str]) -> tuple[Button, ...]:
    if not offer:
        # With no stamp, a waiting hand needs no edit when a turn passes.
        ids = Ids(ids.game, ids.surface)
    style = Style.BAD if offer == "swap" else Style.MAIN
    buttons = []
    for place, (monster, name) in enumerate(zip(view.hand, names, strict=True)):
        buttons.append(Button(ids(offer or "hunt", place), name, style=style, enabled=bool(offer and monster)))
    return tuple(buttons)


def _prompt(view: MemorionView, offer: str | None) -> str:
    if not any(view.hand):
        return "memorion-hand-empty"
    if offer == "swap":
        return "memorion-hand-swap"
    return "memorion-hand-hunt" if offer else "memorion-hand-wait"
