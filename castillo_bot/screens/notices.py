"""How a message that is posted anew says why: to those whom the board mentions, and in a DM."""

from collections.abc import Sequence

from castillo_bot.host.table import Cause, Status, Table

from .framing import Framing
from .naming import table_title
from .presses import Ids, Surface
from .scene import Scene
from .screen import Screen, countdown, dotted, paragraphs, small
from .tools import my_hand, table_link


def on_board(scene: Scene, called: Sequence[int]) -> list[str]:
    """A line for each notice but a turn's and a reminder, which take the board's note."""
    table = scene.table
    t = scene.t
    lines = [missed(scene, seat) for seat in _with(table, called, Cause.MISSED)]
    if seats := _with(table, called, Cause.JOINED):
        newest = scene.who(table.people[-1])
        lines.append(t("notice-joined", mention=mentions(table, seats), who=newest))
    if seats := _with(table, called, Cause.STARTED):
        lines.append(small(t("notice-started", mention=mentions(table, seats))))
    if seats := _with(table, called, Cause.ENDED):
        lines.append(small(t("notice-ended", mention=mentions(table, seats))))
    return lines


def turn_note(scene: Scene, called: Sequence[int]) -> str:
    """For the board, or "" if it is calling nobody to their turn."""
    table = scene.table
    seats = _with(table, called, Cause.TURN)
    return f"🔔 {dotted(mentions(table, seats), deadline(scene))}" if seats else ""


def missed(scene: Scene, number: int) -> str:
    """What has come of their letting their time run out; "" if they have moved since."""
    table = scene.table
    seat = table.seats[number]
    if not seat.timeouts or table.terms.waits.watched:
        return ""
    mention = mentions(table, [number])
    chances = table.terms.misses_to_lose_seat - seat.timeouts
    if table.status is Status.PAUSED:
        return scene.t("notice-missed.paused", mention=mention)
    if chances > 0:
        return scene.t("notice-missed", mention=mention, count=chances)
    return scene.t("notice-missed.seat", mention=mention) if seat.away else ""


def deadline(scene: Scene) -> str:
    at = scene.table.deadline
    return scene.t("reminder-until", when=countdown(at)) if at else scene.t("reminder")


def reminder_line(scene: Scene, seat: int) -> str:
    key = "nudge-race" if scene.table.race else "nudge"
    return scene.t(key, mention=mentions(scene.table, [seat]), when=countdown(scene.table.deadline or 0))


def reminder_by_dm(table: Table, seat: int, framing: Framing) -> Screen:
    """To someone who has no hand there."""
    scene = Scene.of_seat(table, seat)
    text = paragraphs([small(table_title(scene, seat)), reminder_line(scene, seat)])
    rows = ((table_link(scene.t, framing.link),),)
    return scene.render.finished(Screen(text, rows=rows, pings=(table.seats[seat].user or 0,)))


def reminder_in_channel(table: Table, seat: int) -> Screen:
    scene = Scene.of_seat(table, seat)
    hand = my_hand(scene, Ids(table.id, Surface.BOARD))
    return Screen(reminder_line(scene, seat), rows=((hand,),), pings=(table.seats[seat].user or 0,))


def mentions(table: Table, seats: Sequence[int]) -> str:
    return " ".join(f"<@{table.seats[seat].user}>" for seat in seats)


def _with(table: Table, called: Sequence[int], cause: Cause) -> list[int]:
    return [seat for seat in called if (notice := table.seats[seat].notice) and notice.cause is cause]
