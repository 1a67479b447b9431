"""A second tap is harmless: a button that a person's press has only just put under their finger does nothing."""

from typing import NamedTuple

from cachetools import TTLCache

from castillo_bot.discord_api.reply import Reply
from castillo_bot.screens.presses import Press

# Meant to be pressed again and again: the referee judges claims, and a step of a replay can be taken back.
_REPEATABLE = frozenset({"claim", "step"})
# For presses that reach the bot late.
_REMEMBERED_SECONDS = 10


class _Tap(NamedTuple):
    at_ms: int
    message: int
    press: Press
    controls: dict[str, tuple[int, int]]


class SecondTaps:
    """By the times at which Discord took the presses, so that no delay after that matters."""

    def __init__(self, within_ms: float) -> None:
        self._within_ms = within_ms
        self._last: TTLCache[int, _Tap] = TTLCache(20_000, _REMEMBERED_SECONDS + within_ms / 1000)

    def is_one(self, reply: Reply, press: Press) -> bool:
        if not self._within_ms or reply.message is None:
            return False
        last, tap = self._last.get(reply.user), _Tap(reply.at_ms, reply.message.id, press, reply.controls)
        if last and abs(tap.at_ms - last.at_ms) < self._within_ms and _is_slip(last, tap, reply):
            return True
        self._last[reply.user] = tap
        return False


def _is_slip(last: _Tap, tap: _Tap, reply: Reply) -> bool:
    if tap.press.verb == last.press.verb and tap.press.verb in _REPEATABLE:
        return False
    if tap.message != last.message:
        return reply.message is not None and reply.message.created_at.timestamp() * 1000 >= last.at_ms - 1
    custom_id, _ = reply.pressed
    return tap.press == last.press or last.controls.get(custom_id) != tap.controls.get(custom_id)
