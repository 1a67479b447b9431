"""Two processes on one database. The channels are on shard 1, and every press in a DM goes to shard 0."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from castillo_bot.engine.records import read_record, replay
from castillo_bot.sandbox import Answer, BotProcess
from castillo_bot.store import players
from tests.postgres import PASSWORD, cluster, free_port, new_setting
from tests.processes.watching import QUICK, Table, assert_clean, eventually, health_becomes, offered, open_game, reading


class Pair:
    """Starting two bots costs more than any of these scenes, so one pair plays several."""

    def __init__(self, discord, database, bots, guild, port):
        self.discord, self.database, self.guild, self.port = discord, database, guild, port
        self.dms, self.channels = self.bots = bots

    def table(self, mode, people=("Ana", "Bruno")):
        return Table(self.discord, mode, people, self.discord.add_channel(self.guild))

    async def stored(self, table):
        return await open_game(self.database, table.channel)

    async def memorion(self):
        table = self.table("memorion")
        await self.discord.command(table.users[0], table.channel, "castillo nueva", modo="memorion", habilidades=False)
        await table.press_label(table.users[1], "Unirme")
        await table.press_label(table.users[0], "Fui yo")
        await table.press_label(table.users[0], "Empezar")
        return table

    async def move(self, table, **how):
        """The next move of Memorión: a hunt from the DM, or a flip on the board. It must count, and once."""
        game = (await self.stored(table)).game
        user, hunting = table.users[game.turn], game.view(game.turn).hunting
        place, verb = (table.channel, "flip") if hunting else (user.dm, "hunt")
        # After a deferred answer, the board may still offer the cell that was just turned up.
        cell = game.legal_moves(game.turn)[0].cell if hunting else None
        act = await self.discord.press(user, *await offered(self.discord, place, verb, game.stamp, cell), **how)
        assert act.answer in (Answer.UPDATE, Answer.DEFERRED_UPDATE), act

        async def moved():
            return (await self.stored(table)).game.moves[len(game.moves) :]

        assert [move.seat for move in await eventually(moved)].count(game.turn) == 1

    async def until_a_hunt_is_next(self, table):
        while (game := (await self.stored(table)).game).view(game.turn).hunting:
            await self.move(table)

    async def finish(self, table):
        await table.finish(120)
        game = replay(read_record(await table.record()))
        assert game.finished
        for user in table.users:
            assert [rating.games for rating in await players.ratings_of(self.database, user.id)] == [1]


@asynccontextmanager
async def two_processes(discord, folder, kind, **settings):
    setting, port = await new_setting(kind, folder), free_port()
    discord.add_guild("On shard 0")
    guild, shared = discord.add_guild("On shard 1"), QUICK | {"database": setting, "shard_count": 2} | settings
    bots = [
        BotProcess(discord, folder, shard_ids=[0], **shared),
        BotProcess(discord, folder, shard_ids=[1], metrics_port=port, **shared),
    ]
    async with AsyncExitStack() as stack:
        for bot in bots:
            stack.push_async_callback(bot.kill)
        await asyncio.gather(*(bot.start() for bot in bots))
        yield Pair(discord, await stack.enter_async_context(reading(setting)), bots, guild, port)
    assert_clean(*bots)
    assert all(PASSWORD not in bot.log for bot in bots)


async def no_move_is_refused_from_a_stale_copy(pair):
    """Each process in turn finds that the other has moved on. Every press arrives twice."""
    table = await pair.memorion()
    for _ in range(12):
        await pair.move(table, copies=2)


async def the_same_move_pressed_at_both_processes_counts_once(pair):
    table = await pair.memorion()
    ana, discord = table.users[0], pair.discord
    stamp = (await pair.stored(table)).game.stamp
    hand, hunt = await offered(discord, ana.dm, "hunt", stamp)
    board, _ = await offered(discord, table.channel, "hand", 0)
    on_board = hunt.custom_id.replace(":h:", ":b:")
    acts = await asyncio.gather(discord.press(ana, hand, hunt), discord.forge(ana, board, on_board))
    assert all(act.answer for act in acts)
    game = (await pair.stored(table)).game
    assert len(game.moves) == 1
    await offered(discord, table.channel, "flip", game.stamp)


async def a_slow_edit_by_one_process_lands_before_the_answer_of_the_other(pair):
    table = await pair.memorion()
    ana, discord = table.users[0], pair.discord
    board, _ = await offered(discord, table.channel, "hand", 0)
    button, upturned = await offered(discord, ana.dm, "hunt", 0), []

    def count_upturned(write):
        if write.message.id == board.id:
            upturned.append(sum(bool(cell.emoji) for cell in write.message.controls[:15]))

    async def both_saved():
        return (await pair.stored(table)).moves_made == 2

    def draws_the_hunt_on_the_board(call):
        """The rival's DM shows the same hunt, so the board is told by its buttons."""
        return call.route.startswith("PATCH") and ":b:flip:" in str(call.body) and "Falta" in str(call.body)

    discord.observe(count_upturned)
    slow = discord.trouble.hold_next(draws_the_hunt_on_the_board)
    await discord.press(ana, *button)
    await discord.until(lambda: slow.hits)
    flipping = asyncio.create_task(discord.forge(ana, board, button[1].custom_id.replace("h:hunt", "b:flip")))
    await eventually(both_saved)
    await asyncio.wait([flipping], timeout=0.2)
    slow.lift()
    await discord.until(lambda: len(upturned) > 1 and upturned[-1] == 1)
    assert (await flipping).answer
    assert upturned == sorted(upturned)


async def a_press_in_a_dm_wakes_the_computer(pair):
    discord, table = pair.discord, pair.table("observador", ["Ana"])
    (ana,) = table.users
    await discord.command(ana, table.channel, "castillo nueva", modo="observador")
    for label in ("Añadir ordenador", "Fui yo", "Empezar"):
        await table.press_label(ana, label)

    async def computer_has_moved():
        game = (await pair.stored(table)).game
        if game.turn == 0:
            act = await table.step()
            assert act is None or act.channel is ana.dm
        return any(move.seat == 1 for move in game.moves)

    await eventually(computer_has_moved)
    await discord.command(ana, table.channel, "castillo salir")


async def games_outlive_a_kill(pair, victim):
    """The other process takes a move meanwhile."""
    table = await pair.memorion()
    await pair.move(table)
    if victim is pair.channels:
        await pair.until_a_hunt_is_next(table)
    game = (await pair.stored(table)).game
    waiting = (table.users[game.turn].dm, "hunt") if victim is pair.channels else (table.channel, "flip")
    await offered(pair.discord, *waiting, game.stamp)
    await victim.kill()
    await pair.move(table)
    await victim.start()
    for _ in range(4):
        await pair.move(table)


async def games_outlive_a_restart_of_postgresql(pair):
    table = await pair.memorion()
    await pair.move(table)
    game = (await pair.stored(table)).game
    button = await offered(pair.discord, table.channel, "flip", game.stamp)
    async with cluster().stopped(crash=True):
        pressing = asyncio.create_task(pair.discord.press(table.users[0], *button))
        await asyncio.sleep(0.2)
    assert (await pressing).answer

    async def saved():
        return len((await pair.stored(table)).game.moves) == 2

    await eventually(saved)
    await health_becomes(pair.port, 200)
    for _ in range(4):
        await pair.move(table)


@pytest.mark.parametrize(("kind", "modes"), [("sqlite", ["memorion"]), ("postgres", ["observador", "veloz"])])
async def test_two_processes_share_their_games(discord, tmp_path, kind, modes):
    async with two_processes(discord, tmp_path, kind) as pair:
        await no_move_is_refused_from_a_stale_copy(pair)
        await the_same_move_pressed_at_both_processes_counts_once(pair)
        await a_slow_edit_by_one_process_lands_before_the_answer_of_the_other(pair)
        await a_press_in_a_dm_wakes_the_computer(pair)
        tables = {mode: pair.table(mode) for mode in modes}
        for mode, table in tables.items():
            await table.open(mode)
            await table.play(5)
        await games_outlive_a_kill(pair, pair.channels if kind == "postgres" else pair.dms)
        if kind == "postgres":
            await games_outlive_a_restart_of_postgresql(pair)
        await asyncio.gather(*map(pair.finish, tables.values()))


async def test_a_clock_set_by_one_process_is_served_by_the_other(discord, tmp_path):
    async with two_processes(discord, tmp_path, "sqlite", turn_seconds=2) as pair:
        table = await pair.memorion()
        await pair.move(table)
        await pair.dms.kill()

        async def computer_held_the_seat():
            session = await pair.stored(table)
            return session.table.seats[0].away and session.moves_made > 1

        await eventually(computer_held_the_seat)
