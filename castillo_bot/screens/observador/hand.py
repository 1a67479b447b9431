"""Observador's hand, which holds all that a turn needs: the news, the table, the cards and the moves."""

from castillo_bot.engine.observador import ObservadorView, Phase
from castillo_bot.pictures.specs import Card
from castillo_bot.screens import vocabulary
from castillo_bot.screens.escaping import clipped
from castillo_bot.screens.mode_screens import Section
from castillo_bot.screens.presses import Ids, Press
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import LONGEST_ALT, Art

from . import buttons, parts, renewal
from .characters import choosing
from .layout import layout_of


def hand(scene: Scene, view: ObservadorView, ids: Ids, page: Press | None) -> Section:
    t = scene.t
    if view.moves and view.phase is Phase.CHOOSE:
        section = choosing(scene, view, ids, t("hand-prompt-choose"), enabled=True)
        return section._replace(note=parts.cards_held(scene, view))
    settings = renewal.opener(scene, view, ids)
    if settings and page and page.verb == renewal.VERB:
        return renewal.page(scene, view, ids)
    lines = layout_of(scene).hand_lines(scene, view)
    caught = view.caught[view.seat or 0]
    note = t("hand-caught", monsters=scene.render.catches(caught)) if caught else t("hand-none-caught")
    if not view.moves:
        prompt = t("prompt-computer", who=scene.who(view.turn or 0))
        return Section(lines, note, prompt, _art(scene, view), settings=settings)
    prompt, rows, last_row = buttons.controls(scene, view, ids, page)
    return Section(lines, note, prompt, _art(scene, view), rows, last_row, settings)


def _art(scene: Scene, view: ObservadorView) -> Art:
    t = scene.t
    held: list[Card] = []
    if character := view.characters[view.seat or 0]:
        held.append(vocabulary.character_card(t, character))
    held += [vocabulary.object_card(t, kind) for kind in view.hand]
    if view.peek:
        held.append(vocabulary.object_card(t, view.peek, t("hand-peek-caption")))
    table = parts.table_art(scene, view, tuple(held))
    # Alt text travels with the file, so it names no card that is held.
    alt = clipped(t("alt-hand", table=table.alt, count=len(view.hand)), LONGEST_ALT)
    return Art(table.picture, "mano.png", alt)
