"""How long the largest tournament takes to seat a round."""

import time
from random import Random

from castillo_bot.sandbox import Channel, Stuck
from castillo_bot.settings import DISCORDS_CALLS_PER_SECOND
from castillo_bot.tournaments.seating import sizes
from castillo_bot.tournaments.state import MAX_ENTRANTS
from castillo_bot.trials.evening import Evening
from castillo_bot.trials.link import USUAL_LATENCY
from castillo_bot.trials.party import is_hand

from .figures import Figure, Report
from .rig import running_bot

_TARGET_SECONDS, _PATIENCE_SECONDS = 15, 120


async def measure(people: int = MAX_ENTRANTS, latency: float = USUAL_LATENCY) -> Report:
    async with running_bot(latency, calls_per_second=DISCORDS_CALLS_PER_SECOND) as rig:
        discord = rig.discord
        discord.trouble.global_limit = DISCORDS_CALLS_PER_SECOND
        evening = Evening(discord, discord.add_channel(), "observador", people, Random(0))
        await evening.sign_up(rounds=1)
        calls, began = discord.ledger.limited_calls, time.perf_counter()
        await evening.begin()
        try:
            await discord.until(lambda: _is_playing(evening), _PATIENCE_SECONDS)
        except TimeoutError:
            raise Stuck(f"the round was not seated in {_PATIENCE_SECONDS} s") from None
        seconds, calls = time.perf_counter() - began, discord.ledger.limited_calls - calls
        refused = sum(times for (status, _), times in discord.ledger.refusals.items() if status == 429)
    return Report(
        f"{people} people enter a tournament of Observador at once, and the organiser starts it. Timed from that press "
        "until every table has its thread, ping and board, every person their hand by DM, and the tournament's message "
        f"every link. Every call takes {latency * 1000:g} ms, with buckets and a global limit of "
        f"{DISCORDS_CALLS_PER_SECOND} a second.",
        [
            Figure("a round seated and playing", seconds, " s", f"{calls} limited calls", at_most=_TARGET_SECONDS),
            Figure("answers of 429, sign-up included", refused, "", at_most=0),
        ],
    )


def _is_playing(evening: Evening) -> bool:
    def has_board(thread: Channel) -> bool:
        return any(message.pressable for message in thread.messages)

    tables, notice = len(sizes(len(evening.people))), evening.notice
    return (
        notice is not None
        and sum("url" in control.raw for control in notice.controls) == tables
        and sum(map(has_board, evening.channel.threads)) == tables
        and all(any(map(is_hand, person.dm.messages)) for person in evening.people)
    )
