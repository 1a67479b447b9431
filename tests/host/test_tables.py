"""Two hosts on one database stand for two processes."""

import asyncio
from collections import Counter
from random import Random

import pytest

from castillo_bot.host import lobby
from castillo_bot.host.table import Seat, Setup, Table
from castillo_bot.lobbies.choices import Choices
from castillo_bot.lobbies.opening import TableRequest
from castillo_bot.refusals import Reason, Refusal, SpotTaken
from tests.host.tables import next_move, open_lobby, started


async def move(host, session):
    chosen = next_move(session.game)
    return await host.play(session.table.id, chosen.seat + 1, session.game.stamp, lambda view, seat: chosen)


@pytest.mark.parametrize("mode", ["observador", "memorion"])
async def test_no_process_refuses_a_legal_move_from_a_stale_copy(new_host, mode):
    hosts = [await new_host(pace=0), await new_host(pace=0)]
    session, made = await started(hosts[0], mode), 0
    while not session.game.finished:
        session, made = await move(hosts[made % 2], session), made + 1
    assert [len((await host.tables.current(session.table.id)).game.moves) for host in hosts] == [made, made]


async def test_one_press_served_by_two_processes_at_once_is_one_move(new_host):
    hosts = [await new_host(), await new_host()]
    session = await started(hosts[0], "observador")
    await hosts[1].tables.get(session.table.id)
    outcomes = await asyncio.gather(*(move(host, session) for host in hosts), return_exceptions=True)
    assert [outcome.reason for outcome in outcomes if isinstance(outcome, Refusal)] == [Reason.TOO_LATE]
    assert len((await hosts[0].tables.current(session.table.id)).game.moves) == 1


async def test_of_two_games_opened_at_once_in_a_channel_one_is_refused(new_host):
    hosts = [await new_host(), await new_host()]
    opening = (open_lobby(host, game, 7, 9, game, TableRequest(Choices("veloz"))) for game, host in enumerate(hosts, 1))
    outcomes = await asyncio.gather(*opening, return_exceptions=True)
    assert sum(isinstance(outcome, SpotTaken) for outcome in outcomes) == 1


@pytest.mark.parametrize(("claimants", "starters"), [((), "abcd"), ((2,), "c"), ((1, 3), "bd")])
def test_one_claimant_of_the_scary_ride_starts_and_several_or_none_are_drawn_by_lot(claimants, starters):
    rng, firsts = Random(0), Counter()
    for _ in range(200):
        seats = tuple(Seat(user, name, rode_last=user in claimants) for user, name in enumerate("abcd"))
        table = Table(1, 1, "es", Setup("veloz"), 0, seats, 0)
        lobby.take_places(table, rng)
        assert "".join(seat.name for seat in table.seats) in "abcdabc"
        firsts[table.seats[0].name] += 1
    assert sorted(firsts) == list(starters)
    assert min(firsts.values()) > 140 / len(starters)
