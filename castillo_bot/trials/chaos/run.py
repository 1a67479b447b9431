"""Seats the tables, lets the disasters loose, and gathers the evidence."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import asdict
from pathlib import Path
from random import Random

from castillo_bot.engine.cards import MAX_SEATS, MIN_SEATS
from castillo_bot.engine.modes import MODES
from castillo_bot.host.session import restore
from castillo_bot.sandbox import BotProcess, Channel, Guild, Sandbox, User, Write
from castillo_bot.standings.figures import figures_of
from castillo_bot.store import games, players
from castillo_bot.store.database import Database, StoreError, fetch_value
from castillo_bot.trials.evening import Evening
from castillo_bot.trials.link import set_link
from castillo_bot.trials.party import NAMES, Party, is_board, is_hand
from castillo_bot.trials.stored import opened

from . import evenings
from .conditions import Conditions
from .disasters import Disasters
from .evidence import Evidence, GameEvidence
from .playing import STUCK_SECONDS, UnrulyGame
from .side_games import SideGame

TABLES_AT_ONCE, _TABLES_A_SERVER = 100, 8
_WITH_COMPUTERS, _CLOSED_DMS, _FROM_CHANNEL = 0.3, 0.2, 0.3
_TALKATIVE = 0.4
_WITH_MESSAGES = ("games", "tournaments")


async def play(conditions: Conditions, folder: Path, on_game: Callable[[], object] = lambda: None) -> Evidence:
    setting = conditions.database or str(folder / "castillo.db")
    async with opened(setting) as database, Sandbox(keep_pictures=False) as discord, AsyncExitStack() as running:
        # The bot would find no channel for a real game, and close it.
        if await fetch_value(database, "SELECT 1 FROM games UNION ALL SELECT 1 FROM servers LIMIT 1"):
            raise StoreError("it is not empty, and a chaos run must have a database of its own")
        # These people play some twenty times as fast as real ones, so the guard on Discord's global limit is off.
        settings = asdict(conditions.clocks) | {"database": setting, "calls_per_second": 0}
        bots = []
        for shard in range(conditions.processes):
            shards = {"shard_count": conditions.processes, "shard_ids": [shard]} if conditions.processes > 1 else {}
            bots.append(await running.enter_async_context(BotProcess(discord, folder, (), **settings | shards)))
        return await _Run(conditions, discord, bots, database, on_game).play()


class _Run:
    def __init__(
        self,
        conditions: Conditions,
        discord: Sandbox,
        bots: Sequence[BotProcess],
        database: Database,
        on_game: Callable[[], object],
    ) -> None:
        self._conditions, self._discord, self._bots, self._database = conditions, discord, bots, database
        self._on_game, self._disasters = on_game, Disasters(conditions, discord, bots, database)
        self._counts = self._disasters.counts
        self._games: list[tuple[Party, GameEvidence]] = []
        self._evenings: list[Evening] = []
        self._side_games: list[SideGame] = []
        self._playing_in: dict[Channel, GameEvidence] = {}
        self._game_of_hand: dict[int, GameEvidence] = {}

    async def play(self) -> Evidence:
        discord, disasters, numbers = self._discord, self._disasters, iter(range(self._conditions.games))
        discord.observe(self._witness)
        set_link(discord, self._conditions.latency)
        disasters.start_failing_calls()
        tables = min(TABLES_AT_ONCE, self._conditions.games)
        guilds = [discord.add_guild() for _ in range(max(len(self._bots), tables // _TABLES_A_SERVER))]
        await asyncio.gather(
            *(self._keep_playing(guilds[n % len(guilds)], numbers) for n in range(tables)),
            *map(self._hold_tournament, range(self._conditions.games // self._conditions.games_a_tournament)),
            *map(self._play_side_game, range(int(self._conditions.games * self._conditions.side_games_a_game))),
        )
        while disasters.remaining and not disasters.dead_bot:
            await disasters.strike(in_mid_game=False)
        discord.trouble.clear()
        await self._wait_for_last_messages()
        if dead := disasters.dead_bot:
            discord.ledger.fault(f"the bot ended by itself, with status {await dead.wait()}")
        self._counts["calls"] = discord.ledger.calls.total()
        set_link(discord, 0)
        for party, game in self._games:
            assert party.channel.guild
            shard = party.channel.guild.shard(len(self._bots))
            game.outages = [outage for outage in disasters.outages if outage.shard == shard]
            game.last_board = party.board
            game.record = None if dead else await self._record(party)
        return await self._gather()

    def _witness(self, write: Write) -> None:
        message = write.message
        if write.kind not in ("post", "edit") or not (game := self._playing_in.get(message.channel)):
            return
        if write.kind == "post" and message.pinged:
            self._counts["reminders"] += 1
        if message.channel.guild and is_board(message):
            game.boards.append(message)
        elif message.id in self._game_of_hand or is_hand(message):
            self._game_of_hand.setdefault(message.id, game).hands.append(message)

    async def _keep_playing(self, guild: Guild, numbers: Iterator[int]) -> None:
        """The same four people play game after game, so their ratings and figures add up."""
        people = [self._discord.add_user(name) for name in NAMES]
        for number in numbers:
            if self._disasters.dead_bot:
                return
            rng = Random(f"{self._conditions.seed}:{number}")
            party, game = self._seat(number, guild, people, rng)
            self._games.append((party, game))
            self._playing_in |= dict.fromkeys(party.places, game)
            await UnrulyGame(
                party, game, self._disasters, rng, quiet=rng.random() < self._conditions.quiet_share
            ).play()
            self._on_game()
            if not party.finished:
                people = [self._discord.add_user(name) for name in NAMES]

    async def _hold_tournament(self, number: int) -> None:
        """In a server of its own."""
        mode, rng = list(MODES)[number % len(MODES)], Random(f"{self._conditions.seed}:tournament {number}")
        self._evenings.append(
            evening := Evening(self._discord, self._discord.add_channel(), mode, evenings.PEOPLE, rng)
        )
        await evenings.play(evening, self._disasters)
        self._counts["tournaments"] += 1
        self._counts["tournament_tables"] += len(evening.channel.threads)

    async def _play_side_game(self, number: int) -> None:
        rng = Random(f"{self._conditions.seed}:side game {number}")
        self._side_games.append(game := SideGame(self._discord, number, self._conditions.clocks, rng))
        await game.play(self._disasters)
        self._counts[f"side_games_{game.kind}"] += 1

    def _seat(self, number: int, guild: Guild, people: Sequence[User], rng: Random) -> tuple[Party, GameEvidence]:
        mode, seats = list(MODES)[number % len(MODES)], rng.randint(MIN_SEATS, MAX_SEATS)
        computers = rng.randint(1, seats - 1) if rng.random() < _WITH_COMPUTERS else 0
        seated = rng.sample(people, seats - computers)
        for person in seated:
            person.dms_open = rng.random() >= _CLOSED_DMS
        self._counts["games_with_computers"] += bool(computers)
        self._counts["games_with_closed_dms"] += not all(person.dms_open for person in seated)
        channel, from_channel = self._discord.add_channel(guild), rng.random() < _FROM_CHANNEL
        party = Party(self._discord, channel, mode, seated, rng, computers=computers, from_channel=from_channel)
        party.talks = rng.random() < _TALKATIVE
        self._counts["talkative_games"] += party.talks
        by_dm = {person.id for person in seated if person.dms_open and not from_channel}
        return party, GameEvidence(number, mode, channel.id, self._conditions.clocks, by_dm)

    async def _wait_for_last_messages(self) -> None:
        deadline = time.monotonic() + STUCK_SECONDS
        while time.monotonic() < deadline and not self._disasters.dead_bot:
            owed = " UNION ALL ".join(f"SELECT 1 FROM {each} WHERE stage = 'ending'" for each in _WITH_MESSAGES)
            if not await self._database.fetch(owed):
                break
            await asyncio.sleep(0.1)

    async def _record(self, party: Party) -> bytes | None:
        act = await self._discord.command(party.people[0], party.channel, "castillo repeticion")
        with suppress(TimeoutError):
            reply = await self._discord.until(lambda: act.private_reply, 10, [party.channel])
            return next((each.data for each in reply.attachments if each.filename.endswith(".json")), None)
        return None

    async def _gather(self) -> Evidence:
        database, by_channel = self._database, {game.channel: game for _, game in self._games}
        log = "".join(bot.log for bot in self._bots)
        evidence = Evidence(list(by_channel.values()), faults=list(self._discord.faults), log=log, counts=self._counts)
        for evening in self._evenings:
            found = evenings.problems(evening, database)
            evidence.of_tournaments += [f"channel={evening.channel.id}: {problem}" async for problem in found]
        for game in self._side_games:
            found = game.problems(database)
            evidence.of_side_games += [f"{game.kind}, channel={game.channel.id}: {problem}" async for problem in found]
        judged_apart: list[Evening | SideGame] = [*self._evenings, *self._side_games]
        their_people = {person.id for each in judged_apart for person in each.people}
        for key, channel in await database.fetch("SELECT id, channel_id FROM games ORDER BY tally"):
            if channel in by_channel and (stored := await games.load(database, key)):
                by_channel[channel].all_drawn = stored.stage == games.Stage.ENDED
                try:
                    by_channel[channel].stored.append(restore(stored))
                except Exception as error:
                    evidence.faults.append(f"game {by_channel[channel].number} cannot be loaded: {error!r}")
        for user in self._discord.users.keys() - their_people:
            for guild in await players.figures_by_guild(database, user):
                evidence.figures[user, guild] = await figures_of(database, user, guild)
            for rating in await players.ratings_of(database, user):
                evidence.ratings[user, rating.guild, rating.mode] = rating
        return evidence
