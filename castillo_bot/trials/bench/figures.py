"""What a part of the benchmark reports."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field


class Unmeasurable(Exception):
    """The bot did not do what was to be timed, so a figure would mean nothing."""


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = "×"
    # The measurements behind the value.
    basis: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool | None:
        """None if it has no target."""
        if self.at_most is not None:
            return self.value <= self.at_most
        return None if self.at_least is None else self.value >= self.at_least


@dataclass
class Report:
    method: str
    figures: list[Figure] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank."""
    if not values:
        raise Unmeasurable("no press was answered")
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def time_ratio(name: str, seconds: float, baseline: float, at_most: float | None, note: str = "") -> Figure:
    basis = f"{seconds * 1000:.1f} against {baseline * 1000:.1f} ms"
    return Figure(name, seconds / baseline, "×", f"{basis}, {note}" if note else basis, at_most)
