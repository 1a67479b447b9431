"""Tables seen from outside, by the writes and calls that reach the sandbox."""

import asyncio
import time
from dataclasses import dataclass, field

from castillo_bot.sandbox import Call, Sandbox, Write
from castillo_bot.trials.party import Party, Step

from .figures import Unmeasurable

# So many calls' time with no write means that the bot has no more to say. It also keeps a token within its bucket.
QUIET_CALLS = 4.5
_PATIENCE_SECONDS = 60


@dataclass
class WatchedTable:
    """Its people press only when its messages are at rest, so no edit is saved, or held up, by another move."""

    party: Party
    moves: int = 0
    limited_calls: int = 0
    token_edits: int = 0
    # From each move's press to the last write of the pressed message, and of the slowest other one if any changed.
    own_seconds: list[float] = field(default_factory=list)
    other_seconds: list[float] = field(default_factory=list)
    # To the first write of the pressed message, for a table where computers go on to move in it.
    first_seconds: list[float] = field(default_factory=list)
    _first_written: dict[int, float] = field(default_factory=dict)
    _written: dict[int, float] = field(default_factory=dict)
    _stirred: float = 0

    def note(self, write: Write) -> None:
        if write.kind in ("post", "edit"):
            self._stirred = self._written[write.message.id] = time.perf_counter()
            self._first_written.setdefault(write.message.id, self._stirred)
            self.token_edits += write.kind == "edit" and write.via == "token"

    async def play_on(self) -> None:
        """One press, in a new game if need be."""
        party = self.party
        if party.board is None or party.finished:
            await party.open()
            await party.discord.until(lambda: party.board and not party.finished, _PATIENCE_SECONDS, party.places)
        elif step := await step_unless_over(party, _PATIENCE_SECONDS):
            await self._press(step)

    async def _press(self, step: Step) -> None:
        self._written.clear()
        self._first_written.clear()
        act = await self.party.press(step)
        if not step.is_move:
            await self._come_to_rest()
            return
        try:
            # On a busy machine the answer may be deferred, and other messages written first.
            await self.party.discord.until(lambda: self._is_shown(step), _PATIENCE_SECONDS, self.party.places)
        except TimeoutError:
            raise Unmeasurable(f"a move of {self.party.mode} was never shown") from None
        await self._come_to_rest()
        if step.message.id not in self._written:
            # A newer message took its place as it was pressed.
            return
        self.moves += 1
        self.own_seconds.append(self._written.pop(step.message.id) - act.sent)
        self.first_seconds.append(self._first_written[step.message.id] - act.sent)
        if self._written:
            self.other_seconds.append(max(self._written.values()) - act.sent)

    def _is_shown(self, step: Step) -> bool:
        pressed = step.message
        if pressed.controls and not pressed.deleted:
            return pressed.id in self._written
        # It moved as it was pressed, and the one in its place may still offer the same move.
        newer = (each for each in pressed.channel.history.values() if each.id > pressed.id)
        return not any(each.only_for is pressed.only_for and step.control in each.pressable for each in newer)

    async def _come_to_rest(self) -> None:
        trouble, self._stirred = self.party.discord.trouble, time.perf_counter()
        while True:
            # An edit may be waiting for a spent bucket to fill.
            if spent := max(trouble.spent_for(place.id) for place in self.party.places):
                self._stirred = time.perf_counter() + spent
            if (left := self._stirred + QUIET_CALLS * trouble.latency - time.perf_counter()) <= 0:
                return
            await asyncio.sleep(left)


class Watcher:
    """Gives each write and each call to the table that it belongs to."""

    def __init__(self, discord: Sandbox) -> None:
        # By the ids of their channels and their people, as calls spell them.
        self._tables: dict[str, WatchedTable] = {}
        discord.observe(self._note_write)
        discord.trouble.hook = self._note_call

    def watch(self, party: Party) -> WatchedTable:
        table = WatchedTable(party)
        self._tables |= {str(each.id): table for each in party.places} | {str(each.id): table for each in party.people}
        return table

    def _note_write(self, write: Write) -> None:
        if table := self._tables.get(str(write.message.channel.id)):
            table.note(write)

    def _note_call(self, call: Call) -> None:
        named = (*call.path.split("/"), str(call.body.get("recipient_id")))
        if call.limited and (table := next(filter(None, map(self._tables.get, named)), None)):
            table.limited_calls += 1


async def step_unless_over(party: Party, seconds: float) -> Step | None:
    step = await party.wait_for_step(seconds)
    if step is None and not party.finished:
        raise Unmeasurable(f"a table of {party.mode} offered nothing to press")
    return step
