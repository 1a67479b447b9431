"""The page of Indy's or Lara's hand where its reader says when to trade a linterna. Its ids outlast any move."""

from castillo_bot.engine.cards import Obj, Tool
from castillo_bot.engine.observador import ObservadorView
from castillo_bot.opponents.renewal import Renewal
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.screens.mode_screens import Section
from castillo_bot.screens.presses import Ids
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Button, Style, in_rows

from .layout import layout_of

VERB = "renewal"
# It tells of the default, so it is of no more use to someone who has chosen.
TIP = "tip-observador-linterna"
OPEN = "open"
CLOSE = "close"


def opener(scene: Scene, view: ObservadorView, ids: Ids) -> tuple[Button, ...]:
    if view.seat is None or view.tool(view.seat) is not Tool.LINTERNA:
        return ()
    return (scene.render.icon_button(ids.lasting(VERB, OPEN), scene.t("renewal-open"), "⚙️"),)


def page(scene: Scene, view: ObservadorView, ids: Ids) -> Section:
    """A choice leaves the page open, since the discards would otherwise come up under the finger."""
    t = scene.t
    chosen = scene.table.seats[view.seat or 0].renewal
    buttons = []
    for choice in Renewal:
        button = Button(ids.lasting(VERB, choice), layout_of(scene).renewal_label(scene, choice))
        if choice is chosen:
            button = button._replace(emoji="✅", style=Style.GOOD)
        buttons.append(button)
    lines = [f"{OBJECT_EMOJI[Obj.LINTERNA]} {t('renewal-question')}", t(f"renewal-{chosen}.about")]
    prompt = t("renewal-prompt-turn" if view.moves else "renewal-prompt")
    back = Button(ids.lasting(VERB, CLOSE), t("back"), "↩️")
    return Section(lines, t("renewal-note"), prompt, None, in_rows(buttons, 2), (back,))
