"""`castillo doctor --channel`, against a Discord that fails in each way."""

import asyncio
import re
import signal
import sys
from functools import cache

import pytest

from castillo_bot.app import rehearsal
from castillo_bot.app.call_log import _faults
from castillo_bot.app.samples import samples
from castillo_bot.cli import main
from castillo_bot.discord_api.retries import Pace
from castillo_bot.engine.modes import MODES
from castillo_bot.sandbox import Answer, BotProcess, BucketSize, Permission
from tests.processes.operating import castillo

SAMPLES = cache(lambda: samples(1, 1))


@pytest.fixture
def channel(discord, environment):
    environment(token=discord.token, rest_url=discord.rest_url, gateway_url=discord.gateway_url)
    return discord.add_channel()


@pytest.fixture
def briefly(monkeypatch):
    """Only the lobby and one board, with no waits between tries."""
    monkeypatch.setattr(rehearsal, "samples", lambda *_: SAMPLES()[:2])
    monkeypatch.setattr(rehearsal, "AFTER_FAILURE", Pace(0, 0, 0))


def question(channel):
    return next((message for message in channel.messages if message.find("🩺")), None)


@pytest.fixture
def doctor(discord, channel, capsys):
    async def press():
        message = await discord.until(lambda: question(channel), 60)
        return await discord.press(discord.add_user("Ana"), message, "🩺")

    async def examine(*flags, operator=press, place=None, left=0):
        """Its failures, and all that it said."""
        pressing = asyncio.create_task(operator())
        status, said = await castillo(capsys, "doctor", "--channel", place or channel.id, *flags)
        pressing.cancel()
        failures = [line.removeprefix("FAIL  ") for line in said.splitlines() if line.startswith("FAIL")]
        assert status == bool(failures)
        assert discord.token not in said
        assert discord.interactions._secret not in said
        assert len(channel.messages) == left
        return failures, said

    return examine


async def test_each_kind_of_screen_is_posted_edited_and_deleted_within_the_buckets(discord, channel, doctor):
    trouble, writes = discord.trouble, []
    trouble.buckets, trouble.channel_bucket, trouble.latency = True, BucketSize(7, 0.2), 0.005
    discord.observe(writes.append)
    failures, said = await doctor()
    assert failures == []
    kinds = ["lobby", "ending", "replay", "rules", "standings", *(f"{mode} board" for mode in MODES), "observador hand"]
    assert [kind for kind in kinds if f"ok    {kind}: posted and edited." not in said] == []
    assert all(f"ok    {step}: the picture survived it." in said for step in ("answer", "token edit"))
    assert re.search(r"bucket: channel post: 7 calls, refilled within 0\.\d+ s", said)
    assert re.search(r"bucket: token edit: 5 calls", said)
    assert int(re.search(r"delay: answer: median (\d+) ms", said)[1]) >= 5
    posted = [write.message for write in writes if write.kind == "post"]
    assert sum(any(each.data.startswith(b"\x89PNG") for each in message.attachments) for message in posted) >= 4
    assert not discord.ledger.refusals


async def test_beside_a_running_bot_on_the_servers_own_shard_only_the_doctor_answers(discord, doctor, club, briefly):
    discord.gateway.recommended_shards, acts = 2, []
    elsewhere, ana = discord.add_channel(), discord.add_user("Ana")
    await club.start()

    async def operator():
        message = await discord.until(lambda: question(elsewhere), 60)
        acts.append(await discord.press(ana, elsewhere.messages[0], "Unirme"))
        acts.append(await discord.command(ana, elsewhere, "castillo reglas"))
        await discord.press(ana, message, "🩺")

    failures, _ = await doctor(operator=operator, place=f"https://discord.com/channels/1/{elsewhere.id}")
    assert failures == []
    assert [act.answer for act in acts] == [Answer.DEFERRED_UPDATE, Answer.REPLY]
    assert discord.gateway.logins == {0: 1, 1: 2}


def with_a_picture(call):
    return call.route.startswith("POST channels") and bool(call.body.get("attachments"))


@pytest.mark.parametrize(
    ("match", "status", "code", "times", "told"),
    [
        ("POST channels", 400, 50035, 1, "lobby: posting failed with 400 (code 50035), “Invalid Form Body”. This is a"),
        ("POST channels", 403, 200000, 1, "lobby: posting failed with 403 (code 200000), “Message was blocked"),
        ("POST channels", 503, 0, None, "lobby: posting failed with 503 (code 0)"),
        (with_a_picture, 403, 400001, None, "board: posting failed with 403 (code 400001), “Access to file uploads"),
        ("PATCH channels", 400, 50035, 1, "lobby: editing failed with 400 (code 50035)"),
        ("callback", 404, 10062, 1, "answer: sending it failed with 404 (code 10062), “Unknown interaction”. Discord"),
        ("callback", 400, 40060, 1, "Another program with this token answered first"),
        ("PATCH webhooks", 401, 50027, 1, "token edit: sending it failed with 401 (code 50027)"),
        ("GET channels", 403, 50001, 1, "channel: reading it failed with 403 (code 50001), “Missing Access”. Invite"),
    ],
)
async def test_what_discord_refuses_is_told_in_its_own_words(
    discord, doctor, briefly, match, status, code, times, told
):
    discord.trouble.fail_next(match, status, code, times=times)
    (failure,), _ = await doctor()
    assert told in failure


def test_a_refused_form_names_its_field():
    emoji = {"emoji": {"name": {"_errors": [{"code": "BUTTON_COMPONENT_INVALID_EMOJI", "message": "Invalid emoji"}]}}}
    assert list(_faults({"components": {"0": emoji}})) == ["components.0.emoji.name: Invalid emoji"]


@pytest.mark.parametrize(("route", "step"), [("callback", "answer"), ("PATCH webhooks", "token edit")])
async def test_a_picture_that_is_lost_is_blamed_on_the_call_that_lost_it(discord, doctor, briefly, route, step):
    def lose_it(call):
        if route in call.route:
            call.body.get("data", call.body)["attachments"] = []

    discord.trouble.hook = lose_it
    (failure,), _ = await doctor()
    assert failure.startswith(f"{step}: the picture did not survive it.")


async def test_a_permission_that_the_channel_takes_away_is_named(discord, channel, doctor, briefly):
    discord.deny(channel, Permission.ATTACH_FILES)
    (failure,), _ = await doctor()
    assert "code 50013" in failure
    assert "Attach Files in this channel" in failure


async def test_a_post_that_lands_but_answers_503_is_noted_and_still_deleted(discord, doctor, briefly):
    discord.trouble.fail_next("POST channels", 503, after=True)
    failures, said = await doctor()
    assert failures == []
    assert "failed with 503 (code 0), and is sent again" in said


async def test_a_call_that_hangs_is_given_up(discord, doctor, briefly, monkeypatch):
    monkeypatch.setattr(rehearsal, "CALL_SECONDS", 1)
    discord.trouble.hold_next("PATCH channels")
    (failure,), _ = await doctor()
    assert "editing failed with no answer in 1 s" in failure


async def test_a_ban_is_not_sat_out_and_what_it_leaves_behind_is_counted(discord, doctor, briefly):
    discord.observe(lambda _: discord.trouble.ban(3600))
    failures, _ = await doctor(left=1)
    assert "429, and an order to wait 3600 s" in failures[0]
    assert "1 of 1 messages are left" in failures[-1]


async def test_no_press_is_a_failure(doctor, briefly):
    (failure,), _ = await doctor("--wait", 0.05, operator=asyncio.Event().wait)
    assert failure.startswith("press: none came.")


async def test_a_gateway_that_cannot_be_reached_is_named(discord, doctor, briefly, monkeypatch, logged_errors):
    monkeypatch.setattr(rehearsal, "GATEWAY_SECONDS", 0.2)
    discord.gateway.reachable = False
    (failure,), _ = await doctor()
    assert failure.startswith("gateway: Discord did not answer properly at ws://")
    assert all("Failed to connect" in error for error in logged_errors.take())


async def test_an_id_that_is_no_servers_channel_is_told(discord, doctor):
    for place in (12345, discord.add_user("Ana").dm.id):
        (failure,), _ = await doctor(place=place)
        assert "Copy Channel ID" in failure


@pytest.mark.parametrize(
    ("setting", "value", "told"),
    [
        ("interactions_endpoint_url", "https://example.org/secret", "Interactions Endpoint URL"),
        ("requires_code_grant", True, "Code Grant"),
        ("install_types", (1,), "Guild Install"),
    ],
)
async def test_a_setting_of_the_portal_that_bars_all_play_fails_at_once(discord, doctor, setting, value, told):
    setattr(discord.application, setting, value)
    (failure,), said = await doctor()
    assert told in failure
    assert "channel: not tried" in said
    assert "secret" not in said


async def test_ctrl_c_deletes_what_was_posted(discord, channel, tmp_path):
    bot = BotProcess(discord, tmp_path)
    command = [sys.executable, "-m", "castillo_bot", "doctor", "--channel", str(channel.id)]
    # Tests that are run in a shell's background ignore Ctrl-C, and their children would too.
    process = await asyncio.create_subprocess_exec(
        *command, env=bot.env, stdout=-1, stderr=-1, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    discord.trouble.latency = 0.05
    await discord.until(lambda: len(channel.messages) == 2, 60)
    process.send_signal(signal.SIGINT)
    _, errors = await process.communicate()
    assert (process.returncode, errors, channel.messages) == (130, b"", [])


@pytest.mark.parametrize("flags", ["--channel juegos", f"--channel {'9' * 19}", "--wait 0", "--wait nan", "--wait 1e9"])
def test_a_bad_flag_is_refused(environment, capsys, flags):
    with pytest.raises(SystemExit, match="2"):
        main(["doctor", *flags.split()])
    assert "give a" in capsys.readouterr().err
