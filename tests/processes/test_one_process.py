import asyncio
import json
import sys
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from castillo_bot.discord_api.permissions import WANTED
from castillo_bot.sandbox import Answer, BotProcess, Permission
from tests.postgres import free_port
from tests.processes.watching import QUICK, Table, assert_clean, eventually, get, health_becomes, open_game, reading


async def samples(port):
    _, text = await get(port, "/metrics")
    families = text_string_to_metric_families(text)
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


async def docker_health_check(bot):
    """The Dockerfile's own command, and its exit status."""
    text = (Path(__file__).parents[2] / "Dockerfile").read_text().replace("\\\n", "")
    line = next(line for line in text.splitlines() if line.startswith("HEALTHCHECK"))
    _, *arguments = json.loads(line.partition(" CMD ")[2])
    return await (await asyncio.create_subprocess_exec(sys.executable, *arguments, env=bot.env)).wait()


async def test_a_process_reports_on_itself_stops_on_sigterm_and_resumes(discord, tmp_path):
    port, table = free_port(), Table(discord, "memorion")
    async with BotProcess(discord, tmp_path, metrics_port=port, **QUICK) as bot:
        assert await health_becomes(port, 200) == "ok\n"
        assert await docker_health_check(bot) == 0
        await table.open("memorion")
        await table.play(10)
        async with reading(bot.database) as database:
            before = await open_game(database, table.channel)
        measured = await samples(port)
        assert measured["castillo_moves_total", "memorion"] == before.moves_made > 0
        assert measured[("castillo_tables",)] == 1

        # A call that Discord never answers must not hold the stop up.
        discord.trouble.hold_next(lambda call: call.route.startswith("PATCH"), times=None)
        await discord.command(table.users[0], table.channel, "castillo mesa")
        # Past its five seconds it would be killed, and its status would not be 0.
        assert await bot.terminate(5) == 0
        discord.trouble.clear()
        assert [file.name for file in tmp_path.glob("castillo.db*")] == ["castillo.db"]

        await bot.start()
        assert (await discord.command(table.users[0], table.channel, "castillo mesa")).answer is Answer.REPLY
        async with reading(bot.database) as database:
            assert (await open_game(database, table.channel)).game.moves == before.game.moves
        assert_clean(bot)
        discord.gateway.reachable = False
        discord.gateway.drop()
        assert "shard" in await health_becomes(port, 503)

        async def warned():
            return "WARNING discord.shard: Attempting a reconnect" in bot.log

        await eventually(warned)
        assert_clean(bot)

    assert discord.ledger.calls["PUT applications/*/commands"] == 1
    assert f"game={before.table.id} channel={table.channel.id}" in bot.log
    least = Permission.VIEW_CHANNEL | Permission.SEND_MESSAGES | Permission.SEND_MESSAGES_IN_THREADS
    assert WANTED.value == least | Permission.ATTACH_FILES | Permission.CREATE_PUBLIC_THREADS
    assert f"client_id={discord.bot.id}&scope=bot+applications.commands&permissions={WANTED.value}" in bot.log
