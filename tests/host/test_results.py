"""What a game counts for: the rating, the month and the statistics, all from its one result."""

from datetime import UTC
from random import Random

import pytest

from castillo_bot.engine.moves import Claim, Reveal
from castillo_bot.host.result import Finish, Forfeit, Result, Uncounted
from castillo_bot.host.table import Status
from castillo_bot.opponents.levels import Level
from castillo_bot.standings import ratings
from castillo_bot.standings.figures import Figures, figures_of
from castillo_bot.store import marks, players, seasons
from castillo_bot.upkeep import privacy, purging, recount
from tests.cogs.club import until
from tests.host.tables import GUILD, caught, next_move, play_until, started, stop


async def month(host):
    ranked = await seasons.of_month(host.database, GUILD, "veloz", "2027-01")
    return {each.user: (each.points, each.games) for each in ranked}


async def shown(host, user):
    rating = await players.rating(host.database, user, GUILD, "veloz")
    return rating and (rating.points, rating.games)


async def won(host, *users):
    """A race that the first of them wins, as the others leave."""
    game = (await started(host, "veloz", users)).table.id
    await play_until(host, game, caught(5))
    for user in reversed(users):
        session = await host.leave(game, user)
    return session


async def ended_after_reveals(host, reveals):
    game = (await started(host, "veloz")).table.id
    for _ in range(reveals):
        await host.change(game, lambda draft, now: host.dealer.move(draft, Reveal(draft.game.turn), now))
    return (await stop(host, game, 2, moderator=True)).table


async def with_stand_in(host, game, stands_in):
    """To its end. The computer makes each move for which `stands_in(table, seat)` holds."""

    def edit(draft, now):
        while draft.table.open:
            move = next_move(draft.game)
            host.dealer.move(draft, move, now, by_computer=stands_in(draft.table, move.seat))

    return await host.change(game, edit)


async def test_five_cards_and_a_second_account_give_nothing_and_the_one_who_abandons_still_loses(new_host):
    host = await new_host()
    for _ in range(12):
        table = await ended_after_reveals(host, 5)
    assert table.result.uncounted is Uncounted.UNFINISHED
    assert (await shown(host, 1), await month(host), await figures_of(host.database, 1, GUILD)) == (None, {}, Figures())
    points, games = await shown(host, 2)
    assert (points < 1000, games) == (True, 12)
    assert (await figures_of(host.database, 2, GUILD)).by_mode["veloz"].model_dump() == {"games": 12, "wins": 0}


@pytest.mark.parametrize(("reveals", "why"), [(0, Uncounted.UNPLAYED), (4, Uncounted.TOO_SHORT)])
async def test_a_game_that_ends_within_its_first_two_rounds_counts_for_nothing(new_host, reveals, why):
    host = await new_host()
    assert (await ended_after_reveals(host, reveals)).result.uncounted is why
    await recount.mend_totals(host.database)
    for user in (1, 2):
        assert (await shown(host, user), await figures_of(host.database, user, GUILD)) == (None, Figures())


@pytest.mark.parametrize(("mode", "needed"), [("veloz", 5), ("observador", 5), ("memorion", 3)])
async def test_a_win_counts_from_five_monsters_or_three_in_memorion(new_host, mode, needed):
    host = await new_host()
    for catches in (needed - 1, needed):
        game = (await started(host, mode)).table.id
        await play_until(host, game, caught(catches))
        await host.leave(game, 2)
        table = (await host.leave(game, 1)).table
        assert (table.status, table.result.winners) == (Status.CONCEDED, [0])
        assert table.result.seats[0] == Finish(1, None, *[catches == needed] * 3)


async def test_a_stand_ins_win_is_not_its_persons_and_its_catches_enter_no_album(new_host):
    host = await new_host()
    for guild in range(100, 120):
        game = (await started(host, "observador", guild=guild)).table.id
        session = await with_stand_in(host, game, lambda _, seat: seat == 0)
        if session.game.winners == (0,):
            break
    assert session.table.result == Result((Finish(2, Forfeit.ABSENT, True, False, True), Finish(1, None, *[True] * 3)))
    absent = await figures_of(host.database, 1, guild)
    assert (absent.by_mode["observador"].wins, absent.album, absent.best_score) == (0, {}, None)
    assert len((await figures_of(host.database, 2, guild)).album) == len(session.game.caught[1])
    assert [
        (each.user, each.points) for each in await seasons.of_month(host.database, guild, "observador", "2027-01")
    ] == [
        (2, 2),
        (1, 0),
    ]


async def test_two_absent_people_are_no_champions(new_host):
    host = await new_host()
    session = await with_stand_in(host, (await started(host, "veloz")).table.id, lambda *_: True)
    assert (session.table.result.uncounted, session.table.result.winners) == (Uncounted.UNPLAYED, [])
    assert await seasons.champions_before(host.database, GUILD, "veloz", "2028-01") == []
    assert await shown(host, 1) is None


@pytest.mark.parametrize(("every", "forfeit"), [(1000, None), (4, None), (2, Forfeit.ABSENT)])
async def test_a_person_forfeits_past_a_third_of_their_turns_and_keeps_only_their_own_catches(new_host, every, forfeit):
    host = await new_host()
    game = (await started(host, "observador")).table.id
    session = await with_stand_in(host, game, lambda table, seat: seat == 0 and table.turns // 2 % every == 1)
    attendance = session.table.seats[0].attendance
    assert (session.table.result.seats[0].forfeit, attendance.missed > 0) == (forfeit, True)
    earned = {monster.id for monster in session.game.caught[0]} - set(attendance.unearned)
    assert (await figures_of(host.database, 1, GUILD)).album.keys() == earned


async def test_walking_away_while_ahead_of_a_computer_is_no_win(new_host):
    host = await new_host()
    game = (await started(host, "veloz", 1, [Level.FACIL])).table.id
    await play_until(host, game, caught(9))
    await host.close_unreachable(game)
    assert (await figures_of(host.database, 1, GUILD)).by_mode["veloz"].wins == 0


async def test_one_wrong_claim_after_another_does_not_hold_a_race_still(new_host):
    host = await new_host()
    session = await started(host, "veloz")
    host.clock.time += 3
    claim = Claim(0, session.game.table[0].id)
    after = await host.change(session.table.id, lambda draft, now: host.dealer.move(draft, claim, now))
    assert (len(after.game.moves), after.table.since) == (1, session.table.since)


async def test_three_games_a_day_between_the_same_people_are_rated(new_host):
    host = await new_host()
    whys = [(await won(host, 1, 2)).table.result.uncounted for _ in range(5)]
    assert whys == [None] * 3 + [Uncounted.CAPPED] * 2
    assert (await month(host), (await shown(host, 1))[1]) == ({1: (6, 3), 2: (0, 3)}, 3)
    assert (await figures_of(host.database, 1, GUILD)).by_mode["veloz"].wins == 5
    await won(host, 1, 2, 3)
    assert await month(host) == {1: (10, 4), 2: (0, 4), 3: (0, 1)}
    host.clock.time += 86_400
    await won(host, 1, 2)
    assert (await month(host))[1] == (12, 5)


async def test_erasing_gives_no_fresh_cap_and_takes_no_points_from_the_winner(new_host):
    host = await new_host()
    whys = []
    for _ in range(4):
        game = (await started(host, "veloz")).table.id
        await play_until(host, game, caught(5))
        await privacy.erase(host, 2)
        table = (await host.leave(game, 1)).table
        whys.append(table.result.uncounted)
        assert [seat.alias for seat in table.seats] == ["", ""]
    assert (whys, await month(host)) == ([None] * 3 + [Uncounted.CAPPED], {1: (6, 3)})


async def test_a_limits_hash_is_kept_only_as_long_as_the_limit_even_if_games_are_kept_for_ever(new_host):
    host = await new_host()
    await won(host, 1, 2)
    await marks.purge(host.database, host.clock.wall())
    assert len(await host.database.fetch("SELECT 1 FROM marks")) == 2
    host.clock.time += 86_400
    host.tasks.spawn(purging.keep_purging(host.database, host.clock, 0, UTC))
    await until(lambda: host.clock.timers)
    assert await host.database.fetch("SELECT 1 FROM marks") == []
    assert len(await host.database.fetch("SELECT 1 FROM games")) == 1


async def test_a_rating_is_provisional_and_below_the_rest_until_five_games_against_three_people(new_host):
    host = await new_host()
    for rival in (2, 2, 2, 3, 3):
        assert (await won(host, rival, 1)).table.seats[1].provisional
    assert not (await won(host, 4, 1)).table.seats[1].provisional
    ranked = await seasons.of_all_time(host.database, GUILD, "veloz", slice(0, 10))
    assert [(each.place, each.settled) for each in ranked] == [(1, 1), (2, 0), (3, 0), (4, 0)]
    assert (ranked[0].user, ranked[0].points < 1000 < ranked[-1].points) == (1, True)
    await host.database.execute("DELETE FROM ratings")
    await recount.mend_totals(host.database)
    assert await seasons.of_all_time(host.database, GUILD, "veloz", slice(0, 10)) == ranked


def after_games(wins):
    """Against newcomers."""
    skill = ratings.NEWCOMER
    for has_won in wins:
        result = Result((Finish(2 - has_won, rated=True), Finish(1 + has_won)))
        skill = ratings.new_skills({0: skill, 1: ratings.NEWCOMER}, result)[0]
    return skill.points


def test_playing_a_lot_is_not_skill():
    record = Random(0).sample([True] * 10 + [False] * 20, 30)
    assert after_games(record) < after_games([]) == 1000 < after_games([True])
