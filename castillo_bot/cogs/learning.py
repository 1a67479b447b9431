"""`/castillo aprender`: its menu, the lessons and the problems."""

from contextlib import suppress
from functools import partial

from discord import Interaction, app_commands

from castillo_bot.coach.exercises import Exercise
from castillo_bot.coach.lessons.scripts import LESSONS
from castillo_bot.coach.problems import Problem, next_problem, problems
from castillo_bot.delivery.places.registry import place_for
from castillo_bot.discord_api.reply import Reply
from castillo_bot.host.lobby import set_learning
from castillo_bot.host.session import Session
from castillo_bot.host.table import Seat, Setup, Table
from castillo_bot.lobbies.choices import Choices
from castillo_bot.lobbies.opening import TableRequest
from castillo_bot.opponents.levels import Level
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens.coach import exercises, menu
from castillo_bot.screens.presses import Press, Surface
from castillo_bot.screens.renderers.prose import spoken
from castillo_bot.screens.screen import Screen
from castillo_bot.store import coaching

from .exercises import play_exercise
from .feature import Feature, is_here, reply_to, text
from .new_table import open_table
from .reviews import games_to_review
from .verbs import verb


class Learning(Feature):
    @app_commands.command(description=text("command-aprender.about"))
    async def aprender(self, interaction: Interaction) -> None:
        reply = reply_to(interaction)
        await reply.privately(await self._menu(reply))

    @verb("learn", Surface.BOARD, Surface.DIALOG)
    async def open_menu(self, reply: Reply, press: Press) -> None:
        await reply.privately(await self._menu(reply))

    @verb("studies")
    async def back_to_menu(self, reply: Reply, press: Press) -> None:
        await reply.replace(await self._menu(reply))

    @verb("lesson", Surface.BOARD)
    async def learn_in_lobby(self, reply: Reply, press: Press) -> None:
        await self.recall_language(reply)
        await self._open_lesson(reply, (await self.find(reply, press)).table.setup.mode)

    @verb("lesson")
    async def choose_lesson(self, reply: Reply, press: Press) -> None:
        await self._open_lesson(reply, press.detail)

    @verb("return")
    async def go_back_to_table(self, reply: Reply, press: Press) -> None:
        """If that table has gone meanwhile, they get a game against the computer."""
        session = await self._seat_here(reply)
        if session is None:
            if press.detail not in LESSONS:
                raise Refusal(Reason.BAD_BUTTON)
            request = TableRequest(Choices(LESSONS[press.detail].setup.mode), [Level.FACIL], at_once=True)
            await open_table(self, reply, request, alone=True)
            return
        await reply.replace(Screen(reply.t("lesson-returned")))
        session = await self.greet(reply, await self._note_learning(reply, session, learning=False))
        await self.delivery.show_board(reply, session)
        await reply.retract(None)

    @verb("problem")
    async def set_problem(self, reply: Reply, press: Press) -> None:
        studies = await coaching.studies_of(self.host.database, reply.user)
        if problem := next_problem(studies, press.number()):
            await self._play(reply, press._replace(detail=str(problem.number)), problem)
        else:
            await reply.replace(spoken(menu.no_problem_left(reply.t, studies), words=reply.in_words))

    @verb("solve")
    async def solve(self, reply: Reply, press: Press) -> None:
        if not (problem := problems().get(press.number())):
            raise Refusal(Reason.BAD_BUTTON)
        await self._play(reply, press, problem)

    async def _play(self, reply: Reply, press: Press, problem: Problem) -> None:
        game = problem.position()
        person = Seat(reply.user, reply.person.name)
        seats = tuple(person if seat == game.turn else Seat(level=Level.NORMAL) for seat in range(game.seats))
        table = Table(0, 0, reply.t.language, Setup(game.mode), None, seats, 0)
        exercise = Exercise(game.view(game.turn), game.events, problem.best)

        async def note(solved: bool) -> None:
            await coaching.note_study(
                self.host.database, reply.user, problem.item, self.host.clock.wall(), solved=solved
            )

        await play_exercise(self, reply, press, table, exercise, exercises.of_problem(reply.t, problem), note)

    async def _menu(self, reply: Reply) -> Screen:
        studies = await coaching.studies_of(self.host.database, reply.user)
        return spoken(menu.menu(reply.t, studies, await games_to_review(self, reply)), words=reply.in_words)

    async def _open_lesson(self, reply: Reply, name: str) -> None:
        if name not in LESSONS:
            raise Refusal(Reason.BAD_BUTTON)
        game = reply.interaction.id
        own_table = await self._seat_here(reply)
        with self.delivery.board_reserved(game, reply):
            site = place_for(reply, alone=True).site(game)
            session = await self.lessons.open(game, site, reply.person, name, is_seated=own_table is not None)
            await self.delivery.show_board(reply, session)
        if own_table:
            await self._note_learning(reply, own_table, learning=True)

    async def _note_learning(self, reply: Reply, session: Session, *, learning: bool) -> Session:
        """If that table is still a lobby, so that the others know whom they are waiting for."""
        with suppress(Refusal):
            return await self.host.in_lobby(session.table.id, partial(set_learning, user=reply.user, learning=learning))
        return session

    async def _seat_here(self, reply: Reply) -> Session | None:
        return next((each for each in await self.tables_of(reply.user) if is_here(reply, each)), None)
