"""The bot's calls against the sandbox, with no game behind them."""

import asyncio

import discord
import pytest

from castillo_bot.discord_api import rest as rest_module
from castillo_bot.discord_api.failures import CallFailed, Failure
from castillo_bot.discord_api.payloads import EPHEMERAL, Payload
from castillo_bot.discord_api.rest import Answer, Rest, watcher
from castillo_bot.discord_api.traffic import Bucket, Traffic
from castillo_bot.sandbox import Message, Sandbox
from tests.clocks import ManualClock

HELLO = Payload({"content": "hola"})
PROBE = "GET users/@me"


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
async def box(clock):
    async with Sandbox(now=clock.now) as sandbox:
        yield sandbox
        assert sandbox.faults == []


@pytest.fixture
def channel(box):
    return box.add_channel()


@pytest.fixture
async def client(box, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", box.rest_url)
    async with discord.Client(intents=discord.Intents.none(), http_trace=watcher()) as client:
        await client.login(box.token)
        box.ledger.reset_counts()
        yield client


@pytest.fixture
async def rest(client, clock):
    rest = Rest(client, Traffic(clock, 0))
    yield rest
    await rest.close()


@pytest.fixture
async def command(box, monkeypatch):
    """Gives the id and token of a command that waits for its answer."""
    box.commands.register([{"name": "a", "description": "b"}])
    events, asking = asyncio.Queue(), []

    def dispatch(kind, event, *_, **__):
        if kind == "INTERACTION_CREATE":
            events.put_nowait(event())
        return True

    async def give(channel):
        asking.append(asyncio.create_task(box.command(box.add_user("Ana", installed=True), channel, "a")))
        event = await events.get()
        return int(event["id"]), event["token"]

    monkeypatch.setattr(box.gateway, "dispatch", dispatch)
    yield give
    await asyncio.gather(*asking)


async def failure_of(call):
    with pytest.raises(CallFailed) as caught:
        await call
    return caught.value


async def test_a_long_wait_for_threads_in_one_channel_holds_nothing_else(box, rest, clock, channel):
    other, ana = box.add_channel(), box.add_user("Ana")
    box.trouble.limit_threads(channel, 219)
    assert (await failure_of(rest.open_thread(channel.id, "Mesa"))).retry_after == 219
    assert rest.traffic.free_at(Bucket.threads(channel.id)) == clock.now() + 219
    for free in (Bucket.messages(channel.id), Bucket.token("a token"), Bucket.dms(), Bucket.threads(other.id)):
        assert rest.traffic.free_at(free) <= clock.now()
    assert await rest.open_thread(other.id, "Mesa")
    assert await rest.open_dm(ana.id)
    assert await rest.post(channel.id, HELLO, "1")


async def test_a_call_whose_bucket_is_spent_for_long_fails_unsent(box, rest, clock, channel):
    box.trouble.spend_next("threads", 300)
    await rest.open_thread(channel.id, "Mesa")
    clock.time += 100
    error = await failure_of(asyncio.wait_for(rest.open_thread(channel.id, "Mesa"), 5))
    assert (error.status, error.retry_after) == (429, pytest.approx(200, abs=1))
    assert box.ledger.calls.total() == 1


async def test_a_thread_is_made_once_the_wait_has_passed(box, rest, clock, channel):
    box.trouble.limit_threads(channel, 219)
    await failure_of(rest.open_thread(channel.id, "Mesa"))
    clock.time += 219
    assert await rest.open_thread(channel.id, "Mesa") == channel.threads[0].id


async def test_a_short_wait_is_slept_out(box, rest, channel):
    box.trouble.spend_next("POST channels", 0.1)
    for nonce in "12":
        await rest.post(channel.id, HELLO, nonce)
    assert (len(channel.messages), box.ledger.refusals) == (2, {})


def test_each_bucket_has_its_own_wait_and_only_tokens_escape_the_global_limit(clock):
    traffic, now = Traffic(clock, 0), clock.now()
    traffic.note_spent(Bucket.messages(1), 30)
    traffic.note_spent(Bucket.token("secret"), 5)
    traffic.note_spent(Bucket.dms(), 60)
    traffic.note_spent(Bucket.messages(2), 10, globally=True)
    buckets = Bucket.messages(1), Bucket.messages(2), Bucket.token("secret"), Bucket.threads(1), Bucket.dms()
    waits = [traffic.free_at(bucket) - now for bucket in buckets]
    assert waits == [30, 10, 5, 10, 60]
    assert "secret" not in repr(Bucket.token("secret"))


async def test_a_message_too_old_to_edit_can_be_posted_anew_at_once(box, rest, clock, channel):
    old = await rest.post(channel.id, HELLO, "1")
    box.trouble.old_edits_capped = True
    clock.time += 3601
    error = await failure_of(rest.by_channel("PATCH", channel.id, int(old["id"]), HELLO))
    assert (error.status, error.failure) == (429, Failure.UNEDITABLE)
    assert rest.traffic.free_at(Bucket.messages(channel.id)) <= clock.now()
    assert await rest.post(channel.id, HELLO, "2")


async def test_a_tokens_calls_carry_the_user_agent(box, rest, command, channel):
    interaction, token = await command(channel)
    await rest.answer(interaction, token, Answer.MESSAGE, HELLO)
    await rest.follow_up(token, HELLO)
    assert (len(channel.messages), box.faults) == (2, [])


@pytest.mark.parametrize("forced", [False, True])
async def test_an_answer_that_was_forced_private_has_the_flag_even_if_only_the_callback_says_so(
    box, rest, command, monkeypatch, forced
):
    described = Message.payload
    monkeypatch.setattr(Message, "payload", lambda message: described(message) | {"flags": 0})
    channel = box.add_channel(box.add_guild(has_bot=False))
    channel.slow_mode = forced
    message = await rest.answer(*await command(channel), Answer.MESSAGE, HELLO)
    assert message["flags"] == (EPHEMERAL if forced else 0)


@pytest.mark.parametrize(("status", "reachable"), [(0, True), (401, True), (429, True), (500, False), (503, False)])
async def test_discord_is_reachable_if_it_serves_one_try(box, rest, status, reachable):
    box.trouble.fail_next(PROBE, status)
    assert await rest.is_reachable() is reachable
    assert box.ledger.calls == {PROBE: 1}


async def test_discord_is_not_reachable_under_a_ban_and_is_then_not_asked_again(box, rest):
    box.trouble.ban(60)
    assert [await rest.is_reachable(), await rest.is_reachable()] == [False, False]
    assert box.ledger.calls == {PROBE: 1}


async def test_discord_is_not_reachable_while_it_hangs(box, rest, monkeypatch):
    hung = box.trouble.hold_next(PROBE)
    with monkeypatch.context() as patch:
        patch.setattr(rest_module, "_PROBE_SECONDS", 0.2)
        assert not await rest.is_reachable()
    hung.lift()
    assert await rest.is_reachable()


async def test_asking_whether_discord_is_reachable_neither_begins_nor_ends_a_time_of_failing(box, rest, clock, channel):
    box.trouble.fail_next(PROBE, 503)
    await rest.is_reachable()
    clock.time += 11
    assert rest.traffic.failing_since is None

    box.trouble.fail_next("POST channels", 503)
    began = clock.now()
    await failure_of(rest.post(channel.id, HELLO, "1"))
    clock.time += 9
    assert (rest.traffic.failing_since, rest.traffic.trouble()) == (None, None)
    clock.time += 2
    assert await rest.is_reachable()
    assert (rest.traffic.failing_since, rest.traffic.trouble()) == (
        began,
        "calls to Discord have been failing for 11 s",
    )
    await rest.post(channel.id, HELLO, "1")
    assert rest.traffic.failing_since is None
