"""The page of Indy's or Lara's hand where its reader says when to trade a linterna. Its ids outlast any move."""

from castillo_bot.engine.cards import Obj, Tool
from castillo_bot.engine.observador import ObservadorView
from castillo_bot.opponents.renewal import Renewal
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.screens.mode_screens import Section
from castillo_bot.screens.presses import Ids
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Button, Style, in_rows

VERB = "renewal"
# It tells of the default, so it is of no more use to someone who has chosen.
TIP = "tip-observador-linterna"
OPEN, CLOSE = "open", "close"


def opener(scene: Scene, view: ObservadorView, ids: Ids) -> tuple[Button, ...]:
    if view.seat is None or view.tool(view.seat) is not Tool.LINTERNA:
        return ()
    return (Button(ids.lasting(VERB, OPEN), scene.t("renewal-open") if scene.in_words else "", "⚙️"),)


def page(scene: Scene, view: ObservadorView, ids: Ids) -> Section:
    """A choice leaves it open, since the discards would otherwise come up under the finger."""
    t, chosen, buttons = scene.t, scene.table.seats[view.seat or 0].renewal, []
    for choice in Renewal:
        label = t(f"renewal-{choice}.alone" if scene.in_words else f"renewal-{choice}")
        emoji, style = ("✅", Style.GOOD) if choice is chosen else ("", Style.PLAIN)
        buttons.append(Button(ids.lasting(VERB, choice), label, emoji, style))
    lines = [f"{OBJECT_EMOJI[Obj.LINTERNA]} {t('renewal-question')}", t(f"renewal-{chosen}.about")]
    prompt = t("renewal-prompt-turn" if view.moves else "renewal-prompt")
    back = Button(ids.lasting(VERB, CLOSE), t("back"), "↩️")
    return Section(lines, t("renewal-note"), prompt, None, in_rows(buttons, 2), (back,))
