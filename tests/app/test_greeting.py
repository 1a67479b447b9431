import pytest

from castillo_bot.sandbox import Channel, Guild, Permission
from castillo_bot.store import servers
from tests.cogs.club import until


@pytest.fixture
async def guild(club, discord):
    """A server with three channels, which has yet to add the bot."""
    await club.start()
    # Until it is ready, discord.py holds a join back.
    club.bot._connection._ready_states.clear()
    guild = discord.guilds[1 << 30] = Guild(1 << 30, "Club")
    for number in (1, 2, 3):
        guild.channels.append(Channel(guild.id + number, f"canal-{number}", guild))
    discord.channels |= {channel.id: channel for channel in guild.channels}
    return guild


async def join(club, guild, **fields):
    """Unlike a server that comes back from an outage, a new one says nothing of `unavailable`."""
    discord, guild.has_bot = club.discord, True
    event = {key: value for key, value in guild.payload(discord.bot).items() if key != "unavailable"} | fields
    discord.gateway.dispatch("GUILD_CREATE", lambda: event, guild)
    await until(lambda: club.bot.get_guild(guild.id))
    await club.command(discord.add_user("Ana"), discord.add_channel(), "reglas")
    return [len(channel.messages) for channel in guild.channels]


async def test_a_new_server_is_greeted_once_in_both_languages_with_the_command_as_each_knows_it(club, discord, guild):
    assert await join(club, guild) == await join(club, guild) == [1, 0, 0]
    (message,) = guild.channels[0].messages
    spanish, english = message.content.splitlines()
    command = f"</castillo inicio:{discord.commands.registered[0]['id']}>"
    assert f"Pulsa {command}" in spanish
    assert "Press `/castillo home`" in english
    await club.restart()
    await club.idle()
    assert guild.channels[0].messages == [message]


async def test_it_goes_where_the_server_welcomes_people(club, guild):
    assert await join(club, guild, system_channel_id=str(guild.channels[2].id)) == [0, 0, 1]


@pytest.mark.parametrize("denied", [Permission.SEND_MESSAGES, Permission.VIEW_CHANNEL])
async def test_it_passes_over_channels_closed_to_the_bot(club, guild, denied):
    guild.channels[0].denied = guild.channels[2].denied = denied
    assert await join(club, guild, system_channel_id=str(guild.channels[2].id)) == [0, 1, 0]


async def test_with_nowhere_to_write_nothing_is_tried(club, discord, guild):
    guild.permissions &= ~Permission.SEND_MESSAGES
    assert await join(club, guild) == [0, 0, 0]
    assert not discord.ledger.refusals


async def test_one_that_lands_but_answers_503_is_not_doubled(club, discord, guild):
    discord.trouble.fail_next("POST channels", 503, after=True)
    await join(club, guild)
    await club.skip(3)
    assert (discord.ledger.calls["POST channels/*/messages"], len(guild.channels[0].messages)) == (2, 1)


async def test_a_server_that_had_chosen_a_language_is_greeted_in_it(club, guild):
    await servers.set_language(club.database, guild.id, "en")
    await join(club, guild)
    assert guild.channels[0].messages[0].content.startswith("🏰 Hello!")


async def test_one_press_of_a_manager_makes_its_channel_the_home(club, discord, guild):
    await join(club, guild)
    channel, ana = guild.channels[0], discord.add_user("Ana")
    (greeting,) = channel.messages
    assert "Gestionar servidor" in (await club.press(ana, greeting, "Usar este canal")).private_reply.text
    ana.permissions |= Permission.MANAGE_GUILD
    await club.press(ana, greeting, "Usar este canal")
    assert [each.controls[0].label for each in channel.messages] == ["Jugar · Play", "Jugar"]
