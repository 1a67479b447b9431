"""The verdict on a chaos run. Each check yields what it finds wrong."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from castillo_bot.engine.records import BadRecord, IllegalRecord, read_record, replay
from castillo_bot.host.table import Status
from castillo_bot.screens import tabletop
from castillo_bot.trials.stored import logged_errors, shows

from . import fairness
from .evidence import Evidence, GameEvidence
from .presses import unpressed_moves
from .timeline import Timeline


class Verdict(NamedTuple):
    # Each check's problems: none if it holds.
    problems: dict[str, list[str]]
    # How often the checks of fairness had something to judge.
    counts: Counter[str]


def _name(game: GameEvidence) -> str:
    return f"game {game.number} ({game.mode}, channel={game.channel})"


def _ends(evidence: Evidence) -> Iterator[str]:
    for game in evidence.games:
        if len(game.stored) != 1:
            yield f"{_name(game)}: the store has {len(game.stored)} games for its channel"
        elif (session := game.stored[0]).table.status is not Status.FINISHED or not session.game.finished:
            yield f"{_name(game)}: it is {session.table.status} after {session.moves_made} moves"
        elif not game.all_drawn:
            yield f"{_name(game)}: its last messages are still owed"


def _replays(timeline: Timeline) -> Iterator[str]:
    game, session = timeline.evidence, timeline.evidence.stored[0]
    if game.record is None:
        yield "/castillo repeticion gave no record"
        return
    try:
        again = replay(read_record(game.record))
    except (BadRecord, IllegalRecord) as error:
        yield f"its record does not replay: {error}"
        return
    if not again.finished:
        yield "its record stops before the end"
    elif (again.moves, again.shuffles) != (session.game.moves, session.game.shuffles):
        yield "its record is not the stored game"


def _last_board(timeline: Timeline) -> Iterator[str]:
    game, session = timeline.evidence, timeline.evidence.stored[0]
    if not (game.last_board and shows(game.last_board, tabletop.board(session.table, session.game.view(None)))):
        yield "the newest board in its channel is not that of the stored game"


def _counted_once(evidence: Evidence) -> Iterator[str]:
    played: Counter[tuple[int, int, str]] = Counter()
    rated = defaultdict(list)
    tables = [session.table for game in evidence.games for session in game.stored if not session.table.open]
    for table in sorted(tables, key=lambda table: table.id):
        for seat, finish in zip(table.seats, table.outcome.seats, strict=True):
            if seat.user is not None:
                played[seat.user, table.terms.pool, table.setup.mode] += finish.counts
                if finish.rated:
                    rated[seat.user, table.terms.pool, table.setup.mode].append(seat)
    counted = Counter(
        {(*who, mode): tally.games for who, own in evidence.figures.items() for mode, tally in own.by_mode.items()}
    )
    for key in played.keys() | counted.keys() | evidence.ratings.keys():
        who, seats, rating = f"user {key[0]} in {key[2]}", rated[key], evidence.ratings.get(key)
        if counted[key] != played[key]:
            yield f"{who}: {played[key]} games played, and {counted[key]} in their figures"
        if (rating.games if rating else 0) != len(seats):
            yield f"{who}: {len(seats)} rated games played, and {rating.games if rating else 0} in their rating"
        elif rating:
            # Each game must start from the skill that the one before it left, and the rating be what the last left.
            left = [seat.skill_after and (seat.skill_after.mu, seat.skill_after.sigma) for seat in seats]
            found = [seat.skill_before and (seat.skill_before.mu, seat.skill_before.sigma) for seat in seats[1:]]
            if left != [*found, (rating.mu, rating.sigma)]:
                yield f"{who}: their rating does not follow from their games"


def _strays(timeline: Timeline) -> Iterator[str]:
    if timeline.stray:
        yield timeline.stray
    yield from timeline.stray_hands()


def _once_followed(check: Callable[[Timeline], Iterator[str]]) -> Callable[[Timeline], Iterator[str]]:
    """A check that goes by the boards can say nothing of a game whose boards stray, and does not pass it."""
    return lambda timeline: iter(["not judged, as its boards stray"]) if timeline.stray else check(timeline)


OF_THE_RUN: dict[str, Callable[[Evidence], Iterator[str]]] = {
    "every game ends": _ends,
    "each game counts once in ratings and figures": _counted_once,
    "every tournament ends, with each table made and counted once": lambda evidence: iter(evidence.of_tournaments),
    "stallers and no-shows forfeit, and dailies and games by days end and count once": lambda evidence: iter(
        evidence.of_side_games
    ),
    "the sandbox saw no fault": lambda evidence: iter(evidence.faults),
    "no error in the bot's log": lambda evidence: iter(logged_errors(evidence.log)),
}
OF_EACH_GAME: dict[str, Callable[[Timeline], Iterator[str]]] = {
    "every record replays to its end": _replays,
    "every board and hand shown is a position of the record, in order": _strays,
    "every move of a person has a press of its own": _once_followed(unpressed_moves),
    "each last board matches the store": _last_board,
    "no flip went unshown": _once_followed(fairness.unshown_flips),
    "nobody was timed out on a turn that they had not been shown": _once_followed(fairness.unfair_time_outs),
    "no claim that was right on screen was punished": _once_followed(fairness.unfair_penalties),
}
CHECKS = (*OF_THE_RUN, *OF_EACH_GAME)


def judge(evidence: Evidence) -> Verdict:
    problems = {name: list(check(evidence)) for name, check in OF_THE_RUN.items()}
    problems |= {name: [] for name in OF_EACH_GAME}
    counts: Counter[str] = Counter()
    for game in evidence.games:
        # Otherwise the first check has failed.
        if len(game.stored) == 1 and game.stored[0].dealt:
            timeline = Timeline(game, game.stored[0])
            for name, check in OF_EACH_GAME.items():
                problems[name] += [f"{_name(game)}: {problem}" for problem in check(timeline)]
            counts["hunts_shown"] += len(fairness.ended_hunts(timeline))
            counts["time_outs"] += len(fairness.time_outs(timeline))
            counts["automatic_reveals"] += len(fairness.automatic_reveals(timeline))
            counts["claims_punished"] += len(fairness.punished_claims(timeline))
    return Verdict(problems, counts)
