import asyncio
from contextlib import suppress

import pytest

from castillo_bot.engine.cards import Options, Scoring
from castillo_bot.engine.moves import Reveal
from castillo_bot.host import presence
from castillo_bot.host.audience import Seen
from castillo_bot.host.table import Status
from castillo_bot.lobbies.choices import Choices
from castillo_bot.lobbies.opening import TableRequest
from castillo_bot.opponents.levels import Level
from castillo_bot.refusals import Refusal
from castillo_bot.standings import ratings
from castillo_bot.store import players, seasons
from castillo_bot.store.database import StoreError
from castillo_bot.upkeep import privacy, recount
from tests.host.tables import GUILD, open_lobby, play_until, started


async def finished(host, mode="veloz", *args, **setup):
    return await play_until(host, (await started(host, mode, *args, **setup)).table.id, lambda game: game.finished)


async def past_two_rounds(host, game):
    return await play_until(host, game, lambda game: not ratings.is_too_short(game))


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
    assert (await ratings.figures(host.database, 1, GUILD)).by_mode["veloz"].games == 3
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
    assert [
        (await ratings.figures(host.database, seat + 1, guild)).by_mode["observador"].wins for seat in (one, other)
    ] == [1, 1]


async def test_leaving_counts_as_last_even_for_a_seat_that_goes_on_to_win(new_host):
    host = await new_host()
    game = (await started(host, "veloz", 3)).table.id
    ahead = await play_until(host, game, lambda game: sum(map(len, game.caught)) == 14)
    leader = max(range(3), key=lambda seat: ahead.game.scores[seat].total)
    await host.leave(game, leader + 1)
    session = await play_until(host, game, lambda game: game.finished)
    assert points(session)[leader] == min(points(session)) < 1000
    figures = await ratings.figures(host.database, leader + 1, GUILD)
    assert (figures.by_mode["veloz"].wins, figures.best_score, figures.album) == (0, None, {})


async def test_who_leaves_first_loses_to_who_leaves_after(new_host):
    host = await new_host()
    game = (await started(host, "memorion")).table.id
    await past_two_rounds(host, game)
    await host.leave(game, 2)
    stayed, went = points(await host.leave(game, 1))
    assert stayed > 1000 > went


@pytest.mark.parametrize("ending", ["moderator", "replaced", "expired", "channel"])
async def test_however_a_game_is_cut_short_whoever_was_losing_loses(new_host, ending):
    host = await new_host()
    game = (await started(host, "veloz")).table.id
    scores = (await play_until(host, game, lambda game: any(game.caught) and game.reveals > 4)).game.scores
    await host.change(game, lambda draft, now: presence.pause(draft.table, now))
    await {
        "moderator": lambda: host.stop_game(game, 99, moderator=True),
        "replaced": lambda: open_lobby(host, 1, GUILD, game, 9, TableRequest(Choices("veloz"), replaces=game)),
        "expired": lambda: host.change(game, lambda draft, now: presence.close(draft.table, Status.EXPIRED)),
        "channel": lambda: host.close_unreachable(game),
    }[ending]()
    assert [each > 1000 for each in points(await host.tables.current(game))] == [score.total > 0 for score in scores]


async def test_a_game_counts_once_when_two_processes_end_it_and_when_the_first_try_fails(new_host, monkeypatch):
    hosts = [await new_host(), await new_host()]
    game = (await started(hosts[0], "memorion")).table.id
    await past_two_rounds(hosts[0], game)
    await hosts[1].tables.get(game)

    async def fail(*args):
        raise StoreError("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(players, "save_rating", fail)
        with pytest.raises(StoreError):
            await hosts[0].stop_game(game, 1, moderator=False)
    assert await everything(hosts[0]) == [[], []]
    assert (await hosts[0].tables.current(game)).table.open

    async def stop(host):
        with suppress(Refusal):
            await host.stop_game(game, 1, moderator=False)

    await asyncio.gather(*map(stop, hosts * 2))
    assert (await players.rating(hosts[0].database, 2, GUILD, "memorion")).games == 1
    assert (await ratings.figures(hosts[0].database, 2, GUILD)).by_mode["memorion"].games == 1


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


async def left_after(host, reveals, people=2):
    """A race that user 1 wins, as the others leave."""
    game = (await started(host, "veloz", people)).table.id
    for _ in range(reveals):
        await host.change(game, lambda draft, now: host.dealer.move(draft, Reveal(draft.game.turn), now))
    for user in range(people, 0, -1):
        session = await host.leave(game, user)
    return session


async def test_a_game_that_ends_within_its_first_two_rounds_is_unrated_for_all(new_host):
    host = await new_host()
    for reveals in [*[0] * 12, 4]:
        assert points(await left_after(host, reveals)) == [None, None]
    await recount.mend_totals(host.database)
    assert await players.ratings_of(host.database, 1) == []
    assert all(points(await left_after(host, 5)))


async def test_a_short_game_that_was_rated_in_its_day_stays_rated_through_a_rebuild(new_host, monkeypatch):
    host = await new_host()
    with monkeypatch.context() as patch:
        patch.setattr(ratings, "is_too_short", lambda game: False)
        assert all(points(await left_after(host, 0)))
    kept = await everything(host)
    await recount.mend_totals(host.database)
    assert await everything(host) == kept


async def test_three_games_a_day_between_the_same_people_count_for_the_month(new_host):
    host = await new_host()

    async def month():
        return [(each.points, each.games) for each in await seasons.of_month(host.database, GUILD, "veloz", "2027-01")]

    for _ in range(5):
        await left_after(host, 5)
    assert (await month(), (await players.rating(host.database, 1, GUILD, "veloz")).games) == ([(6, 3), (0, 3)], 5)
    await left_after(host, 7, people=3)
    assert await month() == [(10, 4), (2, 4), (0, 1)]
    host.clock.time += 86_400
    await left_after(host, 5)
    assert (await month())[0] == (12, 5)
