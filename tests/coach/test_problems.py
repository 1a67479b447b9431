import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from castillo_bot.coach.exercises import Exercise
from castillo_bot.coach.problems import Grade, Problem, next_problem, problems
from castillo_bot.coach.reasons.facts import Why
from castillo_bot.opponents.chances.estimate import chances
from castillo_bot.screens.coach.exercises import inner_press
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import Press
from castillo_bot.store import coaching
from tests.club.helpers import on_either_database, walk
from tests.cogs.club import ES


def test_there_are_200_different_positions_from_easy_to_hard_each_with_a_legal_answer_and_a_reason():
    views = set()
    for problem in problems().values():
        game = problem.position()
        exercise = Exercise(game.view(game.turn), game.events, problem.best)
        assert problem.best in exercise.view.moves
        assert len(exercise.view.moves) >= 3
        assert exercise.reasons[0].why is not Why.ODDS, problem
        views.add((exercise.view.hand, exercise.view.table, exercise.view.caught))
    grades = [problem.grade for problem in problems().values()]
    assert (grades, set(grades)) == (sorted(grades), set(Grade))
    assert len(views) == len(grades) >= 200


@pytest.mark.parametrize("every", [35, pytest.param(1, marks=pytest.mark.long)])
def test_todays_evaluation_still_finds_their_answers_clearly_best(every):
    for problem in list(problems().values())[::every]:
        game = problem.position()
        view = game.view(game.turn)
        best, second, *_ = chances(view, game.events, Random(1), 400, view.moves)
        assert (best.move, second.loss > 0.04) == (problem.best, True), problem


@pytest.mark.parametrize("grade", Grade)
def test_none_is_set_twice_and_none_is_left_out(grade):
    done = []
    while problem := next_problem(done, grade):
        done.append(problem.item)
    assert sorted(done) == sorted(problem.item for problem in problems().values())


@on_either_database
async def test_only_a_first_try_counts_and_the_reason_comes_after_the_answer(club, ana, channel):
    first, second, third = list(problems().values())[:3]
    shown = await walk(club, ana, (await club.command(ana, channel, "aprender")).private_reply, "Problemas")
    assert ES("problem-title", number=first.number) in shown.text
    assert ("🟢" in shown.text, len(shown.attachments)) == (False, 1)
    await club.press(ana, shown, "Descartar…")
    await club.press(ana, shown, shown.pressable[0])
    assert "Hay algo mejor" in shown.text

    await club.restart()
    await answer(club, ana, shown, first)
    assert ES("exercise-right") in shown.text
    assert re.search(r"🟢 Lo mejor es robar al \*\*Esqueleto.* Sumas 15; \*\*Igor\*\* pierde 5\.", shown.text)
    await club.press(ana, shown, "Siguiente")
    await answer(club, ana, shown, second)
    await walk(club, ana, shown, "Siguiente", "Solución")
    studies = await coaching.studies_of(club.database, ana.id)
    assert studies == {first.item: False, second.item: True, third.item: False}
    assert ES("grade-medium") in (await walk(club, ana, shown, "Más difícil")).text
    assert "llevas 3 de" in (await walk(club, ana, shown, "Volver")).text


async def answer(club, user, message, problem):
    view = problem.position().view(problem.best.seat)

    def means(control):
        inner = inner_press(Press.parse(control.custom_id), view)
        return inner and inner.verb == "pay" and SCREENS["observador"].move(view, view.seat, inner)

    await club.press(user, message, next(each for each in message.pressable if means(each) == problem.best))


@pytest.mark.long
def test_the_script_finds_one_of_each_grade():
    script = Path(__file__).parents[2] / "scripts" / "make_problems.py"
    printed = subprocess.run([sys.executable, script, "--each", "1"], capture_output=True, check=True).stdout
    found = [Problem.model_validate_json(line) for line in printed.splitlines()]
    assert [problem.grade for problem in found] == list(Grade)
    assert found[0] in problems().values()
