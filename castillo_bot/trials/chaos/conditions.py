"""What a chaos run is asked to do."""

from dataclasses import dataclass

from castillo_bot.trials.link import USUAL_LATENCY


@dataclass(frozen=True)
class Clocks:
    """The bot's settings of the same names: short, so that they often run out, but none of them off."""

    pace: float = 0.1
    turn_seconds: float = 4
    reveal_seconds: float = 1.5
    race_window_ms: int = 20

    @property
    def look_seconds(self) -> float:
        """How long the manual says that the cards of a finished hunt stay on show."""
        return 2.5 * self.pace

    @property
    def outage_seconds(self) -> float:
        """Long enough to cost every seat on turn, if it counted."""
        return 1.5 * self.turn_seconds


@dataclass(frozen=True)
class Conditions:
    games: int = 200
    kills: int = 50
    failures: float = 0.05
    seed: int = 0
    # A new SQLite file if empty.
    database: str = ""
    # Of REST, the gateway and the database, in turn.
    outages: int = 9
    processes: int = 1
    latency: float = USUAL_LATENCY
    # The share of games in which the people stop pressing until one of them is timed out.
    quiet_share: float = 0.25
    # A tournament is played beside every so many games.
    games_a_tournament: int = 30
    # For each game, how many are played beside it: with a staller, with a no-show, by days and of the day, in turn.
    side_games_a_game: float = 0.12
    clocks: Clocks = Clocks()
