"""The messages of a game that are kept up to date: its board and its hands.

Discord keeps the bottom of a message still and a phone cuts off the top, so what a turn needs comes last.
"""

from collections.abc import Sequence

from castillo_bot.engine.game import View
from castillo_bot.host.forfeits import last_standing
from castillo_bot.host.table import Status, Table

from . import notes, notices, tools
from .catalogue import Texts, texts
from .ending import counted, never_dealt, results, review_button
from .framing import UNFRAMED, Framing
from .kinds import screens_of
from .lobby import lobby
from .mode_screens import Section
from .modes import SCREENS
from .naming import table_title
from .notes import tip_on_show as tip_on_show
from .obstacles import explain
from .presses import Ids, Surface
from .scene import Look, Scene
from .screen import ROW_WIDTH, Button, Link, Row, Screen, Style, dotted, fitted, paragraphs, small
from .starting_line import starting_line
from .tools import has_hand as has_hand


def board(table: Table, view: View | None, framing: Framing = UNFRAMED) -> Screen:
    """`view` is the public's, or None before the deal."""
    scene = Scene(table, texts(table.language), Look.PICTURES if framing.pictures else Look.EMOJI)
    if view is None:
        return lobby(scene, framing) if table.open else never_dealt(scene)
    ids = Ids(table.id, Surface.BOARD, view.stamp)
    if not table.open:
        screen = screens_of(table).ending(scene, view, framing)
    elif table.gathering:
        screen = starting_line(scene, ids)
    else:
        section = _with_share(scene, view, SCREENS[table.setup.mode].board(scene, view, ids))
        last = tools.of_board(scene, ids, framing, len(section.last_row))
        screen = _assembled(scene, section, notes.on_board(scene, view, framing), framing, last)
    return _headed(screen, notices.on_board(scene, framing.called))


def hand(table: Table, view: View, seat: int, framing: Framing = UNFRAMED) -> Screen:
    """`view` is that seat's own."""
    scene = Scene.of_seat(table, seat, pictures=framing.pictures)
    # In a game played in a DM, the hand lies under the board as it does in a channel.
    framing = framing._replace(in_channel=framing.in_channel or table.terms.solo)
    live = table.open and not table.seats[seat].left
    screen = _live_hand(scene, view, seat, framing) if live else _last_hand(scene, view, framing)
    is_under_board = framing.in_channel and SCREENS[table.setup.mode].watches_board(scene)
    is_named = not framing.in_channel or not (table.terms.waits.watched or is_under_board)
    return scene.render.finished(_introduced(scene, screen, seat, view.turn, named=is_named))


def private_table(table: Table, view: View, seat: int, framing: Framing = UNFRAMED) -> Screen:
    """Board and hand in one message, for a game that one person alone sees. Once it is over, `view` is the public's."""
    scene = Scene.of_seat(table, seat, pictures=framing.pictures)
    if table.open:
        screen = _live_private_table(scene, view, seat, framing)
    else:
        screen = screens_of(table).ending(scene, view, framing)
    return scene.render.finished(screen)


def parked_hand(table: Table, seat: int, framing: Framing = UNFRAMED) -> Screen:
    """A DM that has stopped following the game: its owner plays in the channel, or waits to be called."""
    scene = Scene.of_seat(table, seat, pictures=framing.pictures)
    follow = Button(Ids(table.id, Surface.HAND).lasting("follow"), scene.t("hand-follow"), "🔄", Style.MAIN)
    if table.seats[seat].nudged:
        text = notices.reminder_line(scene, seat)
    else:
        text = scene.t("hand-parked" if table.terms.waits.watched else "hand-between-turns")
    screen = Screen(text, rows=((follow, tools.table_link(scene.t, framing.link)),))
    return scene.render.finished(_introduced(scene, screen, seat, None, named=True))


def moved_hand(t: Texts) -> Screen:
    return Screen(t("hand-moved"))


def old_board(table: Table) -> Screen:
    return Screen(text=texts(table.language)("board-moved"))


def _introduced(scene: Scene, screen: Screen, seat: int, turn: int | None, *, named: bool) -> Screen:
    """Far from its table or long after, a hand is `named` for it. A phone's notification shows its first line."""
    table = scene.table
    own = table.seats[seat]
    is_timed = table.awaits(seat, turn) and not table.race
    heading = small(dotted(table_title(scene, seat), notices.deadline(scene) if is_timed and table.deadline else ""))
    missed = notices.missed(scene, seat) if table.open and own.present else ""
    pings = (own.user,) if own.user and (missed or own.nudged) else ()
    return _headed(screen, [heading if named else "", missed])._replace(pings=pings)


def _headed(screen: Screen, lines: Sequence[str]) -> Screen:
    return screen._replace(text=fitted(paragraphs([*lines, screen.text]))) if any(lines) else screen


def _live_hand(scene: Scene, view: View, seat: int, framing: Framing) -> Screen:
    table, t = scene.table, scene.t
    ids = Ids(table.id, Surface.HAND, view.stamp)
    way_out = tools.rules(scene, ids) if framing.in_channel else tools.table_link(t, framing.link)
    if table.gathering:
        return starting_line(scene, ids)
    if table.seats[seat].out_of_time:
        return _assembled(scene, Section((), None, t("hand-out-of-time")), "", framing, [way_out])
    if table.seats[seat].away:
        # The computer's moves would otherwise redraw this hand for nobody.
        section = Section((), None, t("hand-away"))
        return _assembled(scene, section, "", framing, [*tools.resume(scene, ids, needed=True), way_out])
    mode = SCREENS[table.setup.mode]
    under_board = mode.watches_board(scene) and framing.in_channel and not framing.whole
    if mode.watches_board(scene) and not under_board:
        section = mode.alone(scene, view, ids, framing)
    else:
        section = mode.hand(scene, view, ids, framing)
    if not under_board:
        section = _with_share(scene, view, section)
    last = _tools_of_hand(scene, ids, seat, framing, section, under_board=under_board)
    if _has_room_for_another(scene, section, last):
        last.append(way_out)
    note = notes.in_hand(scene, view, seat, framing, with_tips=not under_board)
    return _assembled(scene, section, note, framing, last, is_asked=view.turn == seat and not table.race)


def _tools_of_hand(
    scene: Scene, ids: Ids, seat: int, framing: Framing, section: Section, *, under_board: bool
) -> list[Button | Link]:
    table = scene.table
    last: list[Button | Link] = [*tools.resume(scene, ids, needed=False), *tools.hint(scene, ids)]
    if last_standing(table) == seat and (scene.in_words or not framing.in_channel):
        last += tools.win(scene, ids)
    if scene.in_words:
        last += tools.menu(scene, ids, framing)
    elif not framing.in_channel:
        last += tools.hurry(scene, ids) if SCREENS[table.setup.mode].played_on_board else []
    elif not (under_board or table.terms.solo):
        is_named = has_hand(table, seat) and _has_room_for_another(scene, section, last)
        last.append(tools.hand_down(scene, ids) if is_named else tools.bring_down(scene, ids))
    return last


def _has_room_for_another(scene: Scene, section: Section, last: list[Button | Link]) -> bool:
    """In the last row, which the mode's own buttons share with the tools."""
    return scene.render.has_room(len(section.last_row) + len(section.settings) + len(last) + 1, most=3)


def _live_private_table(scene: Scene, view: View, seat: int, framing: Framing) -> Screen:
    table = scene.table
    mode = SCREENS[table.setup.mode]
    ids = Ids(table.id, Surface.HAND, view.stamp)
    section = screens_of(table).private_section(scene, view, mode.whole(scene, view, ids, framing), framing)
    last: list[Button | Link] = [*tools.resume(scene, ids, needed=False), *tools.hint(scene, ids)]
    if _has_room_for_another(scene, section, last):
        last.append(tools.rules(scene, ids))
    if mode.watches_board(scene):
        note = notes.on_board(scene, view, framing)
        last += tools.hurry(scene, ids)
    else:
        note = notes.in_hand(scene, view, seat, framing, with_tips=True)
    return _assembled(scene, section, note, framing, last, is_asked=view.turn == seat and not table.race)


def _last_hand(scene: Scene, view: View, framing: Framing) -> Screen:
    table, t = scene.table, scene.t
    link = tools.table_link(scene.t, framing.link)
    if table.open:
        return Screen(t("hand-left"), rows=() if framing.in_channel else ((link,),))
    lines = [*results(scene, view), small(counted(scene))]
    review = review_button(scene, view, Surface.HAND)
    if framing.in_channel:
        prompt, onward = screens_of(table).what_next(scene, Surface.HAND)
        return Screen(fitted(paragraphs([*lines, prompt])), rows=((onward, *review),))
    prompt, links = screens_of(table).what_next_by_dm(scene)
    return Screen(fitted(paragraphs([*lines, prompt])), rows=((*links, link, *review),))


def _with_share(scene: Scene, view: View, section: Section) -> Section:
    line = notes.share(scene, view)
    return section._replace(lines=[*section.lines, line]) if line else section


def _assembled(
    scene: Scene, section: Section, note: str, framing: Framing, last: list[Button | Link], *, is_asked: bool = False
) -> Screen:
    """`is_asked` if the prompt is a question to its reader, which a pause must leave standing."""
    t = scene.t
    prompt = section.prompt
    if scene.table.status is Status.PAUSED and not is_asked:
        prompt = t("prompt-paused")
    elif scene.table.status is Status.PAUSED and section.note is not None:
        note = note if framing.remark else t("prompt-paused.on-turn")
    if section.note is not None:
        last_lines = [small(note or section.note), prompt]
    else:
        last_lines = [small(note) if framing.no_dms and not framing.remark else note or prompt]
    silence = small(t("falls-silent", time=f"<t:{framing.silent_at}:t>")) if framing.silent_at else ""
    text = fitted(paragraphs([silence, *section.lines, explain(t, framing.obstacles), *last_lines]))
    last_row = (*section.last_row, *section.settings, *last)[:ROW_WIDTH]
    rows: tuple[Row, ...] = (*section.rows, last_row) if last_row else tuple(section.rows)
    return Screen(text, rows=rows, art=section.art if scene.look is Look.PICTURES else None)
