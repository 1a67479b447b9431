"""What a chaos run leaves to be judged: what people saw and pressed, and what the store holds."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from castillo_bot.host.session import Session
from castillo_bot.sandbox import Message
from castillo_bot.standings.figures import Figures
from castillo_bot.store.players import StoredRating

from .conditions import Clocks


class Pressed(NamedTuple):
    """One interaction, however many times it was delivered."""

    user: int
    custom_id: str
    # Unix time, as is every time here.
    at: float


class Outage(NamedTuple):
    """A time in which the presses of a shard's servers could not be heard, or not be saved."""

    began: float
    ended: float
    shard: int
    # Or else one in which they could, but nothing could be drawn.
    only_rest: bool = False


@dataclass
class GameEvidence:
    number: int
    mode: str
    channel: int
    clocks: Clocks
    # The people who use their DM for what a hand offers.
    by_dm: set[int]
    # Every write, in the order in which Discord took them.
    boards: list[Message] = field(default_factory=list)
    hands: list[Message] = field(default_factory=list)
    presses: list[Pressed] = field(default_factory=list)
    outages: list[Outage] = field(default_factory=list)
    last_board: Message | None = None
    # The file that /castillo repeticion gave.
    record: bytes | None = None
    # The games that the store has for the channel.
    stored: list[Session] = field(default_factory=list)
    # Whether the store says that no message of it is still owed.
    all_drawn: bool = False


@dataclass
class Evidence:
    games: list[GameEvidence]
    # By (user, server), and by (user, server, mode).
    figures: dict[tuple[int, int], Figures] = field(default_factory=dict)
    ratings: dict[tuple[int, int, str], StoredRating] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    # What was found wrong with the tournaments and with the side games, which are not among `games`.
    of_tournaments: list[str] = field(default_factory=list)
    of_side_games: list[str] = field(default_factory=list)
    log: str = ""
    # What was done to the bot.
    counts: Counter[str] = field(default_factory=Counter)
