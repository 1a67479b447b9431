"""Works out the result of a game that is over."""

from collections.abc import Sequence
from itertools import groupby

from castillo_bot.engine.game import Game
from castillo_bot.engine.moves import Choose, Claim, Move

from .forfeits import forfeit_of, last_standing
from .result import Finish, Forfeit, Result, Uncounted
from .table import Status, Table
from .terms import NO_POOL

_FREE_ROUNDS = 2


def is_turn(move: Move) -> bool:
    """To choose a character or to claim a monster is not a turn."""
    return not isinstance(move, Choose | Claim)


def has_got_far_enough(game: Game) -> bool:
    """Whether a win in it counts."""
    return game.finished or sum(map(len, game.caught)) >= game.catches_to_count


def result_of(table: Table, game: Game) -> Result:
    winner = last_standing(table) if table.status is Status.CONCEDED else None
    forfeits = [forfeit_of(seat) for seat in table.seats]
    if winner is not None:
        for number in table.people:
            if number != winner:
                forfeits[number] = forfeits[number] or Forfeit.ABSENT
    merits = [_merit(table, game, number, forfeit, winner) for number, forfeit in enumerate(forfeits)]
    places = _places(merits)
    shortfall = _shortfall(table, game, forfeits)
    in_full = shortfall is None
    only_losses = shortfall in (Uncounted.UNFINISHED, Uncounted.ABANDONED)
    best_place = min((places[number] for number in table.people), default=1)
    # Against computers alone, it would pay to walk away while ahead.
    has_a_winner = in_full and (game.finished or len(table.people) > 1)
    seats = []
    for number, (place, forfeit) in enumerate(zip(places, forfeits, strict=True)):
        counts = number in table.people and (in_full or (only_losses and forfeit is not None))
        won = counts and has_a_winner and place == 1
        rated = counts and table.rated and (in_full or place > best_place)
        seats.append(Finish(place, forfeit, counts, won, rated))
    return Result(tuple(seats), shortfall or _why_unrated(table))


def result_in_its_day(table: Table, game: Game) -> Result:
    """For a game that was stored without its result: what it was counted as."""
    merits = [(0, seat.left) if seat.left else (1, game.scores[n].total) for n, seat in enumerate(table.seats)]
    seats = []
    for number, (seat, place) in enumerate(zip(table.seats, _places(merits), strict=True)):
        is_person = seat.level is None
        rivals_left = all(rival.left for other, rival in enumerate(table.seats) if other != number)
        won = is_person and place == 1 and ((game.finished and not seat.left) or rivals_left)
        seats.append(Finish(place, Forfeit.LEFT if seat.left else None, is_person, won, bool(seat.skill_after)))
    was_rated = any(finish.rated for finish in seats)
    return Result(tuple(seats), None if was_rated else _why_unrated(table) or Uncounted.TOO_SHORT)


def _merit(table: Table, game: Game, number: int, forfeit: Forfeit | None, winner: int | None) -> tuple[int, int]:
    seat = table.seats[number]
    if forfeit:
        # To say that one is going is better than to keep the others waiting, and to go later is better still.
        return int(seat.attendance.has_moved), seat.left
    return (3, 0) if number == winner else (2, game.scores[number].total)


def _places(merits: Sequence[tuple[int, int]]) -> list[int]:
    return [1 + sum(other > merit for other in merits) for merit in merits]


def _shortfall(table: Table, game: Game, forfeits: Sequence[Forfeit | None]) -> Uncounted | None:
    """Why no win in it counts, if none does."""
    people = table.people
    if table.terms.script:
        return Uncounted.SCRIPTED
    if not any(table.seats[number].attendance.has_moved and forfeits[number] != Forfeit.ABSENT for number in people):
        return Uncounted.UNPLAYED
    if table.moderated:
        return Uncounted.MODERATED
    if has_got_far_enough(game):
        return Uncounted.ABANDONED if all(forfeits[number] for number in people) else None
    turns = groupby(move.seat for move in game.moves if is_turn(move))
    is_past_free_rounds = sum(1 for _ in turns) > _FREE_ROUNDS * game.seats
    return Uncounted.UNFINISHED if is_past_free_rounds and any(forfeits) else Uncounted.TOO_SHORT


def _why_unrated(table: Table) -> Uncounted | None:
    if len(table.people) < 2:
        return Uncounted.ALONE
    if table.terms.pool == NO_POOL:
        return Uncounted.NO_POOL
    return None if table.terms.rated else Uncounted.FRIENDLY
