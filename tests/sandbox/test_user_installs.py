import discord
import pytest

from castillo_bot.sandbox import NotOffered, Permission
from castillo_bot.sandbox.wire import APP_ID, EPHEMERAL
from tests.sandbox.conftest import row

ANYWHERE = {"name": "a", "description": "b", "integration_types": [0, 1], "contexts": [0, 1, 2]}
FILES_AND_EMBEDS = Permission.ATTACH_FILES | Permission.EMBED_LINKS


@pytest.fixture
def ana(box):
    return box.add_user("Ana", installed=True)


@pytest.fixture
def bruno(box):
    return box.add_user("Bruno")


@pytest.fixture
async def places(box, bare, ana, bruno, channel):
    box.commands.register([ANYWHERE])
    await bare.log_in()
    return {
        "server": channel,
        "bot's dm": ana.dm,
        "other server": box.add_channel(box.add_guild(has_bot=False)),
        "dm": box.add_dm(ana, bruno),
        "group": box.add_group_dm([ana, bruno]),
    }


async def replied(bare, asking):
    task, event = await bare.take(asking)
    await bare.answer(event, 4, components=row("a"))
    return (await task).message, event


@pytest.mark.parametrize(("name", "context", "kind"), [("other server", 0, 0), ("dm", 2, 1), ("group", 2, 3)])
async def test_without_the_bot_one_installation_serves_everyones_presses(
    box, bare, ana, bruno, places, name, context, kind
):
    place = places[name]
    with pytest.raises(NotOffered, match="not installed"):
        await box.command(bruno, place, "a")
    board, first = await replied(bare, box.command(ana, place, "a"))
    second_board, second = await replied(bare, box.press(bruno, board, "a"))
    _, third = await replied(bare, box.press(bruno, second_board, "a"))
    for event in (first, second, third):
        assert event["authorizing_integration_owners"] == {"1": str(ana.id)}
        assert (event["context"], event["channel"]["type"]) == (context, kind)
        assert int(event["app_permissions"]) & ~Permission.MENTION_EVERYONE.value == FILES_AND_EMBEDS
    assert (len(place.messages), box.faults) == (3, [])

    assert [await bare.post(place), await bare.edit(board)] == [(403, 50001)] * 2
    assert len(box.faults) == 2
    assert [await bare.webhook("POST", first, content="x") for _ in range(6)] == [200] * 5 + [(400, 40094)]
    ana.installed = False
    assert not (await box.press(bruno, board, "a")).delivered


async def test_with_the_bot_both_installations_are_named_and_follow_ups_have_no_limit(box, bare, ana, places):
    for name, owner in (("server", places["server"].guild.id), ("bot's dm", 0)):
        _, event = await replied(bare, box.command(ana, places[name], "a"))
        assert event["authorizing_integration_owners"] == {"0": str(owner), "1": str(ana.id)}
        assert [await bare.webhook("POST", event, content="x") for _ in range(6)] == [200] * 6


@pytest.mark.parametrize("change", [{"integration_types": [0]}, {"contexts": [0, 1]}])
async def test_a_command_is_offered_only_where_it_asks_to_be(box, ana, places, change):
    box.commands.register([ANYWHERE | change])
    with pytest.raises(NotOffered):
        await box.command(ana, places["group"], "a")


async def test_a_stranger_can_do_nothing_in_a_group(box, bare, ana, places):
    board, _ = await replied(bare, box.command(ana, places["group"], "a"))
    carla = box.add_user("Carla", installed=True)
    assert not (await box.press(carla, board, "a")).delivered
    with pytest.raises(NotOffered):
        await box.command(carla, places["group"], "a")


async def test_without_use_external_apps_replies_are_private_unless_the_server_has_the_bot(box, bare, ana, places):
    ana.permissions &= ~Permission.USE_EXTERNAL_APPS
    for name, private in (("other server", 2), ("server", 0), ("group", 0)):
        _, event = await replied(bare, box.command(ana, places[name], "a"))
        await bare.webhook("POST", event, content="x")
        assert len(places[name].private_to(ana)) == private


async def test_someone_who_shares_no_server_with_the_bot_gets_replies_but_no_dm(box, bare, ana, places):
    ana.shares_server = False
    _, event = await replied(bare, box.command(ana, ana.dm, "a"))
    assert event["authorizing_integration_owners"] == {"1": str(ana.id)}
    assert (await bare.post(ana.dm), box.faults) == ((403, 50278), [])


async def test_an_application_with_user_installs_off_cannot_register_commands_for_them(box, bare):
    path = f"applications/{APP_ID}/commands"
    assert await bare.outcome("PUT", path, [ANYWHERE]) == 200
    box.application.install_types = (0,)
    assert list((await bare.call("GET", "applications/@me"))[1]["integration_types_config"]) == ["0"]
    assert await bare.outcome("PUT", path, [ANYWHERE]) == (400, 50035)


async def test_discord_py_reads_an_interaction_from_each_place_without_the_bot(box, toy, ana, bruno):
    seen = []

    async def on_interaction(interaction):
        seen.append((type(interaction.channel), interaction.is_user_integration(), interaction.is_guild_integration()))

    toy.on_interaction = on_interaction
    for place in (
        box.add_group_dm([ana, bruno]),
        box.add_dm(ana, bruno),
        box.add_channel(box.add_guild(has_bot=False)),
    ):
        assert (await box.command(ana, place, "castillo eco", texto="hola")).answer
    assert seen == [(kind, True, False) for kind in (discord.GroupChannel, discord.DMChannel, discord.TextChannel)]


@pytest.mark.parametrize("cause", ["slow mode", "no Send Messages"])
@pytest.mark.parametrize(("name", "private"), [("other server", True), ("server", False)])
async def test_a_guests_answer_can_be_forced_private_and_says_so(box, bare, ana, places, cause, name, private):
    if cause == "slow mode":
        places[name].slow_mode = True
    else:
        ana.permissions &= ~Permission.SEND_MESSAGES
    asking, event = await bare.take(box.command(ana, places[name], "a"))
    path = f"interactions/{event['id']}/{event['token']}/callback?with_response=true"
    _, said = await bare.call("POST", path, {"type": 4, "data": {"content": "x"}})
    await asking
    _, follow_up = await bare.call("POST", f"webhooks/{APP_ID}/{event['token']}", {"content": "y"})
    assert said["interaction"]["response_message_ephemeral"] is private
    assert [bool(message["flags"] & EPHEMERAL) for message in (said["resource"]["message"], follow_up)] == [private] * 2


async def test_without_attach_files_only_a_guests_message_with_files_is_private(box, bare, ana, places):
    ana.permissions &= ~Permission.ATTACH_FILES
    board, event = await replied(bare, box.command(ana, places["other server"], "a"))
    with_a_file = box.interactions.follow_up(event["token"], {}, {0: ("mesa.png", b"x")})
    assert (board.only_for, with_a_file.only_for) == (None, ana)


async def test_a_server_with_commands_only_sends_interactions_and_refuses_the_bot_all_else(box, bare):
    box.commands.register([ANYWHERE])
    guild, carla = box.add_guild(commands_only=True), box.add_user("Carla", shares_server=False)
    channel = box.add_channel(guild)
    assert (await bare.log_in(intents=1))["guilds"] == []
    board, command = await replied(bare, box.command(carla, channel, "a"))
    _, press = await replied(bare, box.press(carla, board, "a"))
    assert [event["authorizing_integration_owners"] for event in (command, press)] == [{"0": str(guild.id)}] * 2
    assert await bare.call("GET", "users/@me/guilds") == (200, [])
    reading = await bare.outcome("GET", f"channels/{channel.id}")
    assert [reading, await bare.post(channel), await bare.edit(board)] == [(403, 50001)] * 3
    assert (await bare.post(carla.dm), len(channel.messages), box.faults) == ((403, 50278), 2, [])
    box.add_bot(guild)
    assert ((await bare.event())["t"], await bare.post(channel)) == ("GUILD_CREATE", 200)


async def test_discord_py_reads_the_default_scopes_of_a_server_install(box, toy):
    assert "bot" in toy.application.guild_integration_config.oauth2_install_params.scopes
    box.application.install_scopes = ("applications.commands",)
    application = await toy.application_info()
    for defaults in (application.install_params, application.guild_integration_config.oauth2_install_params):
        assert defaults.scopes == ["applications.commands"]
