"""The messages of a game that are kept up to date: its board, its hands and its reminders.

Discord keeps the bottom of a message still and a phone cuts off the top, so what a turn needs comes last.
"""

from castillo_bot.engine.game import View
from castillo_bot.engine.modes import MODES
from castillo_bot.host.forfeits import last_standing
from castillo_bot.host.table import Status, Table

from . import notes
from .catalogue import Texts, texts
from .ending import counted, never_dealt, results
from .framing import UNFRAMED, Framing
from .kinds import screens_of
from .lobby import lobby
from .mode_screens import Section
from .modes import SCREENS
from .notes import tip_on_show as tip_on_show
from .obstacles import explain
from .presses import Ids, Surface
from .scene import Look, Scene
from .screen import ROW_WIDTH, Button, Link, Row, Screen, Style, fitted, paragraphs, small
from .starting_line import starting_line


def board(table: Table, view: View | None, framing: Framing = UNFRAMED) -> Screen:
    """`view` is the public's, or None before the deal."""
    scene = Scene(table, texts(table.language), Look.PICTURES if framing.pictures else Look.EMOJI)
    if not table.open:
        return screens_of(table).ending(scene, view, framing) if view else never_dealt(scene)
    if view is None:
        return lobby(scene, framing)
    ids = Ids(table.id, Surface.BOARD, view.stamp)
    if table.gathering:
        return starting_line(scene, ids)
    section = _with_share(scene, view, SCREENS[table.setup.mode].board(scene, view, ids))
    note = notes.on_board(scene, view, framing.remark)
    return _assembled(scene, section, note, framing, _boards_tools(scene, ids))


def hand(table: Table, view: View, seat: int, framing: Framing = UNFRAMED) -> Screen:
    """`view` is that seat's own."""
    scene = _private_scene(table, seat, framing)
    live = table.open and not table.seats[seat].left
    screen = _live_hand(scene, view, seat, framing) if live else _last_hand(scene, view, framing)
    return scene.render.finished(screen)


def private_table(table: Table, view: View, seat: int, framing: Framing = UNFRAMED) -> Screen:
    """Board and hand in one message, for a game that one person alone sees. Once it is over, `view` is the public's."""
    scene = _private_scene(table, seat, framing)
    if table.open:
        screen = _live_private_table(scene, view, seat, framing)
    else:
        screen = screens_of(table).ending(scene, view, framing)
    return scene.render.finished(screen)


def has_hand(table: Table, seat: int) -> bool:
    """Whether this seat has a private view of the game."""
    return MODES[table.setup.mode].has_hands or table.seats[seat].words


def parked_hand(table: Table, seat: int, framing: Framing = UNFRAMED) -> Screen:
    """A DM that has stopped following the game, since its owner plays in the channel."""
    scene = _private_scene(table, seat, framing)
    follow = Button(Ids(table.id, Surface.HAND).lasting("follow"), scene.t("hand-follow"), "🔄", Style.MAIN)
    screen = Screen(
        scene.t("hand-parked" if table.terms.waits.watched else "hand-between-turns"),
        rows=((follow, table_link(scene.t, framing.link)),),
    )
    return scene.render.finished(screen)


def nudge(table: Table, seat: int, framing: Framing = UNFRAMED) -> Screen:
    user, t = table.seats[seat].user or 0, texts(table.seats[seat].language)
    key = "nudge-race" if MODES[table.setup.mode].is_race else "nudge"
    link = f"[{t('go-to-table')}](<{framing.link}>)"
    return Screen(f"{t(key, mention=f'<@{user}>')} {link}", pings=(user,))


def moved_hand(t: Texts) -> Screen:
    return Screen(t("hand-moved"))


def old_board(table: Table) -> Screen:
    return Screen(text=texts(table.language)("board-moved"))


def table_link(t: Texts, link: str) -> Link:
    return Link(link, t("go-to-table"))


def _private_scene(table: Table, number: int, framing: Framing) -> Scene:
    seat = table.seats[number]
    look = Look.WORDS if seat.words else Look.PICTURES if framing.pictures else Look.EMOJI
    return Scene(table, texts(seat.language, table.language), look)


def _live_hand(scene: Scene, view: View, seat: int, framing: Framing) -> Screen:
    table, t = scene.table, scene.t
    ids, away = Ids(table.id, Surface.HAND, view.stamp), table.seats[seat].away
    # In a game played in a DM, the hand lies under the board as it does in a channel.
    framing = framing._replace(in_channel=framing.in_channel or table.terms.solo)
    way_out = _rules(scene, ids) if framing.in_channel else table_link(scene.t, framing.link)
    if table.gathering:
        return starting_line(scene, ids)
    if table.seats[seat].out_of_time:
        return _assembled(scene, Section((), None, t("hand-out-of-time")), "", framing, [way_out])
    if away:
        # The computer's moves would otherwise redraw this hand for nobody.
        section = Section((), None, t("hand-away"))
        return _assembled(scene, section, "", framing, [*_resume(scene, ids, needed=True), way_out])
    mode = SCREENS[table.setup.mode]
    section = mode.hand(scene, view, ids, framing)
    if not (framing.in_channel and mode.watches_board(scene)):
        section = _with_share(scene, view, section)
    tools: list[Button | Link] = [*_resume(scene, ids, needed=False), *_hint(scene, ids)]
    if last_standing(table) == seat and (scene.in_words or not framing.in_channel):
        tools += _win(scene, ids)
    if scene.render.has_room(len(section.last_row) + len(section.settings) + 1, most=2):
        tools.append(way_out)
    return _assembled(scene, section, notes.in_hand(scene, view, seat, framing.remark), framing, tools)


def _live_private_table(scene: Scene, view: View, seat: int, framing: Framing) -> Screen:
    table = scene.table
    mode = SCREENS[table.setup.mode]
    ids = Ids(table.id, Surface.HAND, view.stamp)
    section = (mode.hand if scene.in_words else mode.alone)(scene, view, ids, framing)
    tools: list[Button | Link] = [*_resume(scene, ids, needed=False), *_hint(scene, ids)]
    if scene.render.has_room(len(section.last_row) + len(section.settings) + len(tools) + 1, most=3):
        tools.append(_rules(scene, ids))
    if mode.watches_board(scene):
        note = notes.on_board(scene, view, framing.remark)
        tools += _hurry(scene, ids)
    else:
        note = notes.in_hand(scene, view, seat, framing.remark)
    heading = screens_of(table).heading(scene)
    return _assembled(scene, section._replace(lines=[heading, *section.lines]), note, framing, tools)


def _last_hand(scene: Scene, view: View, framing: Framing) -> Screen:
    table, t = scene.table, scene.t
    link = table_link(scene.t, framing.link)
    if table.open:
        return Screen(t("hand-left"), rows=() if framing.in_channel else ((link,),))
    lines = [*results(scene, view), small(counted(scene))]
    if framing.in_channel:
        prompt, onward = screens_of(table).what_next(scene, Surface.HAND)
        return Screen(fitted(paragraphs([*lines, prompt])), rows=((onward,),))
    prompt, links = screens_of(table).what_next_by_dm(scene)
    return Screen(fitted(paragraphs([*lines, prompt])), rows=((*links, link),))


def _with_share(scene: Scene, view: View, section: Section) -> Section:
    line = notes.share(scene, view)
    return section._replace(lines=[*section.lines, line]) if line else section


def _assembled(scene: Scene, section: Section, note: str, framing: Framing, tools: list[Button | Link]) -> Screen:
    prompt = scene.t("prompt-paused") if scene.table.status is Status.PAUSED else section.prompt
    last_lines = [note or prompt] if section.note is None else [small(note or section.note), prompt]
    text = fitted(paragraphs([*section.lines, explain(scene.t, framing.obstacles), *last_lines]))
    last_row = (*section.last_row, *section.settings, *tools)[:ROW_WIDTH]
    rows: tuple[Row, ...] = (*section.rows, last_row) if last_row else tuple(section.rows)
    return Screen(text, rows=rows, art=section.art if scene.look is Look.PICTURES else None)


def _boards_tools(scene: Scene, ids: Ids) -> list[Button | Link]:
    table = scene.table
    hands = any(has_hand(table, seat) for seat in range(len(table.seats)))
    return [
        *([Button(ids.lasting("hand"), scene.t("my-hand"), style=Style.MAIN)] if hands else []),
        *_resume(scene, ids, needed=any(seat.away for seat in table.seats)),
        *_win(scene, ids),
        *_hint(scene, ids),
        _rules(scene, ids),
        *_hurry(scene, ids),
    ]


def _win(scene: Scene, ids: Ids) -> list[Button]:
    if last_standing(scene.table) is None:
        return []
    return [Button(ids.lasting("win"), scene.t("win-button"), "🏁")]


def _rules(scene: Scene, ids: Ids) -> Button:
    return scene.render.icon_button(ids.lasting("rules"), scene.t("rules-button"), "📜")


def _hint(scene: Scene, ids: Ids) -> list[Button]:
    if not scene.table.has_hints:
        return []
    return [scene.render.icon_button(ids.lasting("hint"), scene.t("hint-button"), "💡")]


def _hurry(scene: Scene, ids: Ids) -> list[Button]:
    """Never in a race, where the computers' speed is their skill."""
    table, t = scene.table, scene.t
    if not table.has_one_person or MODES[table.setup.mode].is_race or table.status is Status.PAUSED:
        return []
    return [Button(ids.lasting("hurry"), t("hurry-off" if table.hurried else "hurry"), "🐢" if table.hurried else "⏩")]


def _resume(scene: Scene, ids: Ids, *, needed: bool) -> list[Button]:
    paused = scene.table.status is Status.PAUSED
    label = scene.t("resume" if paused else "come-back")
    return [Button(ids.lasting("resume"), label, style=Style.GOOD)] if paused or needed else []
