"""Works each review out once, in time that no game wants, and keeps it."""

import asyncio
from contextlib import suppress
from functools import partial

from pydantic import TypeAdapter

from castillo_bot.engine.history import History
from castillo_bot.host.host import Host
from castillo_bot.host.session import Session
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.store import coaching
from castillo_bot.store.database import Queries, StoreError

from .judging import MAX_MOVES, Judgement, judge_moves
from .review import Review, numbers_of, review_of

MAX_UNDER_WAY = 200
# That of `castillo review` too, so the two agree.
_SEED = "0"
_MOVES_A_JOB = 3
_REVIEW = TypeAdapter(Review)


class Work:
    """A review under way."""

    task: asyncio.Task[Review]

    def __init__(self, moves: int) -> None:
        self.moves = moves
        self.judged = 0


class Reviews:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._under_way: dict[tuple[int, int], Work] = {}

    def begin(self, session: Session, user: int, seat: int) -> Work:
        """Or joins the same work, if it has begun."""
        key = (session.table.id, user)
        if key in self._under_way:
            return self._under_way[key]
        if session.moves_made > MAX_MOVES:
            raise Refusal(Reason.TOO_LONG_TO_REVIEW, limit=MAX_MOVES)
        if len(self._under_way) >= MAX_UNDER_WAY:
            raise Refusal(Reason.REVIEWS_BUSY, limit=MAX_UNDER_WAY)
        history = History.of(session.game)
        work = self._under_way[key] = Work(len(numbers_of(history, seat)))
        work.task = self._host.tasks.spawn(self._work_out(work, session, history, user, seat))
        work.task.add_done_callback(lambda _: self._under_way.pop(key))
        return work

    async def _work_out(self, work: Work, session: Session, history: History, user: int, seat: int) -> Review:
        thinker = self._host.thinker
        table = session.table
        # The request may have looked in the store just before an earlier one wrote there.
        if review := await stored_review(self._host.database, user, table.id):
            return review

        async def judge(numbers: list[int]) -> list[Judgement]:
            judged = await thinker.in_spare_time(partial(judge_moves, history, numbers, _SEED), group=table.terms.pool)
            work.judged += len(judged)
            return judged

        numbers = numbers_of(history, seat)
        lots = [numbers[start : start + _MOVES_A_JOB] for start in range(0, len(numbers), _MOVES_A_JOB)]
        judged = [each for lot in await asyncio.gather(*map(judge, lots)) for each in lot]
        review = await asyncio.to_thread(review_of, history, session.notes, seat, judged)
        # It can still be shown, and worked out again another time.
        with suppress(StoreError):
            await coaching.keep_review(self._host.database, user, table.id, _REVIEW.dump_json(review).decode())
        return review


async def stored_review(queries: Queries, user: int, game: int) -> Review | None:
    """A damaged one is as good as none."""
    text = await coaching.review(queries, user, game)
    with suppress(ValueError):
        return _REVIEW.validate_json(text) if text else None
    return None
