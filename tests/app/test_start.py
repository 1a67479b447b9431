"""Starting: the gateway, the shards and the commands."""

import asyncio
from copy import deepcopy

import pytest

from castillo_bot.app import shards
from castillo_bot.app.login import CannotStart
from castillo_bot.discord_api.retries import Pace
from castillo_bot.screens.catalogue import texts
from castillo_bot.store.connect import open_database
from tests.clocks import ManualClock
from tests.cogs.club import Club, until

WRITE = "PUT applications/*/commands"


@pytest.fixture
def no_pauses(monkeypatch):
    monkeypatch.setattr(shards, "AFTER_FAILURE", Pace(0, 0, 0))


async def test_a_passing_503_about_the_gateway_is_outwaited(club, discord, no_pauses):
    discord.trouble.fail_next("gateway/bot", 503, times=2)
    await club.start()
    assert discord.gateway.online()


async def test_a_lasting_one_is_told_in_a_line_unless_the_shards_are_known(club, discord, no_pauses):
    discord.trouble.fail_next("gateway/bot", 503, times=None)
    with pytest.raises(AssertionError):
        await club.start()
    with pytest.raises(
        CannotStart, match=r"^Discord did not answer properly at http://[\d.:]+: 503 \(code 0\)\. Check"
    ):
        await club.stop()
    await club.database.close()
    await club.start(shard_count=1)
    assert discord.gateway.online()


async def test_gateway_url_holds_with_discords_own_number_of_shards(club, discord, closed_port, monkeypatch):
    ours, discord.gateway.recommended_shards = discord.gateway_url, 2
    starting = asyncio.create_task(club.start())
    await until(lambda: club.bot)
    discord.gateway_url = f"ws://127.0.0.1:{closed_port}/"
    await starting
    assert club.bot.settings.gateway_url == ours
    await until(lambda: discord.gateway.logins == {0: 1, 1: 1})


async def test_shards_start_within_max_concurrency(club, discord, clock):
    discord.application.max_concurrency, logins = 2, discord.gateway.logins
    await club.start(shard_count=3)
    await until(lambda: len(logins) == 2)
    await club.skip(2)
    assert logins == {0: 1, 1: 1}
    await club.skip(shards.LOGIN_SECONDS - 2)
    await until(lambda: len(logins) == 3, 1)


async def test_processes_take_turns_to_log_in_and_a_shard_that_restarts_does_not_wait_for_itself(tmp_path):
    clock, database, moments = ManualClock(1000), await open_database(str(tmp_path / "castillo.db")), {}

    async def process(name, shard):
        await shards.LoginQueue(clock, database).wait_turn(shard)
        moments[name] = clock.now()

    async def settle():
        await until(lambda: len(moments) + len(clock.timers) == 4)

    await process("first", 0)
    await process("restarted", 0)
    waiting = asyncio.gather(process("second", 1), process("third", 2))
    await clock.advance(12, settle)
    await waiting
    await database.close()
    first, again, second, third = sorted(moments.values())
    assert first == again == 1000
    assert 5 < second - first < 6
    assert 5 < third - second < 6


def an_option(command):
    return command["options"][0]["options"][0]


@pytest.mark.parametrize(
    "change",
    [
        lambda command: command.update(integration_types=[0]),
        lambda command: command.update(default_member_permissions="0"),
        lambda command: command.update(contexts=[0]),
        lambda command: command.update(nsfw=True),
        lambda command: an_option(command).update(min_length=0),
    ],
    ids=["install types", "permissions", "contexts", "age", "limits"],
)
async def test_any_difference_in_a_command_is_synced(club, discord, change):
    await club.start()
    wanted = deepcopy(discord.commands.registered[0])
    change(discord.commands.registered[0])
    await club.restart()
    assert discord.commands.registered[0] | {"version": ""} == wanted | {"version": ""}


async def test_an_entry_point_is_kept_and_causes_no_write_at_each_start(club, discord):
    discord.commands.add_entry_point()
    (launch,) = discord.commands.registered
    await club.start()
    castillo, kept = discord.commands.registered
    assert (castillo["name"], kept | {"version": ""}) == ("castillo", launch | {"version": ""})
    castillo["contexts"].reverse()
    await club.restart()
    assert discord.ledger.calls[WRITE] == 1


async def test_an_endpoint_that_would_take_every_press_is_warned_of(club, discord, caplog):
    discord.application.interactions_endpoint_url = "https://example.org/hook"
    await club.start()
    assert "Interactions Endpoint URL" in caplog.text


async def test_two_copies_with_one_token_say_so_once_at_the_first_command(club, discord, clock, tmp_path, caplog):
    (tmp_path / "other").mkdir()
    other, ana, channel = Club(discord, tmp_path / "other", clock), discord.add_user("Ana"), discord.add_channel()
    await club.start()
    await other.start()
    await club.command(ana, channel, "reglas")
    await until(lambda: "Another copy of the bot" in caplog.text)
    for _ in range(4):
        await club.command(ana, channel, "reglas")
    await other.stop()
    warnings = [each for each in caplog.records if "Stop the other copy" in each.message]
    assert {each.levelname for each in warnings} == {"WARNING"}
    assert len(warnings) <= 2
    assert all("twice" in fault for fault in discord.faults)
    discord.faults.clear()


async def test_an_answer_of_our_own_that_arrived_unheard_is_no_other_copy(club, discord, caplog):
    await club.start()
    discord.trouble.fail_next("callback", 503, after=True)
    await club.command(discord.add_user("Ana"), discord.add_channel(), "reglas")
    await until(lambda: discord.ledger.refusals[400, 40060])
    await club.idle()
    assert "Another copy" not in caplog.text


async def test_a_name_that_is_the_same_in_another_language_causes_no_write_at_the_second_start(club, discord):
    assert texts("es-419")("command-nueva") == "nueva"
    await club.start()
    await club.restart()
    assert discord.ledger.calls[WRITE] == 1
