"""Which position of the record each write showed, and when.

A move that was shown and then lost leaves a message that no position of the record would draw, or one that goes back.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import NamedTuple

from castillo_bot.discord_api.payloads import Json, payload_of
from castillo_bot.engine.game import Game
from castillo_bot.engine.shuffles import RecordedShuffler
from castillo_bot.host.session import Session
from castillo_bot.host.table import Status, Table
from castillo_bot.sandbox import Message
from castillo_bot.sandbox.wire import moment_of
from castillo_bot.screens import tabletop
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import Press
from castillo_bot.screens.screen import Screen
from castillo_bot.trials.party import buttons_of

from .evidence import GameEvidence

Seats = frozenset[int]
# The gist of a message after so many moves, with those seats away.
Drawing = Callable[[int, Seats], Hashable]
# What is compared of each button.
Detail = tuple[str, ...]
_FACE = ("label", "emoji")
_WHOLE = ("custom_id", *_FACE)
_TOOLS = frozenset({"hand", "hint", "rules", "hurry", "resume", "win"})
# The record does not say when a turn was due, nor since when a seat had been played for its reader.
_DEADLINE = re.compile(r" · Tu turno acaba .*")
_OF_AN_ABSENCE = re.compile("Mientras no estabas|He descartado|Has cambiado|Has atrapado|Le has robado|te ha robado")


class Sighting(NamedTuple):
    """A write. It shows the game after `first` moves, and would look the same after up to `last`."""

    at: float
    first: int
    last: int
    away: Seats
    paused: bool


class Timeline:
    def __init__(self, evidence: GameEvidence, session: Session) -> None:
        self.evidence, self.table, self.moves = evidence, session.table, session.game.moves
        # As dealt, and after each move.
        self.positions = list(_positions(session.game))
        self.people = {seat: each.user for seat, each in enumerate(self.table.seats) if each.user}
        # If the writes stop following the record, `boards` ends there and `stray` says how.
        self.boards, self.stray = self._follow_board()

    def first_shown(self, position: int) -> float | None:
        return next((each.at for each in self.boards if each.first <= position <= each.last), None)

    def first_reached(self, position: int) -> float | None:
        """When the board first showed that position or a later one."""
        return next((each.at for each in self.boards if each.last >= position), None)

    def first_past(self, position: int) -> float:
        """When the board first showed what is surely a later one."""
        return next((each.at for each in self.boards if each.first > position), math.inf)

    def was_away(self, seat: int, move: int) -> bool:
        """By the boards just before and just after the move with that index."""
        before = [each for each in self.boards if each.first <= move][-1:]
        after = [each for each in self.boards if each.first > move][:1]
        alike = [each for each in self.boards if each.first <= move < each.last]
        return any(seat in each.away for each in before + alike + after)

    def stray_hands(self) -> Iterator[str]:
        by_message: dict[tuple[int, bool], list[Message]] = defaultdict(list)
        for write in self.evidence.hands:
            if write.components and not is_parked(write):
                by_message[write.id, _holds_whole_game(write)].append(write)
        # A hand's buttons are those of the page that its reader has open, and their ids change with a queued move.
        detail = () if SCREENS[self.evidence.mode].page_verbs else _FACE
        for (_, whole), writes in by_message.items():
            reader = writes[0].only_for or writes[0].channel.recipient
            assert reader
            framing = Framing(in_channel=bool(writes[0].only_for), whole=whole)
            drawing = self._hand_drawing(self.table.seat_of(reader.id) or 0, detail, framing)
            _, stray = self._follow(f"{reader.name}'s hand", writes, detail, drawing)
            if stray:
                yield stray

    def _follow_board(self) -> tuple[list[Sighting], str]:
        @cache
        def drawing(position: int, away: Seats) -> Hashable:
            game = self.positions[position]
            screen = tabletop.board(self._table_then(game, away), game.view(None))
            return _gist_for(screen, _WHOLE)

        writes = self.evidence.boards
        dealt = next((number for number, write in enumerate(writes) if "start" not in buttons_of(write)), len(writes))
        if any("start" in buttons_of(write) for write in writes[dealt:]):
            return [], "a write of the board goes back to the lobby"
        return self._follow("the board", writes[dealt:], _WHOLE, drawing)

    def _hand_drawing(self, seat: int, detail: Detail, framing: Framing) -> Drawing:
        @cache
        def drawing(position: int, away: Seats) -> Hashable:
            game = self.positions[position]
            return _gist_for(tabletop.hand(self._table_then(game, away), game.view(seat), seat, framing), detail)

        return drawing

    def _table_then(self, game: Game, away: Seats) -> Table:
        if game.finished:
            return self.table
        seats = tuple(replace(each, away=seat in away) for seat, each in enumerate(self.table.seats))
        return replace(self.table, status=Status.PLAYING, race=None, seats=seats)

    def _follow(
        self, what: str, writes: Sequence[Message], detail: Detail, drawing: Drawing
    ) -> tuple[list[Sighting], str]:
        """Taking the earliest position that fits can never make a later write fail."""
        reached, away, end = 0, Seats(), len(self.positions)
        seen: list[Sighting] = []
        for number, write in enumerate(writes, 1):
            gist = _gist_of(write, detail)
            if (found := self._find(gist, drawing, range(reached, end), away)) is None:
                if back := self._find(gist, drawing, range(reached - 1, -1, -1), away):
                    return seen, f"write {number} of {what} goes back from move {reached} to move {back[0]}"
                return seen, f"write {number} of {what}, after move {reached}, shows no position of the record"
            reached, away = found
            last = next((n - 1 for n in range(reached + 1, end) if drawing(n, away) != gist), end - 1)
            paused = any(each.label == texts(self.table.language)("resume") for each in write.controls)
            seen.append(Sighting(written_at(write), reached, last, away, paused))
        return seen, ""

    def _find(self, gist: Hashable, drawing: Drawing, positions: range, away: Seats) -> tuple[int, Seats] | None:
        """The store does not keep who was away when, so each set of seats is tried, the nearest to `away` first."""
        for changed in _subsets(self.people):
            for position in positions:
                if drawing(position, away ^ changed) == gist:
                    return position, away ^ changed
        return None


def written_at(write: Message) -> float:
    return write.edited_at or moment_of(write.id)


def is_parked(hand: Message) -> bool:
    return "follow" in buttons_of(hand)


def _holds_whole_game(hand: Message) -> bool:
    return any(f":h:{verb}:" in control.custom_id for control in hand.controls for verb in ("flip", "claim"))


def _positions(game: Game) -> Iterator[Game]:
    again = type(game)(game.deck, game.options, game.seats, RecordedShuffler(game.shuffles))
    yield again.copy()
    for move in game.moves:
        again.play(move)
        yield again.copy()


def _subsets(seats: Iterable[int]) -> Iterator[Seats]:
    seats = list(seats)
    return (Seats(some) for size in range(len(seats) + 1) for some in combinations(seats, size))


def _gist_of(write: Message, detail: Detail) -> Hashable:
    return _gist(write.content, write.components, [each.description for each in write.attachments], detail)


def _gist_for(screen: Screen, detail: Detail) -> Hashable:
    return _gist(screen.text, payload_of(screen).json["components"], [screen.art.alt] if screen.art else [], detail)


def _gist(text: str, rows: list[Json], pictures: Sequence[str | None], detail: Detail) -> Hashable:
    """Less what the moves do not decide: the two closing lines, with their notes and prompts, and the tools."""
    buttons = (each for row in rows for each in row["components"] if "custom_id" in each)
    moves = (each for each in buttons if Press.parse(each["custom_id"]).verb not in _TOOLS)
    faces = tuple(str(each.get(key)) for each in moves for key in detail)
    lines = (_DEADLINE.sub("", line) for line in text.splitlines()[:-2] if not _OF_AN_ABSENCE.search(line))
    return tuple(lines), faces, tuple(pictures)
