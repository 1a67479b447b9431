"""Rate limits for each token and each channel, and the headers that tell of them."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

# Without these, discord.py would send one call at a time on each route.
AMPLE = {"X-RateLimit-Limit": "1000", "X-RateLimit-Remaining": "999", "X-RateLimit-Reset-After": "1"}
_FEWEST_TO_SWEEP = 1000


class BucketSize(NamedTuple):
    calls: int
    seconds: float


# Discord documents no sizes; these have been reported.
TOKEN_BUCKET, CHANNEL_BUCKET = BucketSize(5, 2.0), BucketSize(5, 5.0)


@dataclass(slots=True)
class Bucket:
    """Fills up again all at once, a fixed time after its first call."""

    kind: str
    limit: int
    remaining: int
    refills_at: float
    # The clock that `refills_at` is by.
    now: Callable[[], float] = time.monotonic

    @property
    def refilled(self) -> bool:
        return self.refills_at <= self.now()

    @property
    def reset_after(self) -> float:
        # Rounded up, so that a bot which waits as told is never early.
        return max(math.ceil((self.refills_at - self.now()) * 1000), 0) / 1000

    def take(self) -> bool:
        if not self.remaining:
            return False
        self.remaining -= 1
        return True

    def headers(self) -> dict[str, str]:
        seconds = self.reset_after
        return {
            "X-RateLimit-Bucket": self.kind,
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(self.remaining),
            "X-RateLimit-Reset-After": f"{seconds:.3f}",
            "X-RateLimit-Reset": f"{time.time() + seconds:.3f}",
        }


class Buckets:
    """Those in use, each under its kind and its owner, such as ("channel", "123")."""

    def __init__(self) -> None:
        self._buckets: dict[tuple[str, str], Bucket] = {}
        self._sweep_at = _FEWEST_TO_SWEEP

    def in_use(self, key: tuple[str, str]) -> Bucket | None:
        bucket = self._buckets.get(key)
        return bucket if bucket and not bucket.refilled else None

    def begin(self, key: tuple[str, str], size: BucketSize, now: Callable[[], float] = time.monotonic) -> Bucket:
        if len(self._buckets) >= self._sweep_at:
            self._buckets = {other: bucket for other, bucket in self._buckets.items() if not bucket.refilled}
            self._sweep_at = max(_FEWEST_TO_SWEEP, 2 * len(self._buckets))
        bucket = self._buckets[key] = Bucket(key[0], size.calls, size.calls, now() + size.seconds, now)
        return bucket

    def clear(self) -> None:
        self._buckets.clear()
