"""One version of a game, and its stored form: the table, the deck, and a log of shuffles and moves."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import SystemRandom
from typing import Self

import orjson
from pydantic import TypeAdapter

from castillo_bot.engine.cards import Deck
from castillo_bot.engine.game import Game, View
from castillo_bot.engine.history import MoveNote
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.moves import Move, Pass
from castillo_bot.engine.records import DeckForm, move_from_json, moves_to_json
from castillo_bot.engine.shuffles import RandomShuffler, RecordedShuffler, SeededShuffler, Shuffler, StackedShuffler
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.store.games import Stage, StoredGame

from .ending import result_in_its_day
from .stopwatch import Stopwatch
from .table import Table

SYSTEM_SHUFFLER = RandomShuffler(SystemRandom())
_TABLE = TypeAdapter(Table)
_UNNOTED = MoveNote()


@dataclass(slots=True)
class Session:
    """Never changed once committed: a change is made on a `draft`, which the next version then is."""

    table: Table
    deck: Deck
    dealt: Game | None = None
    version: int = 1
    # Counts every write to the row, even those that leave the game as it was.
    revision: int = 1
    stage: Stage = Stage.OPEN
    watch: Stopwatch = field(default_factory=Stopwatch)
    # Whether every message is known to show this version.
    drawn: bool = False
    # Delivery's column, which is carried unread so that it can share a move's write.
    delivery: str = field(default="", repr=False)
    # Where it is shown, which the host does not read either.
    place: str = ""
    # One for each move.
    notes: tuple[MoveNote, ...] = field(default=(), repr=False)

    @property
    def game(self) -> Game:
        if self.dealt is None:
            raise Refusal(Reason.NOT_STARTED if self.table.open else Reason.OVER)
        return self.dealt

    @property
    def turn(self) -> int | None:
        return self.dealt.turn if self.dealt else None

    @property
    def moves_made(self) -> int:
        return len(self.dealt.moves) if self.dealt else 0

    @property
    def steps(self) -> int:
        """Unlike the number of moves, it may decide what a rival sees."""
        return self.dealt.steps if self.dealt else 0

    def draft(self) -> Self:
        copy = self.table.copy()
        return replace(self, table=copy, version=self.version + 1, revision=self.revision + 1, drawn=False)

    def deal(self, shuffler: Shuffler) -> None:
        setup = self.table.setup
        self.dealt = MODES[setup.mode](self.deck, setup.options, len(self.table.seats), shuffler)

    def play(self, move: Move, note: MoveNote = _UNNOTED, *, bluff: bool = False) -> None:
        game = self.game.copy()
        game.play(move, bluff=bluff)
        if len(game.moves) > len(self.notes):
            self.notes = (*self.notes, note)
        self.dealt, self.table.bluffing = game, game.bluffing

    def end_bluff(self) -> None:
        """For a game that is cut short. Its record goes on to the next turn's draw, and may need that shuffle."""
        if self.table.bluffing and self.game.turn is not None:
            self.play(Pass(self.game.turn))


def view_of(table: Table, game: Game, seat: int) -> View:
    """What a seat's private screen may show."""
    attendance = table.seats[seat].attendance
    view = game.view_in_words(seat) if table.seats[seat].words else game.view(seat)
    return game.with_absence(view, attendance.events_seen) if attendance.missed_in_a_row else view


def shuffler_of(table: Table, usual: Shuffler) -> Shuffler:
    """A seeded one keeps no state, so it goes on the same after a restart or a draft that was thrown away."""
    if table.terms.script:
        return StackedShuffler(table.terms.script.deal)
    seed = table.terms.seed
    return usual if seed is None else SeededShuffler(seed)


def state_of(table: Table) -> str:
    return _TABLE.dump_json(table).decode()


def table_from(state: str) -> Table:
    return _TABLE.validate_json(state)


def tables_from(states: Iterable[str]) -> list[Table]:
    """Without any that are damaged."""
    tables = []
    for state in states:
        with suppress(ValueError):
            tables.append(table_from(state))
    return tables


@lru_cache(maxsize=16)
def deck_to_text(deck: Deck) -> str:
    return DeckForm.of(deck).model_dump_json(exclude_defaults=True)


@lru_cache(maxsize=256)
def deck_from_text(text: str) -> Deck:
    """Cached so that tables on the same deck share one copy."""
    return DeckForm.model_validate_json(text).to_deck()


def new_log(before: Game | None, after: Game | None, notes: Sequence[MoveNote] = ()) -> str:
    """One line of JSON for each new shuffle (a list) and each new move (an object). `notes` are all of `after`'s."""
    if after is None or after is before:
        return ""
    shuffles, moves = (len(before.shuffles), len(before.moves)) if before else (0, 0)
    entries = [*after.shuffles[shuffles:], *moves_to_json(after.moves[moves:], notes[moves:])]
    return "".join([f"{orjson.dumps(entry).decode()}\n" for entry in entries])


def restore(stored: StoredGame, shuffler: Shuffler = SYSTEM_SHUFFLER, earlier: Session | None = None) -> Session:
    """Replays the log, unless `earlier` is of the same version; `shuffler` takes over from there."""
    tracking = stored.tracking
    numbers = stored.version, stored.revision, tracking.drawn, tracking.due or 0
    if not all(isinstance(number, int | float) for number in numbers):
        raise TypeError("a number of the row is not one")
    session = Session(table_from(stored.state), deck_from_text(stored.deck), None, stored.version, stored.revision)
    session.watch = Stopwatch(float(tracking.watch_reading), float(tracking.watch_set_at), bool(tracking.watch_running))
    session.stage = Stage(stored.stage)
    session.drawn = tracking.drawn >= stored.version
    session.delivery = tracking.delivery
    session.place = stored.place
    if session.table.id != stored.id or session.table.setup.mode not in MODES:
        raise ValueError("its table is not this game's")
    if earlier and earlier.version == stored.version:
        session.dealt = earlier.dealt
        session.notes = earlier.notes
    elif session.table.started:
        entries = [orjson.loads(line) for line in stored.log.splitlines()]
        session.deal(RecordedShuffler(entry for entry in entries if isinstance(entry, list)))
        forms = [entry for entry in entries if not isinstance(entry, list)]
        moves = list(map(move_from_json, forms))
        session.notes = tuple(map(MoveNote.read, forms))
        for number, move in enumerate(moves, 1):
            session.game.play(move, bluff=session.table.bluffing and number == len(moves))
        session.game.shuffler = shuffler_of(session.table, shuffler)
    if session.dealt and not session.table.open and session.table.result is None:
        session.table.result = result_in_its_day(session.table, session.dealt)
    return session
