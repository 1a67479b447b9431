"""Nothing counted against a player before they could see it. Each check yields what it finds wrong."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from castillo_bot.engine.moves import Claim, Reveal

from .evidence import Pressed
from .on_show import ROUNDING, turn_shown, usable_seconds
from .presses import means, own_moves
from .timeline import Sighting, Timeline

GRACE_SECONDS = 1.5


class TimeOut(NamedTuple):
    """Two boards in a row, of which the second has that seat away or, with no seat, the game paused."""

    seat: int | None
    before: Sighting
    after: Sighting


def unshown_flips(timeline: Timeline) -> Iterator[str]:
    """Cards stay up until the next hunt begins, so the board that ends a hunt shows every flip of it."""
    least = timeline.evidence.clocks.look_seconds
    for position in ended_hunts(timeline):
        hidden = timeline.first_past(position)
        if (shown := timeline.first_shown(position)) is None:
            yield f"the cards that were up after move {position} were never shown"
        elif hidden - shown < least - ROUNDING:
            yield f"the cards that were up after move {position} were shown for {hidden - shown:.2f} s of {least:g}"


def unfair_time_outs(timeline: Timeline) -> Iterator[str]:
    clocks, own = timeline.evidence.clocks, own_moves(timeline)
    for time_out in time_outs(timeline):
        game, ended = timeline.positions[time_out.before.first], time_out.after.at
        starts = [_race_start(timeline, time_out, own)] if game.is_race else _turns(timeline, time_out)
        # With REST down, a turn on show can still be played. A race with cards to reveal soon outruns its board.
        stale = game.is_race and game.turn is not None
        had = max((usable_seconds(timeline, start, ended, needs_rest=stale) for start in starts), default=0)
        if had < clocks.turn_seconds - ROUNDING:
            what = "the game was paused" if time_out.seat is None else f"seat {time_out.seat} was timed out"
            yield f"{what} after move {time_out.after.first}, with the turn on show for {had:.2f} s"
    for number in automatic_reveals(timeline):
        if (had := _seconds_to_reveal(timeline, number)) < clocks.reveal_seconds - ROUNDING:
            yield f"move {number + 1} was revealed for its player, with the turn on show for {had:.2f} s"


def unfair_penalties(timeline: Timeline) -> Iterator[str]:
    """Each needs a press of its own, made when no board of the last moments had the claim right."""
    unspent = sorted(timeline.evidence.presses, key=lambda each: each.at)
    for number, claim in punished_claims(timeline):
        user = timeline.people[claim.seat]
        # A penalty may leave the board looking the same, so this is the first that is surely later.
        shown = timeline.first_past(number)
        theirs = (each for each in unspent if each.user == user and each.at <= shown + ROUNDING)
        claims = (each for each in theirs if means(each, claim, timeline.positions[number]))
        if wrong := next((each for each in claims if not _looked_right(timeline, claim, each.at)), None):
            unspent.remove(wrong)
        else:
            yield f"move {number + 1}, {claim}, was punished, though it was right on a board on show"


def ended_hunts(timeline: Timeline) -> list[int]:
    return [position for position, game in enumerate(timeline.positions) if game.showing]


def time_outs(timeline: Timeline) -> list[TimeOut]:
    found = []
    # The first board may already show one, if nothing was drawn since the deal.
    for before, after in pairwise([Sighting(0, 0, 0, frozenset(), paused=False), *timeline.boards]):
        found += [TimeOut(seat, before, after) for seat in sorted(after.away - before.away)]
        if after.paused and not before.paused:
            found.append(TimeOut(None, before, after))
    return found


def automatic_reveals(timeline: Timeline) -> list[int]:
    own = own_moves(timeline)
    return [number for number, pressed in own.items() if not pressed and isinstance(timeline.moves[number], Reveal)]


def punished_claims(timeline: Timeline) -> list[tuple[int, Claim]]:
    """Those of people who were not away, with their index."""
    claims = ((number, move) for number in own_moves(timeline) if isinstance(move := timeline.moves[number], Claim))
    return [(number, claim) for number, claim in claims if claim.monster not in timeline.positions[number].claimable()]


def _turns(timeline: Timeline, time_out: TimeOut) -> Iterator[float | None]:
    """When each turn that may have been the one to run out was shown to its player."""
    for position in range(time_out.before.first, time_out.after.last + 1):
        seat = timeline.positions[position].turn
        if seat is not None and seat in timeline.people and time_out.seat in (None, seat):
            yield turn_shown(timeline, timeline.people[seat], position, time_out.after.at)


def _race_start(timeline: Timeline, time_out: TimeOut, own: dict[int, Pressed | None]) -> float | None:
    """A race has no turn to run out: a seat's clock starts when its last move is shown."""
    pressed = (number for number, press in own.items() if press and number < time_out.before.first)
    theirs = (number for number in pressed if time_out.seat in (None, timeline.moves[number].seat))
    last = max((number for number in theirs if not _clock_was_due(timeline, number)), default=-1)
    return timeline.first_reached(last + 1)


def _clock_was_due(timeline: Timeline, number: int) -> bool:
    """Then the clock may have made that move, and the press for it have been refused as too late."""
    due = timeline.evidence.clocks.reveal_seconds - ROUNDING
    return isinstance(timeline.moves[number], Reveal) and _seconds_to_reveal(timeline, number) >= due


def _seconds_to_reveal(timeline: Timeline, number: int) -> float:
    """How long the turn was on show before the reveal with that index."""
    stamp = timeline.positions[number].stamp
    since = next(position for position, game in enumerate(timeline.positions) if game.stamp == stamp)
    return usable_seconds(timeline, timeline.first_reached(since), timeline.first_past(number), needs_rest=False)


def _looked_right(timeline: Timeline, claim: Claim, at: float) -> bool:
    """On any board that was on show in the grace before that time."""
    ends = [*(each.at for each in timeline.boards[1:]), math.inf]
    return any(
        claim.monster in timeline.positions[board.first].claimable()
        for board, until in zip(timeline.boards, ends, strict=False)
        if board.at < at - ROUNDING and until > at - GRACE_SECONDS + ROUNDING
    )
