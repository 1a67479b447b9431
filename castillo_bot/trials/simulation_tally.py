"""The figures of many simulated games."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import Any

from castillo_bot.engine.cards import TOOL_OF, Tool

from .simulation import Match, Result

_Z = NormalDist().inv_cdf(0.975)


def wilson(rate: float, trials: int) -> tuple[float, float]:
    """The 95% score interval of a proportion."""
    weight = _Z**2 / trials
    middle = (rate + weight / 2) / (1 + weight)
    half = _Z * sqrt((rate * (1 - rate) + weight / 4) / trials) / (1 + weight)
    return max(0.0, middle - half), min(1.0, middle + half)


@dataclass(slots=True)
class _Standing:
    games: int = 0
    # Exact, so that the order in which games end cannot change a digit.
    wins: Fraction = Fraction()
    points: int = 0

    def figures(self) -> dict[str, Any]:
        rate = float(self.wins / self.games)
        return {
            "games": self.games,
            "wins": round(float(self.wins), 2),
            "win_rate": round(rate, 4),
            "interval": [round(bound, 4) for bound in wilson(rate, self.games)],
            "mean_score": round(self.points / self.games, 2),
        }


class Tally:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._players: defaultdict[int, _Standing] = defaultdict(_Standing)
        self._seats: defaultdict[int, _Standing] = defaultdict(_Standing)
        self._tools: defaultdict[Tool, _Standing] = defaultdict(_Standing)
        self._caught: Counter[str] = Counter()
        self._stolen: Counter[str] = Counter()
        self._lengths: list[int] = []
        self._ties = self._unfinished = 0

    def add(self, result: Result) -> None:
        self._lengths.append(result.moves)
        self._ties += len(result.winners) > 1
        self._unfinished += not result.winners
        self._caught.update(result.caught)
        self._stolen.update(result.stolen)
        for seat, player in enumerate(result.players):
            standings = [self._players[player], self._seats[seat]]
            if result.tools:
                standings.append(self._tools[result.tools[seat]])
            for standing in standings:
                standing.games += 1
                standing.points += result.scores[seat]
                if seat in result.winners:
                    standing.wins += Fraction(1, len(result.winners))

    def report(self) -> dict[str, Any]:
        """What `castillo simulate --json` prints."""
        match, lengths = self._match, sorted(self._lengths)
        games = len(lengths)
        return {
            "mode": match.mode,
            "games": games,
            "seed": match.seed,
            "ties": self._ties,
            "unfinished": self._unfinished,
            "players": [
                {"player": player, "level": level, **self._players[player].figures()}
                for player, level in enumerate(match.players)
            ],
            "seats": [{"seat": seat, **self._seats[seat].figures()} for seat in range(len(match.players))],
            "characters": [
                {"tool": tool, "faces": [face for face in TOOL_OF if TOOL_OF[face] is tool], **standing.figures()}
                for tool in Tool
                if (standing := self._tools.get(tool))
            ],
            "moves": {
                "mean": round(sum(lengths) / games, 1),
                "min": lengths[0],
                "median": lengths[games // 2],
                "p95": lengths[games * 95 // 100],
                "max": lengths[-1],
            },
            "monsters": [
                {
                    "id": monster.id,
                    "caught_per_game": round(self._caught[monster.id] / games, 4),
                    "stolen_per_game": round(self._stolen[monster.id] / games, 4),
                }
                for monster in match.deck.monsters
            ],
        }
