"""For each mode, what a sensible person presses, from the messages that they can see and from knowing the deck."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, Protocol

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import Obj
from castillo_bot.engine.payments import automatic_payment
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.sandbox import Control, Message
from castillo_bot.screens.screen import Style

_OBJECTS = {emoji: kind for kind, emoji in OBJECT_EMOJI.items()}
# The last two are offered by the earlier versions that the benchmark compares with, which ask about every linterna.
_OBSERVADOR_CHOICES = (("pay",), ("ways", "rob"), ("choose", "draw", "bury", "hook", "discard", "renew", "pass"))

Buttons = dict[str, list[Control]]


class Pick(NamedTuple):
    control: Control
    # Whether it may be pressed out of turn.
    by_anyone: bool = False


class Player(Protocol):
    def on_board(self, board: Message) -> Pick | None:
        """None if the next move is not made there."""

    def in_hand(self, hand: Message) -> Control | None: ...


def buttons_of(message: Message) -> Buttons:
    """What can be pressed, by its verb."""
    found: Buttons = {}
    for control in message.pressable:
        if not control.is_select:
            found.setdefault(control.custom_id.split(":")[2], []).append(control)
    return found


class ObservadorPlayer:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def on_board(self, board: Message) -> Pick | None:
        return None

    def in_hand(self, hand: Message) -> Control | None:
        offered = buttons_of(hand)
        for verbs in _OBSERVADOR_CHOICES:
            if controls := [control for verb in verbs for control in offered.get(verb, ())]:
                return self._rng.choice(controls)
        return None


class VelozPlayer:
    def __init__(self, rng: Random) -> None:
        self._monsters = shipped_deck().monsters

    def on_board(self, board: Message) -> Pick | None:
        rows = (line.split() for line in board.content.splitlines() if line.startswith("## "))
        cards, buttons = [_OBJECTS[word] for row in rows for word in row if word in _OBJECTS], buttons_of(board)
        for claim in buttons.get("claim", ()):
            if automatic_payment(self._monsters[int(claim.custom_id.rpartition(":")[2])], cards):
                return Pick(claim, by_anyone=True)
        return Pick(buttons["reveal"][0]) if "reveal" in buttons else None

    def in_hand(self, hand: Message) -> Control | None:
        return None


class MemorionPlayer:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._cells: dict[str, str] = {}

    def on_board(self, board: Message) -> Pick | None:
        replaced, up = "\n🆕" in board.content, set()
        for row in board.components:
            for cell in row["components"]:
                if "emoji" in cell and ":flip:" in cell.get("custom_id", ""):
                    up.add(number := cell["custom_id"].rpartition(":")[2])
                    self._cells[number] = "" if replaced and cell["style"] == Style.GOOD else cell["emoji"]["name"]
        numbered = ((flip.custom_id.rpartition(":")[2], flip) for flip in buttons_of(board).get("flip", ()))
        down = [(self._cells.get(number), flip) for number, flip in numbered if number not in up]
        if not down:
            return None
        missing = board.content.partition("\n🔎")[2].partition("\n")[0].partition("·")[0]
        needed = [flip for card, flip in down if card and (card in missing or _OBJECTS[card] is Obj.MOCHILA)]
        return Pick(self._rng.choice(needed or [flip for card, flip in down if not card] or [flip for _, flip in down]))

    def in_hand(self, hand: Message) -> Control | None:
        hunts = buttons_of(hand).get("hunt")
        return self._rng.choice(hunts) if hunts else None


PLAYERS: dict[str, Callable[[Random], Player]] = {
    "observador": ObservadorPlayer,
    "veloz": VelozPlayer,
    "memorion": MemorionPlayer,
}
