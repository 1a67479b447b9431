"""A private viewer that steps through a game that is over."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from castillo_bot.engine.game import View
from castillo_bot.engine.moves import Move
from castillo_bot.host.table import Table

from .ending import counted, review_button, verdict
from .escaping import clipped
from .modes import SCREENS
from .presses import Surface, dialog
from .scene import Look, Scene
from .screen import Choice, Menu, Row, Screen, Style, in_rows, small, titled

_JUMP = 10
_LONGEST_NOTE = 100


def record_name(table: Table) -> str:
    return f"castillo-{table.setup.mode}-{table.id}.json"


def viewer(
    scene: Scene,
    view: View,
    step: int,
    steps: int,
    recent: Sequence[Table],
    move: Move | None = None,
    *,
    played: bool = False,
) -> Screen:
    """The game after `step` moves, of which `move` is the last. `view` is the public's.

    `played` if its reader had a seat in it.
    """
    t = scene.t
    mode = SCREENS[scene.table.setup.mode]
    table = scene.table if step == steps else before_the_end(scene.table)
    # The message's one attachment is the record.
    look = Look.EMOJI if scene.look is Look.PICTURES else scene.look
    then = Scene(table, t, look)
    lines = [*mode.position(then, view), small(t("replay-step", step=step, steps=steps))]
    if step:
        lines.append(mode.replayed_move(then, view, move))
    if step == steps:
        lines += [verdict(scene), small(counted(scene))]
    elif not step:
        lines.append(t("replay-prompt"))
    title = t("replay-title", mode=f"{mode.emoji} {t(f'mode-{table.setup.mode}.short')}")
    rows = [_step_buttons(scene, step, steps)]
    if played:
        rows += in_rows(review_button(scene, view, Surface.DIALOG))
    if len(recent) > 1:
        games = tuple(game_choice(Scene(each, t), chosen=each.id == table.id) for each in recent)
        rows.append((Menu(dialog("games"), t("replay-other"), games),))
    return scene.render.finished(Screen(titled(title, lines), rows=tuple(rows)))


def before_the_end(table: Table) -> Table:
    """The table without its absences and its last race, which are true only at the end."""
    seats = tuple(replace(seat, left=0, away=False, out_of_time=False) for seat in table.seats)
    return replace(table, race=None, seats=seats)


def _step_buttons(scene: Scene, step: int, steps: int) -> Row:
    stops = {
        "first": (0, "⏮️"),
        "back": (step - 1, "◀️"),
        "next": (step + 1, "▶️"),
        "jump": (step + _JUMP, "⏩"),
        "last": (steps, "⏭️"),
    }
    buttons = []
    for name, (wanted, emoji) in stops.items():
        target = max(0, min(steps, wanted))
        press = dialog("step", f"{target}.{name}", scene.table.id)
        style = Style.MAIN if name == "next" else Style.PLAIN
        buttons.append(scene.render.icon_button(press, scene.t(f"replay-to-{name}"), emoji, style, target != step))
    return tuple(buttons)


def game_choice(scene: Scene, *, chosen: bool = False) -> Choice:
    table = scene.table
    when = datetime.fromtimestamp(table.ended_at or 0, UTC).strftime("%Y-%m-%d %H:%M UTC")
    names = ", ".join(scene.name(number) for number in range(len(table.seats)))
    label = f"{scene.t(f'mode-{table.setup.mode}.short')} · {when}"
    emoji = SCREENS[table.setup.mode].emoji
    return Choice(str(table.id), label, emoji, clipped(names, _LONGEST_NOTE), chosen)
