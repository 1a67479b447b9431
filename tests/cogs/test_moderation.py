"""`/castillo moderar`, and what a lobby's opener decides."""

import json

import pytest

from castillo_bot.host.result import Forfeit, Uncounted
from castillo_bot.sandbox import Permission
from castillo_bot.screens.presses import dialog
from castillo_bot.store import seasons
from castillo_bot.upkeep import privacy, recount
from tests.cogs.club import EN, ES
from tests.host.tables import caught, play_until
from tests.postgres import KINDS, new_setting


@pytest.fixture
def mod(discord):
    user = discord.add_user("Mod")
    user.permissions |= Permission.MODERATE_MEMBERS
    return user


async def panel(party, mod, user=None):
    options = {"jugador": user} if user else {}
    return (await party.club.command(mod, party.channel, "moderar", **options)).private_reply


async def ask(club, mod, page, verb, choice=0):
    control = next(each for each in page.controls if f":{verb}:" in each.custom_id)
    await club.press(mod, page, control, control.values[choice : choice + 1] if control.is_select else ())


async def do(party, mod, user, verb, choice=0):
    page = await panel(party, mod, user)
    await ask(party.club, mod, page, verb, choice)
    await party.club.press(mod, page, page.controls[0])
    await party.read_if_kept()
    return page


async def played(club, mode, people, channel=None):
    party = await club.game(mode, people, channel)
    await play_until(club.bot.host, party.id, lambda game: game.finished)
    await club.idle()
    await party.read()
    return party


async def totals(club):
    columns = {
        "ratings": "user_id, mode, mu, sigma, points, games, settled",
        "month_points": "*",
        "month_totals": "*",
        "champions": "mode, month, user_id, points",
        "marks": "*",
    }
    found = [
        sorted(map(tuple, await club.database.fetch(f"SELECT {own} FROM {name}"))) for name, own in columns.items()
    ]
    profiles = await club.database.fetch("SELECT user_id, figures FROM profiles")
    return found, {user: json.loads(figures) for user, figures in profiles}


async def test_it_is_for_moderators_at_every_press_and_in_their_own_server(club, discord, mod):
    party, elsewhere = await played(club, "veloz", ["Ana", "Beto"]), await club.lobby("veloz", [mod])
    ana = party.users[0]
    assert (await panel(party, ana)).text == ES("no-moderators-only")
    assert (await club.command(mod, mod.dm, "moderar")).private_reply.text == ES("no-server-only")
    act = await club.forge(mod, await panel(elsewhere, mod), dialog("void", game=party.id))
    assert act.private_reply.text == ES("no-bad-button")
    page = await panel(party, mod, ana)
    await ask(club, mod, page, "askunrank")
    mod.permissions &= ~Permission.MODERATE_MEMBERS
    assert (await club.press(mod, page, page.controls[0])).private_reply.text == ES("no-moderators-only")
    assert await club.database.fetch("SELECT 1 FROM moderation") == []


async def test_someone_who_is_taken_off_a_game_forfeits_it_and_the_list_says_by_whom(club, mod):
    party = await club.game("veloz", ["Ana", "Beto", "Carmen"])
    beto = party.users[1]
    page = await panel(party, mod)
    await ask(club, mod, page, "person", 1)
    await ask(club, mod, page, "askunseat")
    assert ES("moderation-unseat-forfeit") in page.text
    assert (await party.read()).table.seats[1].present
    await club.press(mod, page, ES("moderation-unseat-yes"))
    assert f"<@{mod.id}> sacó a <@{beto.id}> de la mesa de <#{party.channel.id}>" in page.text
    result = (await play_until(club.bot.host, party.id, lambda game: game.finished)).table.result
    assert (result.seats[1].forfeit, result.uncounted, page.pinged) == (Forfeit.LEFT, None, set())


async def test_a_moderator_wins_nothing_by_taking_their_own_rival_off(club, mod):
    party = await club.game("veloz", [mod, "Beto"])
    await play_until(club.bot.host, party.id, caught(5))
    await do(party, mod, party.users[1], "askunseat")
    assert (await club.bot.host.leave(party.id, mod.id)).table.result.uncounted is Uncounted.MODERATED


async def test_taking_someone_off_a_lobby_asks_again_if_it_has_started(club, mod):
    party = await club.lobby("veloz")
    page = await panel(party, mod, party.users[1])
    await ask(club, mod, page, "askunseat")
    await party.press(party.users[0], "start")
    await club.press(mod, page, ES("moderation-unseat-yes"))
    assert page.text.startswith(ES("no-stakes-changed"))
    assert all(seat.present for seat in (await party.read()).table.seats)


@pytest.mark.parametrize("by", ["opener", "moderator"])
async def test_someone_removed_from_a_lobby_cannot_come_back_to_it_even_by_erasing_their_data(club, mod, by):
    party = await club.lobby("veloz")
    ana, beto = party.users
    if by == "opener":
        await ask(club, ana, (await party.press(ana, "options")).private_reply, "seat")
    else:
        await do(party, mod, beto, "askunseat")
    await privacy.erase(club.bot.host, beto.id)
    await club.restart()
    assert (await party.press(beto, "join")).private_reply.text == ES("no-removed-from-lobby")
    await party.press(mod, "join")
    await party.press(ana, "start")
    assert (party.table.users, party.table.removed) == ({ana.id, mod.id}, ())


async def test_while_its_opener_is_there_nobody_else_adds_computers_or_changes_options(club):
    party = await club.lobby("veloz")
    ana, beto = party.users
    await party.press(ana, "computer")
    menu = party.board.controls[-1]
    acts = [await party.press(beto, "computer")]
    assert ES("seat-not-opener") in (await party.press(beto, "options")).private_reply.text
    acts += [await club.press(beto, party.board, menu, [value]) for value in menu.values]
    assert {act.private_reply.text for act in acts} == {ES("no-not-opener")}
    await party.press(ana, "leave")
    await party.press(beto, "computer")
    assert [seat.level for seat in party.table.seats] == [None, "normal", "normal"]


async def test_a_bar_empties_their_seats_outlives_erasure_and_ends_by_itself_or_when_lifted(club, discord, mod):
    party = await club.game("veloz", ["Ana", "Beto", "Carmen"])
    beto, guild = party.users[1], party.channel.guild
    lobby = await club.lobby("veloz", ["Dani"], discord.add_channel(guild))
    free = discord.add_channel(guild)
    mod.permissions |= Permission.MANAGE_EVENTS
    await club.command(mod, free, "torneo", modo="veloz")

    async def refusals():
        acts = [await club.command(beto, free, "nueva", modo="veloz"), await lobby.press(beto, "join")]
        acts.append(await club.press(beto, free.messages[0], ES("lobby-join")))
        return [bool(act.private_reply) and "vetado" in act.private_reply.text for act in acts]

    await club.press(beto, free.messages[0], ES("lobby-join"))
    await do(party, mod, beto, "askbar")
    assert (party.table.seats[1].left, "Beto" in free.messages[0].text) == (1, False)
    summary = json.loads((await privacy.export(club.bot.host, beto.id))[0][1])
    assert [(each["action"], each["to_you"]) for each in summary["moderation"]] == [("bar", True)]
    await privacy.erase(club.bot.host, beto.id)
    stored = b"".join(file.read_bytes() for file in club.path.parent.glob("castillo.db*"))
    assert not any(trace in stored for trace in (str(beto.id).encode(), beto.id.to_bytes(8)))
    await club.restart()
    assert await refusals() == [True] * 3
    assert (await club.lobby("veloz", [beto])).table.open
    assert "levantó el veto" in (await do(party, mod, beto, "asklift")).text
    assert await refusals() == [False] * 3
    await do(party, mod, beto, "askbar")
    await club.restart(down_for=3601)
    assert ES("moderation-free") in (await panel(party, mod, beto)).text


@pytest.mark.parametrize("kind", KINDS)
async def test_voiding_a_game_gives_back_all_that_it_changed(club, mod, kind, tmp_path):
    club.path = await new_setting(kind, tmp_path)
    first = await played(club, "observador", ["Ana", "Beto"])
    before = await totals(club)
    second = await played(club, "observador", first.users, first.channel)
    assert await totals(club) != before
    page = await do(second, mod, None, "askvoid")
    assert (await totals(club), second.table.result.uncounted) == (before, Uncounted.VOID)
    await recount.mend_totals(club.database)
    assert await totals(club) == before
    again = await club.forge(mod, page, dialog("void", game=second.id))
    assert again.private_reply.text == ES("no-nothing-to-void")
    await do(first, mod, first.users[0], "askvoid")
    assert (await totals(club))[0] == [[]] * 5


async def test_voiding_an_earlier_game_takes_back_only_its_own_change(club, mod):
    first = await played(club, "veloz", ["Ana", "Beto"])
    second = await played(club, "veloz", first.users, first.channel)
    await do(second, mod, None, "askvoid", 1)
    ranked = await seasons.of_all_time(club.database, first.channel.guild.id, "veloz", slice(0, 10))
    changes = {seat.user: 40 * (seat.skill_after.mu - seat.skill_before.mu) for seat in second.table.seats}
    assert {each.user: (each.points, each.games) for each in ranked} == {
        user: (round(1000 + change), 1) for user, change in changes.items()
    }


async def test_someone_taken_off_the_rankings_stays_off_through_a_rebuild_and_their_month_passes_on(club, discord):
    mod = discord.add_user("Mod", "en-GB")
    mod.permissions |= Permission.MANAGE_MESSAGES
    party = await club.game("observador", ["Ana", "Beto", "Carmen"])
    await play_until(club.bot.host, party.id, caught(5))
    for user in reversed(party.users):
        await club.bot.host.leave(party.id, user.id)
    winner, second, third = party.users
    other = await club.game("observador", [second, third], party.channel)
    await play_until(club.bot.host, other.id, caught(5))
    for user in (third, second):
        await club.bot.host.leave(other.id, user.id)
    guild = party.channel.guild.id
    assert EN("done") in (await do(party, mod, winner, "askunrank")).text
    await recount.mend_totals(club.database)
    ranked = await seasons.of_all_time(club.database, guild, "observador", slice(0, 10))
    assert [each.user for each in ranked] == [second.id, third.id]
    assert [each.name for each in await seasons.champions_before(club.database, guild, "observador", "9999")] == [
        second.name
    ]
