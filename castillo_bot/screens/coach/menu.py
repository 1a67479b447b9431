"""`/castillo aprender`: the lessons, the problems, and one's latest games to review."""

from collections.abc import Mapping, Sequence

from castillo_bot.coach.lessons.scripts import LESSONS
from castillo_bot.coach.lessons.tables import item_of
from castillo_bot.coach.problems import Grade, problems
from castillo_bot.host.table import Table
from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.presses import dialog
from castillo_bot.screens.replays import game_choice
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Button, Menu, Row, Screen, countdown, in_rows, paragraphs, titled

from .lessons import lesson_button


def menu(t: Texts, studies: Mapping[str, bool], games: Sequence[Table]) -> Screen:
    lessons = [lesson_button(t, name, done=item_of(name) in studies) for name in LESSONS]
    others = (Button(dialog("problem", int(Grade.EASY)), t("problems-open"), "🧩"), rules_button(t))
    about = [t("learn-lessons"), tally(t, studies), t("learn-reviews") if games else ""]
    onward = next((t(f"lesson-{name}") for name in LESSONS if item_of(name) not in studies), t("problems-open"))
    prompt = t("learn-prompt.onward" if studies else "learn-prompt", name=onward)
    text = titled(f"🎓 {t('door-learn')}", about, prompt)
    return Screen(text, rows=(*in_rows(lessons, 2), others, *_games(t, games)))


def tally(t: Texts, studies: Mapping[str, bool]) -> str:
    tried = [studies[problem.item] for problem in problems().values() if problem.item in studies]
    return t("learn-problems", count=len(tried), solved=sum(tried), total=len(problems()))


def no_problem_left(t: Texts, studies: Mapping[str, bool]) -> Screen:
    return Screen(paragraphs([t("problems-none-left"), tally(t, studies)]), rows=((back_button(t),),))


def daily_not_yet(t: Texts, opens_at: int | None, games: Sequence[Table]) -> Screen:
    """With no time, the day is over and someone has yet to finish it."""
    text = t("review-daily", when=countdown(opens_at)) if opens_at else t("review-daily.unfinished")
    return Screen(text, rows=tuple(_games(t, games)))


def back_button(t: Texts) -> Button:
    return Button(dialog("studies"), t("back"))


def rules_button(t: Texts) -> Button:
    return Button(dialog("page", "start"), t("rules-button"), "📜")


def _games(t: Texts, games: Sequence[Table]) -> list[Row]:
    choices = tuple(game_choice(Scene(table, t)) for table in games)
    return [(Menu(dialog("reviewof"), t("review-choose"), choices),)] if choices else []
