"""Where the bot is no member. The sandbox counts every call to a channel there as a fault."""

import pytest

from castillo_bot.sandbox.wire import Permission
from castillo_bot.standings.figures import Figures, WinCount
from castillo_bot.store import players
from tests.cogs.club import ES, MODES, MODES_WITH_HANDS
from tests.cogs.private import PrivateParty


@pytest.fixture
def friends(discord):
    return [discord.add_user("Ana", installed=True, shares_server=False), discord.add_user("Beto", shares_server=False)]


@pytest.mark.parametrize("mode", MODES)
async def test_a_group_plays_to_the_end_across_a_restart_and_an_expired_token(club, discord, friends, mode):
    party = await club.game(mode, friends, discord.add_group_dm(friends))
    await party.move_until(lambda: len(party.game.moves) > 4, where="panel")
    await club.restart(down_for=16 * 60)
    for user in friends:
        await party.press(user, "hand")
    await party.finish(where="panel")

    board = party.channel.history[max(each.id for each in party.channel.messages if each.find("Revancha"))]
    assert party.ended
    assert all(user.name in board.text for user in friends)
    assert [user.dm.messages for user in friends] == [[], []]
    assert await players.ratings_of(club.database, friends[0].id) == []
    assert ES("stats-title") in (await club.command(friends[0], party.channel, "estadisticas")).private_reply.text


@pytest.mark.parametrize("verb", ["hand", "hint", "rules"])
async def test_the_game_waits_while_its_board_cannot_be_drawn_and_a_press_takes_it_up(club, discord, friends, verb):
    await club.start(pace=1)
    party = await club.game("observador", friends, discord.add_dm(*friends))
    await club.restart(down_for=16 * 60)
    await club.live(180, step=30)
    waiting = await party.read()
    assert (waiting.table.open, waiting.watch.running, waiting.drawn) == (True, False, True)

    await party.press(party.on_turn, verb)
    assert party.session.watch.running
    await party.assert_board_is_true()


async def test_a_game_by_days_is_refused_with_the_reason(club, discord, friends):
    await club.start()
    act = await club.command(friends[0], discord.add_group_dm(friends), "nueva", modo="observador", ritmo="dias")
    assert act.private_reply.text == ES("no-days-need-bot")


async def test_a_table_in_a_server_that_lacks_the_bot_links_there_and_has_no_ranking(club, discord, friends):
    channel = discord.add_channel(discord.add_guild(has_bot=False))
    await club.game("veloz", friends, channel)
    assert (
        f"/{channel.guild.id}/{channel.id}/" in (await club.command(friends[0], channel, "partidas")).private_reply.text
    )
    assert (await club.command(friends[0], channel, "clasificacion")).private_reply.text == ES("needs-bot")


@pytest.mark.parametrize("mode", MODES)
async def test_where_replies_are_forced_private_one_plays_the_computer_and_holds_no_channel(
    club, discord, friends, mode
):
    await club.start()
    ana, channel = friends[0], discord.add_channel(discord.add_guild(has_bot=False))
    ana.permissions &= ~Permission.USE_EXTERNAL_APPS
    offer = (await club.command(ana, channel, "nueva", modo=mode)).private_reply
    assert offer.text == ES("only-private")
    party = PrivateParty(club, (await club.press(ana, offer, offer.pressable[0])).id, channel, [ana])
    await party.read()
    await party.press(ana, "start")
    assert await club.bot.host.open_at(channel.id) is None
    await party.finish()
    assert party.board.find("Revancha")
    assert channel.messages == []
    assert (await party.press(ana, "replay")).private_reply.attachments


async def test_someone_who_shares_no_server_with_the_bot_plays_in_its_dm(club, discord, friends):
    await club.start()
    ana = friends[0]
    party = PrivateParty(club, (await club.command(ana, ana.dm, "nueva", modo="memorion")).id, ana.dm, [ana])
    await party.read()
    await party.press(ana, "start")
    for command in ("mesa", "mano"):
        await club.command(ana, ana.dm, command)
        await party.move()
    await party.finish()
    assert party.board.find("Revancha")


async def test_a_board_is_posted_anew_before_its_last_token_dies(club, discord, friends):
    await club.start(turn_seconds=3600)
    party = await club.game("observador", friends, discord.add_dm(*friends), habilidades=False)
    first = party.board
    for _ in range(8):
        await party.move(where="panel")
        await party.assert_board_is_true()
        await club.skip(200)
    assert party.board is not first
    assert first.deleted


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
@pytest.mark.parametrize(("ritmo", "after"), [("rapida", 31), ("tranquila", 0)])
async def test_a_reminder_or_a_slow_turn_still_pings_its_player(club, discord, friends, mode, ritmo, after):
    party = await club.game(mode, friends, discord.add_group_dm(friends), ritmo=ritmo)
    pings = set()
    discord.observe(lambda write: friends[1].id in write.message.pinged and pings.add(write.message.id))
    await party.move_until(lambda: party.game.turn == 1, where="panel")
    await club.skip(after)
    assert len(pings) == 1
    await party.move_until(lambda: party.game.turn == 0, where="panel")
    assert not any(f"<@{friends[1].id}>" in each.text for each in party.channel.messages)


async def test_statistics_in_a_dm_add_up_every_place(club, discord, friends):
    await club.start()
    ana = friends[0]
    for guild, games in enumerate((1, 2, 4)):
        figures = Figures(by_mode={"veloz": WinCount(games=games, wins=1)}, best_score=10 * games)
        await players.save_figures(club.database, ana.id, guild, figures.model_dump_json(), club.clock.wall())
    text = (await club.command(ana, ana.dm, "estadisticas")).private_reply.text
    assert ES("stats-tally", games=7, wins=3) in text
    assert ES("stats-best", points=40) in text


@pytest.mark.parametrize("types", [(0,), (0, 1)])
async def test_commands_are_registered_for_the_installs_that_are_on(club, discord, caplog, types):
    caplog.set_level("INFO")
    discord.application.install_types = types
    await club.start()
    assert discord.commands.registered[0]["integration_types"] == list(types)
    assert ("integration_type=1" in caplog.text) == (1 in types)
