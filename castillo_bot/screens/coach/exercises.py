"""A position to play again, on its mode's own screen: a review's mistake, or a problem."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from castillo_bot.coach.exercises import Exercise, Try
from castillo_bot.coach.problems import Grade, Problem
from castillo_bot.coach.reasons.facts import Fact
from castillo_bot.coach.review import Mistake, Review
from castillo_bot.engine.game import View
from castillo_bot.host.table import Status, Table
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.refusals import Refusal
from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.mode_screens import Section
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import Ids, Press, Surface, dialog
from castillo_bot.screens.replays import before_the_end
from castillo_bot.screens.scene import Look, Scene
from castillo_bot.screens.screen import Button, Row, Screen, Style, dotted, fitted, paragraphs, small
from castillo_bot.screens.vocabulary import GLUE
from castillo_bot.screens.why import act, percent, said

from .menu import back_button
from .review import mistake_button, turn_name

# The last part of an id that asks for the answer. Any other names a button of the position.
ANSWER = "answer"


class Frame(NamedTuple):
    """What a position is shown within."""

    title: str
    # The id of a press on it, given what was pressed.
    id_of: Callable[[str], str]
    back: Button
    # After the answer.
    onward: Sequence[Button]
    # The move that was made in the game.
    played: Try | None = None


def of_mistake(t: Texts, game: int, review: Review, mistake: Mistake, played: Try) -> Frame:
    later = [each for each in review.mistakes if each.number > mistake.number]
    return Frame(
        dotted(t("review-title"), turn_name(t, mistake.turn)),
        lambda pressed: dialog("mistake", f"{mistake.number}.{pressed}", game),
        Button(dialog("summary", game=game), t("back")),
        [mistake_button(t, game, each, t("exercise-next")) for each in later[:1]],
        played,
    )


def of_problem(t: Texts, problem: Problem) -> Frame:
    onward = [Button(dialog("problem", int(problem.grade)), t("exercise-next"), style=Style.MAIN)]
    if problem.grade < Grade.HARD:
        onward.append(Button(dialog("problem", problem.grade + 1), t("problems-harder")))
    title = dotted(t("problem-title", number=problem.number), t(f"grade-{problem.grade.name.lower()}"))
    return Frame(title, lambda pressed: dialog("solve", f"{problem.number}.{pressed}"), back_button(t), onward)


def inner_press(press: Press, view: View) -> Press | None:
    """What a press on an exercise means to its mode. None if it is on none of the position's buttons."""
    _, verb, detail = [*press.detail.split(".", 2), "", ""][:3]
    return Press(press.game, Surface.HAND, verb, view.stamp, detail) if verb else None


def as_it_stood(table: Table) -> Table:
    return replace(before_the_end(table), status=Status.PLAYING, queued=None)


def question(scene: Scene, exercise: Exercise, frame: Frame, page: Press | None, wrong: Try | None) -> Screen:
    t = scene.t
    section = _section(scene, exercise, page)
    told = t("exercise-task")
    if wrong:
        told = _with_reasons(scene, _tried(scene, exercise, wrong, in_game=False), wrong.reasons.worse)
    elif frame.played:
        told = f"{_tried(scene, exercise, frame.played, in_game=True)} {told}"
    tools: tuple[Button, ...] = (Button(frame.id_of(ANSWER), t("exercise-answer")), frame.back)
    rows = [_playable(scene, exercise.view, frame, row) for row in (*section.rows, section.last_row) if row]
    if section.last_row and len(rows[-1]) == 1:
        # A page's own way back takes the place of the frame's.
        tools = (*rows.pop(), *tools[: 1 if page else 2])
    return _screen(scene, exercise, frame, section, [told, section.prompt], (*rows, tools))


def answer(scene: Scene, exercise: Exercise, frame: Frame, right: Try | None) -> Screen:
    """`right` is the try that found it, or a move that is as good."""
    t = scene.t
    best = act(scene, exercise.view, exercise.best)
    lines = []
    if right:
        is_best = right.move == exercise.best
        lines.append(
            t("exercise-right") if is_best else t("exercise-as-good", act=act(scene, exercise.view, right.move))
        )
    if played := frame.played:
        worse = _tried(scene, exercise, played, in_game=True)
        lines.append(_with_reasons(scene, worse, played.reasons.worse))
        better = t("exercise-better", act=best, chance=percent(t, played.best_win))
        lines.append(_with_reasons(scene, better, played.reasons.better))
    else:
        lines.append(_with_reasons(scene, t("exercise-best", act=best), exercise.reasons))
    again = [Button(frame.id_of(""), t("exercise-again"))] if frame.played else []
    section = _section(scene, exercise, None)
    return _screen(scene, exercise, frame, section, lines, ((*frame.onward, *again, frame.back),))


def _section(scene: Scene, exercise: Exercise, page: Press | None) -> Section:
    view = exercise.view
    ids = Ids(scene.table.id, Surface.HAND, view.stamp)
    return SCREENS[scene.table.setup.mode].whole(scene, view, ids, Framing(page=page))


def _screen(
    scene: Scene, exercise: Exercise, frame: Frame, section: Section, last: Sequence[str], rows: tuple[Row, ...]
) -> Screen:
    lines = [
        small(f"🎓 {frame.title}"),
        *section.lines,
        small(section.note or ""),
        _shown_cards(scene, exercise),
        *last,
    ]
    art = section.art if scene.look is Look.PICTURES else None
    return scene.render.finished(Screen(fitted(paragraphs(lines)), rows=rows, art=art))


def _tried(scene: Scene, exercise: Exercise, tried: Try, *, in_game: bool) -> str:
    t = scene.t
    values = {"act": act(scene, exercise.view, tried.move), "chance": percent(t, tried.win)}
    return t("exercise-played" if in_game else "exercise-wrong", **values)


def _with_reasons(scene: Scene, line: str, facts: Sequence[Fact]) -> str:
    return f"{line} {said(scene, facts)}".rstrip()


def _shown_cards(scene: Scene, exercise: Exercise) -> str:
    t = scene.t
    cells = exercise.shown_cards.items()
    if scene.in_words:
        cards = "; ".join(f"{cell + 1}: {t(f'object-{card}')}" for cell, card in cells)
    else:
        cards = " · ".join(f"{cell + 1}{GLUE}{OBJECT_EMOJI[card]}" for cell, card in cells)
    return cards and t("exercise-shown", cards=cards)


def _playable(scene: Scene, view: View, frame: Frame, row: Row) -> tuple[Button, ...]:
    """With the frame's ids. A button that makes no move now is disabled."""
    mode = SCREENS[scene.table.setup.mode]
    buttons = []
    for button in (each for each in row if isinstance(each, Button)):
        press = Press.parse(button.id)
        is_of_use = press.verb in mode.page_verbs
        with suppress(Refusal):
            is_of_use = is_of_use or mode.move(view, view.seat or 0, press) in view.moves
        buttons.append(button._replace(id=frame.id_of(f"{press.verb}.{press.detail}"), enabled=is_of_use))
    return tuple(buttons)
