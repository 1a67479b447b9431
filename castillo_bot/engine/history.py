"""A game's past: enough to play it again, and what is known of how each move was made."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, Self

from .cards import Deck, Options
from .game import Game
from .moves import Move
from .shuffles import RecordedShuffler

_LONGEST_MS = 10**12


class MoveNote(NamedTuple):
    """The rules take no notice of it."""

    # How long the position before it was on show. None if that is not known.
    ms: int | None = None
    # How much of that came after the press, while a race's referee held it.
    held_ms: int = 0
    # The computer made it in a person's seat.
    stand_in: bool = False

    @classmethod
    def read(cls, move: Mapping[str, Any]) -> Self:
        """From a move as records write it. Another program may mean something else by these names."""
        return cls(_duration(move.get("ms")), _duration(move.get("held_ms")) or 0, move.get("stand_in") is True)

    def fields(self) -> dict[str, int]:
        """Only those that say something."""
        return {name: value for name, value in self._asdict().items() if value != self._field_defaults[name]}


def _duration(value: object) -> int | None:
    return value if type(value) is int and 0 <= value < _LONGEST_MS else None


class History(NamedTuple):
    kind: type[Game]
    deck: Deck
    options: Options
    seats: int
    shuffles: tuple[tuple[str, ...], ...]
    moves: tuple[Move, ...]

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(type(game), game.deck, game.options, game.seats, tuple(game.shuffles), tuple(game.moves))

    def after(self, moves: int) -> Game:
        game = self.kind(self.deck, self.options, self.seats, RecordedShuffler(self.shuffles))
        for move in self.moves[:moves]:
            game.play(move)
        return game

    def positions(self) -> Iterator[tuple[Game, Move]]:
        """Each move, with one and the same game as it stood before it."""
        game = self.after(0)
        for move in self.moves:
            yield game, move
            game.play(move)
