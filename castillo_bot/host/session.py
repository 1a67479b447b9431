"""One version of a game, and its stored form: the table, the deck, and a log of shuffles and moves."""

from dataclasses import dataclass
from functools import lru_cache
from random import SystemRandom
from typing import Self

import orjson
from pydantic import TypeAdapter

from castillo_bot.engine.cards import Deck
from castillo_bot.engine.game import Game
from castillo_bot.engine.modes import MODES
from castillo_bot.engine.moves import Move
from castillo_bot.engine.records import DeckForm, move_from_json, move_to_json
from castillo_bot.engine.shuffles import RandomShuffler, RecordedShuffler, Shuffler
from castillo_bot.store.games import Stage, StoredGame

from .refusals import No, Refusal
from .table import Table

SYSTEM_SHUFFLER = RandomShuffler(SystemRandom())
_TABLE = TypeAdapter(Table)


@dataclass(slots=True)
class Session:
    """Never changed once committed: a change is made on a `draft`, which the next version then is."""

    table: Table
    deck: Deck
    dealt: Game | None = None
    version: int = 1
    # Whether the store knew this version to be on Discord when it was loaded.
    drawn: bool = False

    @property
    def game(self) -> Game:
        if self.dealt is None:
            raise Refusal(No.NOT_STARTED if self.table.open else No.OVER)
        return self.dealt

    @property
    def moves_made(self) -> int:
        return len(self.dealt.moves) if self.dealt else 0

    @property
    def stage(self) -> Stage:
        return Stage.OPEN if self.table.open else Stage.ENDED if self.table.settled else Stage.ENDING

    def draft(self) -> Self:
        return type(self)(self.table.copy(), self.deck, self.dealt, self.version + 1)

    def deal(self, shuffler: Shuffler) -> None:
        setup = self.table.setup
        self.dealt = MODES[setup.mode](self.deck, setup.options, len(self.table.seats), shuffler)

    def play(self, move: Move) -> None:
        game = self.game.copy()
        game.play(move)
        self.dealt = game


def state_of(table: Table) -> str:
    return _TABLE.dump_json(table).decode()


def table_from(state: str) -> Table:
    return _TABLE.validate_json(state)


@lru_cache(maxsize=16)
def deck_to_text(deck: Deck) -> str:
    return DeckForm.of(deck).model_dump_json(exclude_defaults=True)


@lru_cache(maxsize=256)
def deck_from_text(text: str) -> Deck:
    """Cached so that tables on the same deck share one copy."""
    return DeckForm.model_validate_json(text).to_deck()


def new_log(before: Game | None, after: Game | None) -> str:
    """One line of JSON for each new shuffle (a list) and each new move (an object)."""
    if after is None or after is before:
        return ""
    shuffles, moves = (len(before.shuffles), len(before.moves)) if before else (0, 0)
    entries = [*after.shuffles[shuffles:], *map(move_to_json, after.moves[moves:])]
    return "".join([f"{orjson.dumps(entry).decode()}\n" for entry in entries])


def restore(stored: StoredGame, shuffler: Shuffler = SYSTEM_SHUFFLER) -> Session:
    """Replays the log; `shuffler` takes over from there."""
    session = Session(table_from(stored.state), deck_from_text(stored.deck), None, stored.version)
    session.drawn = stored.drawn >= stored.version
    if session.table.started:
        entries = [orjson.loads(line) for line in stored.log.splitlines()]
        session.deal(RecordedShuffler(entry for entry in entries if isinstance(entry, list)))
        for entry in entries:
            if not isinstance(entry, list):
                session.game.play(move_from_json(entry))
        session.game.shuffler = shuffler
    return session
