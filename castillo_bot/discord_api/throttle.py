"""Rate limits of our own."""


class Throttle:
    """Allows `burst` at once and one more every `interval`. An interval of 0 allows everything."""

    __slots__ = ("_full_at", "_interval", "_slack")

    def __init__(self, interval: float, burst: int) -> None:
        self._interval, self._slack, self._full_at = interval, interval * (burst - 1), 0.0

    def allow(self, now: float) -> bool:
        if self._interval and self._full_at - self._slack > now:
            return False
        self.reserve(now)
        return True

    def reserve(self, now: float) -> float:
        """Takes the next free turn, and returns how long it is until then."""
        wait = max(0.0, self._full_at - self._slack - now) if self._interval else 0
        self._full_at = max(self._full_at, now) + self._interval
        return wait
