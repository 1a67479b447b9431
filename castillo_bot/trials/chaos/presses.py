"""Which press made each move of a person. A move that was made twice has only one press to account for it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from castillo_bot.engine.game import Game
from castillo_bot.engine.moves import Claim, Move, Reveal
from castillo_bot.opponents.renewal import Renewal, standing_move
from castillo_bot.refusals import Refusal
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import Press

from .evidence import Pressed
from .on_show import ROUNDING, turn_shown, usable_seconds
from .timeline import Timeline


def unpressed_moves(timeline: Timeline) -> Iterator[str]:
    for number, pressed in own_moves(timeline).items():
        # The clock reveals for whoever is slow, and another check sees that it waited.
        move = timeline.moves[number]
        if not (pressed or isinstance(move, Reveal) or _is_overdue(timeline, number)):
            yield f"move {number + 1}, {move}, has no press of its own"


def _is_overdue(timeline: Timeline, number: int) -> bool:
    """To come back does not win that move back, and someone who does so at once may never be drawn as away."""
    if timeline.positions[number].is_race:
        return False
    made = timeline.first_past(number)
    shown = turn_shown(timeline, timeline.people[timeline.moves[number].seat], number, made)
    return usable_seconds(timeline, shown, made, needs_rest=False) >= timeline.evidence.clocks.turn_seconds - ROUNDING


# Several checks of a game ask in a row.
@lru_cache(maxsize=1)
def own_moves(timeline: Timeline) -> dict[int, Pressed | None]:
    """By their index, the moves of people who were not away, each with a press that no other move has."""
    unspent: dict[int, list[Pressed]] = defaultdict(list)
    for pressed in sorted(timeline.evidence.presses, key=lambda each: each.at):
        unspent[pressed.user].append(pressed)
    found: dict[int, Pressed | None] = {}
    for number, (move, game) in enumerate(zip(timeline.moves, timeline.positions, strict=False)):
        if move.seat in timeline.people and not timeline.was_away(move.seat, number) and not _is_standing(move, game):
            presses = unspent[timeline.people[move.seat]]
            found[number] = own = next((each for each in presses if means(each, move, game)), None)
            if own:
                presses.remove(own)
    return found


def _is_standing(move: Move, game: Game) -> bool:
    """Whether it is what the usual standing choice plays, which nobody here changes."""
    return game.at_secret_choice and move == standing_move(game.view(move.seat), Renewal.UNLESS_NEEDED)


def means(pressed: Pressed, move: Move, game: Game) -> bool:
    press = Press.parse(pressed.custom_id)
    if press.stamp != game.stamp and not isinstance(move, Claim):
        return False
    try:
        return SCREENS[game.mode].move(game.view(move.seat), move.seat, press) == move
    except Refusal:
        return False
