"""People at one table, who play sensibly from the messages that they can see and from knowing the deck."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import Obj
from castillo_bot.engine.payments import automatic_payment
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.sandbox import Channel, Control, Interaction, Message, Sandbox, Stuck, User
from castillo_bot.screens import setups
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.escaping import bold
from castillo_bot.screens.screen import Style

# The sandbox's people speak Spanish.
LANGUAGE = "es"
NAMES = ("Ana", "Bruno", "Carmen", "Diego")
# No reminder, stand-in or automatic reveal, so that every move of a person's seat comes of a press.
NO_CLOCKS = {"turn_seconds": 3600, "reveal_seconds": 3600}
_OBSERVADOR_CHOICES = (("pay",), ("ways", "rob"), ("choose", "draw", "bury", "hook", "renew", "pass", "discard"))
_NOT_MOVES = frozenset({"join", "computer", "start", "hand", "ways", "rob"})
_OBJECTS = {emoji: kind for kind, emoji in OBJECT_EMOJI.items()}

Buttons = dict[str, list[Control]]


class Step(NamedTuple):
    user: User
    message: Message
    control: Control

    @property
    def is_move(self) -> bool:
        return self.control.custom_id.split(":")[2] not in _NOT_MOVES


def buttons_of(message: Message) -> Buttons:
    """What can be pressed, by its verb."""
    found: Buttons = {}
    for control in message.pressable:
        if not control.is_select:
            found.setdefault(control.custom_id.split(":")[2], []).append(control)
    return found


def game_of(board: Message) -> int:
    return int(board.controls[0].custom_id.partition(":")[0])


def is_hand(message: Message, mode: str) -> bool:
    return bool(message.embeds) and message.embeds[0].get("title") == _hand_title(mode)


@cache
def _hand_title(mode: str) -> str:
    t = texts(LANGUAGE)
    return t("hand-title", mode=setups.title(t, mode))


@cache
def _missing_heading() -> str:
    return texts(LANGUAGE)("memorion-missing", objects="|").partition("|")[0]


class Party:
    def __init__(
        self,
        discord: Sandbox,
        channel: Channel,
        mode: str,
        people: Sequence[User],
        rng: Random,
        *,
        computers: int = 0,
        from_channel: bool = False,
    ) -> None:
        """They use their DMs for what a hand offers, unless those are closed or they play `from_channel`."""
        self.discord, self.channel, self.mode, self.people = discord, channel, mode, people
        self.places = [channel, *(person.dm for person in people)]
        self.rng, self._computers, self._from_channel = rng, computers, from_channel
        self._turn_marks = [(f"▶️ {bold(person.name)}", person) for person in people]
        self._cells: dict[str, str] = {}

    @property
    def board(self) -> Message | None:
        return next((m for m in reversed(self.channel.history.values()) if m.components and not m.only_for), None)

    @property
    def finished(self) -> bool:
        board = self.board
        return board is not None and ":rematch:" in board.components[0]["components"][0]["custom_id"]

    async def open(self) -> Interaction:
        self._cells.clear()
        return await self.discord.command(self.people[0], self.channel, "castillo nueva", modo=self.mode)

    async def press(self, step: Step) -> Interaction:
        return await self.discord.press(*step)

    async def wait_for_step(self, seconds: float) -> Step | None:
        """None if the game is over, or if nobody has had anything to press in that time."""
        if step := self.next_step():
            return step
        with suppress(TimeoutError):
            found = await self.discord.until(lambda: self.finished or self.next_step(), seconds, self.places)
            return found if isinstance(found, Step) else None
        return None

    async def ready_step(self, seconds: float = 60) -> Step:
        """The next move, after whatever must come first: a new game, its lobby, a hand, a page of it."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    if self.board is None or self.finished:
                        await self.open()
                        await self.discord.until(lambda: self.board and not self.finished, seconds, self.places)
                    elif step := await self.wait_for_step(seconds):
                        if step.is_move:
                            return step
                        await self.press(step)
        raise Stuck(f"a table of {self.mode} offered no move for {seconds:g} s")

    def next_step(self) -> Step | None:
        if (board := self.board) is None:
            return None
        buttons, text = buttons_of(board), board.text
        if "start" in buttons:
            return self._in_lobby(board, buttons, text)
        on_turn = next((person for mark, person in self._turn_marks if mark in text), None)
        if self.mode == "veloz":
            return self._in_veloz(board, buttons, text, on_turn)
        if self.mode == "memorion":
            return self._in_memorion(board, buttons, text, on_turn)
        return self._in_observador(board, buttons, on_turn) if on_turn else None

    def wild_claim(self) -> Step | None:
        """Anyone's claim of any monster, right or wrong."""
        board = self.board
        claims = buttons_of(board).get("claim") if board else None
        return Step(self.rng.choice(self.people), board, self.rng.choice(claims)) if board and claims else None

    def fresh_hand(self) -> Step | None:
        """What someone does whose private hand in the channel has stopped following the game."""
        if self.mode == "observador" and (board := self.board) and (ask := buttons_of(board).get("hand")):
            for mark, person in self._turn_marks:
                if mark in board.text and not self._uses_dm(person):
                    return Step(person, board, ask[0])
        return None

    def _in_lobby(self, board: Message, buttons: Buttons, text: str) -> Step:
        for person in self.people:
            if bold(person.name) not in text:
                return Step(person, board, buttons["join"][0])
        verb = "computer" if text.count("\n🤖 ") < self._computers else "start"
        return Step(self.people[0], board, buttons[verb][0])

    def _in_veloz(self, board: Message, buttons: Buttons, text: str, on_turn: User | None) -> Step | None:
        rows = (line.split() for line in text.splitlines() if line.startswith("### "))
        cards = [_OBJECTS[word] for row in rows for word in row if word in _OBJECTS]
        for claim in buttons.get("claim", ()):
            if automatic_payment(shipped_deck().monsters[int(claim.custom_id.rpartition(":")[2])], cards):
                return Step(self.rng.choice(self.people), board, claim)
        return Step(on_turn, board, buttons["reveal"][0]) if on_turn and "reveal" in buttons else None

    def _in_memorion(self, board: Message, buttons: Buttons, text: str, on_turn: User | None) -> Step | None:
        missing = text.partition(f"\n{_missing_heading()}")[2].partition("\n")[0]
        caught = not any(emoji in missing for emoji in _OBJECTS)
        for row in board.components[:3]:
            for cell in row["components"]:
                if "emoji" in cell:
                    number = cell["custom_id"].rpartition(":")[2]
                    self._cells[number] = "" if caught and cell["style"] == Style.GOOD else cell["emoji"]["name"]
        if on_turn is None:
            return None
        if flips := buttons.get("flip"):
            seen = [(self._cells.get(flip.custom_id.rpartition(":")[2]), flip) for flip in flips]
            needed = [flip for card, flip in seen if card and (card in missing or _OBJECTS[card] is Obj.MOCHILA)]
            return Step(on_turn, board, self.rng.choice(needed or [flip for card, flip in seen if not card] or flips))
        source = self._hand(on_turn, board) if self._uses_dm(on_turn) else board
        hunts = buttons_of(source).get("hunt") if source else None
        return Step(on_turn, source, self.rng.choice(hunts)) if source and hunts else None

    def _in_observador(self, board: Message, buttons: Buttons, on_turn: User) -> Step | None:
        if (hand := self._hand(on_turn, board)) is None:
            return None if self._uses_dm(on_turn) else Step(on_turn, board, buttons["hand"][0])
        offered = buttons_of(hand)
        for verbs in _OBSERVADOR_CHOICES:
            if controls := [control for verb in verbs for control in offered.get(verb, ())]:
                return Step(on_turn, hand, self.rng.choice(controls))
        return None

    def _uses_dm(self, person: User) -> bool:
        return person.dms_open and not self._from_channel

    def _hand(self, person: User, board: Message) -> Message | None:
        place, reader = (person.dm, None) if self._uses_dm(person) else (self.channel, person)
        hand = next(
            (m for m in reversed(place.history.values()) if m.only_for is reader and is_hand(m, self.mode)), None
        )
        # A game's id is that of the command that opened it, so anything older is from another game.
        return hand if hand and hand.id >> 22 >= game_of(board) >> 22 else None
