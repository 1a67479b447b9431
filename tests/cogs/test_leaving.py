"""Leaving and ending a game, and finding one's table from a DM."""

import pytest

from castillo_bot.sandbox import Permission
from tests.cogs.club import ES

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
@pytest.mark.parametrize(("gone", "stakes", "rank"), [(0, "last", 3), (1, "between", 2), (2, "first", 1)])
async def test_what_is_said_of_the_rating_is_what_happens(club, command, gone, stakes, rank):
    party = await club.game("veloz", PEOPLE)
    ana = party.users[0]
    await party.move_until(lambda: party.game.reveals > 2 * len(PEOPLE))
    for user in party.users[1 : 1 + gone]:
        await confirm(party, user, await ask(party, user, "salir"))
    question = await ask(party, ana, command)
    assert ES(f"stakes-{stakes}") in question.text
    await confirm(party, ana, question)
    if party.table.open:
        await party.finish()
    points = [seat.skill_after.points for seat in party.table.seats]
    assert 1 + sum(each > points[0] for each in points) == rank


@pytest.mark.parametrize(("reveals", "stakes"), [(4, "none"), (5, "scores")])
async def test_a_moderator_is_told_whether_the_game_will_count(club, discord, reveals, stakes):
    party, moderator = await club.game("veloz"), discord.add_user("Mod")
    moderator.permissions |= Permission.MANAGE_MESSAGES
    await party.move_until(lambda: party.game.reveals == reveals)
    question = await ask(party, moderator, "terminar")
    assert ES(f"stakes-{stakes}") in question.text
    await confirm(party, moderator, question)
    assert bool(party.table.seats[0].skill_after) == (stakes == "scores")


@pytest.mark.parametrize("command", ["mesa", "terminar", "salir"])
async def test_in_a_dm_a_command_leads_to_ones_tables(club, command):
    first = await club.game("memorion")
    second, ana = await club.lobby("veloz", first.users), first.users[0]
    links = (await club.command(ana, ana.dm, command)).private_reply.controls
    assert [link.url.split("/")[-2:] for link in links] == [
        [str(each.channel.id), str(each.board.id)] for each in (second, first)
    ]
