"""The manual's recipe for a mode, followed in a copy of the package."""

import asyncio
import json
import shutil
import sys
from pathlib import Path

import castillo_bot
from castillo_bot.sandbox import BotProcess, RandomTable, Sandbox
from tests.processes.watching import QUICK, assert_clean

HERE = Path(__file__).parent
FILES = {"engine.py": "engine/almoneda.py", "screens.py": "screens/almoneda.py", "opponent.py": "opponents/almoneda.py"}
ADDITIONS = {
    "engine/modes.py": "from .almoneda import Almoneda\nMODES[Almoneda.mode] = Almoneda",
    "screens/modes.py": "from .almoneda import AlmonedaScreens\nSCREENS['almoneda'] = AlmonedaScreens()",
    "opponents/players.py": "from castillo_bot.engine.almoneda import AlmonedaView\nfrom . import almoneda\n"
    "_CHOOSERS[AlmonedaView] = almoneda.choose",
    "screens/locales/es.ftl": (HERE / "es.ftl").read_text(encoding="utf-8"),
}


def follow_the_recipe(package):
    shutil.copytree(Path(castillo_bot.__file__).parent, package)
    for source, target in FILES.items():
        shutil.copy(HERE / source, package / target)
    for target, text in ADDITIONS.items():
        with (package / target).open("a", encoding="utf-8") as file:
            file.write(f"\n{text}\n")


async def castillo(bot, *words):
    command = [sys.executable, "-m", "castillo_bot", *words, "--json"]
    process = await asyncio.create_subprocess_exec(*command, cwd=bot.folder, env=bot.env, stdout=-1, stderr=-1)
    out, errors = await process.communicate()
    assert process.returncode == 0, errors
    return json.loads(out)


async def test_a_fourth_mode_is_played_with_a_computer_across_a_restart_and_its_record_replays(tmp_path):
    # The bot runs in this folder, so it finds the copy first.
    follow_the_recipe(tmp_path / "castillo_bot")
    async with Sandbox() as discord, BotProcess(discord, tmp_path, **QUICK) as bot:
        table = RandomTable(discord, ["Ana"])
        (ana,) = table.users

        async def bid(coins):
            def on_her_turn():
                board = table.showing(f"Pujar {coins}")
                return board and "Puja **Ana**" in board.text and board

            act = await discord.press(ana, await discord.until(on_her_turn, 30), f"Pujar {coins}")
            assert act.answer

        await discord.command(ana, table.channel, "castillo nueva", modo="almoneda")
        await table.press_label(ana, "Añadir ordenador")
        await table.press_label(ana, "Empezar")
        await bid(2)
        await bot.restart()
        await bid(0)
        await bid(2)
        await discord.until(lambda: table.finished, 30)
        record = await table.record()
        for command in ("reglas", "clasificacion", "estadisticas"):
            assert (await discord.command(ana, table.channel, f"castillo {command}")).answer
        assert_clean(bot)
        assert discord.faults == []

    (tmp_path / "game.json").write_bytes(record)
    replayed, simulated = await asyncio.gather(
        castillo(bot, "replay", "game.json"), castillo(bot, "simulate", "--mode", "almoneda", "--games", "2")
    )
    written = json.loads(record)
    seat = written["players"].index("Ana")
    assert [move.get("coins") for move in written["moves"] if move["seat"] == seat] == [2, None, 2]
    assert replayed["finished"]
    assert (len(replayed["caught"][seat]), len(replayed["caught"][1 - seat])) == (2, 1)
    assert (simulated["games"], simulated["unfinished"]) == (2, 0)
