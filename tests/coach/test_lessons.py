import re

import pytest

from castillo_bot.coach.lessons.scripts import LESSONS, YOU
from castillo_bot.engine.cards import TOOL_OF, Obj, Tool
from castillo_bot.engine.moves import Choose
from castillo_bot.host import script
from castillo_bot.host.table import Status
from castillo_bot.screens.presses import Press
from castillo_bot.standings.figures import figures_of
from castillo_bot.store import coaching
from tests.club.helpers import on_either_database, walk
from tests.cogs.club import ES
from tests.cogs.private import PrivateParty

TOOLS = ("rules", "hurry", "back")


class Lesson(PrivateParty):
    @classmethod
    async def opened_by(cls, club, act):
        lesson = cls(club, act.id, act.channel, [act.user])
        await lesson.read()
        return lesson

    @classmethod
    async def open(cls, club, user, channel, name):
        menu = (await club.command(user, channel, "aprender")).private_reply
        button = next(each for each in menu.controls if Press.parse(each.custom_id).detail == name)
        return await cls.opened_by(club, await club.press(user, menu, button))

    @property
    def named_button(self):
        """The one that the prompt says to press."""
        label = re.search(r"Pulsa \**(.+?)\**\.$", self.board.text)
        return label and self.board.control(label[1])

    @property
    def wrong_buttons(self):
        named = self.named_button
        others = [each for each in self.board.pressable if Press.parse(each.custom_id).verb not in TOOLS]
        return [each for each in others if named and each != named]

    async def obey(self, character=0):
        await self.club.press(self.users[0], self.board, self.named_button or self.board.pressable[character])
        await self.read()

    async def finish(self, character=0):
        """Returns the number of presses."""
        presses = 0
        while self.table.open:
            await self.obey(character)
            presses += 1
            assert presses <= 12
        return presses


@pytest.mark.parametrize("name", LESSONS)
async def test_each_decision_is_the_one_press_that_its_prompt_names(club, ana, channel, name):
    lesson = await Lesson.open(club, ana, channel, name)
    assert lesson.board.only_for is ana
    presses = await lesson.finish()
    assert presses == sum(isinstance(step, tuple) for step in LESSONS[name].lines[0])
    assert lesson.table.status is Status.FINISHED
    assert ES("lesson-done") in lesson.board.text
    assert channel.messages == []

    act = await club.press(ana, lesson.board, lesson.named_button)
    real = (await club.bot.host.tables.current(act.id)).table
    assert (real.status, real.setup.mode, real.terms.script) == (Status.PLAYING, lesson.table.setup.mode, None)


async def test_every_character_has_a_line_to_its_end_that_uses_each_special_card(club, ana, channel):
    tools = []
    for character in range(len(TOOL_OF)):
        lesson = await Lesson.open(club, ana, channel, "personajes")
        await lesson.finish(character)
        own = [move for move in lesson.game.moves if move.seat == YOU]
        assert {Obj.CANDADO, Obj.LLAVE, Obj.MOCHILA} <= {card for move in own for card in getattr(move, "pay", ())}
        tools += [TOOL_OF[move.character] for move in own if isinstance(move, Choose)]
    assert sorted(tools) == sorted([*Tool, *Tool])


@pytest.mark.parametrize("name", LESSONS)
async def test_a_wrong_press_gets_its_reason_and_changes_nothing(club, ana, channel, name):
    lesson = await Lesson.open(club, ana, channel, name)
    wrong_presses = 0
    while lesson.table.open:
        # Past the race's grace for a claim that has just ceased to be right.
        await club.skip(2)
        right, made = lesson.named_button, len(lesson.game.moves)
        cue = next(iter(script.steps_ahead(lesson.table).values())).cue
        for control in lesson.wrong_buttons[:3] + lesson.wrong_buttons[3:][-1:]:
            await club.press(ana, lesson.board, control)
            if lesson.named_button != right:
                # A page, whose prompt leads on or back.
                await club.press(ana, lesson.board, lesson.wrong_buttons[-1])
            await lesson.read()
            assert len(lesson.game.moves) == made
            assert ES(f"cue-{cue}.wrong") in lesson.board.text, control
            if lesson.named_button != right:
                await lesson.press(ana, "back")
            assert lesson.named_button == right
            wrong_presses += 1
        await lesson.obey()
    assert wrong_presses > len(lesson.game.moves) // 2


@on_either_database
async def test_a_lesson_waits_for_hours_and_through_a_restart_and_counts_for_nothing(club, ana, channel):
    lesson = await Lesson.open(club, ana, channel, "veloz")
    await club.restart(reveal_seconds=4)
    await lesson.obey()
    made = len(lesson.game.moves)
    await club.live(2 * 3600, step=600)
    await lesson.read()
    assert (len(lesson.game.moves), lesson.table.status) == (made, Status.PLAYING)
    await lesson.finish()
    assert await coaching.studies_of(club.database, ana.id) == {"lesson-veloz": True}
    menu = (await club.command(ana, channel, "aprender")).private_reply
    assert menu.find("Veloz (hecha)")
    assert not any(each.is_select for each in menu.controls)
    assert await figures_of(club.database, ana.id, 0) == await figures_of(club.database, 1, 0)


async def test_a_first_timer_takes_it_from_the_lobby_and_comes_back_to_their_seat(club, ana, channel):
    party = await club.lobby("observador", [ana, "Beto"], channel)
    beto = party.users[1]
    lesson = await Lesson.opened_by(club, await party.press(beto, "lesson"))
    await lesson.obey()
    assert f"**Beto** · {ES('lobby-learning')}" in party.board.text
    question = (await party.press(ana, "start")).private_reply
    assert (f"<@{beto.id}>" in question.text, party.table.started) == (True, False)
    await club.press(ana, question, ES("lobby-start-anyway"))
    await lesson.finish()
    assert lesson.named_button.label == ES("lesson-return")
    await club.press(beto, lesson.board, lesson.named_button)
    await party.read()
    assert party.table.seats[party.table.seat_of(beto.id)].present
    assert channel.seen_by(beto)[-1].id >= party.board.id > lesson.board.id
    await party.finish()

    rematch = await club.lobby("observador", party.users, channel)
    assert not rematch.board.find(ES("lobby-learn"))


async def test_once_they_are_back_the_lobby_starts_without_asking(club, ana, channel):
    party = await club.lobby("veloz", [ana, "Beto"], channel)
    lesson = await Lesson.opened_by(club, await party.press(party.users[1], "lesson"))
    await lesson.finish()
    await club.press(party.users[1], lesson.board, lesson.named_button)
    assert ES("lobby-learning") not in party.board.text
    await party.press(ana, "start")
    assert party.table.started


async def test_if_their_table_has_gone_they_get_a_game_against_the_computer(club, ana, channel):
    party = await club.lobby("memorion", [ana], channel)
    lesson = await Lesson.opened_by(club, await party.press(ana, "lesson"))
    await lesson.finish()
    await party.press(ana, "leave")
    act = await club.press(ana, lesson.board, lesson.named_button)
    assert (await club.bot.host.tables.current(act.id)).table.status is Status.PLAYING


async def test_a_new_lesson_closes_the_last_and_none_is_listed_as_a_table(club, ana, channel):
    first = await Lesson.open(club, ana, channel, "memorion")
    second = await Lesson.open(club, ana, channel, "veloz")
    assert [each.table.id for each in await club.bot.host.of_user(ana.id)] == [second.id]
    assert ES("lesson-closed") in first.board.text
    listed = (await club.command(ana, channel, "partidas")).private_reply
    assert "Veloz" not in listed.text


async def test_the_front_door_leads_to_the_lessons_and_the_rules(club, ana, channel):
    door = (await club.command(ana, channel, "inicio")).private_reply
    menu = await walk(club, ana, door, "Aprender")
    assert all(menu.find(ES(f"lesson-{name}")) for name in LESSONS)
    assert "Observador" in (await walk(club, ana, menu, ES("rules-button"))).text
