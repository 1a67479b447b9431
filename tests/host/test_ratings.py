import asyncio
import json
from contextlib import suppress

import pytest

from castillo_bot.engine.cards import Options, Scoring
from castillo_bot.host import presence
from castillo_bot.host.audience import Seen
from castillo_bot.host.session import state_of
from castillo_bot.host.table import Status
from castillo_bot.lobbies.choices import Choices
from castillo_bot.lobbies.opening import TableRequest
from castillo_bot.opponents.levels import Level
from castillo_bot.refusals import Refusal
from castillo_bot.standings.figures import figures_of
from castillo_bot.store import players
from castillo_bot.store.database import StoreError
from castillo_bot.upkeep import privacy, recount
from tests.host.tables import GUILD, caught, open_lobby, play_until, started, stop


async def finished(host, mode="veloz", *args, **setup):
    return await play_until(host, (await started(host, mode, *args, **setup)).table.id, lambda game: game.finished)


async def far_enough(host, game):
    return await play_until(host, game, caught(5))


def points(session):
    return [seat.skill_after and seat.skill_after.points for seat in session.table.seats]


async def everything(host):
    return [sorted(await host.database.fetch(f"SELECT * FROM {table}")) for table in ("ratings", "profiles")]


async def test_only_a_game_of_two_or_more_people_that_is_not_friendly_is_rated(new_host):
    host = await new_host()
    assert points(await finished(host, "veloz", 1, [Level.FACIL])) == [None, None]
    assert points(await finished(host, friendly=True)) == [None, None]
    first, second, computer = points(await finished(host, "veloz", 2, [Level.FACIL]))
    assert (first != second, computer) == (True, None)
    assert (await figures_of(host.database, 1, GUILD)).by_mode["veloz"].games == 3
    assert (await players.rating(host.database, 1, GUILD, "veloz")).games == 1


async def test_a_tie_is_a_tie_and_a_win_for_each(new_host):
    host = await new_host()
    for guild in range(100, 200):
        session = await finished(host, "observador", 3, guild=guild, options=Options(scoring=Scoring.COUNT))
        await host.tables.note_seen(session.table.id, session.version, Seen(everything=True))
        if len(session.game.winners) == 2:
            break
    one, other = session.game.winners
    assert points(session)[one] == points(session)[other] > 1000
    assert [(await figures_of(host.database, seat + 1, guild)).by_mode["observador"].wins for seat in (one, other)] == [
        1,
        1,
    ]


async def test_leaving_counts_as_last_even_for_a_seat_that_goes_on_to_win(new_host):
    host = await new_host()
    game = (await started(host, "veloz", 3)).table.id
    ahead = await play_until(host, game, lambda game: sum(map(len, game.caught)) == 14)
    leader = max(range(3), key=lambda seat: ahead.game.scores[seat].total)
    await host.leave(game, leader + 1)
    session = await play_until(host, game, lambda game: game.finished)
    assert points(session)[leader] == min(points(session)) < 1000
    figures = await figures_of(host.database, leader + 1, GUILD)
    assert (figures.by_mode["veloz"].wins, figures.best_score, figures.album) == (0, None, {})


async def test_who_leaves_first_loses_to_who_leaves_after(new_host):
    host = await new_host()
    game = (await started(host, "veloz")).table.id
    await far_enough(host, game)
    await host.leave(game, 2)
    stayed, went = points(await host.leave(game, 1))
    assert stayed > 1000 > went


@pytest.mark.parametrize("ending", ["replaced", "expired", "channel"])
async def test_however_a_game_is_cut_short_whoever_was_losing_loses(new_host, ending):
    host = await new_host()
    game = (await started(host, "veloz")).table.id
    scores = (await play_until(host, game, caught(5))).game.scores
    await host.change(game, lambda draft, now: presence.pause(draft.table, now))
    await {
        "replaced": lambda: open_lobby(host, 1, GUILD, game, 9, TableRequest(Choices("veloz"), replaces=game)),
        "expired": lambda: host.change(game, lambda draft, now: presence.close(draft.table, Status.EXPIRED)),
        "channel": lambda: host.close_unreachable(game),
    }[ending]()
    assert [each > 1000 for each in points(await host.tables.current(game))] == [
        score.total > min(each.total for each in scores) for score in scores
    ]


async def test_a_game_counts_once_when_two_processes_end_it_and_when_the_first_try_fails(new_host, monkeypatch):
    hosts = [await new_host(), await new_host()]
    game = (await started(hosts[0], "veloz")).table.id
    await far_enough(hosts[0], game)
    await hosts[1].tables.get(game)

    async def fail(*args):
        raise StoreError("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(players, "save_rating", fail)
        with pytest.raises(StoreError):
            await stop(hosts[0], game, 1, moderator=False)
    assert await everything(hosts[0]) == [[], []]
    assert (await hosts[0].tables.current(game)).table.open

    async def try_to_stop(host):
        with suppress(Refusal):
            await stop(host, game, 1, moderator=False)

    await asyncio.gather(*map(try_to_stop, hosts * 2))
    assert (await players.rating(hosts[0].database, 2, GUILD, "veloz")).games == 1
    assert (await figures_of(hosts[0].database, 2, GUILD)).by_mode["veloz"].games == 1


async def test_every_figure_can_be_rebuilt_from_the_games_even_after_an_erasure(new_host):
    host = await new_host()
    for number, mode in enumerate(["observador", "veloz", "memorion"] * 3):
        host.clock.time += 60
        await finished(host, mode, 2 + number % 2, [Level.DIFICIL] * (number % 3 == 0), guild=GUILD + number // 7)
    await privacy.erase(host, 2)
    kept = await everything(host)
    assert all(kept)
    await host.database.execute("UPDATE ratings SET sigma = 0")
    await host.database.execute("DELETE FROM profiles")
    assert await recount.mend_totals(host.database) == 9
    assert await everything(host) == kept


async def test_a_game_that_was_stored_without_a_result_is_counted_again_as_in_its_day(new_host):
    host = await new_host()
    game = (await started(host, "veloz")).table.id
    await far_enough(host, game)
    await host.leave(game, 2)
    state = json.loads(state_of((await host.leave(game, 1)).table))
    kept = await everything(host)
    del state["result"]
    state["status"] = "deserted"
    state["seats"][0]["left"] = 2
    await host.database.execute("UPDATE games SET state = ?", json.dumps(state))
    await host.database.execute("DELETE FROM ratings")
    await recount.mend_totals(host.database)
    assert await everything(host) == kept
