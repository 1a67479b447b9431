"""People at one table, who play from the messages that they can see."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from castillo_bot.engine.modes import MODES
from castillo_bot.opponents.levels import Level
from castillo_bot.sandbox import Channel, Control, Interaction, Message, Sandbox, Stuck, User
from castillo_bot.screens.escaping import bold, short

from .party_players import PLAYERS, Buttons
from .party_players import buttons_of as buttons_of

# The sandbox's people speak Spanish.
LANGUAGE = "es"
NAMES = ("Ana", "Bruno", "Carmen", "Diego")
# No reminder, stand-in or automatic reveal, so that every move of a person's seat comes of a press.
NO_CLOCKS = {"turn_seconds": 3600, "reveal_seconds": 3600}
# A private hand stops following the game if its last press was answered too late to leave a token.
_STALE_HAND_SECONDS = 10
_MOVES_A_LINE = 3
_NOT_MOVES = frozenset({"join", "computer", "seat", "start", "hand", "follow", "ways", "rob"})


class Step(NamedTuple):
    user: User
    message: Message
    control: Control
    # What is chosen, if the control is a menu.
    values: tuple[str, ...] = ()

    @property
    def verb(self) -> str:
        return self.control.custom_id.split(":")[2]

    @property
    def is_move(self) -> bool:
        return self.verb not in _NOT_MOVES


def game_of(board: Message) -> int:
    return int(board.controls[0].custom_id.partition(":")[0])


def is_board(message: Message) -> bool:
    """A reminder has a button too, but only one."""
    return not message.only_for and sum(len(row["components"]) for row in message.components) > 1


def is_hand(message: Message) -> bool:
    """Of a live game. Off turn it may have no button but a link, and then its picture tells."""
    buttons = any(":h:" in control.custom_id for control in message.controls)
    return buttons or any(each.filename == "mano.png" for each in message.attachments)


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
        level: Level | None = None,
        abilities: bool = True,
        from_channel: bool = False,
        rhythm: str = "",
        talks: bool = False,
    ) -> None:
        """They use their DMs for what a hand offers, unless those are closed or they play `from_channel`.

        If it `talks`, one of them writes a line in the channel after every third move.
        """
        self.talks = talks
        self.moves = 0
        self.discord, self.channel, self.mode, self.people = discord, channel, mode, people
        self.places = [channel, *(person.dm for person in people)]
        self.rng, self._computers, self._from_channel = rng, computers, from_channel
        # With no level, its computers keep the one that they are added with.
        self._level = level
        self._options: dict[str, str | bool] = {} if abilities else {"habilidades": False}
        if rhythm:
            self._options["ritmo"] = rhythm
        self._turn_marks = [(bold(name), person) for person in people for name in (person.name, short(person.name))]
        self._player = PLAYERS[mode](rng)

    @property
    def board(self) -> Message | None:
        return next((m for m in reversed(self.channel.history.values()) if is_board(m)), None)

    @property
    def finished(self) -> bool:
        board = self.board
        first_row = board.components[0]["components"] if board else []
        return any(":replay:" in control.get("custom_id", "") for control in first_row)

    async def open(self) -> Interaction:
        self._player = PLAYERS[self.mode](self.rng)
        return await self.discord.command(
            self.people[0], self.channel, "castillo nueva", modo=self.mode, **self._options
        )

    async def press(self, step: Step) -> Interaction:
        act = await self.discord.press(*step)
        if step.is_move and act.answer:
            self.note_move()
        return act

    def note_move(self) -> None:
        self.moves += 1
        if self.talks and self.moves % _MOVES_A_LINE == 0:
            self.discord.say(self.people[-1], self.channel, "¡Vaya jugada!")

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
                    elif step := await self.wait_for_step(_STALE_HAND_SECONDS) or self.fresh_hand():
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
        on_turn = self._on_turn(board)
        if pick := self._player.on_board(board):
            presser = self.rng.choice(self.people) if pick.by_anyone else on_turn
            return self._where_they_play(presser, board, pick.control) if presser else None
        if on_turn is None or "hand" not in buttons:
            return None
        if (hand := self._hand(on_turn, board)) is None:
            return None if self._uses_dm(on_turn) else Step(on_turn, board, buttons["hand"][0])
        control = next(iter(buttons_of(hand).get("follow", ())), None) or self._player.in_hand(hand)
        return Step(on_turn, hand, control) if control else None

    def wild_claim(self) -> Step | None:
        """Anyone's claim of any monster, right or wrong."""
        board = self.board
        claims = buttons_of(board).get("claim") if board else None
        return Step(self.rng.choice(self.people), board, self.rng.choice(claims)) if board and claims else None

    def fresh_hand(self) -> Step | None:
        """What someone does whose private hand in the channel has stopped following the game."""
        board = self.board
        ask = buttons_of(board).get("hand") if board else None
        if board and ask and (person := self._on_turn(board)) and not self._uses_dm(person):
            return Step(person, board, ask[0])
        return None

    def _where_they_play(self, person: User, board: Message, control: Control) -> Step | None:
        """On the board, unless they use a DM that has the same buttons. None while either has yet to catch up."""
        if not (self._uses_dm(person) and MODES[self.mode].has_hands):
            return Step(person, board, control)
        if (hand := self._hand(person, board)) is None:
            # It has yet to come, or already shows the result.
            return None
        verb = control.custom_id.split(":")[2]
        if not any(f":h:{verb}:" in each.custom_id for each in hand.controls):
            return Step(person, board, control)
        # A card that has been turned up keeps its id, so the faces must agree too.
        twin = Control(control.raw | {"custom_id": control.custom_id.replace(":b:", ":h:")})
        return Step(person, hand, twin) if twin in hand.pressable else None

    def _on_turn(self, board: Message) -> User | None:
        """The last line names them."""
        prompt = board.content.rpartition("\n")[2]
        return next((person for mark, person in self._turn_marks if mark in prompt), None)

    def _in_lobby(self, board: Message, buttons: Buttons, text: str) -> Step:
        for person in self.people:
            if bold(person.name) not in text:
                return Step(person, board, buttons["join"][0])
        opener = self.people[0]
        if text.count("\n🤖 ") < self._computers:
            return Step(opener, board, buttons["computer"][0])
        return self._change_of_level(board) or Step(opener, board, buttons["start"][0])

    def _change_of_level(self, board: Message) -> Step | None:
        """A lobby's menu offers each computer the levels that it does not have."""
        if self._level is None:
            return None
        for control in board.pressable:
            for value in control.values:
                if value.endswith(f".{self._level}"):
                    return Step(self.people[0], board, control, (value,))
        return None

    def _uses_dm(self, person: User) -> bool:
        return person.dms_open and not self._from_channel

    def _hand(self, person: User, board: Message) -> Message | None:
        place, reader = (person.dm, None) if self._uses_dm(person) else (self.channel, person)
        hand = next((m for m in reversed(place.history.values()) if m.only_for is reader and is_hand(m)), None)
        # A game's id is that of the command that opened it, so anything older is from another game.
        return hand if hand and hand.id >> 22 >= game_of(board) >> 22 else None
