"""Plays the games, kills the bot, and gathers the evidence."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random

from castillo_bot.engine.cards import MAX_SEATS, MIN_SEATS
from castillo_bot.engine.modes import MODES
from castillo_bot.host import ledger
from castillo_bot.host.session import restore
from castillo_bot.sandbox import BotDidNotStart, BotProcess, Call, Channel, Guild, Mishap, Sandbox, User, Write
from castillo_bot.store import games, players
from castillo_bot.store.database import Database, StoreError, fetch_value
from castillo_bot.trials.party import NAMES, NO_CLOCKS, Party, Step, is_hand
from castillo_bot.trials.stored import opened

from .evidence import Evidence, GameEvidence, Pressed

TABLES_AT_ONCE, _TABLES_A_SERVER = 40, 8
# Short, but not 0: moves are still queued behind cards on show, and claims still wait for the referee.
_SETTINGS = {"pace": 0.02, "race_window_ms": 20, **NO_CLOCKS}
_LONGEST_DELAY = 1.0
_ODD_PRESSES = 0.05
_WITH_COMPUTERS, _CLOSED_DMS, _FROM_CHANNEL, _WILD_CLAIMS = 0.3, 0.2, 0.3, 0.03
# Kills are spread over the run's progress, and a game counts as played after this many moves.
_MOVES_A_GAME = 80
_STUCK_SECONDS = 120


@dataclass(frozen=True)
class Plan:
    games: int = 200
    kills: int = 50
    failures: float = 0.05
    seed: int = 0
    # A new SQLite file if empty.
    database: str = ""


async def play(plan: Plan, folder: Path, on_game: Callable[[], object] = lambda: None) -> Evidence:
    setting = plan.database or str(folder / "castillo.db")
    async with opened(setting) as database, Sandbox(keep_pictures=False) as discord:
        # The bot would find no channel for a real game, and close it.
        if await fetch_value(database, "SELECT 1 FROM games UNION ALL SELECT 1 FROM servers LIMIT 1"):
            raise StoreError("it is not empty, and a chaos run must have a database of its own")
        async with BotProcess(discord, folder, (), database=setting, **_SETTINGS) as bot:
            return await _Run(plan, discord, bot, database, on_game).play()


class _Run:
    def __init__(
        self, plan: Plan, discord: Sandbox, bot: BotProcess, database: Database, on_game: Callable[[], object]
    ) -> None:
        self._plan, self._discord, self._bot, self._database, self._on_game = plan, discord, bot, database, on_game
        self._games: list[tuple[Party, GameEvidence]] = []
        self._playing_in: dict[Channel, GameEvidence] = {}
        self._game_of_hand: dict[int, GameEvidence] = {}
        self._counts: Counter[str] = Counter(kills=0)
        self._progress = 0
        self._delays_end = 0.0
        # None while the bot is being killed and started.
        self._up_since: float | None = time.monotonic()
        rng = Random(plan.seed)
        gap = 0.9 * plan.games * _MOVES_A_GAME / max(plan.kills, 1)
        self._kills_due = deque(gap * (kill + rng.uniform(0.2, 1)) for kill in range(plan.kills))

    async def play(self) -> Evidence:
        discord, numbers = self._discord, iter(range(self._plan.games))
        discord.observe(self._witness)
        self._make_trouble()
        tables = min(TABLES_AT_ONCE, self._plan.games)
        guilds = [discord.add_guild() for _ in range(0, tables, _TABLES_A_SERVER)]
        await asyncio.gather(*(self._keep_playing(guilds[n // _TABLES_A_SERVER], numbers) for n in range(tables)))
        while self._kills_due and not self._bot_is_gone:
            await self._kill(Random(self._plan.seed))
        discord.trouble.clear()
        await self._wait_for_last_messages()
        if self._bot_is_gone:
            discord.ledger.fault(f"the bot ended by itself, with status {await self._bot.wait()}")
        for party, game in self._games:
            game.last_board = party.board
            game.record = None if self._bot_is_gone else await self._record(party)
        return await self._gather()

    @property
    def _bot_is_gone(self) -> bool:
        return self._up_since is not None and not self._bot.running

    def _make_trouble(self) -> None:
        trouble, share = self._discord.trouble, self._plan.failures
        trouble.randomly(
            self._plan.seed, delay=0.4 * share, fail=0.4 * share, rate_limit=0.2 * share, longest_delay=_LONGEST_DELAY
        )
        draw = trouble.hook
        assert draw

        def counted(call: Call) -> Mishap | None:
            mishap = draw(call)
            self._counts["calls"] += 1
            if mishap:
                self._delays_end = max(self._delays_end, time.monotonic() + mishap.delay)
                failure = "calls_failed_after_effect" if mishap.after else "calls_failed"
                self._counts["calls_delayed" if mishap.delay else failure] += 1
            return mishap

        trouble.hook = counted

    def _witness(self, write: Write) -> None:
        message = write.message
        if write.kind not in ("post", "edit") or not (game := self._playing_in.get(message.channel)):
            return
        if message.channel.guild and not message.only_for:
            if message.components:
                game.boards.append(message)
        elif message.id in self._game_of_hand or is_hand(message, game.mode):
            self._game_of_hand.setdefault(message.id, game).hands.append(message)

    async def _keep_playing(self, guild: Guild, numbers: Iterator[int]) -> None:
        """The same four people play game after game, so their ratings and figures add up."""
        people = [self._discord.add_user(name) for name in NAMES]
        for number in numbers:
            if self._bot_is_gone:
                return
            rng = Random(f"{self._plan.seed}:{number}")
            party = self._seat(number, guild, people, rng)
            game = GameEvidence(number, party.mode, party.channel.id)
            self._games.append((party, game))
            self._playing_in |= dict.fromkeys(party.places, game)
            await self._play(party, game, rng)
            self._on_game()
            if not party.finished:
                people = [self._discord.add_user(name) for name in NAMES]

    def _seat(self, number: int, guild: Guild, people: Sequence[User], rng: Random) -> Party:
        mode, seats = list(MODES)[number % len(MODES)], rng.randint(MIN_SEATS, MAX_SEATS)
        computers = rng.randint(1, seats - 1) if rng.random() < _WITH_COMPUTERS else 0
        seated = rng.sample(people, seats - computers)
        for person in seated:
            person.dms_open = rng.random() >= _CLOSED_DMS
        self._counts["games_with_computers"] += bool(computers)
        self._counts["games_with_closed_dms"] += not all(person.dms_open for person in seated)
        channel, from_channel = self._discord.add_channel(guild), rng.random() < _FROM_CHANNEL
        return Party(self._discord, channel, mode, seated, rng, computers=computers, from_channel=from_channel)

    async def _play(self, party: Party, game: GameEvidence, rng: Random) -> None:
        """Until the last board, or until the board has stood still for too long with the bot up."""
        shown, shown_at, credit = "", time.monotonic(), _MOVES_A_GAME
        async with asyncio.TaskGroup() as stragglers:
            while not (party.finished or self._bot_is_gone):
                up_since = await self._discord.until(lambda: self._up_since, _STUCK_SECONDS)
                if time.monotonic() - max(shown_at, up_since) > _STUCK_SECONDS:
                    break
                if party.board is None:
                    await party.open()
                elif step := await party.wait_for_step(2) or party.fresh_hand():
                    step = (rng.random() < _WILD_CLAIMS and party.wild_claim()) or step
                    if step.is_move and self._up_since and self._kills_due and self._kills_due[0] <= self._progress:
                        stragglers.create_task(self._press(game, step))
                        await self._kill(rng)
                    else:
                        await self._press_unreliably(game, step, rng, stragglers)
                if party.board and party.board.text != shown:
                    shown, shown_at = party.board.text, time.monotonic()
                    self._progress, credit = self._progress + bool(credit), max(0, credit - 1)
        self._progress += credit

    async def _kill(self, rng: Random) -> None:
        """Moments after a press, so that it often falls between saving a move and showing it."""
        self._kills_due.popleft()
        self._up_since = None
        await asyncio.sleep(rng.uniform(0, 0.02))
        await self._bot.kill()
        self._counts["kills"] += 1
        self._counts["kills_in_mid_game"] += any(party.board and not party.finished for party, _ in self._games)
        # No bot could know of a dead process's call that lands on top of its own.
        await asyncio.sleep(self._delays_end - time.monotonic())
        try:
            await self._bot.start()
        except BotDidNotStart as error:
            self._discord.ledger.fault(str(error))
        self._up_since = time.monotonic()
        self._discord.changes.notify()

    async def _press_unreliably(self, game: GameEvidence, step: Step, rng: Random, tasks: asyncio.TaskGroup) -> None:
        match int(rng.random() / _ODD_PRESSES):
            case 0:
                self._counts["presses_delivered_twice"] += 1
                await self._press(game, step, copies=2)
            case 1:
                self._counts["presses_clicked_twice"] += 1
                await asyncio.gather(self._press(game, step), self._press(game, step))
            case 2:
                # Nobody waits for it, so the next presses overtake it.
                self._counts["presses_held_back"] += 1
                tasks.create_task(self._press(game, step, late=rng.uniform(0.02, 0.5)))
                await asyncio.sleep(0)
            case _:
                await self._press(game, step)

    async def _press(self, game: GameEvidence, step: Step, copies: int = 1, late: float = 0) -> None:
        act = await self._discord.press(*step, copies=copies, late=late)
        if act.delivered:
            game.presses.append(Pressed(step.user.id, step.control.custom_id))
            self._counts["presses"] += 1
        if (reply := act.private_reply) and not is_hand(reply, game.mode):
            self._discord.dismiss(reply)
            await asyncio.sleep(0.05)

    async def _wait_for_last_messages(self) -> None:
        deadline = time.monotonic() + _STUCK_SECONDS
        while time.monotonic() < deadline and not self._bot_is_gone:
            if not await fetch_value(self._database, "SELECT COUNT(*) FROM games WHERE stage = 'ending'"):
                break
            await asyncio.sleep(0.1)

    async def _record(self, party: Party) -> bytes | None:
        act = await self._discord.command(party.people[0], party.channel, "castillo repeticion")
        with suppress(TimeoutError):
            reply = await self._discord.until(lambda: act.private_reply, 10, [party.channel])
            return next((attachment.data for attachment in reply.attachments), None)
        return None

    async def _gather(self) -> Evidence:
        database, by_channel = self._database, {game.channel: game for _, game in self._games}
        evidence = Evidence(list(by_channel.values()), faults=list(self._discord.faults), log=self._bot.log)
        evidence.counts = self._counts
        for key, channel in await database.fetch("SELECT id, channel_id FROM games ORDER BY tally"):
            if stored := await games.load(database, key):
                try:
                    by_channel[channel].stored.append(restore(stored))
                except Exception as error:
                    evidence.faults.append(f"game {by_channel[channel].number} cannot be loaded: {error!r}")
        for user in self._discord.users:
            for guild in await players.figures_by_guild(database, user):
                evidence.figures[user, guild] = await ledger.figures(database, user, guild)
            for rating in await players.ratings_of(database, user):
                evidence.ratings[user, rating.guild, rating.mode] = rating
        return evidence
