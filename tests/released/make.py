"""Writes one release's fixtures through the real bot: `python -m tests.released.make`.

Run it once, just before a release. A released folder is never written again: it stands for what operators have on
their disks, and a later release that cannot open it is the one at fault.
"""

import asyncio
import json
import re
import shutil
import sys
import tempfile
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from random import Random

from castillo_bot.engine.modes import MODES
from castillo_bot.engine.records import read_record, replay
from castillo_bot.host.table import Status
from castillo_bot.sandbox import BotProcess, NotOffered, Permission, Sandbox, Upload
from castillo_bot.store import dailies, players
from castillo_bot.trials.evening import Evening
from tests.processes.watching import QUICK, Table, assert_clean, eventually, open_game, reading

ROOT = Path(__file__).parents[2]
KEPT_WHOLE = (
    "games",
    "preferences",
    "tournaments",
    "entrants",
    "month_points",
    "champions",
    "daily_secret",
    "daily_tries",
    "homes",
    "turnout",
    "studies",
    "reviews",
)


async def write(folder, scratch):
    async with Sandbox() as discord:
        guild, people = discord.add_guild(), [discord.add_user("Ana"), discord.add_user("Bruno")]
        people[0].permissions |= Permission.MANAGE_GUILD

        def table(mode):
            return Table(discord, mode, people, discord.add_channel(guild))

        paused, lobby, playing = table("memorion"), table("observador"), list(map(table, MODES))
        async with (
            BotProcess(discord, scratch, **QUICK | {"turn_seconds": 0.3}) as hasty,
            reading(hasty.database) as db,
        ):
            await paused.open(paused.mode)

            async def has_paused():
                return (await open_game(db, paused.channel)).table.status is Status.PAUSED

            await eventually(has_paused)
            await hasty.terminate()
        async with BotProcess(discord, scratch, **QUICK) as bot:
            await discord.command(
                people[0],
                lobby.channel,
                "castillo ajustes",
                idioma="es",
                canal=discord.add_channel(guild),
                zona="Europe/Madrid",
            )
            await upload_deck(folder, lobby)
            scores = {mode: await play_through(folder, table(mode)) for mode in MODES}
            for each in playing:
                await each.open(each.mode)
                await each.play(9)
            await discord.command(people[0], lobby.channel, "castillo nueva", modo=lobby.mode, mazo="casero")
            await lobby.press_label(people[0], "Añadir ordenador")
            await leave_the_rest(discord, guild, people)
            lesson = await study(discord, lobby.channel, people[0])
            await bot.terminate()
        assert_clean(hasty, bot)

    backup = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "castillo_bot", "backup", folder / "backup.db", cwd=scratch, env=bot.env
    )
    assert await backup.wait() == 0
    shutil.copy(bot.database, folder / "castillo.db")
    async with reading(bot.database) as database:
        expected = {
            "guild": guild.id,
            "people": {person.name: person.id for person in people},
            "open": [await summary(database, each) for each in (paused, lobby, *playing)],
            "scores": scores,
            "counted": len(scores) + 1,
            "lesson": lesson,
            "points_show_skill": True,
            "rows": {table: len(await database.fetch(f"SELECT 1 FROM {table}")) for table in KEPT_WHOLE},
            "daily": [[str(day), *rest] for day, *rest in await dailies.tries_of(database, people[0].id)],
            "points": {
                person.name: {each.mode: each.points for each in await players.ratings_of(database, person.id)}
                for person in people
            },
        }
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n", encoding="utf-8")
    config = (ROOT / "config.example.toml").read_text(encoding="utf-8")
    # Otherwise the finished games would be deleted, a year on, as the tests opened them.
    (folder / "config.toml").write_text(config.replace("keep_days = 365", "keep_days = 0"), encoding="utf-8")


async def leave_the_rest(discord, guild, people):
    """A preference, a game by days, one in a group, a tournament, and two castles of the day, one finished."""
    (ana, bruno), channel = people, discord.add_channel(guild)
    carla = discord.add_user("Carla", installed=True)
    panel = (await discord.command(carla, channel, "castillo preferencias")).private_reply
    await discord.press(carla, panel, "No recibir mensajes directos")
    await discord.command(ana, channel, "castillo nueva", modo="observador", ritmo="dias", invitar=bruno)
    await Table(discord, "veloz", [carla, bruno], discord.add_group_dm([carla, bruno])).open("veloz")
    await Evening(discord, discord.add_channel(guild), "memorion", 4, Random(0)).sign_up(2)
    await discord.command(bruno, channel, "castillo diario")
    await discord.command(ana, channel, "castillo diario")
    (daily,), rng = await discord.until(lambda: [m for m in channel.private_to(ana) if m.controls]), Random(0)
    while not daily.find("Compartir"):
        if moves := [each for each in daily.pressable if not re.search(":(rules|hurry):", each.custom_id)]:
            with suppress(NotOffered):
                await discord.press(ana, daily, rng.choice(moves))
        await asyncio.sleep(0.02)


async def study(discord, channel, user):
    """A problem, and a lesson that is left after its first move. Returns that lesson's game."""
    menu = (await discord.command(user, channel, "castillo aprender")).private_reply
    lesson = await discord.press(user, menu, "Veloz")
    await discord.press(user, await discord.until(lambda: lesson.private_reply), "Voltear")
    for label in ("Problemas", "Solución"):
        await discord.press(user, menu, label)
    return lesson.id


async def upload_deck(folder, table):
    command, ana = table.discord.command, table.users[0]
    files = (await command(ana, table.channel, "castillo mazo")).private_reply.attachments
    sheets = {Path(each.filename).suffix: each.data for each in files}
    (folder / "shipped.xlsx").write_bytes(sheets[".xlsx"])
    deck = sheets[".csv"].decode("utf-16").replace("Ogro", "Ñandú").encode("utf-16")
    (folder / "deck.csv").write_bytes(deck)
    await command(ana, table.channel, "castillo mazo", archivo=Upload("casero.csv", deck))


async def play_through(folder, table):
    await table.open(table.mode)
    await table.finish(120)
    review = await table.press_label(table.users[0], "Revisar")
    await table.discord.until(lambda: review.private_reply.attachments, 120)
    record = await table.record()
    (folder / f"{table.mode}.json").write_bytes(record)
    return [score.total for score in replay(read_record(record)).scores]


async def summary(database, table):
    session = await open_game(database, table.channel)
    return {
        "channel": table.channel.id,
        "mode": table.mode,
        "status": session.table.status,
        "moves": session.moves_made,
    }


def main():
    folder = Path(__file__).parent / version("castillo-bot")
    if folder.exists():
        sys.exit(f"{folder} exists. Delete it first only if that version has not been released.")
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, "draft")
        draft.mkdir()
        asyncio.run(write(draft, Path(scratch)))
        shutil.copytree(draft, folder)


if __name__ == "__main__":
    main()
