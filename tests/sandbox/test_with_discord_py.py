import asyncio

import discord
import pytest

from castillo_bot.sandbox import Answer, NotOffered, Permission, RandomTable, Stuck, Upload


async def started(box, user, channel):
    board = (await box.command(user, channel, "castillo nueva", modo="veloz")).message
    await box.press(user, board, "Empezar")
    return board


async def test_a_board_is_posted_and_edited_with_its_picture(box, toy, ana, channel):
    writes = []
    box.observe(writes.append)
    board = await started(box, ana, channel)
    hand = await box.until(lambda: ana.dm.messages)
    act = await box.press(ana, board, "Sumar")

    assert act.answer is Answer.UPDATE
    assert "Cuenta: 1" in board.text
    assert [(a.filename, a.description, a.data[1:4]) for a in board.attachments] == [
        ("mesa.png", "Cuatro cartas", b"PNG")
    ]
    assert (
        hand[0].control("A la mesa").url == f"https://discord.com/channels/{channel.guild.id}/{channel.id}/{board.id}"
    )
    assert [(w.kind, w.via, w.message.edits) for w in writes] == [
        ("post", "callback", 0),
        ("edit", "callback", 1),
        ("post", "channel", 0),
        ("edit", "callback", 2),
    ]
    assert box.faults == []


async def test_options_of_every_type_reach_the_bot(box, toy, ana, channel):
    bea = box.add_user("Bea")
    echo = await box.command(ana, channel, "castillo eco", texto="hola", privado=True, a=bea)
    upload = await box.command(ana, ana.dm, "castillo mazo subir", archivo=Upload("mi mazo.csv", b"a,b"))
    completion = await box.autocomplete(ana, channel, "castillo eco", "texto", "li")

    assert echo.private_reply.content == f"hola <@{bea.id}>"
    assert channel.seen_by(bea) == []
    assert upload.message.content == "mi_mazo.csv: a,b"
    assert [choice["value"] for choice in completion.choices] == ["libro", "linterna"]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("castillo", {}),
        ("castillo nada", {}),
        ("castillo nueva", {}),
        ("castillo nueva", {"modo": "ajedrez"}),
        ("castillo eco", {"texto": "x", "privado": "sí"}),
        ("castillo eco", {"texto": "x", "otra": "y"}),
    ],
)
async def test_the_client_sends_only_what_was_registered(box, toy, ana, channel, name, options):
    with pytest.raises(NotOffered):
        await box.command(ana, channel, name, **options)


async def test_closed_dms_refuse_a_post(box, toy, ana, channel):
    ana.dms_open = False
    await started(box, ana, channel)
    told = await box.until(lambda: channel.private_to(ana))
    assert "cerrados" in told[0].content
    assert box.ledger.refusals == {(403, 50007): 1}


async def test_random_players_play_to_the_end_and_fetch_the_record(box, toy, channel):
    table = RandomTable(box, ["Ana", "Bea"], seed=1, channel=channel, reordered=0.2)
    await table.open("memorion")
    await table.finish()
    assert table.finished
    assert await table.record() == b'{"moves": []}'
    assert box.faults == []
    with pytest.raises(Stuck, match="Revancha"):
        await table.press_label(table.users[0], "Unirme", seconds=0.01)


async def test_discord_py_resumes_and_gets_the_press_that_it_missed(box, toy, ana, channel):
    board = await started(box, ana, channel)
    box.gateway.drop()
    act = await box.press(ana, board, "Sumar")
    assert (act.answer, box.gateway.resumes, box.gateway.logins[0]) == (Answer.UPDATE, 1, 1)


async def test_discord_py_understands_every_event_of_a_server(box, toy, ana, channel):
    async def caused(event, action):
        waiting = asyncio.ensure_future(toy.wait_for(event, timeout=5))
        action()
        return await waiting

    thread = await caused("thread_join", lambda: box.add_thread(channel))
    talk = await caused("message", lambda: box.say(ana, channel, "hola"))
    assert (talk.author.id, talk.content) == (ana.id, "")
    assert (await caused("raw_message_delete", lambda: box.delete_message(channel.messages[0]))).message_id == talk.id
    _, now = await caused("guild_channel_update", lambda: box.deny(channel, Permission.ATTACH_FILES))
    assert (now.permissions_for(now.guild.me).attach_files, now.permissions_for(now.guild.me).embed_links) == (0, 1)
    ours = box.channels[thread.id]
    assert (await caused("raw_thread_update", lambda: box.archive(ours))).data["thread_metadata"]["archived"]
    assert (await caused("raw_thread_delete", lambda: box.delete_channel(ours))).thread_id == thread.id
    assert (await caused("guild_channel_delete", lambda: box.delete_channel(channel))).id == channel.id
    assert (await caused("guild_remove", lambda: box.remove_bot(channel.guild))).id == channel.guild.id


async def test_discord_py_waits_out_a_429(box, toy, channel):
    rule = box.trouble.fail_next("POST channels", 429)
    await toy.get_channel(channel.id).send("hola")
    assert (rule.hits, [m.content for m in channel.messages]) == (1, ["hola"])


async def test_a_bot_can_learn_about_itself(box, toy, channel):
    guilds = [guild async for guild in toy.fetch_guilds()]
    assert [guild.id for guild in guilds] == [channel.guild.id]
    assert (await toy.application_info()).name == "Castillo"
    assert [command.name for command in await toy.tree.fetch_commands()] == ["castillo"]
    async with discord.Client(intents=discord.Intents.none()) as stranger:
        with pytest.raises(discord.LoginFailure):
            await stranger.login("wrong")
