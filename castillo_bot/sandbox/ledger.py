"""What the bot did: its calls, and its faults."""

from collections import Counter
from dataclasses import dataclass, field

_FAULTS_KEPT = 200


@dataclass
class Ledger:
    # By route, such as "PATCH channels/*/messages/*".
    calls: Counter[str] = field(default_factory=Counter)
    # How many of those count against the global limit of 50 a second.
    limited_calls: int = 0
    # By (status, code), injected failures included.
    refusals: Counter[tuple[int, int]] = field(default_factory=Counter)
    unanswered: int = 0
    # What Discord would refuse from any bot, or what no bot should do. Each is listed once.
    faults: list[str] = field(default_factory=list)

    def fault(self, text: str) -> None:
        if text not in self.faults and len(self.faults) < _FAULTS_KEPT:
            self.faults.append(text)

    def reset_counts(self) -> None:
        self.calls.clear()
        self.refusals.clear()
        self.limited_calls = self.unanswered = 0
