import json

import aiohttp
import pytest

from castillo_bot.sandbox import Permission
from castillo_bot.sandbox.history import KEPT_A_CHANNEL
from castillo_bot.sandbox.mentions import pinged
from castillo_bot.sandbox.wire import APP_ID


async def test_each_missing_permission_has_its_refusal(box, bare, channel):
    thread, board = box.add_thread(channel), await bare.board(channel)
    box.deny(channel, Permission.EMBED_LINKS | Permission.SEND_MESSAGES_IN_THREADS)
    assert await bare.post(channel) == 200
    assert await bare.edit(board, embeds=[{"title": "x"}]) == (403, 50013)
    assert await bare.post(thread) == (403, 50013)
    box.deny(channel, Permission.VIEW_CHANNEL)
    assert await bare.edit(board) == (403, 50001)
    box.allow(channel, Permission.VIEW_CHANNEL)
    assert await bare.edit(board) == 200
    assert box.faults == []


async def test_an_archived_thread_refuses_edits_until_a_post_reopens_it(box, bare, channel):
    thread = box.add_thread(channel)
    board = await bare.board(thread)
    box.archive(thread)
    assert [await bare.edit(board), await bare.post(thread), await bare.edit(board)] == [(400, 50083), 200, 200]


async def test_what_is_gone_says_so(box, bare, channel):
    board, thread, other = await bare.board(channel), box.add_thread(channel), box.add_channel(channel.guild)
    box.delete_message(board)
    assert await bare.edit(board) == (404, 10008)
    box.delete_channel(channel)
    assert [await bare.post(channel), await bare.post(thread)] == [(404, 10003)] * 2
    box.remove_bot(channel.guild)
    assert await bare.post(other) == (403, 50001)


async def test_an_edit_keeps_only_the_attachments_that_it_lists(bare, channel):
    form = aiohttp.FormData({"payload_json": json.dumps({"content": "x", "attachments": [{"id": 0}, {"id": 1}]})})
    for number, name in enumerate(("a.csv", "b.html")):
        form.add_field(f"files[{number}]", b"<b>", filename=name)
    await bare.call("POST", f"channels/{channel.id}/messages", data=form)
    message = channel.messages[0]
    await bare.edit(message)
    dropped, kept = (attachment.url for attachment in message.attachments)
    await bare.edit(message, attachments=[{"id": str(message.attachments[1].id)}])
    async with bare.http.get(kept) as there, bare.http.get(dropped) as gone:
        assert (await there.read(), gone.status) == (b"<b>", 404)
        assert there.headers["Content-Disposition"].startswith("attachment")


async def test_an_enforced_nonce_makes_a_repeated_post_count_once(bare, channel):
    for _ in range(2):
        await bare.post(channel, content="hola", nonce="7", enforce_nonce=True)
    assert len(channel.messages) == 1


async def test_talk_is_forgotten_but_the_board_is_not(box, bare, ana, channel):
    board = await bare.board(channel)
    for number in range(2 * KEPT_A_CHANNEL):
        box.say(ana, channel, str(number))
    assert (len(channel.messages), channel.messages[0]) == (KEPT_A_CHANNEL, board)


async def test_a_post_pings_and_an_edit_does_not(bare, ana, channel):
    await bare.post(channel, content=f"<@{ana.id}>")
    await bare.edit(channel.messages[0], content="@everyone")
    assert channel.messages[0].pinged == {ana.id}


@pytest.mark.parametrize(
    ("allowed", "by_interaction", "expected"),
    [
        (None, False, {1, 2, "@&3", "@everyone"}),
        (None, True, {1, 2}),
        ({"parse": []}, False, set()),
        ({"parse": ["roles"], "users": [2, 4]}, False, {2, "@&3"}),
    ],
)
def test_allowed_mentions_decide_who_is_pinged(allowed, by_interaction, expected):
    assert pinged("<@1> <@!2> <@&3> @everyone `<@4>`", allowed, by_interaction=by_interaction) == expected


async def test_nonsense_is_refused_and_listed_as_a_fault(box, bare, channel):
    assert await bare.post(channel, content="x" * 2001) == (400, 50035)
    assert await bare.post(channel, components=[{}]) == (400, 50035)
    assert await bare.outcome("POST", f"channels/{channel.id}/messages", data=b"{") == (400, 50109)
    assert await bare.outcome("GET", "nada") == (404, 0)
    assert (len(box.faults), channel.messages) == (4, [])


async def test_localizations_are_listed_only_on_request(bare):
    path = f"applications/{APP_ID}/commands"
    await bare.call("PUT", path, [{"name": "a", "description": "b", "name_localizations": {"en-US": "c"}}])
    assert "name_localizations" not in (await bare.call("GET", path))[1][0]
    assert (await bare.call("GET", path + "?with_localizations=true"))[1][0]["name_localizations"] == {"en-US": "c"}


async def test_other_hosts_and_origins_are_refused(box, bare):
    for headers in ({"Host": "other.example"}, {"Origin": "http://other.example"}, {"Origin": "null"}):
        async with bare.http.get(f"{box.rest_url}/gateway", headers=headers) as response:
            assert response.status == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await bare.http.ws_connect(box.gateway_url, headers=headers)


@pytest.mark.parametrize("gone", ["message", "channel"])
async def test_a_nonce_holds_across_channels_and_outlives_its_message(box, bare, channel, gone):
    other, body = box.add_channel(), {"content": "hola", "nonce": "7", "enforce_nonce": True}
    await bare.post(channel, **body)
    (first,) = channel.messages
    _, again = await bare.call("POST", f"channels/{other.id}/messages", body)
    assert (again["id"], again["channel_id"], other.messages) == (str(first.id), str(channel.id), [])
    if gone == "message":
        box.delete_message(first)
    else:
        box.delete_channel(channel)
    assert await bare.post(other, **body) == (404, 10008)
    assert await bare.post(other, content="hola", nonce="7") == 200


@pytest.mark.parametrize("path", ["users/@me", f"webhooks/{APP_ID}/0/messages/@original"])
async def test_a_call_without_a_bots_user_agent_is_a_fault(box, bare, path):
    await bare.call("GET", path)
    assert box.faults == []
    await bare.call("GET", path, headers={"Authorization": f"Bot {box.token}", "User-Agent": "Python/3.11 aiohttp/3"})
    (fault,) = box.faults
    assert "user agent" in fault


async def test_a_localization_that_equals_the_default_is_dropped(bare):
    names = {"name": "a", "name_localizations": {"en-US": "a", "fr": "c"}}
    texts = names | {"description": "b", "description_localizations": {"en-US": "b"}}
    sent = texts | {"options": [texts | {"type": 3, "choices": [names | {"value": "v"}]}]}
    _, (command,) = await bare.call("PUT", f"applications/{APP_ID}/commands", [sent])
    (option,) = command["options"]
    assert [part["name_localizations"] for part in (command, option, *option["choices"])] == [{"fr": "c"}] * 3
    assert [part["description_localizations"] for part in (command, option)] == [None, None]
