"""The buttons of a live game that make no move. They share its last row."""

from castillo_bot.engine.modes import MODES
from castillo_bot.host.forfeits import last_standing
from castillo_bot.host.table import Status, Table

from .catalogue import Texts
from .framing import Framing
from .modes import SCREENS
from .presses import Ids, Surface
from .scene import Scene
from .screen import ROW_WIDTH, Button, Link, Style

# As many small buttons as a phone shows side by side.
_ACROSS = 4


def has_hand(table: Table, seat: int) -> bool:
    """Whether this seat has a private view of the game."""
    return MODES[table.setup.mode].has_hands or table.seats[seat].words


def of_board(scene: Scene, ids: Ids, framing: Framing, moves: int) -> list[Button | Link]:
    """`moves` is the number of buttons that the mode has put in that row."""
    table = scene.table
    hands = any(has_hand(table, seat) for seat in range(len(table.seats)))
    tools: list[Button | Link] = [
        my_hand(scene, ids) if hands else bring_down(scene, ids),
        *resume(scene, ids, needed=any(seat.away for seat in table.seats)),
        *win(scene, ids),
        *menu(scene, ids, framing),
        *hint(scene, ids),
    ]
    faster = hurry(scene, ids)
    # A board that shares the screen with a hand has no room for a second line. The menu leads to the rules too.
    shares_screen = hands and SCREENS[table.setup.mode].played_on_board
    if not (framing.buttons_only and shares_screen and moves + len(tools) + len(faster) >= _ACROSS):
        tools.append(rules(scene, ids))
    return [*tools, *faster][: ROW_WIDTH - moves]


def my_hand(scene: Scene, ids: Ids) -> Button:
    return Button(ids.lasting("hand"), scene.t("my-hand"), style=Style.MAIN)


def hand_down(scene: Scene, ids: Ids) -> Button:
    """On a hand, for when talk has pushed the board's own button out of sight."""
    return Button(ids.lasting("hand"), scene.t("my-hand"), "⬇️")


def bring_down(scene: Scene, ids: Ids) -> Button:
    return _icon(scene, ids, "hand", scene.t("bring-down"), "⬇️")


def menu(scene: Scene, ids: Ids, framing: Framing) -> list[Button]:
    return [_icon(scene, ids, "menu", scene.t("seat-menu"), "⚙️")] if framing.buttons_only else []


def win(scene: Scene, ids: Ids) -> list[Button]:
    if last_standing(scene.table) is None:
        return []
    return [Button(ids.lasting("win"), scene.t("win-button"), "🏁")]


def rules(scene: Scene, ids: Ids) -> Button:
    return _icon(scene, ids, "rules", scene.t("rules-button"), "📜")


def hint(scene: Scene, ids: Ids) -> list[Button]:
    return [_icon(scene, ids, "hint", scene.t("hint-button"), "💡")] if scene.table.has_hints else []


def hurry(scene: Scene, ids: Ids) -> list[Button]:
    """Never in a race, where the computers' speed is their skill."""
    table, t = scene.table, scene.t
    if not table.has_one_person or MODES[table.setup.mode].is_race or table.status is Status.PAUSED:
        return []
    return [Button(ids.lasting("hurry"), t("hurry-off" if table.hurried else "hurry"), "🐢" if table.hurried else "⏩")]


def resume(scene: Scene, ids: Ids, *, needed: bool) -> list[Button]:
    paused = scene.table.status is Status.PAUSED
    label = scene.t("resume" if paused else "come-back")
    return [Button(ids.lasting("resume"), label, style=Style.GOOD)] if paused or needed else []


def table_link(t: Texts, link: str) -> Link:
    return Link(link, t("go-to-table"))


def _icon(scene: Scene, ids: Ids, verb: str, name: str, emoji: str) -> Button:
    """On a board that someone reads in words, it has its name as well."""
    if ids.surface is Surface.BOARD and any(seat.words and seat.present for seat in scene.table.seats):
        return Button(ids.lasting(verb), name, emoji)
    return scene.render.icon_button(ids.lasting(verb), name, emoji)
