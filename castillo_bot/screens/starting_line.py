"""A race that waits for its people. It shows no card, so that whoever comes first has no head start."""

from . import tools
from .presses import Ids
from .scene import Scene
from .screen import Button, Screen, Style, countdown, dotted, titled
from .setups import title


def starting_line(scene: Scene, ids: Ids) -> Screen:
    table = scene.table
    t = scene.t
    lines = []
    awaited = False
    for number, seat in enumerate(table.seats):
        is_ready = seat.arrived or not seat.present
        awaited = awaited or not is_ready
        state = scene.absence(number) or t("gathering-ready" if is_ready else "gathering-awaited")
        lines.append(dotted(f"{'✅' if is_ready else '⏳'} {scene.who(number)}", state))
    prompt = t("gathering-prompt" if awaited else "gathering-countdown", when=countdown(table.deadline or 0))
    here = Button(ids.lasting("resume"), t("gathering-here"), style=Style.GOOD, enabled=awaited)
    return Screen(titled(title(t, table.setup.mode), lines, prompt), rows=((here, tools.rules(scene, ids)),))
