"""The games played beside the usual ones: against a staller or a no-show, by days, and the castle of the day."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from enum import StrEnum
from random import Random

from castillo_bot.daily.terms import result_of
from castillo_bot.engine.modes import MODES
from castillo_bot.host.session import Session, restore
from castillo_bot.host.table import Status
from castillo_bot.sandbox import Message, NotOffered, Sandbox
from castillo_bot.screens import tabletop
from castillo_bot.standings.figures import WinCount, figures_of
from castillo_bot.store import dailies, games, players
from castillo_bot.store.database import Database
from castillo_bot.trials.party import NAMES, Party, Step, buttons_of
from castillo_bot.trials.party_players import PLAYERS
from castillo_bot.trials.stored import shows

from .conditions import Clocks
from .disasters import Disasters

_PATIENCE_SECONDS = 900


class Kind(StrEnum):
    STALLER = "with_a_staller"
    NO_SHOW = "with_a_no_show"
    BY_DAYS = "by_days"
    DAILY = "of_the_day"


class SideGame:
    """It has a server and people of its own. The first of them always plays."""

    def __init__(self, discord: Sandbox, number: int, clocks: Clocks, rng: Random) -> None:
        self.kind = list(Kind)[number % len(Kind)]
        self.people = [discord.add_user(name) for name in NAMES[: 1 if self.kind is Kind.DAILY else 2]]
        channel = discord.add_channel()
        by_days = self.kind is Kind.BY_DAYS
        self.channel = discord.add_thread(channel) if by_days else channel
        mode = "observador" if by_days else list(MODES)[number // len(Kind) % len(MODES)]
        self._discord = discord
        self._clocks = clocks
        self._rng = rng
        self._everyone = Party(discord, self.channel, mode, self.people, rng, rhythm="dias" if by_days else "")
        self._playing = self._everyone if by_days else Party(discord, self.channel, mode, self.people[:1], rng)
        self._daily_players = [player(rng) for player in PLAYERS.values()]
        self._stalled_at = 0.0

    async def play(self, disasters: Disasters) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (self._is_over() or disasters.dead_bot) and time.monotonic() < deadline:
            with suppress(NotOffered):
                await (self._play_daily() if self.kind is Kind.DAILY else self._play_at_table())
            await asyncio.sleep(self._clocks.pace / 2)

    def _is_over(self) -> bool:
        if self.kind is not Kind.DAILY:
            return self._everyone.finished
        return any("share" in buttons_of(message) for message in self.channel.private_to(self.people[0]))

    async def _play_at_table(self) -> None:
        board = self._everyone.board
        if board is None:
            await self._everyone.open()
            await asyncio.sleep(self._clocks.pace)
            return
        offered = buttons_of(board)
        playing = self._playing
        if "start" in offered:
            step = self._everyone.next_step()
        elif self.kind is Kind.STALLER and "win" in offered:
            await self._end_as_winner(board)
            return
        else:
            await self._stall(board)
            # The board's way back is there for as long as anyone is away, so they take it only now and then.
            back = Step(playing.people[0], board, offered["resume"][0]) if "resume" in offered else None
            step = back if back and self._rng.random() < 0.1 else None
            step = step or await playing.wait_for_step(self._clocks.turn_seconds / 8) or back or playing.fresh_hand()
        if step:
            await playing.press(step)

    async def _stall(self, board: Message) -> None:
        """They press whatever is not a move, well within each turn's time."""
        offered = buttons_of(board)
        controls = offered.get("resume") or offered.get("hand")
        is_due = time.monotonic() - self._stalled_at > self._clocks.turn_seconds / 2
        if self.kind is Kind.STALLER and controls and is_due:
            self._stalled_at = time.monotonic()
            await self._discord.press(self.people[1], board, controls[0])

    async def _end_as_winner(self, board: Message) -> None:
        person = self.people[0]
        question = (await self._discord.press(person, board, buttons_of(board)["win"][0])).private_reply
        if question and (yes := buttons_of(question).get("quit")) and "win" in yes[0].custom_id:
            await self._discord.press(person, question, yes[0])

    async def _play_daily(self) -> None:
        person = self.people[0]
        try:
            step = await self._discord.until(
                lambda: self._is_over() or self._daily_step(), self._clocks.turn_seconds, [self.channel]
            )
        except TimeoutError:
            await self._discord.command(person, self.channel, "castillo diario")
        else:
            if isinstance(step, Step):
                await self._discord.press(*step)

    def _daily_step(self) -> Step | None:
        """Its one message is board and hand, of whichever mode the day has."""
        person = self.people[0]
        message = next((each for each in reversed(self.channel.private_to(person)) if each.pressable), None)
        if message is None:
            return None
        for player in self._daily_players:
            if control := player.in_hand(message):
                return Step(person, message, control)
            if pick := player.on_board(message):
                return Step(person, message, pick.control)
        return None

    async def problems(self, database: Database) -> AsyncIterator[str]:
        stored = [await games.load(database, game) for game in await games.of_user(database, self.people[0].id)]
        sessions = [restore(each) for each in stored if each]
        if len(sessions) != 1:
            yield f"the store has {len(sessions)} games for it"
            return
        (session,) = sessions
        table = session.table
        if table.status not in (Status.FINISHED, Status.CONCEDED):
            yield f"it is {table.status} after {session.moves_made} moves"
            return
        if self.kind is Kind.DAILY:
            if await dailies.tries_of(database, self.people[0].id) != [result_of(session)]:
                yield "its player's try is not its result"
        elif not ((board := self._everyone.board) and shows(board, tabletop.board(table, session.game.view(None)))):
            yield "its last board is not that of the stored game"
        for problem in self._wrong_forfeits(session):
            yield problem
        for person in self.people:
            finish = table.outcome.seats[table.seat_of(person.id) or 0]
            tally = (await figures_of(database, person.id, table.terms.pool)).by_mode.get(table.setup.mode, WinCount())
            rated = sum(each.games for each in await players.ratings_of(database, person.id))
            if (tally.games, tally.wins, rated) != (finish.counts, finish.won, finish.rated):
                yield f"user {person.id}: their figures and their rating do not follow from its result"

    def _wrong_forfeits(self, session: Session) -> list[str]:
        table = session.table
        finishes = [table.outcome.seats[table.seat_of(person.id) or 0] for person in self.people]
        if self.kind in (Kind.BY_DAYS, Kind.DAILY):
            return ["someone forfeited it, though no clock ran out"] if any(each.forfeit for each in finishes) else []
        player, idler = finishes
        if not idler.forfeit or idler.won or idler.place <= player.place:
            return ["whoever did not play has not forfeited it, below the one who did"]
        return []
