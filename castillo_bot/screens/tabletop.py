"""The messages of a game that are kept up to date: its board, its hands and its reminders."""

from castillo_bot.engine.game import View
from castillo_bot.engine.modes import MODES
from castillo_bot.host.table import BOARD, Status, Table

from . import setups
from .catalogue import Texts, texts
from .ending import ending, verdict
from .lobby import lobby
from .modes import SCREENS
from .presses import Ids, Press, Surface
from .scene import Scene
from .screen import GREY, Button, Link, Screen, Style, paragraphs

# Without this permission the game goes on in text; without any other it cannot be drawn.
ATTACH_FILES = "attach_files"


def board(table: Table, view: View | None) -> Screen:
    """`view` is the public's, or None before the deal."""
    scene = Scene(table, texts(table.language))
    if not table.open:
        screen = ending(scene, view)
    elif view is None:
        screen = lobby(scene, _warning(scene))
    else:
        screen = _playing(scene, view)
    return screen._replace(art=None) if ATTACH_FILES in table.missing_permissions else screen


def hand(table: Table, view: View, seat: int, page: Press | None = None, *, in_channel: bool = False) -> Screen:
    """`view` is that seat's own."""
    scene = Scene(table, texts(table.seats[seat].language))
    t, mode = scene.t, SCREENS[table.setup.mode]
    title = t("hand-title", mode=setups.title(t, table.setup.mode))
    links = () if in_channel else (table_link(scene),)
    if not table.open or table.seats[seat].left:
        body = t("hand-left") if table.open else paragraphs(verdict(scene, view), t("hand-over"))
        return Screen(title=title, body=body, colour=GREY, rows=(links,) if links else ())
    ids = Ids(table.id, Surface.HAND, view.stamp)
    part = mode.hand(scene, view, ids, page)
    away = table.seats[seat].away
    if away:
        # The computer's moves would otherwise redraw this hand for nobody.
        part = part._replace(prompt=t("hand-away"), rows=(), art=None, body="")
    tools: list[Button | Link] = [*_resume(scene, ids, needed=away), *_hint(scene, ids), *links]
    prompt = t("prompt-paused") if table.status is Status.PAUSED else part.prompt
    return Screen(
        title=title,
        body=paragraphs(part.body, _warning(scene), prompt),
        colour=mode.colour,
        rows=(*part.rows, *([tuple(tools)] if tools else [])),
        art=None if in_channel and ATTACH_FILES in table.missing_permissions else part.art,
    )


def nudge(table: Table, seat: int) -> Screen:
    user, t = table.seats[seat].user, texts(table.seats[seat].language)
    key = "nudge-race" if MODES[table.setup.mode].is_race else "nudge"
    return Screen(text=t(key, mention=f"<@{user}>"), ping=user)


def old_board(table: Table) -> Screen:
    return Screen(text=texts(table.language)("board-moved"))


def table_link(scene: Scene) -> Link:
    spot = scene.table.spot(BOARD)
    return Link(scene.link(spot.message if spot else None), scene.t("go-to-table"))


def permissions_needed(t: Texts, missing: tuple[str, ...]) -> str:
    names = [t(f"permission-{name}") for name in missing if name != ATTACH_FILES]
    return t("missing-permissions", count=len(names), names=t.listed(names)) if names else ""


def _playing(scene: Scene, view: View) -> Screen:
    table, t = scene
    mode, ids = SCREENS[table.setup.mode], Ids(table.id, Surface.BOARD, view.stamp)
    part, paused = mode.board(scene, view, ids), table.status is Status.PAUSED
    my_hand = [Button(ids.lasting("hand"), t("my-hand"), "🃏", Style.MAIN)] if MODES[table.setup.mode].has_hands else []
    tools = (
        *my_hand,
        *_hint(scene, ids),
        Button(ids.lasting("rules"), t("rules-button"), "📜"),
        *_resume(scene, ids, needed=any(seat.away for seat in table.seats)),
    )
    prompt = t("prompt-paused") if paused else part.prompt
    return Screen(
        title=setups.title(t, table.setup.mode),
        body=paragraphs(mode.position(scene, view), part.body, _warning(scene), prompt),
        colour=GREY if paused else mode.colour,
        rows=(*part.rows, tools),
        art=part.art,
    )


def _warning(scene: Scene) -> str:
    return permissions_needed(scene.t, scene.table.missing_permissions)


def _hint(scene: Scene, ids: Ids) -> list[Button]:
    return [] if scene.table.rated else [Button(ids.lasting("hint"), scene.t("hint-button"), "💡")]


def _resume(scene: Scene, ids: Ids, *, needed: bool) -> list[Button]:
    paused = scene.table.status is Status.PAUSED
    label = scene.t("resume" if paused else "come-back")
    return [Button(ids.lasting("resume"), label, "▶️", Style.GOOD)] if paused or needed else []
