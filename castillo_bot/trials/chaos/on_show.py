"""When a turn came on show to its player, and how much of its time they could use."""

from castillo_bot.screens.modes import SCREENS

from .timeline import Timeline, is_parked, written_at

# A bot learns that it was dead or cut off only roughly, so this much of each outage may count.
_OUTAGE_SLACK = 2.5
# Times are rounded to milliseconds, and are read from two processes' clocks.
ROUNDING = 0.005


def turn_shown(timeline: Timeline, user: int, position: int, timed_out: float) -> float | None:
    evidence, stamp = timeline.evidence, f":{timeline.positions[position].stamp}:"
    dm = [each for each in evidence.hands if each.channel.recipient and each.channel.recipient.id == user]
    dm = [each for each in dm if written_at(each) < timed_out]
    offering = (each for each in dm if any(stamp in control.custom_id for control in each.pressable))
    in_dm, on_board = next(map(written_at, offering), None), timeline.first_shown(position)
    if SCREENS[evidence.mode].played_on_board:
        return on_board
    if user in evidence.by_dm and not (dm and is_parked(dm[-1])):
        return in_dm
    return min(filter(None, (in_dm, on_board)), default=None)


def usable_seconds(timeline: Timeline, began: float | None, ended: float, *, needs_rest: bool) -> float:
    if began is None:
        return 0
    outages = (outage for outage in timeline.evidence.outages if needs_rest or not outage.only_rest)
    overlaps = (min(ended, outage.ended) - max(began, outage.began) for outage in outages)
    return max(0, ended - began - sum(max(0, overlap - _OUTAGE_SLACK) for overlap in overlaps))
