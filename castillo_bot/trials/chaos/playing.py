"""One game of a chaos run, played by people who click twice, claim wildly and go quiet."""

import asyncio
import re
import time
from contextlib import suppress
from random import Random

from castillo_bot.sandbox import Message
from castillo_bot.sandbox.wire import moment_of
from castillo_bot.trials.party import Party, Step, buttons_of, is_hand

from .disasters import CHANGES_A_GAME, Disasters
from .evidence import GameEvidence, Pressed

STUCK_SECONDS = 120
_ODD_PRESSES, _WILD_CLAIMS, _SLOW_RIVALS = 0.05, 0.03, 0.2
_COUNTDOWN = re.compile(r"<t:\d+")


class UnrulyGame:
    def __init__(self, party: Party, evidence: GameEvidence, disasters: Disasters, rng: Random, *, quiet: bool) -> None:
        self._party, self._discord, self._evidence = party, party.discord, evidence
        self._disasters, self._counts, self._rng = disasters, disasters.counts, rng
        # After how many changes of the board the people stop pressing.
        self._quiet_after = rng.randint(10, 30) if quiet else None
        self._boards: set[int] = set()
        self._changed_at = time.monotonic()

    async def play(self) -> None:
        """Until the last board, or until the board has shown nothing new for too long with the bot up."""
        party, disasters = self._party, self._disasters
        async with asyncio.TaskGroup() as self._stragglers:
            while not (party.finished or disasters.dead_bot or self._stuck()):
                if party.board is None:
                    await party.open()
                elif self._quiet_after is not None and len(self._boards) >= self._quiet_after:
                    await self._keep_quiet()
                elif step := self._way_back() or await party.wait_for_step(1) or party.fresh_hand():
                    await self._take(step)
                self._note_progress()
        disasters.progress += max(0, CHANGES_A_GAME - len(self._boards))

    def _stuck(self) -> bool:
        calm_since = self._disasters.calm_since
        return calm_since is not None and time.monotonic() - max(self._changed_at, calm_since) > STUCK_SECONDS

    def _note_progress(self) -> None:
        if board := self._party.board:
            look = hash((_COUNTDOWN.sub("", board.text), str(board.components), *(a.size for a in board.attachments)))
            if look not in self._boards:
                self._disasters.progress += len(self._boards) < CHANGES_A_GAME
                self._boards.add(look)
                self._changed_at = time.monotonic()

    async def _keep_quiet(self) -> None:
        """Until someone is timed out, and then for a while, so that the computer gets to stand in."""
        party = self._party
        with suppress(TimeoutError):
            await self._discord.until(lambda: party.finished or _offers_return(party.board), 1, [party.channel])
            self._quiet_after = None
            await asyncio.sleep(self._rng.uniform(0.2, 0.5) * self._evidence.clocks.turn_seconds)

    def _way_back(self) -> Step | None:
        """Someone is away or the game is paused. Whose seat it is only their own DM says for sure, so anyone tries."""
        party, board = self._party, self._party.board
        if not (board and _offers_return(board)):
            return None
        person = self._rng.choice(party.people)
        message = next(filter(_offers_return, person.dm.messages[-2:]), board)
        return Step(person, message, buttons_of(message)["resume"][0])

    async def _take(self, step: Step) -> None:
        step = (self._rng.random() < _WILD_CLAIMS and self._party.wild_claim()) or step
        if step.is_move and self._disasters.due:
            self._stragglers.create_task(self._press(step))
            await self._disasters.strike(in_mid_game=True)
            return
        if step.control in buttons_of(step.message).get("claim", ()) and self._rng.random() < _SLOW_RIVALS:
            self._stragglers.create_task(self._claim_slowly(step.message.snapshot()))
        match int(self._rng.random() / _ODD_PRESSES):
            case 0:
                await self._press(step, "presses_delivered_twice", copies=2)
            case 1:
                await asyncio.gather(self._press(step), self._press(step, "presses_clicked_twice"))
            case 2:
                # Nobody waits for it, so the next presses overtake it.
                late = self._rng.uniform(0.02, 0.5)
                self._stragglers.create_task(self._press(step, "presses_held_back", late=late))
                await asyncio.sleep(0)
            case _:
                await self._press(step)

    async def _claim_slowly(self, board: Message) -> None:
        """A rival goes for a monster of a board that has just been outdated by a catch."""
        await asyncio.sleep(self._rng.uniform(0.05, 1.5))
        claim = self._rng.choice(buttons_of(board)["claim"])
        await self._press(Step(self._rng.choice(self._party.people), board, claim), "presses_of_slow_rivals")

    async def _press(self, step: Step, oddity: str = "", copies: int = 1, late: float = 0) -> None:
        act = await self._discord.press(*step, copies=copies, late=late)
        if act.delivered:
            self._evidence.presses.append(Pressed(step.user.id, step.control.custom_id, moment_of(act.id)))
            if step.is_move:
                self._party.note_move()
            self._counts.update(filter(None, ("presses", oddity)))
        if (reply := act.private_reply) and not is_hand(reply):
            self._discord.dismiss(reply)
        if not act.delivered:
            # With the bot down, a hundred tables that pressed without a pause would slow its start.
            await asyncio.sleep(self._rng.uniform(0.05, 0.3))


def _offers_return(message: Message | None) -> bool:
    return message is not None and "resume" in buttons_of(message)
