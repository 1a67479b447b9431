from castillo_bot.sandbox.wire import Intent


async def test_a_resume_replays_what_was_missed_in_order(box, bare, ana, channel):
    ready = await bare.log_in(intents=Intent.GUILD_MESSAGES)
    box.gateway.drop()
    assert (await bare.socket.receive()).data == 4000
    box.delete_message(box.say(ana, channel, "hola"))
    bare.socket = await bare.connect(op=6, session_id=ready["session_id"], seq=1)
    events = [await bare.event() for _ in range(3)]
    assert [(e["s"], e["t"]) for e in events] == [(2, "MESSAGE_CREATE"), (3, "MESSAGE_DELETE"), (4, "RESUMED")]


async def test_a_lost_session_cannot_be_resumed(box, bare):
    ready = await bare.log_in()
    box.gateway.drop(resumable=False)
    bare.socket = await bare.connect(op=6, session_id=ready["session_id"], seq=1)
    assert await bare.event() == {"op": 9, "d": False}


async def test_events_follow_the_intents(box, bare, ana, channel):
    await bare.log_in(intents=Intent.GUILDS)
    box.delete_message(box.say(ana, channel, "hola"))
    box.delete_channel(channel)
    assert [(await bare.event())["t"] for _ in range(2)] == ["GUILD_CREATE", "CHANNEL_DELETE"]


async def test_a_wrong_token_or_a_privileged_intent_closes_the_connection(box, bare):
    assert (await (await bare.connect(token="wrong")).receive()).data == 4004
    assert (await (await bare.connect(intents=1 << 15)).receive()).data == 4014
    assert box.faults == ["asks for a privileged intent"]
