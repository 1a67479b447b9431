"""Observador's board, which everyone sees."""

from castillo_bot.engine.observador import ObservadorView, Phase
from castillo_bot.screens.mode_screens import Section
from castillo_bot.screens.presses import Ids
from castillo_bot.screens.scene import Look, Scene
from castillo_bot.screens.screen import dotted, small

from . import parts
from .characters import choosing
from .layout import layout_of
from .news import event_line

_NEWS_LINES = 2


def board(scene: Scene, view: ObservadorView, ids: Ids) -> Section:
    turn = view.turn or 0
    automatic = scene.table.seats[turn].automatic
    if view.phase is Phase.CHOOSE:
        prompt = scene.t("prompt-computer" if automatic else "observador-prompt-choose", who=scene.who(turn))
        return choosing(scene, view, ids, prompt, enabled=not automatic)
    lines = seat_lines(scene, view)
    lines += [small(event_line(scene, event)) for event in view.recent[-_NEWS_LINES:]]
    if scene.look is not Look.PICTURES:
        lines += _monsters(scene, view)
    prompt = scene.t("prompt-computer" if automatic else "observador-prompt", who=scene.who(turn))
    return Section(lines, _piles(scene, view), prompt, parts.table_art(scene, view))


def position(scene: Scene, view: ObservadorView) -> list[str]:
    return [*seat_lines(scene, view), *_monsters(scene, view), small(_piles(scene, view))]


def seat_lines(scene: Scene, view: ObservadorView) -> list[str]:
    lines = []
    for seat, caught in enumerate(view.caught):
        heading = layout_of(scene).seat_heading(scene, view, seat)
        points = scene.render.points(view.score(seat).total)
        lines.append(dotted(heading, scene.absence(seat), points, scene.render.catches(caught)))
    return lines


def _monsters(scene: Scene, view: ObservadorView) -> list[str]:
    return [scene.render.monster_line(monster, parts.bans_in_play(view)) for monster in view.table if monster]


def _piles(scene: Scene, view: ObservadorView) -> str:
    variant = "" if scene.scored else scene.t("variant-count")
    return dotted(parts.discards(scene, view), *parts.monsters_left(scene, view), variant)
