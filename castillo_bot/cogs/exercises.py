"""A press on a position that is being played again."""

from collections.abc import Awaitable, Callable
from functools import partial

from castillo_bot.coach.exercises import Exercise, Try
from castillo_bot.discord_api.reply import Reply
from castillo_bot.host.table import Table
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens.coach import exercises
from castillo_bot.screens.coach.exercises import ANSWER, Frame
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import Press
from castillo_bot.screens.scene import Look, Scene
from castillo_bot.screens.screen import Screen

from .feature import Feature


async def play_exercise(
    cog: Feature,
    reply: Reply,
    press: Press,
    table: Table,
    exercise: Exercise,
    frame: Frame,
    answered: Callable[[bool], Awaitable[None]] | None = None,
) -> None:
    """`answered` is told whether a try was right, before that is shown. To ask for the answer is a wrong one."""
    mode = SCREENS[table.setup.mode]
    view = exercise.view
    inner = exercises.inner_press(press, view)
    page = inner if inner and inner.verb in mode.page_verbs else None
    gives_up = inner is not None and inner.verb == ANSWER
    tried: Try | None = None
    if inner and not (page or gives_up):
        move = mode.move(view, view.seat or 0, inner)
        if move not in view.moves:
            raise Refusal(Reason.NOT_NOW)
        if frame.played and move == frame.played.move:
            tried = frame.played
        else:
            tried = await cog.host.thinker.at_once(partial(exercise.judge, move), table=reply.user, group=reply.pool)
    is_right = tried is not None and tried.is_right
    if answered and (tried or gives_up):
        await answered(is_right)

    def draw(look: Look) -> Screen:
        scene = Scene(exercises.as_it_stood(table), reply.t, look)
        if is_right or gives_up:
            return exercises.answer(scene, exercise, frame, tried)
        return exercises.question(scene, exercise, frame, None if page and page.verb == "back" else page, tried)

    await cog.delivery.dialog(reply, in_place=True).show(draw)
