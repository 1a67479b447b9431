"""A private review of one's own seat in a game that is over, and its mistakes to play again."""

import asyncio

from castillo_bot.coach.exercises import Exercise
from castillo_bot.coach.lessons.tables import is_lesson
from castillo_bot.coach.review import Review
from castillo_bot.coach.reviews import stored_review
from castillo_bot.daily.limits import is_secret
from castillo_bot.daily.terms import daily_of
from castillo_bot.delivery.dialogs import Dialog
from castillo_bot.discord_api.reply import Reply
from castillo_bot.engine.history import History
from castillo_bot.host.session import Session, tables_from
from castillo_bot.host.table import Table
from castillo_bot.host.terms import NO_POOL
from castillo_bot.opponents.chances.estimate import can_be_judged
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens.coach import exercises, menu
from castillo_bot.screens.coach.review import progress, summary
from castillo_bot.screens.presses import Press, Surface
from castillo_bot.screens.renderers.prose import spoken
from castillo_bot.screens.scene import Scene
from castillo_bot.store import games
from castillo_bot.zones.calendars import over_everywhere

from .exercises import play_exercise
from .feature import RECENT_GAMES, Feature
from .verbs import IN_GAME, verb

# The first is within the time for an answer, so that a quick review is the answer itself.
_FIRST_WAIT_SECONDS = 0.8
_PROGRESS_SECONDS = 2
# An interaction can edit its message for 15 minutes.
_MOST_WAITS = 14 * 60 // _PROGRESS_SECONDS


class Reviewing(Feature):
    @verb("review", *IN_GAME, Surface.DIALOG)
    async def open_review(self, reply: Reply, press: Press) -> None:
        await self.recall_language(reply)
        await self._show(reply, press.game, in_place=False)

    @verb("reviewof")
    async def choose_game(self, reply: Reply, press: Press) -> None:
        await self._show(reply, press.number(), in_place=False)

    @verb("summary")
    async def back_to_summary(self, reply: Reply, press: Press) -> None:
        await self._show(reply, press.game, in_place=True)

    @verb("mistake")
    async def play_again(self, reply: Reply, press: Press) -> None:
        session, seat = await self._their_game(reply, press.game)
        # One that is stored has been shown, so its game was no longer secret.
        review = await stored_review(self.host.database, reply.user, press.game)
        if review is None:
            await self._show(reply, press.game, in_place=True)
            return
        mistake = next((each for each in review.mistakes if each.number == press.number()), None)
        if mistake is None:
            raise Refusal(Reason.BAD_BUTTON)
        game = History.of(session.game).after(mistake.number - 1)
        exercise = Exercise(game.view(seat), game.events, mistake.best)
        played = exercise.known_try(mistake.played, mistake.win, mistake.loss)
        frame = exercises.of_mistake(reply.t, press.game, review, mistake, played)
        await play_exercise(self, reply, press, session.table, exercise, frame)

    async def _show(self, reply: Reply, game: int, *, in_place: bool) -> None:
        session, seat = await self._their_game(reply, game)
        table = session.table
        wall = self.host.clock.wall()
        if await is_secret(self.host.database, table, wall):
            opens_at = over_everywhere(daily_of(table).day)
            screen = menu.daily_not_yet(
                reply.t, int(opens_at) if opens_at > wall else None, await games_to_review(self, reply)
            )
            await reply.privately(spoken(screen, words=reply.in_words))
            return
        dialog = self.delivery.dialog(reply, in_place=in_place)
        review = await stored_review(self.host.database, reply.user, game)
        review = review or await self._work_out(reply, dialog, session, seat)
        if review:
            history = History.of(session.game)
            positions = {each.number: history.after(each.number - 1).view(seat) for each in review.mistakes}
            await dialog.show(lambda look: summary(Scene(table, reply.t, look), session.deck, review, positions))

    async def _work_out(self, reply: Reply, dialog: Dialog, session: Session, seat: int) -> Review | None:
        """None if it outlasts the interaction. It goes on, and the button of the progress shows it."""
        work = self.reviews.begin(session, reply.user, seat)
        shown = None
        for wait in (_FIRST_WAIT_SECONDS, *[_PROGRESS_SECONDS] * _MOST_WAITS):
            await asyncio.wait([work.task], timeout=wait)
            if work.task.done():
                return work.task.result()
            if shown != work.judged:
                shown = work.judged
                await dialog.show(lambda look: progress(Scene(session.table, reply.t, look), work.judged, work.moves))
        return None

    async def _their_game(self, reply: Reply, game: int) -> tuple[Session, int]:
        session = await self.host.tables.readable(game)
        if session is None or not session.table.started or is_lesson(session.table):
            raise Refusal(Reason.NO_REVIEW)
        if (seat := session.table.seat_of(reply.user)) is None:
            raise Refusal(Reason.NOT_YOUR_GAME)
        if session.table.open:
            raise Refusal(Reason.NO_REVIEW_YET)
        if not can_be_judged(session.game.view(seat)):
            raise Refusal(Reason.NO_REVIEW)
        return session, seat


async def games_to_review(cog: Feature, reply: Reply) -> list[Table]:
    """Their latest. In a server, no other server's."""
    database = cog.host.database
    found = []
    for table in tables_from(await games.latest_of_user(database, reply.user, 2 * RECENT_GAMES)):
        is_in_reach = reply.server is None or table.terms.pool in (NO_POOL, reply.server)
        if is_in_reach and not is_lesson(table) and not await is_secret(database, table, cog.host.clock.wall()):
            found.append(table)
    return found[:RECENT_GAMES]
