"""What a review counts rather than judges: memory in Memorión, and speed in Veloz."""

from collections.abc import Sequence
from dataclasses import dataclass

from castillo_bot.engine.history import History, MoveNote
from castillo_bot.engine.memorion import Memorion, Outcome
from castillo_bot.engine.moves import Claim, Flip
from castillo_bot.opponents.memory import shown_cards


@dataclass(frozen=True, slots=True)
class Recall:
    flips: int
    # Those of a card that the seat had been shown already, and those of them that ended its hunt in a miss.
    of_shown: int
    misses: int


@dataclass(frozen=True, slots=True)
class Missed:
    """A monster that could be claimed, until a rival took it."""

    monster: str
    # For how many moves, and for how long if that is known.
    moves: int
    ms: int | None


@dataclass(frozen=True, slots=True)
class Reflexes:
    catches: int
    # From the moment that each could be claimed to the press. Empty if the moves have no times.
    reactions_ms: tuple[int, ...]
    wrong_claims: int
    # The longest wait first.
    missed: tuple[Missed, ...]


def recall_of(history: History, notes: Sequence[MoveNote], seat: int) -> Recall | None:
    game = history.after(0)
    if not isinstance(game, Memorion):
        return None
    flips = of_shown = misses = 0
    for move, note in zip(history.moves, notes, strict=True):
        is_own = isinstance(move, Flip) and move.seat == seat and not note.stand_in
        was_shown = is_own and isinstance(move, Flip) and move.cell in shown_cards(game.events)
        game.play(move)
        flips += is_own
        of_shown += was_shown
        misses += was_shown and game.attempt is not None and game.attempt.outcome is Outcome.MISSED
    return Recall(flips, of_shown, misses)


def reflexes_of(history: History, notes: Sequence[MoveNote], seat: int) -> Reflexes | None:
    game = history.after(0)
    if not game.is_race:
        return None
    reactions = []
    missed = []
    catches = wrong_claims = 0
    # For each monster that can be claimed, the index of the first move made since.
    since: dict[str, int] = {}
    for index, (move, note) in enumerate(zip(history.moves, notes, strict=True)):
        game.play(move)
        claimable = game.claimable()
        if isinstance(move, Claim) and move.seat == seat and not note.stand_in:
            if move.monster not in since:
                wrong_claims += 1
            else:
                catches += 1
                reactions.append(_until_press(notes[since[move.monster] : index + 1]))
        elif isinstance(move, Claim) and move.seat != seat and move.monster in since:
            first = since[move.monster]
            missed.append(Missed(move.monster, index + 1 - first, _until_press(notes[first : index + 1])))
        since = {monster: since.get(monster, index + 1) for monster in sorted(claimable)}
    missed.sort(key=lambda each: (-(each.ms or 0), -each.moves))
    return Reflexes(catches, tuple(ms for ms in reactions if ms is not None), wrong_claims, tuple(missed))


def _until_press(notes: Sequence[MoveNote]) -> int | None:
    """From the position before the first of these moves until the last was pressed."""
    times = [note.ms for note in notes if note.ms is not None]
    return max(0, sum(times) - notes[-1].held_ms) if len(times) == len(notes) else None
