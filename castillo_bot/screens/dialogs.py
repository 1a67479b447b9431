"""Private questions and short answers about a table."""

from castillo_bot.engine.game import View
from castillo_bot.engine.moves import Move
from castillo_bot.host.refusals import Refusal
from castillo_bot.host.table import Setup, Status

from . import setups
from .catalogue import Texts
from .escaping import escaped
from .modes import SCREENS
from .presses import dialog
from .scene import Scene
from .screen import Button, Screen, Style, paragraphs
from .tabletop import table_link


def refused(t: Texts, refusal: Refusal) -> Screen:
    details = {name: escaped(value) if isinstance(value, str) else value for name, value in refusal.details.items()}
    return Screen(t(f"no-{refusal.reason}", **details))


def question(t: Texts, text: str, yes_id: str, yes_label: str) -> Screen:
    """The way out has the last row, where a second click on the button that led here lands."""
    return Screen(text, rows=((Button(yes_id, yes_label, style=Style.BAD),), (Button(dialog("cancel"), t("cancel")),)))


def ask_to_stop(scene: Scene, user: int) -> Screen:
    table, t = scene
    counts = table.started and table.rated and table.seat_of(user) is not None
    text = paragraphs(t("stop-question"), t("stop-counts") if counts else "")
    return question(t, text, dialog("stop", game=table.id), t("stop-yes"))


def channel_taken(scene: Scene, wanted: Setup) -> Screen:
    table, t = scene
    link = table_link(scene)
    if table.status is not Status.PAUSED:
        return Screen(t("channel-taken", link=link.url), rows=((link,),))
    replace = Button(dialog("replace", setups.pack(wanted), table.id), t("replace-paused"), style=Style.BAD)
    return Screen(t("channel-taken-paused", link=link.url), rows=((link, replace),))


def hint(scene: Scene, view: View, move: Move | None) -> Screen:
    advice = SCREENS[scene.table.setup.mode].advice(scene, view, move) if move else scene.t("hint-wait")
    return Screen(f"💡 {advice}")


def tip(t: Texts, key: str) -> Screen:
    return Screen(f"🕯️ {t(key)}")
