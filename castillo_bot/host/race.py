"""The verdict on one press of a race.

Presses are ordered by the clock that stamps them, in milliseconds. What was on show goes by the table's own time.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from castillo_bot.engine.moves import Claim, Move
from castillo_bot.refusals import Reason, Refusal

from . import presence
from .play import Dealer
from .session import Session
from .table import Lapse, PhotoFinish, Race, Status, Table
from .timing import CLOSE_RACE_MS, GRACE_SECONDS, Timing


@dataclass(frozen=True, slots=True)
class Entry:
    move: Move
    at_ms: int
    # The same moment in the table's own time.
    table_time: float
    # The game's stamp when the move was offered; a claim means the same at any stamp.
    stamp: int
    # None when the bot presses.
    user: int | None = None
    # The message that was pressed had only just been posted, so the finger may have been on its way to another.
    just_moved: bool = False


def judge(draft: Session, entry: Entry, behind: Sequence[Entry], dealer: Dealer, now: float) -> Refusal | None:
    """Plays the entry or raises its refusal. One that is returned comes with a change worth keeping."""
    table, move = draft.table, entry.move
    # Its time may have been read before an outage was given back, and no press is later than its verdict.
    entry = replace(entry, table_time=min(entry.table_time, now))
    if not table.open:
        raise _outrun(table, entry) or Refusal(Reason.TOO_LATE)
    if table.gathering:
        raise Refusal(Reason.NOT_NOW)
    if entry.user is not None:
        presence.attend(table, presence.playing_seat(table, entry.user), now)
    elif table.status is not Status.PLAYING or (isinstance(move, Claim) and not table.seats[move.seat].automatic):
        raise Refusal(Reason.TOO_LATE)
    if not isinstance(move, Claim):
        if entry.stamp != draft.game.stamp:
            raise Refusal(Reason.TOO_LATE)
        _play(draft, entry, dealer, now)
    elif refusal := _outrun(table, entry) if move.monster not in draft.game.claimable() else None:
        _note_margin(table, entry)
        return refusal
    elif refusal := _meant_for_the_one_before(draft, entry, move, dealer.timing):
        return refusal
    else:
        _claim(draft, entry, move, dealer, now)
        for later in behind:
            _note_margin(table, later)
    return None


def _claim(draft: Session, entry: Entry, claim: Claim, dealer: Dealer, now: float) -> None:
    table, game, race, timing = draft.table, draft.game, _race(draft.table), dealer.timing
    if claim not in game.legal_moves(claim.seat):
        raise Refusal(Reason.TOO_LATE)
    if (wait_ms := table.seats[claim.seat].locked_until_ms - entry.at_ms) > 0:
        raise Refusal(Reason.LOCKED, seconds=-(-wait_ms // 1000))
    if timing.unclaimable and entry.table_time < race.appeared.get(claim.monster, 0) + timing.unclaimable:
        raise Refusal(Reason.JUST_APPEARED)
    if claim.monster not in game.claimable() and entry.just_moved:
        raise Refusal(Reason.JUST_MOVED)
    if claim.monster not in game.claimable():
        # The window is added so that, at any pace, a double click costs one penalty.
        table.edit_seat(claim.seat, locked_until_ms=entry.at_ms + timing.race_window_ms + timing.lock_ms)
    elif entry.at_ms < race.right_since_ms.get(claim.monster, 0):
        raise Refusal(Reason.TOO_SOON)
    table.race = replace(race, photo=None, last_claim_ms=entry.at_ms)
    table.edit_seat(claim.seat, plan=None)
    _play(draft, entry, dealer, now)


def _play(draft: Session, entry: Entry, dealer: Dealer, now: float) -> None:
    before = draft.game.claimable()
    on_table = _race(draft.table).appeared.keys()
    dealer.move(draft, entry.move, now, by_computer=entry.user is None, pressed_at=entry.table_time)
    race, after = _race(draft.table), draft.game.claimable()
    lapse = Lapse(entry.at_ms, entry.move.seat, now)
    lapsed = race.lapsed | dict.fromkeys(before - after, lapse)
    if isinstance(entry.move, Claim) and entry.move.monster in before:
        lapsed[entry.move.monster] = replace(lapse, successor=next(iter(race.appeared.keys() - on_table), ""))
    draft.table.race = replace(
        race,
        right_since_ms={monster: race.right_since_ms.get(monster, entry.at_ms) for monster in sorted(after)},
        lapsed={monster: lapse for monster, lapse in lapsed.items() if now - lapse.table_time < 10 * GRACE_SECONDS},
    )


def _lapse(table: Table, entry: Entry) -> Lapse | None:
    lapse = _race(table).lapsed.get(entry.move.monster) if isinstance(entry.move, Claim) else None
    return lapse if lapse and entry.table_time - lapse.table_time <= GRACE_SECONDS else None


def _outrun(table: Table, entry: Entry) -> Refusal | None:
    """Lag costs no card."""
    lapse = _lapse(table, entry)
    return _too_late(table, entry, lapse) if lapse else None


def _meant_for_the_one_before(draft: Session, entry: Entry, claim: Claim, timing: Timing) -> Refusal | None:
    """A finger that was on its way to a monster lands on the one that has just taken its place."""
    table = draft.table
    lapse = next((each for each in _race(table).lapsed.values() if each.successor == claim.monster), None)
    if lapse is None or entry.user is None:
        return None
    # For whoever took it, this is only a guard against a second tap.
    grace = GRACE_SECONDS * min(1, timing.pace) if lapse.winner == claim.seat else GRACE_SECONDS
    on_show = entry.table_time - lapse.table_time
    would_count = claim.monster in draft.game.claimable() and on_show >= timing.unclaimable
    if would_count or not grace or on_show > grace:
        return None
    return Refusal(Reason.JUST_APPEARED) if lapse.winner == claim.seat else _too_late(table, entry, lapse)


def _too_late(table: Table, entry: Entry, lapse: Lapse) -> Refusal:
    margin = entry.at_ms - lapse.at_ms
    # A negative margin is a press that took longer than the window to reach the bot.
    if margin < 0 or lapse.winner == entry.move.seat:
        return Refusal(Reason.TOO_LATE)
    return Refusal(Reason.OUTRUN, ms=margin, who=table.name_of(lapse.winner))


def _note_margin(table: Table, loser: Entry) -> None:
    race, lapse = _race(table), _lapse(table, loser)
    if not lapse or lapse.at_ms != race.last_claim_ms or lapse.winner == loser.move.seat:
        return
    margin = loser.at_ms - lapse.at_ms
    locked = table.seats[loser.move.seat].locked_until_ms > loser.at_ms
    if locked or not 0 <= margin <= CLOSE_RACE_MS or (race.photo and race.photo.margin_ms <= margin):
        return
    table.race = replace(race, photo=PhotoFinish(lapse.winner, loser.move.seat, margin))
    winner = table.seats[lapse.winner]
    if not winner.automatic and (winner.closest_race_ms is None or margin < winner.closest_race_ms):
        table.edit_seat(lapse.winner, closest_race_ms=margin)


def _race(table: Table) -> Race:
    return table.race or Race()
