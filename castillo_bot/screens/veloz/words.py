"""Veloz's layout in words."""

from castillo_bot.engine.veloz import VelozView
from castillo_bot.screens import vocabulary
from castillo_bot.screens.presses import Ids
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Row

from .parts import claim_button


def face_up(scene: Scene, view: VelozView) -> list[str]:
    cards = view.oldest_first
    return [scene.t("veloz-face-up", count=len(cards), objects=scene.render.objects(cards))]


def claims(scene: Scene, view: VelozView, ids: Ids) -> list[Row]:
    rows: list[Row] = []
    for monster in filter(None, view.table):
        name = vocabulary.name_of(scene.t, monster)
        text = scene.t("veloz-claim", name=name, objects=scene.render.objects(monster.needs))
        rows.append((claim_button(view, ids, monster, text),))
    return rows
