"""Leaving and ending a game, and finding one's table from a DM."""

import pytest

from castillo_bot.sandbox import Permission
from tests.cogs.club import ES
from tests.host.tables import caught, play_until

PEOPLE = ["Ana", "Beto", "Carmen"]


async def ask(party, user, name):
    return (await party.club.command(user, party.channel, name)).private_reply


async def confirm(party, user, question):
    await party.club.press(user, question, question.pressable[0])
    await party.read()


async def test_salir_asks_first_only_in_a_rated_game(club):
    rated, friendly = await club.game("memorion"), await club.game("memorion", amistosa=True)
    assert (await ask(friendly, friendly.users[0], "salir")).text == ES("left-game")
    question = await ask(rated, rated.users[0], "salir")
    await club.press(rated.users[0], question, ES("cancel"))
    assert [(await each.read()).table.seats[0].left for each in (rated, friendly)] == [0, 1]


@pytest.mark.parametrize("command", ["salir", "terminar"])
@pytest.mark.parametrize(("gone", "stakes", "rank"), [(0, "loss", 3), (1, "loss", 2), (2, "win", 1)])
async def test_what_is_said_of_the_rating_is_what_happens(club, command, gone, stakes, rank):
    party = await club.game("veloz", PEOPLE)
    ana = party.users[0]
    await play_until(club.bot.host, party.id, caught(5))
    for user in party.users[1 : 1 + gone]:
        await confirm(party, user, await ask(party, user, "salir"))
    question = await ask(party, ana, command)
    assert ES(f"stakes-{stakes}") in question.text
    await confirm(party, ana, question)
    if party.table.open:
        await party.finish()
    points = [seat.skill_after.points for seat in party.table.seats]
    assert (1 + sum(each > points[0] for each in points), points[0] > 1000) == (rank, stakes == "win")


@pytest.mark.parametrize("permission", [Permission.MANAGE_MESSAGES, Permission.MODERATE_MEMBERS])
async def test_a_game_that_a_moderator_ends_is_not_rated(club, discord, permission):
    party, moderator = await club.game("veloz"), discord.add_user("Mod")
    moderator.permissions |= permission
    await play_until(club.bot.host, party.id, caught(9))
    question = await ask(party, moderator, "terminar")
    assert ES("stakes-moderated") in question.text
    await confirm(party, moderator, question)
    assert [seat.skill_after for seat in party.table.seats] == [None, None]
    assert ES("uncounted-moderated") in party.board.text
    assert f"<@{moderator.id}> terminó" in (await ask(party, moderator, "moderar")).text


async def test_a_confirmation_whose_stakes_have_changed_asks_again(club):
    party = await club.game("veloz")
    ana = party.users[0]
    await party.move()
    question = await ask(party, ana, "terminar")
    assert ES("stakes-none") in question.text
    await play_until(club.bot.host, party.id, caught(3))
    await confirm(party, ana, question)
    assert party.table.open
    assert question.text.startswith(ES("no-stakes-changed"))
    assert ES("stakes-loss") in question.text
    await confirm(party, ana, question)
    assert party.table.seats[0].skill_after.points < 1000


@pytest.mark.parametrize("command", ["mesa", "terminar", "salir"])
async def test_in_a_dm_a_command_leads_to_ones_tables(club, command):
    first = await club.game("memorion")
    second, ana = await club.lobby("veloz", first.users), first.users[0]
    links = (await club.command(ana, ana.dm, command)).private_reply.controls
    assert [link.url.split("/")[-2:] for link in links] == [
        [str(each.channel.id), str(each.board.id)] for each in (first, second)
    ]
