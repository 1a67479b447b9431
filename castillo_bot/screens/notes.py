"""The one line of a live message that takes tips, reminders and answers to presses, so that nothing else moves."""

import math
from dataclasses import replace

from castillo_bot.engine.game import View
from castillo_bot.engine.modes import MODES
from castillo_bot.host.presence import will_play_on
from castillo_bot.host.table import Status, Table

from . import notices
from .escaping import escaped
from .framing import Framing, Hint, Refused
from .modes import SCREENS
from .obstacles import explain_dms
from .scene import Scene
from .screen import countdown, dotted, small
from .why import said


def tip_on_show(table: Table, view: View | None, seat: int) -> str:
    """The id of the tip that this seat is being given, or "". `view` is the seat's own, or None in the lobby."""
    own = _unlearnt(table, view, seat)
    if view is None or table.seats[seat].words or not SCREENS[table.setup.mode].played_on_board:
        return own[0] if own else ""
    tip = _boards_tip(table, view)
    return tip if tip in own else ""


def on_board(scene: Scene, view: View, framing: Framing) -> str:
    """The board's note, or "" if the mode's own may stay."""
    table = scene.table
    if remark := framing.remark:
        mark, text = _answer(scene, view, remark)
        return f"{mark} {dotted(scene.who_in_brief(remark.seat), text)}"
    if table.status is Status.PAUSED:
        return closing(scene)
    if late := [number for number, seat in enumerate(table.seats) if seat.nudged]:
        names = [notices.mentions(table, [n]) if n in framing.called else scene.who_in_brief(n) for n in late]
        return f"⏰ {dotted(scene.t.listed(names), _reminder(scene))}"
    if call := notices.turn_note(scene, framing.called):
        return call
    return tip_line(scene, _boards_tip(table, view)) if SCREENS[table.setup.mode].played_on_board else ""


def in_hand(scene: Scene, view: View, seat: int, framing: Framing, *, with_tips: bool) -> str:
    table = scene.table
    if framing.remark:
        return " ".join(_answer(scene, view, framing.remark))
    if table.seats[seat].nudged:
        mention = "" if framing.in_channel else notices.mentions(table, [seat])
        return f"⏰ {dotted(mention, _reminder(scene))}"
    if framing.no_dms:
        return explain_dms(scene.t, framing.no_dms)
    return tip_line(scene, tip_on_show(table, view, seat)) if with_tips else ""


def tip_line(scene: Scene, key: str) -> str:
    return key and f"🕯️ {scene.t(key)}"


def closing(scene: Scene) -> str:
    deadline = scene.table.deadline
    key = "plays-on" if will_play_on(scene.table) else "closes"
    return scene.t(key, when=countdown(deadline)) if deadline else ""


def share(scene: Scene, view: View) -> str:
    """What is left of the reader's share of the time; for the public, of the seat's on turn. "" if there is none."""
    table = scene.table
    t = scene.t
    seat = view.turn if view.seat is None else view.seat
    if not table.terms.waits.share or table.race or seat is None:
        return ""
    who = scene.who_in_brief(seat) if view.seat is None else t("you")
    left = table.share_left(seat)
    if not left or table.seats[seat].automatic:
        # The board keeps its height.
        return small(t("share-none", who=who))
    minutes, seconds = divmod(math.ceil(left), 60)
    return small(t("share-left" if seconds else "share-left.whole", who=who, minutes=minutes, seconds=seconds))


def _reminder(scene: Scene) -> str:
    return scene.t("reminder-race") if MODES[scene.table.setup.mode].is_race else notices.deadline(scene)


def _answer(scene: Scene, view: View, remark: Refused | Hint) -> tuple[str, str]:
    """The emoji and the text that answer a press."""
    t = scene.t
    if isinstance(remark, Hint):
        return "💡", _hint(scene, view, remark)
    brief_name = scene.render.brief_name
    details = {name: escaped(brief_name(value)) if isinstance(value, str) else value for name, value in remark.details}
    brief = f"brief-{remark.reason}"
    return "⚠️", t(brief if t.has(brief) else f"no-{remark.reason}", **details)


def _hint(scene: Scene, view: View, hint: Hint) -> str:
    advice = SCREENS[scene.table.setup.mode].advice(scene, view, hint.move) if hint.move else scene.t("hint-wait")
    if advice is None:
        return scene.t("hint-in-hand")
    return f"{advice} {said(scene, hint.facts)}".rstrip()


def _unlearnt(table: Table, view: View | None, number: int) -> list[str]:
    """The tips that are of use to a seat now and that it has not seen, the most pressing first."""
    seat = table.seats[number]
    mode = table.setup.mode
    if seat.automatic or table.terms.script or table.status not in (Status.LOBBY, Status.PLAYING):
        return []
    if view is None:
        tips = [f"tip-{mode}"]
    else:
        tips = SCREENS[mode].tips(view if view.seat == number else replace(view, seat=number))
    return [tip for tip in tips if tip not in seat.tips_seen]


def _boards_tip(table: Table, view: View) -> str:
    readers = (number for number, seat in enumerate(table.seats) if not seat.words)
    return next((tip for number in readers for tip in _unlearnt(table, view, number)), "")
