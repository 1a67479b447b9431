import asyncio
import time

import aiohttp
import pytest

from castillo_bot.sandbox import BucketSize, Sandbox
from castillo_bot.sandbox.wire import moment_of


async def test_the_whole_latency_passes_before_a_call_takes_effect(box, bare, channel):
    box.trouble.latency, landed = 0.05, []
    box.observe(lambda _: landed.append(time.monotonic()))
    sent = time.monotonic()
    await bare.post(channel)
    assert landed[0] - sent >= 0.05


async def test_a_channel_takes_five_writes_in_five_seconds_and_says_so(box, bare, channel):
    box.trouble.buckets = True
    answers = [await bare.response("POST", f"channels/{channel.id}/messages") for _ in range(6)]
    assert [answer.status for answer in answers] == [200] * 5 + [429]
    assert [answer.headers["X-RateLimit-Remaining"] for answer in answers] == list("432100")
    assert 0 < (await answers[5].json())["retry_after"] <= float(answers[0].headers["X-RateLimit-Reset-After"]) <= 5
    assert await bare.edit(channel.messages[0]) == (429, 0)
    assert (len(channel.messages), await bare.post(box.add_channel())) == (5, 200)


async def test_each_token_has_a_bucket_which_its_answer_does_not_draw_on(box, bare, ana, channel):
    await bare.log_in()
    board, box.trouble.buckets, box.trouble.token_bucket = await bare.board(channel), True, BucketSize(2, 60)
    for _ in range(2):
        press, event = await bare.take(box.press(ana, board, "a"))
        await bare.answer(event, 6)
        await press
        edits = [await bare.webhook("PATCH", event, "/messages/@original", content="x") for _ in range(3)]
        assert edits == [200, 200, (429, 0)]


async def test_discord_py_obeys_the_headers_and_meets_no_429(box, toy, channel):
    box.trouble.buckets, box.trouble.channel_bucket = True, BucketSize(2, 0.05)
    for number in range(5):
        await toy.get_channel(channel.id).send(str(number))
    assert (len(channel.messages), box.ledger.refusals) == (5, {})


async def test_a_call_can_be_the_last_that_its_bucket_allows(box, bare, channel):
    box.trouble.spend_next("POST channels", 30)
    answer = await bare.response("POST", f"channels/{channel.id}/messages")
    assert (answer.status, answer.headers["X-RateLimit-Remaining"]) == (200, "0")
    assert float(answer.headers["X-RateLimit-Reset-After"]) == pytest.approx(30, abs=1)
    assert await bare.post(channel) == (429, 0)
    box.trouble.clear()
    assert await bare.post(channel) == 200


async def test_a_ban_is_a_page_of_html_with_a_header(box, bare, channel):
    box.trouble.ban(30)
    answer = await bare.response("POST", f"channels/{channel.id}/messages")
    assert (answer.status, answer.content_type, "Via" in answer.headers) == (429, "text/html", False)
    assert 25 <= int(answer.headers["Retry-After"]) <= 30
    box.trouble.ban(0)
    assert (await bare.post(channel), len(channel.messages)) == (200, 1)


async def test_a_connection_can_close_with_no_answer_and_no_effect(box, bare, channel):
    box.trouble.hang_up_next("POST channels")
    with pytest.raises(aiohttp.ServerDisconnectedError):
        await bare.post(channel)
    assert (await bare.post(channel), len(channel.messages)) == (200, 1)


@pytest.mark.parametrize(("drops", "lists", "kept"), [(False, False, 1), (True, False, 0), (True, True, 1)])
async def test_an_answer_of_type_7_can_drop_the_attachments_that_it_does_not_list(
    box, bare, ana, channel, drops, lists, kept
):
    await bare.log_in()
    board, box.trouble.drops_unlisted_attachments = await bare.board(channel), drops
    box.history.edit(board, {}, {0: ("mesa.png", b"x")}, "channel")
    await bare.edit(board)
    press, event = await bare.take(box.press(ana, board, "a"))
    await bare.answer(event, 7, content="x", **({"attachments": event["message"]["attachments"]} if lists else {}))
    await press
    assert len(board.attachments) == kept


async def test_a_private_thread_takes_only_tokens_until_the_bot_is_mentioned(box, bare, ana, channel):
    await bare.log_in()
    thread = box.add_thread(channel, private=True)
    talk = box.say(ana, thread, "hola")
    press, event = await bare.take(box.forge(ana, talk, "a"))
    assert (await bare.answer(event, 4, content="x"), event["channel"]["type"]) == (204, 12)
    await press
    assert (await bare.webhook("POST", event, content="y"), await bare.post(thread)) == (200, (403, 50001))
    box.mention_bot(thread)
    assert await bare.post(thread) == 200


async def test_ids_hold_the_time_of_the_clock_that_was_given():
    async with Sandbox(now=lambda: 2e9) as box:
        ana = box.add_user("Ana")
        talk = box.say(ana, box.add_channel(), "hola")
        assert moment_of(talk.id) == moment_of((await box.forge(ana, talk, "a")).id) == 2e9


async def test_a_heartbeat_is_not_answered_before_discord_py_has_noted_that_it_left(bare):
    await bare.log_in()
    sent = asyncio.get_running_loop().time()
    await bare.socket.send_json({"op": 1, "d": 1})
    assert await bare.event() == {"op": 11}
    assert asyncio.get_running_loop().time() - sent >= 0.05
