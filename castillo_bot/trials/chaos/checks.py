"""The verdict on a chaos run. Each check yields what it finds wrong."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

from castillo_bot.engine.records import BadRecord, IllegalRecord, read_record, replay
from castillo_bot.host.session import Session
from castillo_bot.host.table import Status
from castillo_bot.screens import tabletop
from castillo_bot.trials.stored import logged_errors, shows

from .evidence import Evidence, GameEvidence
from .moves import unpressed_moves, unrecorded_screens

Check = Callable[[Evidence], Iterator[str]]


def _of_each_game(check: Callable[[GameEvidence, Session], Iterator[str]]) -> Check:
    def of_all(evidence: Evidence) -> Iterator[str]:
        for game in evidence.games:
            # Otherwise the first check has failed.
            if len(game.stored) == 1 and game.stored[0].dealt:
                yield from (f"{_name(game)}: {problem}" for problem in check(game, game.stored[0]))

    return of_all


def _name(game: GameEvidence) -> str:
    return f"game {game.number} ({game.mode}, channel={game.channel})"


def _ends(evidence: Evidence) -> Iterator[str]:
    for game in evidence.games:
        if len(game.stored) != 1:
            yield f"{_name(game)}: the store has {len(game.stored)} games for its channel"
        elif (session := game.stored[0]).table.status is not Status.FINISHED or not session.game.finished:
            yield f"{_name(game)}: it is {session.table.status} after {session.moves_made} moves"
        elif not session.table.settled:
            yield f"{_name(game)}: its last messages are still owed"


def _replays(game: GameEvidence, session: Session) -> Iterator[str]:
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


def _last_board(game: GameEvidence, session: Session) -> Iterator[str]:
    if not (game.last_board and shows(game.last_board, tabletop.board(session.table, session.game.view(None)))):
        yield "the newest board in its channel is not that of the stored game"


def _counted_once(evidence: Evidence) -> Iterator[str]:
    played: Counter[tuple[int, int, str]] = Counter()
    rated = defaultdict(list)
    tables = [session.table for game in evidence.games for session in game.stored if not session.table.open]
    for table in sorted(tables, key=lambda table: table.id):
        for seat in table.seats:
            if seat.user is not None:
                played[seat.user, table.guild, table.setup.mode] += 1
                if table.rated:
                    rated[seat.user, table.guild, table.setup.mode].append(seat)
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


CHECKS: dict[str, Check] = {
    "every game ends": _ends,
    "every record replays to its end": _of_each_game(_replays),
    "every board and hand shown is a position of the record, in order": _of_each_game(unrecorded_screens),
    "every move of a person has a press of its own": _of_each_game(unpressed_moves),
    "each last board matches the store": _of_each_game(_last_board),
    "each game counts once in ratings and figures": _counted_once,
    "the sandbox saw no fault": lambda evidence: iter(evidence.faults),
    "no error in the bot's log": lambda evidence: iter(logged_errors(evidence.log)),
}


def judge(evidence: Evidence) -> dict[str, list[str]]:
    """Each check's problems: none if it holds."""
    return {name: list(check(evidence)) for name, check in CHECKS.items()}
