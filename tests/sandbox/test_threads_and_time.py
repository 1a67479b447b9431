import types

import discord
import pytest

from castillo_bot.sandbox import NotOffered, Permission, Sandbox
from tests.sandbox.conftest import row

PUBLIC = {"name": "Mesa 1", "type": 11, "auto_archive_duration": 1440}


@pytest.fixture
def clock():
    return types.SimpleNamespace(now=2e9)


@pytest.fixture
async def box(clock):
    async with Sandbox(now=lambda: clock.now) as sandbox:
        yield sandbox


async def start(bare, channel, message=None, **changes):
    path = f"channels/{channel.id}{f'/messages/{message.id}' if message else ''}/threads"
    return await bare.outcome("POST", path, PUBLIC | changes)


async def test_a_message_has_one_thread_which_takes_its_id(box, bare, channel):
    board = await bare.board(channel)
    await bare.log_in(intents=1)
    assert [await start(bare, channel, board), await start(bare, channel, board)] == [200, (400, 160004)]
    assert [(await bare.event())["t"] for _ in range(2)] == ["GUILD_CREATE", "THREAD_CREATE"]
    (thread,) = channel.threads
    assert (thread.id, thread.name, await bare.post(thread), box.faults) == (board.id, "Mesa 1", 200, [])


async def test_a_thread_needs_the_permission_and_room_among_the_active_ones(box, bare, channel):
    channel.guild.max_active_threads = 1
    assert [await start(bare, channel), await start(bare, channel)] == [200, (400, 160006)]
    box.archive(channel.threads[0])
    assert await start(bare, channel) == 200
    box.deny(channel, Permission.CREATE_PUBLIC_THREADS)
    assert (await start(bare, channel), box.faults) == ((403, 50013), [])


async def test_a_thread_that_no_bot_could_make_is_a_fault(box, bare, ana, channel):
    assert [await start(bare, place) for place in (box.add_thread(channel), ana.dm)] == [(400, 50024)] * 2
    for change in ({"name": " "}, {"name": "x" * 101}, {"type": None}, {"auto_archive_duration": 5}):
        assert await start(bare, channel, **change) == (400, 50035)
    assert (len(channel.threads), len(box.faults)) == (1, 4)


async def test_only_a_thread_that_has_been_quiet_for_long_enough_is_archived(box, bare, clock, channel):
    for _ in range(2):
        await start(bare, channel)
    clock.now += 86399
    await bare.post(channel.threads[1])
    clock.now += 1
    box.archive_quiet_threads()
    assert [thread.archived for thread in channel.threads] == [True, False]


async def test_the_last_message_is_the_last_public_one_even_if_deleted(box, bare, ana, channel):
    board, talk = await bare.board(channel), box.say(ana, channel, "hola")
    box.delete_message(talk)
    await bare.log_in()
    for _ in range(2):
        pressing, event = await bare.take(box.press(ana, board, "a"))
        assert event["channel"]["last_message_id"] == str(talk.id)
        await bare.answer(event, 4, content="psst", flags=64)
        await pressing


async def test_tokens_nonces_and_messages_age_by_the_sandboxs_clock(box, bare, clock, ana, channel):
    async def repeat():
        await bare.post(channel, components=row("a"), nonce="7", enforce_nonce=True)
        return len(channel.messages)

    box.trouble.old_edits_capped = True
    await repeat()
    board = channel.messages[0]
    await bare.log_in()
    pressing, event = await bare.take(box.press(ana, board, "a"))
    await bare.answer(event, 6)
    await pressing
    seen = []
    for seconds in (299, 301, 901, 3601):
        clock.now = 2e9 + seconds
        by_token = await bare.webhook("PATCH", event, "/messages/@original", content="x")
        seen.append((await repeat(), by_token, await bare.edit(board)))
    assert seen == [(1, 200, 200), (2, 200, 200), (3, (401, 50027), 200), (4, (401, 50027), (429, 30046))]


async def test_a_role_that_is_not_mentionable_is_pinged_only_with_the_permission(box, bare, channel):
    free, guarded = box.add_role(channel.guild, "Juegos"), box.add_role(channel.guild, "Jefes", mentionable=False)
    text = f"<@&{free.id}> <@&{guarded.id}>"
    await bare.post(channel, content=text)
    channel.guild.permissions |= Permission.MENTION_EVERYONE
    await bare.post(channel, content=text)
    await bare.post(channel, content=text, flags=1 << 12)
    assert [(len(m.pinged), m.silent) for m in channel.messages] == [(1, False), (2, False), (0, True)]


async def test_a_role_option_takes_a_role_of_the_server(box, bare, ana, channel):
    box.commands.register(
        [{"name": "a", "description": "b", "options": [{"type": 8, "name": "r", "description": "c"}]}]
    )
    role, foreign = box.add_role(channel.guild, "Juegos"), box.add_role(box.add_guild(), "Otros")
    data, _ = box.commands.invoke(ana, channel, "a", {"r": role})
    assert data["resolved"]["roles"][data["options"][0]["value"]]["name"] == "Juegos"
    with pytest.raises(NotOffered, match="a role of this server"):
        await box.command(ana, channel, "a", r=foreign)


async def test_discord_py_reads_threads_and_roles(box, toy, channel):
    role = box.add_role(channel.guild, "Juegos")
    await toy.wait_for("guild_role_create", timeout=5)
    here = toy.get_channel(channel.id)
    thread = await (await here.send("hola")).create_thread(name="Mesa 1")
    assert (thread.id, here.guild.get_role(role.id).mentionable) == (channel.threads[0].id, True)


async def test_a_long_wait_for_threads_holds_one_route_of_one_channel_until_it_has_passed(box, bare, clock, channel):
    board, neighbour = await bare.board(channel), box.add_channel(channel.guild)
    box.trouble.limit_threads(channel, 219)
    clock.now += 19
    answer = await bare.response("POST", f"channels/{channel.id}/threads")
    said = await answer.json()
    assert (answer.status, said["retry_after"], said["global"]) == (429, 200, False)
    headers = ("Retry-After", "X-RateLimit-Remaining", "X-RateLimit-Reset-After", "X-RateLimit-Scope")
    assert [answer.headers[name] for name in headers] == ["200", "0", "200.000", "user"]
    assert [await bare.post(channel), await bare.edit(board), await start(bare, neighbour)] == [200] * 3
    clock.now += 199
    assert await start(bare, channel, board) == (429, 0)
    clock.now += 1
    assert (await start(bare, channel, board), box.faults) == (200, [])


async def test_the_cap_on_old_edits_is_a_429_that_leaves_the_channel_free(box, bare, clock, channel):
    board = await bare.board(channel)
    box.trouble.old_edits_capped = True
    clock.now += 3601
    status, said = await bare.call("PATCH", f"channels/{channel.id}/messages/{board.id}", {"content": "x"})
    assert (status, said["code"], said["retry_after"]) == (429, 30046, 5)
    assert await bare.post(channel) == 200


async def test_a_voice_channels_chat_takes_commands_and_messages_but_no_threads(box, bare, toy, ana, channel):
    voice = box.add_voice_channel(channel.guild)
    assert isinstance(await toy.wait_for("guild_channel_create", timeout=5), discord.VoiceChannel)
    assert (await box.command(ana, voice, "castillo eco", texto="hola")).answer
    board = await bare.board(voice)
    assert [await start(bare, voice), await start(bare, voice, board)] == [(400, 50024)] * 2
    assert (len(voice.messages), voice.threads, box.faults) == (2, [], [])
    with pytest.raises(NotOffered):
        box.add_thread(voice)
